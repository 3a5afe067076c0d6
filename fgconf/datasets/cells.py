"""What a cell holds: text, a list, gold answers and their spellings, gold triples or passages."""

import ast
import datetime
import json
import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from fgconf.core.errors import InputError
from fgconf.core.files import OTHER_ENCODINGS
from fgconf.core.records import Fact, Question
from fgconf.parsing import parse_reply

# The end of a value, then any space that stands for a comma: numpy prints ['a' 'b'].
_VALUE_END = re.compile(
    r"""('(?:\\.|[^'\\])*+'?|"(?:\\.|[^"\\])*+"?|[\])}\d.])(\s++(?=[^,:\])}]))?""", re.S
)
# A list that did not parse, or the error of a spreadsheet's formula.
_NO_ANSWER = re.compile(r"""[\[{][\[{\s]*["']|\[{3}|#(N/A|REF!|VALUE!|NAME\?|DIV/0!|NUM!)$""")
_PASSAGE_KEYS = "text sentences content contents pagecontent passagetext paragraphtext".split()
_DATE = re.compile(r"(\d\d?)([-/.])(\d\d?|[a-z]{3})\2([12]\d{3}|\d\d)(?: 0?0:00(?::00)?)?", re.I)
_TRUTH = {"true": "yes", "false": "no"}


def plain(heading: Any) -> str:
    """A heading without its case, spaces and punctuation, unless that is all there is to it."""
    text = unicodedata.normalize("NFKC", str(heading)).casefold()
    return re.sub(r"[\W_]+", "", text) or text.strip()


def typed(cell: Any) -> Any:
    """What the user saw in the cell: 7 and not 7.0, a date without midnight; None if nothing."""
    cell = cell.tolist() if hasattr(cell, "tolist") else cell
    if cell is None or isinstance(cell, list | tuple | Mapping | bytes):
        return cell
    if isinstance(cell, float) and (cell.is_integer() or cell != cell):  # NaN differs from itself
        return str(int(cell)) if cell == cell else None
    if isinstance(cell, datetime.datetime):
        return str(cell).removesuffix(" 00:00:00")
    return str(cell).replace("\xa0", " ").strip() or None  # the web's text has no-break spaces


def whole(text: str, place: str) -> str:
    """Text that can be sent and stored."""
    if re.search("[\ud800-\udfff]", text):
        raise InputError(f"{place} holds half a character; its encoding is broken.")
    if re.search("\0.\0", text):
        raise InputError(f"{place} has control characters between its letters. {OTHER_ENCODINGS}")
    return text


def unpacked(cell: Any) -> Any:
    """A list or object, also where JSON, Python or numpy wrote it into a cell; else the cell."""
    if hasattr(cell, "tolist"):
        return cell.tolist()
    if isinstance(cell, str) and re.match(r"""\s*(\[|\{\s*["']|array\(\[)""", cell):
        with suppress(ValueError, RecursionError):
            return json.loads(cell)
        with suppress(ValueError, SyntaxError, TypeError, MemoryError, RecursionError):
            text = _VALUE_END.sub(lambda end: end[1] + ("," if end[2] else ""), cell.strip())
            tree = _Unwrap().visit(ast.parse(text, mode="eval"))
            if isinstance(value := ast.literal_eval(tree), list | dict):
                return value
    return list(cell) if isinstance(cell, tuple) else cell


class _Unwrap(ast.NodeTransformer):
    """array([...], dtype=object) and np.str_('a') stand for their first argument."""

    def visit_Call(self, node: ast.Call) -> Any:
        is_numpy = re.fullmatch(r"array|list|np\.\w+", ast.unparse(node.func))
        return self.visit(node.args[0]) if is_numpy and node.args else node


def as_list(cell: Any) -> list[Any]:
    return value if isinstance(value := unpacked(cell), list) else [cell]


def golds(cell: Any, place: str) -> list[str]:
    """The right answers, of a list, SQuAD's {text} or TriviaQA's {value, aliases}."""
    if isinstance(cell, str) and isinstance(cell := unpacked(cell), str) and _NO_ANSWER.match(cell):
        raise InputError(f"{place}: cannot read the gold {cell[:60]!r}.")
    return list(dict.fromkeys(_texts(cell, place)))


def _texts(value: Any, place: str, depth: int = 0) -> list[str]:
    if depth > 100:
        raise InputError(f"{place} is nested too deeply.")
    if isinstance(value, Mapping):
        fields = {plain(key): field for key, field in value.items()}
        if fields.keys().isdisjoint(("value", "text")):
            raise InputError(f"{place}: the gold is an object with no `text` or `value`.")
        value = [fields.get(key) for key in ("value", "text", "aliases")]
    if not isinstance(value, str) and isinstance(value := unpacked(value), list):
        return [text for part in value for text in _texts(part, place, depth + 1)]
    if isinstance(value, bytes | set) or value is ...:
        raise InputError(f"{place}: the gold is not text, or is a list that was cut short.")
    # TriviaQA's test split withholds its answers as <unk>.
    return [] if value is None or (text := str(value).strip()) in ("", "<unk>") else [text]


def evidence(cell: Any, place: str) -> tuple[Fact, ...]:
    """A triple with a list of objects is one triple for each."""
    facts: list[Fact] = []
    for item in as_list(cell):
        found: list[list[Any]]
        if isinstance(item, str):
            pieces = re.split(r"(?<=[)）])\s*[;；,、|\n]\s*(?=[(（]|Triple|トリプル)", item)
            parsed = [parse_reply(piece).triples for piece in pieces]
            found = [[t.subject, t.relation, t.object] for triples in parsed for t in triples]
            found = found if all(parsed) else []
        elif isinstance(item, Mapping):
            found = [[item[name] for name in Fact._fields if name in item]]
        else:
            found = [as_list(item)]
        fields = [[_texts(part, place) for part in fact] for fact in found]
        if not fields or not all(
            len(f) == 3 and len(f[0]) == len(f[1]) == 1 and f[2] for f in fields
        ):
            raise InputError(
                f"{place}: cannot read the evidence {str(item)[:60]!r}. "
                "Write it as (subject, relation, object); (subject, relation, object)."
            )
        facts += [Fact(s, r, value) for (s,), (r,), values in fields for value in values]
    return tuple(facts)


def with_spellings(questions: Sequence[Question], places: Sequence[str]) -> list[Question]:
    """Gold that a spreadsheet has rewritten gets an alias that the judge can read.

    TRUE is yes. 8/4/1961 takes its order from a date of the same file that can have only one.
    """
    orders = {}
    for _, name in (pair for question in questions for pair in _gold_names(question)):
        if len(dates := _dates(name)) == 1 and re.match(r"\d+[-/]\d+[-/]\d{4}", name):
            orders |= dict.fromkeys(dates, name)
    spelled = []
    for question, place in zip(questions, places, strict=True):
        aliases = dict(question.aliases)
        for gold, name in _gold_names(question):
            if alias := _TRUTH.get(name.lower()) or _iso_date(name, orders, place):
                aliases[gold] = (*aliases.get(gold, ()), alias)
        spelled.append(replace(question, aliases=aliases))
    return spelled


def _gold_names(question: Question) -> list[tuple[str, str]]:
    golds = dict.fromkeys((question.answer or "", *(fact.object for fact in question.evidence)))
    return [(gold, name) for gold in golds for name in question.names(gold)]


def _dates(gold: str) -> dict[str, str]:
    """The date that each order of day and month gives, where it gives one."""
    dates = {}
    if parts := _DATE.fullmatch(gold):
        year = "%Y" if len(parts[4]) == 4 else "%y"
        for order in ("%d %b", "%d %m", "%m %d"):
            with suppress(ValueError):
                date = datetime.datetime.strptime(" ".join(parts.group(1, 3, 4)), f"{order} {year}")
                dates[order] = date.date().isoformat()
    return dates


def _iso_date(gold: str, orders: dict[str, str], place: str) -> str | None:
    """With dots, the day comes first."""
    if (dates := _dates(gold)) and not re.search(r"\d{4}", gold):
        if re.search("[/A-Za-z]", gold):  # 1-2-10 and 3.11.12 are seldom dates
            raise InputError(f"{place}: {gold} lacks its century. Write it as YYYY-MM-DD.")
        return None
    if "." in gold or len({*dates.values()}) < 2:
        return next(iter(dates.values()), None)
    if len(orders) == 1:
        return dates[min(orders)]
    clash = f", and {' and '.join(orders.values())} disagree" if orders else ""
    raise InputError(f"{place}: {gold} could be day or month first{clash}. Write it as YYYY-MM-DD.")


def passages(cell: Any, place: str) -> tuple[str, ...]:
    """Of one text, or a list of texts, of {title, text} objects or of [title, sentences] pairs."""
    try:
        value = unpacked(cell)
        if isinstance(value, Mapping):
            title, text = _title_and_text(value)
            if isinstance(cell, str) and text is None:  # a passage that happens to be JSON
                value = cell
            elif isinstance(title, list):  # the Hub's {title: [...], sentences: [...]}
                value = [{"title": t, "text": s} for t, s in zip(title, text, strict=True)]
            elif title is None and isinstance(text, list):
                value = text
        parts = value if isinstance(value, list) else [value]
        found = tuple(filter(None, (_passage(part) for part in parts if part is not None)))
        "".join(found).encode()  # half a character cannot be sent
    except (TypeError, ValueError, RecursionError) as error:
        raise InputError(
            f"{place}: cannot read the passages. "
            'Give text, a list of texts, or a list of {"title": ..., "text": ...}.'
        ) from error
    return found


def titled(title: str | None, sentences: Iterable[str]) -> str:
    text = " ".join(map(str.strip, sentences))
    return (text if title is None else f"{title}: {text}").strip()


def _passage(part: Any) -> str:
    if isinstance(part, str):
        return part.strip()
    if isinstance(part, Mapping):
        title, text = _title_and_text(part)
    else:
        title, text = unpacked(part)
    return titled(title or None, [text] if isinstance(text, str) else text)


def _title_and_text(page: Mapping[Any, Any]) -> tuple[Any, Any]:
    fields = {plain(key): v if isinstance(v, str) else unpacked(v) for key, v in page.items()}
    return fields.get("title"), next((fields[k] for k in _PASSAGE_KEYS if k in fields), None)
