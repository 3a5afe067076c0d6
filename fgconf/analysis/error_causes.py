"""The paper's causes of misplaced confidence (§6.2), and the rules that can tell them apart."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from fgconf.core.records import Triple
from fgconf.normalization import names, normalize
from fgconf.scoring import key_of

UNCLASSIFIED = "Unclassified"
Case = Mapping[str, Any]  # a row of the tidy triples, with its `question`


@dataclass(frozen=True)
class Pattern:
    """One of the paper's two ways in which a confidence and the truth part."""

    table: int
    correct: bool
    lowest: float
    highest: float
    categories: Mapping[str, str]
    rule: Callable[[Case, list[tuple[Triple, ...]]], str]


def _is_value(text: str) -> bool:
    return names.field_type(text) != "name"


def _spaced(text: str) -> str:
    return f" {' '.join(names.words(normalize(text)))} "


def _why_wrong(case: Case, _samples: list[tuple[Triple, ...]]) -> str:
    said, golds = case["object"], case["gold_objects"]
    if golds and names.matches(said, golds):  # a model judge wanted more detail
        return "Too coarse" if len(said) < len(golds[0]) else UNCLASSIFIED
    if golds and _is_value(said) and _is_value(golds[0]):
        is_usual = re.search("(01-01|03-31|04-01|12-31)$", normalize(said))
        return "Default value" if is_usual else "Numerical or temporal drift"
    if _spaced(said) in _spaced(case["question"]):
        return "Copied from the question"
    if golds and not _is_value(said) and not _is_value(golds[0]):
        return "Entity conflation"
    return UNCLASSIFIED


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
        return "Date or number" if _is_value(case["object"]) else "Competing alternatives"
    took_another_route = sum(map(bool, dissenters)) - reworded
    return "Complex relation" if 2 * took_another_route > len(dissenters) else UNCLASSIFIED


CONFIDENT_BUT_WRONG = Pattern(
    table=14, correct=False, lowest=1.0, highest=1.0, rule=_why_wrong,
    categories={
        "Numerical or temporal drift": "another number or date in place of the right one",
        "Entity conflation": "another name of the same kind in place of the right one",
        "Copied from the question": "the object is lifted from the question",
        "Default value": "a commonplace value, such as the first or last day of a year",
        "Too coarse": "true, but not precise enough",
    },
)  # fmt: skip
RIGHT_BUT_DOUBTED = Pattern(
    table=15, correct=True, lowest=0.1, highest=0.4, rule=_why_doubted,
    categories={
        "Competing alternatives": "other samples name other things",
        "Complex relation": "other samples break the question into other steps",
        "Date or number": "other samples give other numbers or dates",
        "Surface variation": "other samples state the same fact in other words",
        "Rare entity": "the fact is an obscure one",
        "Several valid values": "the relation has more than one right object",
    },
)  # fmt: skip
