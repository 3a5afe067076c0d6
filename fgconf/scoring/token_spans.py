"""Find the log-probabilities of the tokens that spell a part of a reply."""

import math
import warnings
from bisect import bisect_left, bisect_right
from collections.abc import Mapping, Sequence
from typing import Any

from fgconf.core.records import Span

# OpenAI's stand-in for the log-probability of a token outside the twenty likeliest.
UNLIKELY = -9999.0
_LONGEST_CHARACTER = 4  # bytes


class TokenSpans:
    """A reply's tokens, each placed by UTF-8 byte offset, since a character can span tokens."""

    def __init__(self, text: str, entries: Sequence[Mapping[str, Any]]) -> None:
        self._text = text
        self._logprobs: list[float] = [entry["logprob"] for entry in entries]
        self._starts, self._ends = _place(_utf8(text), [_spelling(entry) for entry in entries])

    def logprobs(self, span: Span | None) -> list[float]:
        """Those of every token that overlaps these characters of the text."""
        if span is None:
            return []
        start, end = (len(_utf8(self._text[:offset])) for offset in span)
        found = self._logprobs[bisect_right(self._ends, start) : bisect_left(self._starts, end)]
        if UNLIKELY in found:
            warnings.warn("A token was too unlikely to be rated; it counts as 0.", stacklevel=2)
        return found

    def geometric_mean(self, span: Span | None) -> float | None:
        """exp(mean log-probability): tokens of .9 and .4 give .6."""
        found = self.logprobs(span)
        return min(1.0, math.exp(sum(found) / len(found))) if found else None


def _utf8(text: str) -> bytes:
    return text.encode("utf-8", "surrogatepass")


def _spelling(entry: Mapping[str, Any]) -> bytes:
    return bytes(entry["bytes"]) if entry.get("bytes") else _utf8(entry.get("token") or "")


def _place(text: bytes, pieces: Sequence[bytes]) -> tuple[list[int], list[int]]:
    """Each piece's start and end in the text.

    Some servers garble the parts of a split character (Ollama sends U+FFFD), or trim the text.
    Such pieces share the gap up to the next intact one. An empty piece shares that piece too.
    """
    starts: list[int] = []
    ends: list[int] = []
    cursor = reach = 0
    unplaced: list[bytes] = []
    for piece in pieces:
        found = text.find(piece, cursor, cursor + reach + len(piece)) if piece else -1
        if found < 0:
            unplaced.append(piece)
            reach += len(piece) + _LONGEST_CHARACTER
            continue
        end = found + len(piece)
        if unplaced:
            starts += [cursor] * len(unplaced)
            ends += [found if any(unplaced) else end] * len(unplaced)
            unplaced, reach = [], 0
        starts.append(found)
        ends.append(end)
        cursor = end
    end = min(cursor + reach, len(text))
    return starts + [cursor] * len(unplaced), ends + [end] * len(unplaced)
