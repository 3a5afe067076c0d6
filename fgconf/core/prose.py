"""An audited answer as its reader saw it, with the findings marked: for notebooks and the report.

The markdown is rendered, but HTML in it stays text, and neither a link nor an image leads anywhere.
"""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby
from operator import attrgetter

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline, emphasis
from markdown_it.token import Token

from fgconf.core import display
from fgconf.core.records import Audit
from fgconf.core.status import Note, Wording


def _emphasis(state: StateInline, silent: bool) -> bool:
    """CommonMark wants a space after `**料金：**`, which Japanese never has."""
    before, known = state.src[state.pos - 1 : state.pos], len(state.delimiters)
    is_found = emphasis.tokenize(state, silent)
    after = state.src[state.pos : state.pos + 1]
    for run in state.delimiters[known:]:
        if chr(run.marker) == "*" and max(before, after) > "\u3000":
            run.open, run.close = bool(after.strip()), bool(before.strip())
    return is_found


# Chat models indent their prose and mean no code by it, and a reference would hide its line.
_MARKDOWN = MarkdownIt("js-default").disable(["code", "reference", "text_join"])
_MARKDOWN.inline.ruler.at("emphasis", _emphasis)
_ADDRESS = re.compile(r"[*_`]*\]\([^)]*\)")  # what follows the words of a link or an image


def marked(audit: Audit, worded: Wording | None = None) -> str:
    """HTML with inline styles. A claim's words are in spans whose `data-claims` has its number."""
    # Of each character: its claims' numbers; and 1 in a flagged claim, 2 in the words to doubt.
    held, doubt = defaultdict(list), defaultdict[int, int](int)
    for number, claim in enumerate(audit.claims, 1):
        for at in range(*claim.span or (0, 0)):
            held[at].append(number)
    scored = (claim for claim in audit.claims if claim.span and claim.confidence is not None)
    flagged = sorted((claim for claim in scored if claim.flagged), key=attrgetter("span"))
    for degree, spans in ((1, [c.span for c in flagged]), (2, [c.doubted for c in flagged])):
        doubt.update((at, degree) for span in spans if span for at in range(*span))

    def runs(text: str, start: int) -> Iterator[tuple[list[int], list[tuple[int, str]]]]:
        for numbers, run in groupby(enumerate(text, start), lambda pair: held[pair[0]]):
            pieces = groupby(run, lambda pair: doubt[pair[0]])
            yield numbers, [(degree, "".join(c for _, c in piece)) for degree, piece in pieces]

    starts = [claim.span[0] for claim in flagged if claim.span]
    tokens = [
        (token, [run for piece in pieces for run in runs(*piece)], bisect_left(starts, end))
        for token, pieces, end in _located(audit.response)
    ]
    return display.template("prose.html").render(
        audit=audit, tokens=tokens, flagged=flagged, note=Note, worded=worded or str
    )


def _located(source: str) -> Iterator[tuple[Token, list[tuple[str, int]], int]]:
    """Each token, its lines of text with their offsets, and how far the source has been read.

    The parser keeps line numbers but no offsets, so each text is looked for after the last.
    """
    lines = [0, *(line.end() for line in re.finditer(r"\r\n?|\n", source)), len(source)]
    cursor = limit = 0
    for block in _MARKDOWN.parse(source):
        if block.map:
            cursor, limit = max(cursor, lines[block.map[0]]), lines[block.map[1]]
        for token in block.children or [block]:
            pieces = []
            for text in token.content.splitlines(keepends=True):
                typed = token.markup if token.type == "text_special" else text.rstrip("\n")
                start = source.find(typed, cursor, limit)
                pieces.append((text, max(start, cursor)))
                cursor = start + len(typed) if start >= 0 else cursor
            if token.tag in ("a", "img") and (address := _ADDRESS.match(source, cursor)):
                cursor = address.end()
            yield token, pieces, cursor
