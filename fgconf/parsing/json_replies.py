"""Replies in JSON, read as sections. A JSON library would not say where a value stands."""

import json
import re
from collections.abc import Iterator
from typing import NamedTuple

from fgconf.parsing.sections import Section, sections
from fgconf.parsing.triples import TripleSpans, find_triples, half_width, unwrap
from fgconf.parsing.wrappers import blank

_START = re.compile(r"""(?:\[\s*+)?\{\s*+["'][^"'\n]{1,40}["']\s*+:|\[\s*+\[\s*+["']""")
_TOKEN = re.compile(
    r"""(?P<quote>["'])(?P<string>(?:\\.|(?!(?P=quote)).)*+)(?:(?P=quote)(?P<key>\s*+:)?|(?P<cut>))
    |(?P<open>[{\[(])|(?P<close>[}\])])|(?P<prose>^(?![\d-])[^\s,])|[^\s,{}\[\]()]++""",
    re.MULTILINE | re.VERBOSE,
)
_FIELDS = (
    ("subject", "subj", "s", "head", "entity1", "主語", "主体"),
    ("relation", "predicate", "relationship", "property", "rel", "r", "p",
     "関係", "述語", "属性"),
    ("object", "obj", "o", "tail", "entity2", "value", "目的語", "対象", "客体", "値"),
)  # fmt: skip
_WORD_BREAK = re.compile(r"_|(?<=[a-z])(?=[A-Z])")
_MAX_DEPTH = 8
_UNLABELLED = Section("", 0, 0)


class _Value(NamedTuple):
    key: str  # "" in a list
    start: int
    end: int
    members: list["_Value"] | None = None
    is_whole: bool = True


def json_sections(original: str, text: str) -> tuple[list[Section], str]:
    """The sections of all JSON in `text`, the original less its markup, and what is left of it."""
    if "{" not in text and "[" not in text:
        return [], text
    found: list[Section] = []
    rest, position = [], 0
    while opening := _START.search(text, position):
        if original[opening.start()] not in "[{":  # full-width, so not JSON
            break
        values, end = _values(original, opening.start())
        found += [section for value in values for section in _walk(text, value, _UNLABELLED)]
        rest += [text[position : opening.start()], blank(text[opening.start() : end])]
        position = end
    return found, "".join([*rest, text[position:]])


def unescape(string: str) -> str:
    """The value of a JSON string, or of several in a row, given without the outer quotes."""
    try:
        return ", ".join(json.loads(f'["{string}"]')).encode().decode()
    except (TypeError, ValueError):
        return string


def _values(original: str, start: int) -> tuple[list[_Value], int]:
    """The value at `start`, less any part of it that was cut off, and where it ends."""
    stack: list[tuple[str, int, list[_Value]]] = [("", start, [])]
    key, end = "", len(original)

    def close(at: int, is_whole: bool) -> None:
        name, opener, members = stack.pop()
        stack[-1][2].append(_Value(name, opener, at, members, is_whole))

    for token in _TOKEN.finditer(original, start):
        if token["prose"]:
            end = token.start()
            break
        if token["key"]:
            key = _WORD_BREAK.sub(" ", half_width(unescape(token["string"]))).lower() or " "
            continue
        if token["open"]:
            stack.append((key, token.start(), []))
        elif token["close"]:
            close(token.end(), is_whole=True)
        elif token["quote"] and token["cut"] is None:
            stack[-1][2].append(_Value(key, *token.span("string")))
        elif not token["quote"] and token[0] not in ("null", "None") and token.end() < end:
            stack[-1][2].append(_Value(key, *token.span()))
        key = ""
        if len(stack) == 1 or len(stack) > _MAX_DEPTH:
            end = token.end()
            break
    while len(stack) > 1:
        close(end, is_whole=False)
    return stack[0][2], end


def _walk(text: str, value: _Value, label: Section, in_list: bool = False) -> Iterator[Section]:
    members = value.members
    if members is None:
        is_wanted = label.kind in ("triple", "heading", "answer") or label.is_score
        if is_wanted and value.start < value.end:
            yield label._replace(start=value.start, end=value.end)
    elif any(member.key for member in members):
        yield from _walk_object(text, members, label)
    elif label.is_score:
        for number, score in enumerate(members, start=1):
            yield from _walk(text, score, label._replace(kind="triple", number=number))
    elif not members or any(member.members is not None for member in members):
        for member in members:
            yield from _walk(text, member, label, in_list=True)
    elif label.kind == "answer":
        if value.is_whole:
            yield label._replace(start=members[0].start, end=members[-1].end)
    elif find_triples(text, members[0].start, members[0].end, lenient=label.kind == "triple"):
        yield from (Section("triple", member.start, member.end) for member in members)
    elif (in_list or label.kind == "triple") and value.is_whole and len(members) in (3, 4):
        yield from _triple(text, members[:3])
        yield from (Section("triple", s.start, s.end, is_score=True) for s in members[3:])


def _walk_object(text: str, members: list[_Value], label: Section) -> Iterator[Section]:
    fields = [member for names in _FIELDS for member in members if member.key in names]
    if len(fields) == 3 and fields[2].is_whole:
        for object_ in fields[2].members or fields[2:]:
            yield from _triple(text, [*fields[:2], object_])
    labelled = [
        (label if member.key in ("value", "text") and len(fields) < 2 else _label(member), member)
        for member in members
    ]
    has_answer = any(own.kind == "answer" and not own.is_score for own, _ in labelled)
    # Keys come in any order, and a bare score goes to what was read just before it.
    for own, member in sorted(labelled, key=lambda pair: (pair[0].is_score, pair[0].kind)):
        is_of_answer = has_answer and own.kind == "score" and member.members is None
        yield from _walk(text, member, own._replace(kind="answer") if is_of_answer else own)


def _label(member: _Value) -> Section:
    label = next(sections(f"{member.key}:"), _UNLABELLED)
    return label if label.start >= label.end else _UNLABELLED


def _triple(text: str, fields: list[_Value]) -> Iterator[Section]:
    spans = [unwrap(text, field.start, field.end) for field in fields if field.members is None]
    if len(spans) == 3 and all(start < end for start, end in spans):
        whole = (min(spans)[0], max(spans)[1])
        yield Section("triple", *whole, triple=TripleSpans(whole, spans[0], spans[1], spans[2]))
