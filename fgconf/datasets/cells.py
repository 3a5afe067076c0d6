"""What a cell holds: text, a list, a conversation, gold, or passages."""

import ast
import datetime
import json
import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from numbers import Number
from typing import Any, NamedTuple

from fgconf.core.errors import InputError
from fgconf.core.files import OTHER_ENCODINGS
from fgconf.core.records import Fact
from fgconf.core.vocabulary import Vocabulary
from fgconf.parsing import parse_reply

# The end of a value, then any space that stands for a comma: numpy prints ['a' 'b'].
_VALUE_END = re.compile(
    r"""('(?:\\.|[^'\\])*+'?|"(?:\\.|[^"\\])*+"?|[\])}\d.])(\s++(?=[^,:\])}]))?""", re.S
)
# A list that did not parse, or the error of a spreadsheet's formula.
_NO_ANSWER = re.compile(r"""[\[{][\[{\s]*["']|\[{3}|#(N/A|REF!|VALUE!|NAME\?|DIV/0!|NUM!)$""")
WORDS = Vocabulary("datasets/words.yaml")
_PASSAGE_KEYS = WORDS["passage keys"].split()
_SPEAKERS = WORDS.meanings("speakers")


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


def field(cell: Any, keys: Sequence[str]) -> Any:
    """What lies under those keys. In a list, a number picks an item, and a key is each item's."""
    if not keys:
        return typed(cell)
    if isinstance(cell := unpacked(cell), Mapping):
        return field(_fields(cell).get(plain(keys[0])), keys[1:])
    if not isinstance(cell, list):
        return None
    if re.fullmatch("-?[0-9]+", keys[0]):
        return field(next(iter(cell[int(keys[0]) :]), None), keys[1:])
    return [value for item in cell if (value := field(item, keys)) is not None] or None


def _fields(record: Mapping[Any, Any]) -> dict[str, Any]:
    return {plain(key): v if isinstance(v, str) else unpacked(v) for key, v in record.items()}


class Turn(NamedTuple):
    speaker: str  # the role that its text would have in a row; none for a system prompt
    text: str
    retrieved: list[Any]


def turns(cell: Any) -> list[Turn]:
    """The messages, as chat APIs, ragas and deepeval write them; none if it is no conversation."""
    found = []
    for message in as_list(cell):
        fields = _fields(message) if isinstance(message, Mapping) else {}
        speaker = _SPEAKERS.get(plain(fields.get("role") or fields.get("type")), "")
        if isinstance(text := typed(fields.get("content")), list):  # of text, image and tool parts
            text = "\n".join(map(str, field(text, ["text"]) or []))
        found.append(Turn(speaker, text, as_list(fields.get("retrievalcontext") or [])))
    return found if any(turn.speaker == "question" and turn.text for turn in found) else []


def golds(cell: Any, place: str) -> list[str]:
    """The right answers, of a list, SQuAD's {text} or TriviaQA's {value, aliases}."""
    if isinstance(cell, str) and isinstance(cell := unpacked(cell), str) and _NO_ANSWER.match(cell):
        raise InputError(f"{place}: cannot read the gold {cell[:60]!r}.")
    return list(dict.fromkeys(_texts(cell, place)))


def _texts(value: Any, place: str, depth: int = 0) -> list[str]:
    if depth > 100:
        raise InputError(f"{place} is nested too deeply.")
    if isinstance(value, Mapping):
        fields = _fields(value)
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


def unjoined(cell: Any) -> Any:
    """deepeval joins passages with bars. Those of a Markdown table, or between spaces, are text."""
    if not isinstance(unpacked(cell), str):
        return cell
    return re.findall(r"(?:^\|.*\|$|(?<= )\|(?= )|[^|])++", cell, re.M)


def passages(cell: Any, place: str) -> tuple[str, ...]:
    """Of one text, or a list of texts, of objects or of [title, sentences] pairs."""
    try:
        value = unpacked(cell)
        if isinstance(value, Mapping):
            title, text = _title_and_text(value)
            if text is None:  # one passage that happens to be JSON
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
        if "\\" in part:  # in JSON text, escapes would hide the words from a checker
            with suppress(json.JSONDecodeError):
                return _readable(json.loads(part, parse_float=str), is_nested=False)
        if '":' in part:  # a piece of JSON, which a chunker may have cut within a character
            part = re.sub(r"(\\u[0-9a-fA-F]{4})+", lambda run: json.loads(f'"{run[0]}"'), part)
            part = part.encode(errors="replace").decode()
        return re.sub(r"^deepeval_source=(.*?),deepeval_context=", r"\1: ", part.strip())
    if isinstance(part, Mapping):
        title, text = _title_and_text(part)
    else:
        title, text = pair if len(pair := as_list(part)) == 2 else (None, None)
    sentences = [text] if isinstance(text, str) else text
    if isinstance(sentences, list) and all(isinstance(s, str) for s in sentences):
        return titled(title or None, map(_passage, sentences))
    return _readable(part, is_nested=False)


def _readable(value: Any, is_nested: bool = True) -> str:
    """Data with no text of its own, as `key: value`. What is nested stands in parentheses."""
    value = value if isinstance(value, str) else unpacked(value)
    if not isinstance(value, Mapping | list | str | Number | datetime.date | None):
        raise TypeError("not text")
    if isinstance(value, Mapping):
        parts = [f"{key}: {_readable(v)}" for key, v in value.items() if v is not None]
    elif isinstance(value, list):
        parts = [*map(_readable, value)]
    else:
        return _passage(typed(value) or "")
    return f"({', '.join(parts)})" if is_nested else "\n".join(parts)


def _title_and_text(page: Mapping[Any, Any]) -> tuple[Any, Any]:
    fields = _fields(page)
    return fields.get("title"), next((fields[k] for k in _PASSAGE_KEYS if k in fields), None)
