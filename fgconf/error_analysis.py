"""Triples whose confidence was misplaced (§6.2): drawn as the paper does, and sorted by cause."""

import hashlib
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import pandas as pd

from fgconf import files, judge, names, paper, prompts, verdicts
from fgconf.errors import InputError
from fgconf.intervals import estimate, shares
from fgconf.model import Model
from fgconf.normalization import normalize
from fgconf.parsing import parse_reply
from fgconf.reply import Triple
from fgconf.sampling import Sampler
from fgconf.scoring import key_of
from fgconf.store import Store
from fgconf.tabular import read_rows
from fgconf.tidy import Results, records

UNCLASSIFIED = "Unclassified"
PER_MODEL = 30
SHOWN = ["question", "triple", "confidence", "gold", "rivals", "category"]
Case = Mapping[str, Any]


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
    if any(not names.matches(rival, [case["object"]]) for rival, _ in case["rival_shares"]):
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


def draw(
    results: Results, pattern: Pattern, per_model: int = PER_MODEL, seed: int = 42
) -> pd.DataFrame:
    """Up to `per_model` cases for each model and dataset, with the category that a rule gives."""
    cases = []
    for run_names, run in results.by():
        fitting = run.triples[
            run.triples["correct"].eq(pattern.correct).fillna(False)
            & run.triples["confidence"].between(pattern.lowest, pattern.highest)
        ]
        for row in records(fitting.sample(min(per_model, len(fitting)), random_state=seed)):
            triple = Triple(row["subject"], row["relation"], row["object"])
            case = row | {"question": run.question(row["id"]), "rival_shares": row["rivals"]}
            category = pattern.rule(
                case, [parse_reply(text).triples for text in run.raw(row["id"])]
            )
            identity = repr((run_names, row["id"], row["position"], str(triple)))
            cases.append(
                case
                | {
                    # The letter keeps a spreadsheet from reading the key as a number.
                    "case": "c" + hashlib.sha256(identity.encode()).hexdigest()[:10],
                    "triple": str(triple),
                    "gold": ", ".join(row["gold_objects"]),
                    "rivals": ", ".join(f"{value} ({share:.1f})" for value, share in row["rivals"]),
                    "category": category,
                    "by": "" if category == UNCLASSIFIED else "rule",
                }
            )
    return pd.DataFrame(cases, columns=["case", "model", "dataset", "id", *SHOWN, "by"])


def classify(cases: pd.DataFrame, pattern: Pattern, model: Model) -> pd.DataFrame:
    """Have a model sort what the rules could not. With no valid verdict, a case stays as it is."""
    known = list(pattern.categories)
    form, read = verdicts.category_form(known), partial(verdicts.read_category, known)
    unsorted = records(cases[cases["category"] == UNCLASSIFIED])
    with Store() as store:
        sampler = Sampler(store)

        def hear(case: dict[str, Any]) -> judge.Hearing:
            shown = case | {"categories": pattern.categories}
            return judge.hear(
                model, sampler, prompts.language_of(case["question"]), form, shown, read
            )

        sampler.fill(lambda: [request for case in unsorted for request in hear(case).requests])
        return _relabelled(cases, {case["case"]: hear(case).verdict for case in unsorted}, "model")


def export(cases: pd.DataFrame, path: str | Path) -> None:
    """A sheet to relabel: change `category`, save, and pass the file to `load_labels`."""
    if Path(path).exists():
        raise InputError(f"{path} exists, and may hold your labels. Choose another name.")
    files.write_text(Path(path), files.spreadsheet_csv(cases))


def load_labels(
    cases: pd.DataFrame, pattern: Pattern, path: str | Path, encoding: str | None = None
) -> pd.DataFrame:
    """Take the categories from a relabelled sheet, in any row order; an empty cell unclassifies."""
    spellings = {normalize(name): name for name in (*pattern.categories, UNCLASSIFIED)}
    labels: dict[Any, str] = {}
    for row in read_rows(path, {"case": "case", "category": "category"}.get, "category", encoding):
        case, typed = row.cells.get("case"), row.cells.get("category", UNCLASSIFIED)
        if case not in set(cases["case"]):
            raise InputError(f"{row.place}: case {case!r} is not among those drawn here.")
        if (category := spellings.get(normalize(typed))) is None:
            raise InputError(f"{row.place}: {typed!r} is none of: {', '.join(spellings.values())}.")
        labels[case] = category
    return _relabelled(cases, labels, "user")


def _relabelled(cases: pd.DataFrame, labels: Mapping[str, str | None], by: str) -> pd.DataFrame:
    new = cases["case"].map(labels.get).fillna(cases["category"])
    return cases.assign(category=new, by=cases["by"].where(new == cases["category"], by))


def distribution(cases: pd.DataFrame, pattern: Pattern) -> list[dict[str, Any]]:
    """A row a category: the count for each model and dataset, our share and the paper's."""
    theirs = paper.table(pattern.table).set_index("category")["cases"]
    runs = cases["model"] + ", " + cases["dataset"]
    rows = []
    for category in (*pattern.categories, UNCLASSIFIED):
        fits = cases["category"] == category
        share = estimate("accuracy", shares(cases.assign(fits=fits), "fits"))
        counts = {run: int((fits & (runs == run)).sum()) for run in runs.unique()}
        reported = f"{theirs[category] / theirs.sum():.2f}" if category in theirs else ""
        rows.append(
            {
                "Category": category,
                **counts,
                "Total": int(fits.sum()),
                "Share": share,
                "Paper's share": reported,
            }
        )
    return rows
