"""Triples whose confidence was misplaced (§6.2): drawn as the paper does, and labelled."""

import hashlib
import warnings
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import Any

import pandas as pd

from fgconf import prompts
from fgconf.analysis.error_causes import UNCLASSIFIED, Pattern
from fgconf.core import files
from fgconf.core.errors import InputError
from fgconf.core.model import Model
from fgconf.core.records import Triple
from fgconf.core.settings import SEED
from fgconf.datasets.tables import read_rows
from fgconf.normalization import normalize
from fgconf.parsing import parse_reply
from fgconf.runs.results import RUN, Results, records
from fgconf.runs.study import Study
from fgconf.steps import judge, verdicts
from fgconf.steps.driver import Step

PER_MODEL = 30
SHOWN = ["question", "triple", "confidence", "gold", "rivals", "category"]


def draw(
    results: Results, pattern: Pattern, per_model: int = PER_MODEL, seed: int = SEED
) -> pd.DataFrame:
    """Up to `per_model` cases for each model and dataset, with the category that a rule gives."""
    cases = []
    for _, run in results.by():
        fitting = run.triples[
            run.triples["correct"].eq(pattern.correct).fillna(False)
            & run.triples["confidence"].between(pattern.lowest, pattern.highest)
        ]
        drawn = fitting.sample(min(per_model, len(fitting)), random_state=seed)
        cases += [_case(row, run, pattern) for row in records(drawn)]
    return pd.DataFrame(cases, columns=["case", *RUN, "id", *SHOWN, "by"], dtype=object)


def _case(row: dict[str, Any], run: Results, pattern: Pattern) -> dict[str, Any]:
    row["question"] = run.question(row["id"])
    category = pattern.rule(row, [parse_reply(text).triples for text in run.raw(row["id"])])
    triple = str(Triple(row["subject"], row["relation"], row["object"]))
    identity = repr(({name: row[name] for name in RUN}, row["id"], row["position"], triple))
    return row | {
        # The letter keeps a spreadsheet from reading the key as a number.
        "case": "c" + hashlib.sha256(identity.encode()).hexdigest()[:10],
        "triple": triple,
        "gold": ", ".join(row["gold_objects"]),
        "rivals": ", ".join(f"{value} ({share:.1f})" for value, share in row["rivals"]),
        "category": category,
        "by": "" if category == UNCLASSIFIED else "rule",
    }


def classify(cases: pd.DataFrame, pattern: Pattern, model: Model, study: Study) -> pd.DataFrame:
    """Have a model sort what the rules could not. With no valid verdict, a case stays as it is."""
    categories = study.ask(partial(sort_case, pattern, model), records(cases))
    if left := categories.count(None):
        warnings.warn(f"{model.name} did not sort {left}: they stay unclassified.", stacklevel=2)
    return _relabelled(cases, dict(zip(cases["case"], categories, strict=True)), "model")


def sort_case(pattern: Pattern, model: Model, case: dict[str, Any]) -> Step[str | None]:
    if case["category"] != UNCLASSIFIED:
        return case["category"]
    known = list(pattern.categories)
    form, read = verdicts.category_form(known), partial(verdicts.read_category, known)
    shown = case | {"categories": pattern.categories}
    language = prompts.language_of(case["question"])
    return (yield from judge.verdict(model, language, form, shown, read))


def export(cases: pd.DataFrame, path: str | Path) -> None:
    """A sheet to relabel: change `category`, save, and pass the file to `load_labels`."""
    sheet = files.spreadsheet_csv(cases)
    if Path(path).exists() and Path(path).read_bytes() != sheet.encode("utf-8", "replace"):
        raise InputError(f"{path} exists, and may hold your labels. Choose another name.")
    files.write_text(Path(path), sheet)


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
