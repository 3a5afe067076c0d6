"""A user's questions, with any gold and replies that come with them."""

import ast
import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from fgconf.core.records import Fact, Question
from fgconf.datasets.spreadsheets import Row, read_rows
from fgconf.errors import InputError
from fgconf.parsing import parse_reply

MAX_QUESTIONS = 100_000
MAX_CHARACTERS = 10_000  # of one question
HEADINGS = {
    "question": "question questions query questiontext 質問 質問文 問題 問題文 設問 問い",
    "id": "id qid questionid 番号 質問id 質問番号 問題番号",
    "answer": "answer answers gold goldanswer correctanswer 答え 正解 正答 解答 回答",
    "evidence": "evidence evidences goldevidence triples 根拠 証拠 エビデンス トリプル",
    "aliases": "aliases alias answeraliases 別名 別解",
    "inverses": "inverses",
    "kind": "kind",
}
_COLUMNS = {heading: name for name, known in HEADINGS.items() for heading in known.split()}
_REPLY_COLUMN = re.compile("(reply|replies|応答)[0-9]*")


class Entry(NamedTuple):
    question: Question
    replies: list[Any]  # texts or choices that the user already has


def read(source: Any, encoding: str | None = None) -> list[Entry]:
    """Everything is checked here, before any request is sent."""
    rows = read_rows(source, _column, "question", encoding)
    if len(rows) > MAX_QUESTIONS:
        raise InputError(f"{len(rows):,} questions are over the limit of {MAX_QUESTIONS:,}.")
    has_ids = any("id" in row.cells for row in rows)
    seen: dict[str, str] = {}
    entries = []
    for number, row in enumerate(rows, 1):
        question = _question(row, text_cell(row, "id") if has_ids else str(number))
        if question.id in seen:
            earlier = seen[question.id].rpartition(", ")[2]
            raise InputError(f"{row.place}: duplicate id {question.id!r}, first on {earlier}.")
        seen[question.id] = row.place
        cells = [cell for name, cell in row.cells.items() if _REPLY_COLUMN.fullmatch(name)]
        entries.append(Entry(question, [reply for cell in cells for reply in _as_list(cell)]))
    return entries


def checked_question(text: str, place: str = "The question") -> str:
    if not isinstance(text, str) or not text.strip():
        raise InputError(f"{place} is empty.")
    if len(text) > MAX_CHARACTERS:
        raise InputError(f"{place} is over the limit of {MAX_CHARACTERS:,} characters.")
    if re.search("[\ud800-\udfff]", text):
        raise InputError(f"{place} holds half a character; its encoding is broken.")
    return text.strip()


def text_cell(row: Row, column: str) -> str:
    if not isinstance(cell := row.cells.get(column), str):
        raise InputError(f"{row.place}: `{column}` is {'empty' if cell is None else 'not text'}.")
    return cell


def _column(heading: str) -> str | None:
    return heading if _REPLY_COLUMN.fullmatch(heading) else _COLUMNS.get(heading)


def _question(row: Row, identifier: str) -> Question:
    text = checked_question(text_cell(row, "question"), f"{row.place}: the question")
    answers = [str(answer) for answer in _as_list(row.cells.get("answer", []))]
    aliases = row.cells.get("aliases", [])
    if not isinstance(aliases, Mapping):  # then they are the answer's, as a list or a|b
        others = [name.strip() for cell in _as_list(aliases) for name in str(cell).split("|")]
        aliases = {answers[0]: answers[1:] + others} if answers else {}
    question = Question(
        identifier,
        text,
        answers[0] if answers else None,
        evidence_cell(row),
        aliases=_spellings(aliases),
        inverses=_spellings(row.cells.get("inverses")),
        kind=text_cell(row, "kind") if "kind" in row.cells else None,
    )
    return with_iso_dates(question, row)


def with_iso_dates(question: Question, row: Row) -> Question:
    """Give each gold date that a spreadsheet has rewritten an alias that the judge can read."""
    aliases = dict(question.aliases)
    for gold in (question.answer or "", *(fact.object for fact in question.evidence)):
        if date := _iso_date(gold, row):
            aliases[gold] = (*aliases.get(gold, ()), date)
    return replace(question, aliases=aliases)


def _iso_date(gold: str, row: Row) -> str | None:
    """Spreadsheets rewrite dates as 31/01/2024 or 1/31/2024; with dots, the day comes first."""
    if not (date := re.fullmatch(r"([0-3]?[0-9])([-/.])([0-3]?[0-9])\2([12][0-9]{3})", gold)):
        return None
    first, second = int(date[1]), int(date[3])
    if date[2] != "." and first != second and max(first, second) <= 12:
        raise InputError(
            f"{row.place}: {gold} could be day or month first. Write it as YYYY-MM-DD."
        )
    day, month = (second, first) if second > 12 else (first, second)
    return f"{date[4]}-{month:02}-{day:02}"


def _spellings(names: Any) -> dict[str, tuple[str, ...]]:
    pairs = names.items() if isinstance(names, Mapping) else ()
    return {str(gold): tuple(map(str, _as_list(others))) for gold, others in pairs}


def _as_list(cell: Any) -> list[Any]:
    """A list, also where it was saved into a cell as JSON or by pandas; else the one value."""
    if isinstance(cell, str) and re.match(r"""\[\s*([\[({"']|\]$)""", cell):
        try:
            cell = ast.literal_eval(cell)
        except (ValueError, SyntaxError, TypeError, MemoryError, RecursionError):
            return [cell]
    return list(cell) if isinstance(cell, list | tuple) else [cell]


def evidence_cell(row: Row) -> tuple[Fact, ...]:
    facts: list[Fact] = []
    for item in _as_list(row.cells.get("evidence", [])):
        if isinstance(item, str):
            pieces = re.split(r"(?<=[)）])\s*[;；,、|\n]\s*(?=[(（]|Triple|トリプル)", item)
            parsed = [parse_reply(piece).triples for piece in pieces]
            found = [(t.subject, t.relation, t.object) for triples in parsed for t in triples]
            found = found if all(parsed) else []
        elif isinstance(item, Mapping):
            found = [tuple(item[name] for name in Fact._fields if name in item)]
        else:
            found = [tuple(item)] if hasattr(item, "__iter__") else []
        if not found or any(len(fact) != 3 for fact in found):
            raise InputError(
                f"{row.place}: cannot read the evidence {str(item)[:60]!r}. "
                "Write it as (subject, relation, object); (subject, relation, object)."
            )
        facts += [Fact(*(str(part).strip() for part in fact)) for fact in found]
    return tuple(facts)
