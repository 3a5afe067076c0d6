"""The answers that a user already has, with their questions, passages and claims."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from fgconf.core import display
from fgconf.core.errors import InputError
from fgconf.core.records import Fact, Question
from fgconf.datasets import cells
from fgconf.datasets.columns import ADVICE, HEADINGS, SECOND_CHOICES, by_heading, checked
from fgconf.datasets.question_files import checked_question, text_cell, with_ids
from fgconf.datasets.spreadsheets import Row, listed, plain, read_table, say

MAX_CHARACTERS = 100_000  # of one response
_HEADINGS = {
    "response": "response responses actualoutput generatedanswer 応答",
    **{role: HEADINGS[role] for role in ("question", "id", "context")},
    "claims": "claims",
}
# Beside `retrieval_context`, deepeval's `context` is what should have been retrieved.
_SECOND_CHOICES = {
    "response": "answer answers 回答",
    "question": SECOND_CHOICES["question"],
    "context": "context",
}
_ROLES = {
    heading: role
    for role, known in (*_HEADINGS.items(), *_SECOND_CHOICES.items())
    for heading in known.split()
}


class Answer(NamedTuple):
    question: Question  # with its passages; its text may be empty
    response: str
    claims: tuple[Fact, ...] = ()


def load(
    source: Any, encoding: str | None = None, columns: Mapping[str, str] | None = None
) -> list[Answer]:
    """Read and check a whole file or DataFrame, and say what each column is used for."""
    given = checked(columns, _HEADINGS)
    known = _ROLES | {plain(heading): role for role, heading in given.items() if heading}
    source = Path(source).expanduser() if isinstance(source, str | Path) else source
    table = read_table(source, known.get, "response", encoding, ADVICE)
    # deepeval saves every column, used or not.
    unused = {plain(h) for at, h in enumerate(table.headings) if not table.column(at)}
    usual = {h: role for h, role in _ROLES.items() if role == "response" or h not in unused}
    roles = by_heading(table, given, usual.get, _SECOND_CHOICES)
    if "response" not in roles:
        raise InputError(f"No column is left to be the response. {ADVICE.format('response')}")
    answers = [_answer(*pair) for pair in with_ids(table.rows(roles, ADVICE))]
    used = ", ".join(f"`{h}` as the {role}" for h, role in table.labelled(roles) if role)
    others = listed(heading for heading, role in table.labelled(roles) if not role)
    print(display.printable(f"Read {used}." + (f" Not used: {others}." if others else "")))
    say(table.cautions)
    if bare := sum(not answer.question.context for answer in answers):
        advice = "" if "context" in roles else f" {ADVICE.format('context')}"
        say([f"Rows without passages: {bare:,} of {len(answers):,}.{advice}"])
    return answers


def _answer(identifier: str, row: Row) -> Answer:
    def text(role: str) -> str:
        place = f"{row.place}: the {role}"
        is_given = role in row.cells
        return checked_question(text_cell(row, role), place, MAX_CHARACTERS) if is_given else ""

    passages = cells.passages(row.cells.get("context"), row.place)
    claims = tuple(_claim(item, row) for item in cells.as_list(row.cells.get("claims", [])))
    return Answer(
        Question(identifier, text("question"), context=passages), text("response"), claims
    )


def _claim(item: Any, row: Row) -> Fact:
    fields = [*map(item.get, Fact._fields)] if isinstance(item, Mapping) else cells.as_list(item)
    is_text = len(fields) == 3 and all(isinstance(field, str | int | float) for field in fields)
    if not is_text or not any(map(str.isalnum, whole := "".join(map(str, fields)))):
        raise InputError(
            f"{row.place}: cannot read the claim {str(item)[:60]!r}. Write the claims as "
            '[["subject", "relation", "object"], ...], or leave them out with --column claims=.'
        )
    checked_question(whole, f"{row.place}: a claim")
    return Fact(*map(str, fields))
