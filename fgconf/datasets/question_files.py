"""A user's questions, with any gold, passages and replies that come with them."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from fgconf.core.errors import InputError
from fgconf.core.files import without_formula_guard
from fgconf.core.records import Question
from fgconf.datasets import cells
from fgconf.datasets.cells import evidence_cell
from fgconf.datasets.columns import ADVICE, HEADINGS, assign, checked, is_own_output, role_of
from fgconf.datasets.gold_spellings import with_iso_dates, with_spellings
from fgconf.datasets.spreadsheets import Row, plain, read_table

__all__ = ["HEADINGS", "evidence_cell", "with_iso_dates"]  # released under this module's name

MAX_QUESTIONS = 100_000
MAX_CHARACTERS = 10_000  # of one question
_REPEATABLE = ("reply", "context")  # a second context is a fault only in a run that shows it


class Entry(NamedTuple):
    question: Question
    replies: list[Any]  # texts or choices that the user already has


class Reading(NamedTuple):
    entries: list[Entry]
    roles: list[tuple[str, str | None]]  # each heading, and what it was read as
    cautions: list[str]


def read(source: Any, encoding: str | None = None) -> list[Entry]:
    return reading(source, encoding).entries


def reading(
    source: Any,
    encoding: str | None = None,
    columns: Mapping[str, str] | None = None,
    with_context: bool = False,
) -> Reading:
    """Everything is checked here, before any request is sent; passages, if they will be shown."""
    given = checked(columns)
    named = {plain(heading): role for role, heading in given.items() if heading}
    table = read_table(source, lambda h: named.get(h) or role_of(h), "question", encoding, ADVICE)
    roles, cautions = assign(table, given)
    names = [f"{role} {at}" if role in _REPEATABLE else role for at, role in enumerate(roles)]
    rows = table.rows(names, ADVICE)
    if not with_context:  # then a row of passages alone is as good as blank
        rows = [row for row in rows if len(row.cells) > len(_all(row, "context"))] or rows
    if is_own_output(table):
        rows = [Row(at, {k: without_formula_guard(v) for k, v in r.items()}) for at, r in rows]
    questions, unread = [], []
    for identifier, row in with_ids(rows):
        try:
            question = _question(row, identifier)
        except RecursionError as error:
            raise InputError(f"{row.place} is nested too deeply.") from error
        try:
            question = replace(question, context=_passages(row))
        except InputError as error:
            if with_context:
                raise
            unread.append(str(error))
        questions.append(question)
    entries = [
        Entry(question, [reply for cell in _all(row, "reply") for reply in cells.as_list(cell)])
        for question, row in zip(with_spellings(questions, rows), rows, strict=True)
    ]
    return Reading(entries, table.labelled(roles), table.cautions + cautions + unread[:1])


def with_ids(rows: Sequence[Row]) -> Iterator[tuple[str, Row]]:
    """Each row under its own id, or under its number if no row has one."""
    if len(rows) > MAX_QUESTIONS:
        raise InputError(f"{len(rows):,} questions are over the limit of {MAX_QUESTIONS:,}.")
    has_ids = any("id" in row.cells for row in rows)
    seen: dict[str, str] = {}
    for number, row in enumerate(rows, 1):
        identifier = text_cell(row, "id") if has_ids else str(number)
        if identifier in seen:
            earlier = seen[identifier].rpartition(", ")[2]
            raise InputError(
                f"{row.place}: duplicate id {identifier!r}, first on {earlier}. "
                "To number the rows instead, add --column id= (with no heading)."
            )
        seen[identifier] = row.place
        yield _whole(identifier, f"{row.place}: the id"), row  # pandas cannot group by half of one


def checked_question(text: str, place: str = "The question", limit: int = MAX_CHARACTERS) -> str:
    if not isinstance(text, str) or not text.strip():
        raise InputError(f"{place} is empty.")
    if len(text) > limit:
        raise InputError(f"{place} is over the limit of {limit:,} characters.")
    return _whole(text, place).strip()


def _whole(text: str, place: str) -> str:
    if re.search("[\ud800-\udfff]", text):
        raise InputError(f"{place} holds half a character; its encoding is broken.")
    return text


def text_cell(row: Row, column: str) -> str:
    if not isinstance(cell := row.cells.get(column), str):
        raise InputError(f"{row.place}: `{column}` is {'empty' if cell is None else 'not text'}.")
    return cell


def _all(row: Row, role: str) -> list[Any]:
    return [cell for name, cell in row.cells.items() if name.startswith(f"{role} ")]


def _passages(row: Row) -> tuple[str, ...]:
    if len(found := _all(row, "context")) > 1:
        raise InputError(f"{row.place}: two columns hold passages. {ADVICE.format('context')}")
    return cells.passages(found[0], row.place) if found else ()


def _question(row: Row, identifier: str) -> Question:
    text = checked_question(text_cell(row, "question"), f"{row.place}: the question")
    answers = cells.answers(row.cells.get("answer"), row.place)
    aliases = cells.unpacked(row.cells.get("aliases"))
    if not isinstance(aliases, Mapping):  # then they are the answer's, as a list or a|b
        others = [name for cell in cells.answers(aliases, row.place) for name in cell.split("|")]
        aliases = {answers[0]: others} if answers else {}
    spellings = _spellings(aliases, row)
    if answers[1:]:
        spellings[answers[0]] = (*answers[1:], *spellings.get(answers[0], ()))
    return Question(
        identifier,
        text,
        answers[0] if answers else None,
        evidence_cell(row),
        aliases=spellings,
        inverses=_spellings(cells.unpacked(row.cells.get("inverses")), row),
        kind=text_cell(row, "kind") if "kind" in row.cells else None,
    )


def _spellings(names: Any, row: Row) -> dict[str, tuple[str, ...]]:
    pairs = names.items() if isinstance(names, Mapping) else ()
    return {str(gold): tuple(cells.answers(others, row.place)) for gold, others in pairs}
