"""The notation "(subject, relation, object)": finding it in a line, and writing it.

Positions are offsets into the whole reply, so that spans need no translating afterwards.
"""

import re
from itertools import pairwise, product
from typing import NamedTuple

from fgconf.core.records import Span

# Unlike NFKC this keeps every offset. The full-width comma stays: it tells separators apart.
_HALF_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F) if chr(code) != "，"}
_HALF_WIDTH |= str.maketrans("\t\u00a0\u202f\u3000\u200b\ufeff−｢｣､", "      -「」、")

_FIELD = r"""\ *+([^\s()\[,，、"'“‘「『《〈【*_`<][^()\[,，、"“「『《〈【*`]*+)(?<![\ _])"""
_SIMPLE_TRIPLE = re.compile(rf"\({_FIELD}[,，](?!\d){_FIELD}[,，](?!\d){_FIELD}\)", re.VERBOSE)
_TOKEN = re.compile(
    r"""[(),，、|;]
    # What follows is skipped whole. A quote opens only before a word: 12" and O'Neil open none.
    |(?<![A-Za-z0-9])"(?![ ,，、])[^"]*+"(?![A-Za-z0-9])
    |(?<!\w)['‘](?:[^'‘’]|(?<=\w)['’](?=\w))*+['’](?=\ ?[,，、)])
    |“[^“”]*+”|「[^「」]*+」|『[^『』]*+』|《[^《》]*+》|〈[^〈〉]*+〉|【[^【】]*+】
    |\[[^\[\]()]*+\]""",
    re.VERBOSE,
)
_SEPARATOR = re.compile("[,，、]")
_THOUSANDS = re.compile(r"(?<=\d)[,，]\d{3}(?!\d)")
_BEFORE_TRIPLE = re.compile(r"""(?:[ *_`]*+["“「\[]?(?=\()|[ *_`]*(?=[\[<]))?""")
_CLOSER_OF = dict(zip("\"'“‘「『<*_`", "\"'”’」』>*_`", strict=True))
_MAX_SURPLUS = 6
_QUOTES = ("{}", '"{}"', "“{}”", "「{}」", "『{}』")

_SUFFIX = re.compile(
    r"(?:[JS]n?r|Inc|Ltd|Co|Corp|Esq|LL[CP]|PLC|plc|GmbH|I{2,3}|IV)\.?|(?:[A-Z][a-z]?\.){2,}"
)
_CONTINUATION = re.compile(r"(?:the|an?|and|or|but|my) ")
_ONE_WORD = re.compile(r"[a-z]+|[一-龥]+|[ァ-ー]+")
_LINK = re.compile(r"\b(?:of|in|by|at|to|for|is|was|has)\b")
_TITLE = re.compile(r" of [A-Z]|^\d+(?:st|nd|rd|th) ")


class TripleSpans(NamedTuple):
    """Where a triple and its fields stand. If not `closed`, the object may end in a score."""

    whole: Span
    subject: Span
    relation: Span
    object: Span
    closed: bool = True
    surplus: tuple[int, ...] = ()  # if the object has commas: the one before it, then its own

    def fields(self, text: str) -> list[str]:
        return [text[start:end] for start, end in (self.subject, self.relation, self.object)]


def half_width(text: str) -> str:
    """The text with full-width letters, digits and brackets made ASCII, at the same offsets."""
    return text if text.isascii() and "\t" not in text else text.translate(_HALF_WIDTH)


def find_triples(text: str, start: int, end: int, lenient: bool) -> list[TripleSpans]:
    """The triples of one line of half-width text, which must begin with the first of them.

    After a label we know that a triple is meant, so `lenient` also takes one that follows
    some words, has unbalanced parentheses or has none.
    """
    simple = _SIMPLE_TRIPLE.match(text, start, end)
    if simple and text.find("(", simple.end(), end) < 0:
        return [TripleSpans(simple.span(), simple.span(1), simple.span(2), simple.span(3))]

    lead = _BEFORE_TRIPLE.match(text, start, end)
    start = lead.end() if lead else start
    triples, commas, stray, is_unclosed = _scan(text, start, end)
    if triples and not text[start : triples[0].whole[0]].strip("( "):
        return triples
    if not lenient or start >= end:
        return []
    if len(commas) >= 2 and (text[start] != "<" or ">" in text[start : commas[0]]):
        has_opener = text[start] == "(" and (is_unclosed or stray > commas[1])
        if stray > commas[1]:
            return _split(text, (start, stray + 1), (start + has_opener, stray), commas)
        return _split(text, (start, end), (start + has_opener, end), commas, closed=False)
    if text[start] not in "([<":
        return triples
    # Nesting has led nowhere: trust the outermost brackets and the first two commas.
    closer = {"(": ")", "[": "]", "<": ">"}[text[start]]
    commas = [comma.start() for comma in _SEPARATOR.finditer(text, start, end)]
    close = text.find(closer, commas[1], end) if len(commas) >= 2 else -1
    commas = [comma for comma in commas if comma < close]
    return _split(text, (start, close + 1), (start + 1, close), commas)


def after_lead_in(text: str, start: int, end: int) -> list[TripleSpans]:
    """The triples of a list item that first announces them, or says the same in words."""
    triples = _scan(text, start, end)[0]
    if not triples:
        return []
    lead_in = text[start : triples[0].whole[0]].rstrip(" *_`")
    is_restated = all(text[slice(*s)] in lead_in for s in (triples[0].subject, triples[0].object))
    return triples if is_restated or lead_in.endswith(tuple(":=>→-–—")) else []


def _scan(text: str, start: int, end: int) -> tuple[list[TripleSpans], list[int], int, bool]:
    """The outermost triples; the commas outside closed parentheses; the position of the last
    ")" that closes nothing, or -1; and whether the first character is a "(" left open."""
    groups: list[tuple[int, int, list[int]]] = []
    commas: list[int] = []
    unclosed: list[tuple[int, int]] = []  # each with the number of commas before it
    stray = -1
    for token in _TOKEN.finditer(text, start, end):
        position = token.start()
        if token[0] == "(":
            unclosed.append((position, len(commas)))
        elif token[0] == ")" and unclosed:
            opener, outside = unclosed.pop()
            if len(commas) - outside >= 2:
                while groups and groups[-1][0] > opener:
                    groups.pop()
                groups.append((opener, position, commas[outside:]))
            del commas[outside:]
        elif token[0] == ")":
            stray = position
        elif len(token[0]) == 1:
            commas.append(position)
    triples = [
        triple
        for opener, closer, inside in groups
        for triple in _split(text, (opener, closer + 1), (opener + 1, closer), inside)
    ]
    return triples, commas, stray, bool(unclosed) and unclosed[0][0] == start


def _split(
    text: str, whole: Span, inside: Span, commas: list[int], closed: bool = True
) -> list[TripleSpans]:
    """One triple, or none if a field is missing."""
    cuts = _separators(text, [comma for comma in commas if comma < inside[1]])
    if len(cuts) < 2:
        return []
    subject = unwrap(text, inside[0], cuts[0])
    relation = unwrap(text, cuts[0] + 1, cuts[1])
    object_ = unwrap(text, cuts[1] + 1, inside[1])
    if any(start == end for start, end in (subject, relation, object_)):
        return []
    own = [c for c in commas if c > cuts[1] and text[c] == text[cuts[1]]][:_MAX_SURPLUS]
    own = [comma for comma in own if not _THOUSANDS.match(text, comma)]
    return [TripleSpans(whole, subject, relation, object_, closed, (cuts[1], *own) if own else ())]


def _separators(text: str, commas: list[int]) -> list[int]:
    """The two commas that part the fields: the first two of a kind, else simply the first two.

    So the 、 of (A、B，r，o) and the comma of (1,000 Ways, r, o) stay in the subject.
    """
    likely = [comma for comma in commas if not _THOUSANDS.match(text, comma)]
    for kinds in (",，", "、", "|", ";"):
        pairs = [[comma for comma in likely if text[comma] == kind][:2] for kind in kinds]
        if pairs := [pair for pair in pairs if len(pair) == 2]:
            return min(pairs, key=lambda pair: pair[1])
    mixed = [comma for comma in likely if text[comma] in ",，、"]
    return (mixed if len(mixed) >= 2 else [c for c in commas if text[c] in ",，、"])[:2]


def with_whole_subjects(text: str, triples: list[TripleSpans], answer: str) -> list[TripleSpans]:
    """A reply's triples, each parted anew if a later piece of it is plainly the relation.

    So the comma of (Sammy Davis, Jr., birthplace, Harlem) stays in the subject. `find_triples`
    must not do this: `format_triple` quotes by what it reads, and so shapes prompts and their keys.
    """
    relations = {text[slice(*spans.relation)] for spans in triples if not spans.surplus}
    has_lower_case_relations = any(map(_may_be_a_relation, relations))
    names = {answer.lower()}
    parted = []
    for spans in triples:
        cuts = [comma for comma in spans.surplus if comma < spans.object[1]]
        if cuts and text[spans.subject[1]] not in "\"'”’」』":
            edges = [spans.relation[0] - 1, *cuts]
            pieces = [unwrap(text, left + 1, right) for left, right in pairwise(edges)]
            words = [text[slice(*piece)] for piece in pieces]
            may_be_of_a_title = words[0] not in relations and not _ONE_WORD.fullmatch(words[0])
            for index in range(1, len(pieces)):
                subject = unwrap(text, spans.subject[0], edges[index])
                object_ = unwrap(text, edges[index + 1] + 1, spans.object[1])
                before, word = words[index - 1], words[index]
                if not word or object_[0] == object_[1] or _SUFFIX.fullmatch(word):
                    continue
                before_name = not text[object_[0]].islower()
                stands_out = _may_be_a_relation(word) and not any(
                    _may_be_a_relation(passed) or _is_caseless(passed) for passed in words[:index]
                )
                if (
                    text[slice(*subject)].lower() in names
                    or all(map(_SUFFIX.fullmatch, words[:index]))
                    or (before_name and word in relations and may_be_of_a_title)
                    or (stands_out and (before_name or has_lower_case_relations))
                    or (stands_out and (_LINK.search(word) or _TITLE.search(before)))
                ):
                    spans = spans._replace(subject=subject, relation=pieces[index], object=object_)
                    break
        names.add(text[slice(*spans.object)].lower())
        parted.append(spans)
    return parted


def _may_be_a_relation(words: str) -> bool:
    return words[:1].islower() and not _CONTINUATION.match(words) and not _SUFFIX.fullmatch(words)


def _is_caseless(words: str) -> bool:
    """In a script without capitals, nothing speaks against the first piece as the relation."""
    return words[:1].isalpha() and not words[0].isupper() and not words[0].islower()


def unwrap(text: str, start: int, end: int) -> Span:
    """Narrow a span to what stands inside its spaces, quotes and markdown.

    >>> unwrap('**"Jaws"**.', 0, 11)
    (3, 7)
    """
    for _ in range(8):
        field = text[start:end]
        start += len(field) - len(field.lstrip())
        field = field.strip()
        end = start + len(field)
        closer = _CLOSER_OF.get(field[:1])
        body = field.rstrip(".。")
        if field.startswith("**"):
            start += 2
        elif body.endswith("**"):
            end = start + len(body) - 2
        elif closer and len(body) > 2 and body[-1] == closer and _is_one_piece(body[1:-1], closer):
            start, end = start + 1, start + len(body) - 1
        else:
            break
    return start, end


def _is_one_piece(inside: str, closer: str) -> bool:
    """False for the inside of "A" and "B", whose outer quotes are no pair."""
    return closer not in inside.strip(closer) or (closer in "'’" and f"{closer} " not in inside)


def format_triple(subject: str, relation: str, object: str) -> str:
    """Write a triple with as few quotes as it needs in order to be read back.

    >>> format_triple("Paris, Texas", "release date", "May 19, 1984")
    '("Paris, Texas", release date, May 19, 1984)'
    """
    fields = [" ".join(field.splitlines()).strip() for field in (subject, relation, object)]
    expected = [field[slice(*unwrap(field, 0, len(field)))] for field in map(half_width, fields)]
    for quotes in sorted(product(_QUOTES, repeat=3), key=lambda quotes: -quotes.count("{}")):
        written = f"({', '.join(quotes)})".format(*fields)
        text = half_width(written)
        for triple in find_triples(text, 0, len(text), lenient=False):
            if triple.whole == (0, len(text)) and triple.fields(text) == expected:
                return written
    return f"({', '.join(fields)})"
