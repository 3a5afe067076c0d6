"""Verdicts that someone else has given, to measure a judge against (A.2)."""

import random
from typing import Any, NamedTuple

from fgconf.core import resources
from fgconf.core.errors import InputError
from fgconf.core.files import parse_json, read_text
from fgconf.core.records import Question, Reply
from fgconf.core.settings import SEED
from fgconf.datasets import cells, downloads, sources
from fgconf.datasets.rewritten import with_spellings
from fgconf.datasets.tables import Row, read_rows, say
from fgconf.datasets.triple_labels import stated_triple

_VERDICTS = cells.WORDS.meanings("verdicts")
_COLUMNS = {name: name for name in "id question gold answer evidence triple label".split()}
_COLUMNS |= {"modelanswer": "answer", "acceptable": "label"}  # NQ301's headings


class Case(NamedTuple):
    """A reply that holds either an answer or one triple, and whether that is right."""

    question: Question
    reply: Reply
    label: bool


def load(
    name_or_path: str, size: int | None = None, seed: int = SEED, encoding: str | None = None
) -> list[Case]:
    """`nq301`, `starter-triples` or a user's table; `size` draws that many rows at random."""
    if name_or_path == "nq301":
        cases = nq301(held_out=True)
    elif name_or_path == "starter-triples":
        gold = {question.id: question for question in sources.load("starter")}
        rows = _rows(resources.find("data", "labels", "starter_triples.csv"))
        cases = [_case(row, gold[row.cells["id"]]) for row in rows]
    else:
        rows = _rows(name_or_path, encoding)
        cautions: list[str] = []
        golds = with_spellings([*map(_question, rows)], [r.place for r in rows], cautions)
        say(cautions)
        cases = [*map(_case, rows, golds)]
    # Sorting by a random number gives the same rows in every version of Python; sample() may not.
    chance = random.Random(seed).random
    return sorted(cases, key=lambda _: chance())[:size] if size else cases


def nq301(held_out: bool) -> list[Case]:
    """Kamalloo et al.'s human verdicts. The rule judge was made on the odd question ids."""
    path = downloads.locate("nq301-gold")
    records = [parse_json(line, str(path)) for line in read_text(path).splitlines() if line]
    answers = {record["question"]: record["answer"] for record in records}
    cases = []
    for row in _rows(downloads.locate("nq301-labels")):
        identifier, text = row.cells["id"], row.cells["question"]
        gold, *others = answers[text]
        if (int(identifier) % 2 == 0) == held_out:
            question = Question(identifier, text, gold, aliases={gold: tuple(others)})
            cases.append(_case(row, question))
    return cases


def _rows(source: Any, encoding: str | None = None) -> list[Row]:
    return read_rows(source, _COLUMNS.get, "label", encoding)


def _question(row: Row) -> Question:
    text = row.text("question")
    if "triple" in row.cells:
        if not (evidence := cells.evidence(row.cells.get("evidence", []), row.place)):
            raise InputError(f"{row.place}: a `triple` needs the gold `evidence` beside it.")
        return Question(text, text, evidence=evidence)
    gold, *others = (name.strip() for name in row.text("gold").split("|"))
    return Question(text, text, gold, aliases={gold: tuple(others)})


def _case(row: Row, question: Question) -> Case:
    if (verdict := _VERDICTS.get(row.text("label").casefold())) is None:
        raise InputError(f"{row.place}: the label {row.cells['label']!r} is neither yes nor no.")
    if "triple" in row.cells:
        return Case(question, Reply((stated_triple(row),)), verdict == "right")
    return Case(question, Reply(answer=row.cells.get("answer")), verdict == "right")
