"""Gold that a spreadsheet has rewritten gets an alias that the judge can read."""

import re
from collections.abc import Sequence
from dataclasses import replace

from fgconf.core.errors import InputError
from fgconf.core.records import Question
from fgconf.datasets.spreadsheets import Row

_MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split()
_DATE = re.compile(
    rf"([0-3]?[0-9])([-/.])([0-3]?[0-9]|{'|'.join(_MONTHS)})\2([12][0-9]{{3}}|[0-9]{{2}})"
    r"(?: 0?0:00(?::00)?)?",
    re.I | re.A,
)
_TRUTH = {"true": "yes", "false": "no"}


def with_spellings(questions: Sequence[Question], rows: Sequence[Row]) -> list[Question]:
    """TRUE is yes. 8/4/1961 takes its order from a date of the same file that can have only one."""
    orders = {}
    for question in questions:
        for _, name in _golds(question):
            if (date := _DATE.fullmatch(name)) and date[2] != "." and date[3].isdigit():
                first, second = int(date[1]), int(date[3])
                if len(date[4]) == 4 and min(first, second) <= 12 < max(first, second):
                    orders[first > 12] = name
    spelled = []
    for question, row in zip(questions, rows, strict=True):
        aliases = dict(question.aliases)
        for gold, name in _golds(question):
            if alias := _TRUTH.get(name.lower()) or _iso_date(name, orders, row.place):
                aliases[gold] = (*aliases.get(gold, ()), alias)
        spelled.append(replace(question, aliases=aliases))
    return spelled


def with_iso_dates(question: Question, row: Row) -> Question:
    return with_spellings([question], [row])[0]


def _golds(question: Question) -> list[tuple[str, str]]:
    golds = dict.fromkeys((question.answer or "", *(fact.object for fact in question.evidence)))
    return [(gold, name) for gold in golds for name in question.names(gold)]


def _iso_date(gold: str, day_first: dict[bool, str], place: str) -> str | None:
    """With dots or a month's name, the day comes first."""
    if not (date := _DATE.fullmatch(gold)):
        return None
    is_named = date[3].isalpha()
    day, month = int(date[1]), _MONTHS.index(date[3].lower()) + 1 if is_named else int(date[3])
    if not 1 <= min(day, month) <= 12:
        return None
    if len(date[4]) == 2:
        if is_named or date[2] == "/":  # 1-2-10 and 3.11.12 are seldom dates
            raise InputError(f"{place}: {gold} lacks its century. Write it as YYYY-MM-DD.")
        return None
    is_open = not is_named and date[2] != "." and day != month and max(day, month) <= 12
    if is_open and len(day_first) != 1:
        clash = f", and {' and '.join(day_first.values())} disagree" if day_first else ""
        raise InputError(
            f"{place}: {gold} could be day or month first{clash}. Write it as YYYY-MM-DD."
        )
    if month > 12 or (is_open and False in day_first):
        day, month = month, day
    return f"{date[4]}-{month:02}-{day:02}"
