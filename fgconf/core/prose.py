"""An audited answer as its reader saw it, with the findings marked: for notebooks and the report.

The markdown is rendered, but HTML in it stays text, and neither a link nor an image leads anywhere.
"""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline, emphasis
from markdown_it.token import Token

from fgconf.core import display
from fgconf.core.records import Audit, Claim, Span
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
    tokens = [
        (token, end, [run for piece in pieces for run in _runs(audit, *piece)])
        for token, pieces, end in _located(audit.response)
    ]
    flagged = [claim for claim in audit.claims if _is_flagged(claim)]
    return display.template("prose.html").render(
        tokens=tokens, flagged=flagged, note=Note, worded=worded or str, response=audit.response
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


def _runs(audit: Audit, text: str, start: int) -> Iterator[tuple[Any, ...]]:
    """Stretches that lie in the same claims, in pieces: 0 plain, 1 flagged, 2 the doubted words."""
    end = start + len(text)
    near = {n: c for n, c in enumerate(audit.claims, 1) if _overlaps(c.span, start, end)}

    def numbers_at(at: int) -> list[int]:
        return [n for n, claim in near.items() if _overlaps(claim.span, at, at + 1)]

    def doubt_at(at: int) -> int:
        flagged = [near[n] for n in numbers_at(at) if _is_flagged(near[n])]
        return bool(flagged) + any(_overlaps(claim.doubted, at, at + 1) for claim in flagged)

    for numbers, run in groupby(range(start, end), numbers_at):
        pieces = [(d, "".join(text[at - start] for at in ats)) for d, ats in groupby(run, doubt_at)]
        yield numbers, any(near[n].confidence is not None for n in numbers), pieces


def _overlaps(span: Span | None, start: int, end: int) -> bool:
    return span is not None and span[0] < end and start < span[1]


def _is_flagged(claim: Claim) -> bool:
    """A witness gives no verdict, only a confidence."""
    is_low = claim.confidence is not None and claim.confidence < 0.5
    return claim.verdict != "supported" if claim.verdict else is_low
