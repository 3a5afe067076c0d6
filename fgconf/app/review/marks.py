"""A reviewer's marks, and the part of them that is a fair sample.

docs/review.md has the columns of reviews.csv, and docs/decisions.md the rules with their reasons.
"""

import hashlib
import json
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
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
from fgconf.runs.results import Results, records

COLUMNS = ("key", "order", "id", "position", "mark", "question", "text")
VERSION = "v2-"  # of reviews.csv. It starts each key, so no spreadsheet takes one for a number.
_HEADINGS = {name: name for name in COLUMNS} | {"run": "key"}  # version 1 has `run` in its place
MARKS = ("right", "wrong", "unsure")
QUEUE_TARGET = TARGET_STOP
# By id and position; the answer's own is 0. An answer that is gone or changed has its key as id.
Marks = Mapping[tuple[str, int], str]


def run_id(results: Results) -> str:
    """Of what was asked, said and scored; the same whether calibrated or not, and in Excel."""
    raw = uncalibrated(results)
    asked = raw.questions[["id", "question", "answer", "answer_confidence"]]
    stated = raw.triples[["id", "subject", "relation", "object", "sentence", "confidence"]]
    tables = [frame.round(6).to_numpy().tolist() for frame in (asked, stated)]
    return f"run-{_digest([*tables, sorted(queue(raw), key=_lot)])[:12]}"


def identified(results: Results, before: Results | None = None) -> Results:
    """With three more columns, that carry an answer's marks from the results `before` to these.

    `key` names what a reviewer sees of it. `lot` gives its place in the queue, which it keeps when
    ids shift, as row numbers do. `was` is its run, order and id, by which version 1 knew it.
    """
    if "key" in (rows := results.questions):
        return results
    run, order = run_id(results), {id: at for at, id in enumerate(numbered(results), 1)}
    old = {row["key"]: row for row in records(before.questions)} if before else {}
    keys = list(_keys(results, "question", "answer", "context"))
    bare = _keys(results, "question", "answer")  # version 1 of scores.json knows no passages
    kept = [old.get(key) or old.get(other) for key, other in zip(keys, bare, strict=True)]
    taken, lots, names = {row["lot"] for row in kept if row}, [], []
    for id, key, row in zip(rows["id"], keys, kept, strict=True):
        lots.append(row["lot"] if row else _lot(key if _lot(id) in taken else id))
        names.append(row["was"] if row else [run, order[id], id])
    was = pd.Series(names, rows.index, object)
    return replace(results, questions=rows.assign(key=keys, lot=lots, was=was))


def _keys(results: Results, *columns: str) -> Iterator[str]:
    facts, seen = defaultdict(list), Counter[str]()
    for fact in records(results.triples[["id", "subject", "relation", "object", "sentence"]]):
        facts[fact.pop("id")].append(fact)
    for row in records(results.questions):
        shown = _digest([*filter(None, map(row.get, columns)), facts[row["id"]]])
        seen[shown] += 1  # identical rows are marked apart
        yield VERSION + _digest([shown, seen[shown]])[:16]


def queue(results: Results) -> list[str]:
    """The ids that a threshold could accept, in an order that owes nothing to their scores."""
    rows = results.questions[trusts(results.questions).notna()]
    lots = rows["lot"] if "lot" in rows else map(_lot, rows["id"])
    return [id for _, id in sorted(zip(lots, rows["id"], strict=True))]


def numbered(results: Results) -> list[str]:
    """Every id, as reviews.csv has them: the queue, and then the rest in input order."""
    return list(dict.fromkeys([*queue(results), *results.questions["id"]]))


def read(path: str | Path, results: Results, encoding: str | None = None) -> Marks:
    """The marks in reviews.csv, as the page or a spreadsheet saved it."""
    rows = records(identified(results).questions)
    named = {name: row for row in rows for name in (row["key"], "{} {}".format(*row["was"]))}
    asked = {row["question"] for row in rows if row["question"]}
    marks: dict[tuple[str, int], str] = {}
    for place, cells in read_rows(path, _HEADINGS.get, "mark", encoding):
        # A Japanese keyboard types full-width letters.
        if not (mark := normalize("NFKC", str(cells.get("mark", ""))).casefold()):
            continue
        key, position = str(cells.get("key", "")).lower(), _whole(cells.get("position", 0))
        if key.startswith("run-") and (order := _whole(cells.get("order"))) > 0:
            key = f"{key} {order}"
        elif not key.startswith(VERSION):
            raise InputError(f"{place}: its `key` is missing, edited, or from a newer fgconf.")
        answer = named.get(key)
        if position < 0 or (answer and position > answer["triples"]):
            raise InputError(f"{place}: its answer has no `position` {cells['position']!s:.30}.")
        if answer and answer["question"] != cells.get("question") in asked:
            raise InputError(f"{place}: it marks another `question`. Sort whole rows only.")
        if mark not in MARKS:
            raise InputError(f"{place}: a mark is {', '.join(MARKS)} or empty, not {mark[:30]!r}.")
        if marks.setdefault((answer["id"] if answer else key, position), mark) != mark:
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
    marked = {id for id, _ in marks}
    gone = marked - set(raw.questions["id"])
    account = (
        f"Marked in full from the start of the random queue: {done:,}. Used: {len(used):,}, "
        f"{sum('unsure' in given[id] for id in used):,} with an `unsure`, which counts as wrong. "
        f"Other answers with marks, left out: {len(marked - gone) - len(used):,}."
    )
    if gone:
        account += f" Marked answers that have changed or are not here, set aside: {len(gone):,}."
    if stop := next((size for size in sizes if size > done), None):
        needed = sum(not all(given[id]) for id in queued[:stop])
        account += f" To use the first {stop:,}, mark {needed:,} more, from order {done + 1}."
    graded = triples.assign(correct=pd.array(correct, "boolean"))
    return replace(raw, questions=rows, triples=graded), account


def _whole(cell: object) -> int:
    """However a spreadsheet shows it, as 3.00 or 3E+00; −1 for anything else."""
    try:
        return int(number) if (number := float(str(cell))).is_integer() else -1
    except ValueError:
        return -1


def _lot(name: str) -> str:
    return _digest([SEED, name])[:16]


def _digest(content: object) -> str:
    return hashlib.sha256(json.dumps(content).encode()).hexdigest()
