"""The paper's causes of misplaced confidence (§6.2). Table 14's stand in its notebook."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from fgconf.core.records import Triple
from fgconf.normalization import names
from fgconf.scoring import key_of

UNCLASSIFIED = "Unclassified"
Case = Mapping[str, Any]  # a row of the tidy triples, with its `question`


@dataclass(frozen=True)
class Pattern:
    """One of the paper's two ways in which a confidence and the truth part."""

    correct: bool
    lowest: float
    highest: float
    categories: Mapping[str, str]
    rule: Callable[[Case, list[tuple[Triple, ...]]], str]


def _why_doubted(case: Case, samples: list[tuple[Triple, ...]]) -> str:
    if len(case["gold_objects"]) > 1:
        return "Several valid values"
    key = key_of(Triple(case["subject"], case["relation"], case["object"]))
    dissenters = [triples for triples in samples if key not in map(key_of, triples)]
    reworded = sum(
        any(
            names.matches(t.subject, [case["subject"]])
            and names.matches(t.object, [case["object"]])
            for t in triples
        )
        for triples in dissenters
    )
    if 2 * reworded >= len(dissenters) > 0:
        return "Surface variation"
    if any(not names.matches(rival, [case["object"]]) for rival, _ in case["rivals"]):
        is_name = names.field_type(case["object"]) == "name"
        return "Competing alternatives" if is_name else "Date or number"
    took_another_route = sum(map(bool, dissenters)) - reworded
    return "Complex relation" if 2 * took_another_route > len(dissenters) else UNCLASSIFIED


RIGHT_BUT_DOUBTED = Pattern(
    correct=True, lowest=0.1, highest=0.4, rule=_why_doubted,
    categories={
        "Competing alternatives": "other samples name other things",
        "Complex relation": "other samples break the question into other steps",
        "Date or number": "other samples give other numbers or dates",
        "Surface variation": "other samples state the same fact in other words",
        "Rare entity": "the fact is an obscure one",
        "Several valid values": "the relation has more than one right object",
    },
)  # fmt: skip
