"""A reviewer's marks, and the part of them that is a fair sample.

docs/review.md has the columns of reviews.csv, and docs/decisions.md the rules with their reasons.
"""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import replace
from itertools import takewhile
from pathlib import Path
from unicodedata import normalize

import pandas as pd

from fgconf.analysis.calibrator import uncalibrated
from fgconf.analysis.threshold import TARGET_STOP, stops_for, trusts
from fgconf.core.errors import InputError
from fgconf.core.settings import SEED
from fgconf.datasets.tables import read_rows
from fgconf.runs.results import Results

COLUMNS = ("run", "order", "id", "position", "mark", "question", "text")
MARKS = ("right", "wrong", "unsure")
QUEUE_TARGET = TARGET_STOP
Marks = Mapping[tuple[str, int], str]  # by id and position; the answer's own is 0


def run_id(results: Results) -> str:
    """Of what was asked, said and scored; the same whether calibrated or not, and in Excel."""
    raw = uncalibrated(results)
    asked = raw.questions[["id", "question", "answer", "answer_confidence"]]
    stated = raw.triples[["id", "subject", "relation", "object", "sentence", "confidence"]]
    tables = [frame.round(6).to_numpy().tolist() for frame in (asked, stated)]
    return f"run-{_digest([*tables, queue(raw)])[:12]}"


def queue(results: Results) -> list[str]:
    """The ids that a threshold could accept, in an order that owes nothing to their scores."""
    rows = results.questions
    return sorted(rows["id"][trusts(rows).notna()], key=lambda id: _digest([SEED, id]))


def numbered(results: Results) -> list[str]:
    """Every id, as reviews.csv has them: the queue, and then the rest in input order."""
    return list(dict.fromkeys([*queue(results), *results.questions["id"]]))


def read(path: str | Path, results: Results, encoding: str | None = None) -> Marks:
    """The marks in reviews.csv, as the page or a spreadsheet saved it."""
    run, rows = run_id(results), results.questions
    ids = dict(enumerate(numbered(results), 1))
    facts = dict(zip(rows["id"], rows["triples"], strict=True))
    asked = set(zip(rows["id"], rows["question"], strict=True))
    marks: dict[tuple[str, int], str] = {}
    for place, cells in read_rows(path, {c: c for c in COLUMNS}.get, "mark", encoding):
        # A Japanese keyboard types full-width letters.
        if not (mark := normalize("NFKC", str(cells.get("mark", ""))).casefold()):
            continue
        id, position = ids.get(_whole(cells.get("order"))), _whole(cells.get("position", 0))
        if cells.get("run") != run:
            raise InputError(f"{place}: its `run` is not {run}, so it marks other results.")
        if id is None or position not in range(facts[id] + 1):
            given = " and ".join(repr(str(cells.get(c, ""))[:30]) for c in ("order", "position"))
            raise InputError(f"{place}: these results have no such `order` and `position`: {given}")
        if cells.get("id") != id and (str(cells.get("id")), str(cells.get("question"))) in asked:
            raise InputError(f"{place}: its `order` belongs to another `id`. Sort whole rows only.")
        if mark not in MARKS:
            raise InputError(f"{place}: a mark is {', '.join(MARKS)} or empty, not {mark[:30]!r}.")
        if marks.setdefault((id, position), mark) != mark:
            raise InputError(f"{place}: an earlier row marks the same thing differently.")
    return marks


def sample(results: Results, marks: Marks) -> tuple[Results, str]:
    """The queue's marked start up to its last stop (whole if short of any), graded; an account."""
    raw, queued = uncalibrated(results), queue(results)
    rows = raw.questions.set_index("id", drop=False)
    given = {
        id: [marks.get((id, position)) for position in range(facts + 1)]
        for id, facts in zip(queued, rows["triples"][queued], strict=True)
    }
    start = list(takewhile(lambda id: all(given[id]), queued))
    done, sizes = len(start), stops_for(len(queued))
    used = start[: max((size for size in sizes if size <= done), default=None)]
    right = {id: [mark == "right" for mark in given[id]] for id in used}
    rows, triples = rows.loc[used].reset_index(drop=True), raw.where(id=used).triples
    answers = pd.array([right[id][0] for id in used], "boolean")
    evidence = pd.array([all(right[id][1:]) for id in used], "boolean")
    answers = answers if raw.kind.rates_answer else answers & evidence  # a response is its facts
    rows = rows.assign(answer_correct=answers, evidence_correct=evidence, unjudged=0)
    correct = [right[id][at] for id, at in zip(triples["id"], triples["position"], strict=True)]
    account = (
        f"Marked in full from the start of the random queue: {done:,}. Used: {len(used):,}, "
        f"{sum('unsure' in given[id] for id in used):,} with an `unsure`, which counts as wrong. "
        f"Other answers with marks, left out: {len({id for id, _ in marks}) - len(used):,}."
    )
    if stop := next((size for size in sizes if size > done), None):
        account += f" The next stop is {stop:,}: {stop - done:,} more, from order {done + 1}."
    graded = triples.assign(correct=pd.array(correct, "boolean"))
    return replace(raw, questions=rows, triples=graded), account


def _whole(cell: object) -> int:
    """However a spreadsheet shows it, as 3.00 or 3E+00; −1 for anything else."""
    try:
        return int(number) if (number := float(str(cell))).is_integer() else -1
    except ValueError:
        return -1


def _digest(content: object) -> str:
    return hashlib.sha256(json.dumps(content).encode()).hexdigest()
