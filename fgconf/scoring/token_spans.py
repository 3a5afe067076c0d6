"""Find the log-probabilities of the tokens that spell a part of a reply."""

import math
import re
import warnings
from bisect import bisect_left, bisect_right
from collections.abc import Mapping, Sequence
from itertools import accumulate
from typing import Any

from fgconf.core.records import Span

# OpenAI's stand-in for the log-probability of a token outside the twenty likeliest.
UNLIKELY = -9999.0
# How servers write a token that holds part of a character. Ollama sends U+FFFD.
_PART = re.compile(r"\ufffd|(bytes:)?\\x[0-9a-f]{2}|<0x[0-9A-F]{2}>")
_LONGEST_PART = 6  # bytes: the end of one character and the start of the next
# Whitespace or an end token. After the end of a thought, the reply's own tokens are missing.
_ENDING = re.compile(rb"\s*(?!.*(think|thought|reason))(<[^<>]+>|\[EOS\])?\s*", re.I)
_NOT_PLAIN = bytes([*range(33), *range(128, 256)])


class TokenSpans:
    """A reply's tokens, each placed by UTF-8 byte offset, since a character can span tokens.

    Tokens that do not spell the text are refused: the object is false, and no span has any.
    """

    def __init__(self, text: str, entries: Sequence[Mapping[str, Any]]) -> None:
        self._offsets: Sequence[int] = range(len(text) + 1)
        if not text.isascii():
            self._offsets = [0, *accumulate(map(len, map(_utf8, text)))]
        places = _place(_utf8(text), [_spelling(entry) for entry in entries])
        self._starts, self._ends = [start for start, _ in places], [end for _, end in places]
        self._logprobs: list[float] = [e["logprob"] for e in entries[len(entries) - len(places) :]]

    def __bool__(self) -> bool:
        return bool(self._logprobs)

    def logprobs(self, span: Span | None) -> list[float]:
        """Those of every token that overlaps these characters of the text."""
        if span is None:
            return []
        start, end = (self._offsets[min(offset, len(self._offsets) - 1)] for offset in span)
        found = self._logprobs[bisect_right(self._ends, start) : bisect_left(self._starts, end)]
        if UNLIKELY in found:
            warnings.warn("A token was too unlikely to be rated; it counts as 0.", stacklevel=2)
        return found

    def probability(self, span: Span | None) -> float | None:
        """Of all its tokens together: .9 and .4 give .36."""
        found = self.logprobs(span)
        return math.exp(min(0.0, sum(found))) if found else None

    def geometric_mean(self, span: Span | None) -> float | None:
        """exp(mean log-probability): tokens of .9 and .4 give .6."""
        found = self.logprobs(span)
        return min(1.0, math.exp(sum(found) / len(found))) if found else None


def _utf8(text: str) -> bytes:
    return text.encode("utf-8", "surrogatepass")


def _spelling(entry: Mapping[str, Any]) -> bytes:
    return bytes(entry["bytes"]) if entry.get("bytes") else _utf8(entry.get("token") or "")


def _place(text: bytes, pieces: Sequence[bytes]) -> list[Span]:
    """The start and end of each of the last pieces, which spell the text; none if they do not.

    It works from the end, since reasoning that is not in the text may come first and draft it.
    Garbled parts of characters share the gap between intact pieces, an empty piece shares the
    next one's place, and whitespace may have been trimmed.
    """
    places: list[Span] = []
    garbled: list[bytes] = []  # with a zero byte for each part of a character
    cursor, last = len(text), len(text.rstrip())
    for piece in reversed(pieces):
        if not garbled and text.endswith(piece, 0, cursor):
            places.append((cursor - len(piece), cursor) if piece or not places else places[-1])
            cursor -= len(piece)
        elif not cursor:
            break
        elif not garbled and (piece.isspace() or (cursor >= last and _ENDING.fullmatch(piece))):
            places.append((cursor, cursor))
        elif not piece or _PART.search(piece.decode(errors="replace")):
            garbled.append(_PART.sub("\0", piece.decode(errors="replace")).encode())
        else:
            # A character that the token cap cut in two is not in the text at all.
            limit = max(0, cursor - len(b"".join(garbled).strip())) if cursor < last else cursor
            for part in filter(None, (piece[-cursor:], piece.strip())):
                start = text.rfind(part, 0, limit)
                if start >= 0 and _could_spell(garbled, text[start + len(part) : cursor]):
                    break
            else:
                break
            places += [(start + len(part), cursor)] * len(garbled) + [(start, start + len(part))]
            cursor, garbled = start, []
    if not _could_spell(garbled, text[:cursor]):
        return []
    return [(0, cursor)] * len(garbled) + places[::-1]


def _could_spell(garbled: Sequence[bytes], gap: bytes) -> bool:
    said = b"".join(reversed(garbled))
    fits = len(gap.strip()) <= len(said) + _LONGEST_PART * said.count(0)
    return fits and gap.translate(None, _NOT_PLAIN) == said.translate(None, _NOT_PLAIN)
