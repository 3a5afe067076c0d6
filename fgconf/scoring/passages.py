"""Where in the passages to look for a fact: the sentences that share its rarer words."""

import math
import re
import textwrap
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from fgconf.parsing.sentences import sentence_spans

# Sizes are in UTF-8 bytes, which follow tokens in English and Japanese alike.
_SENTENCE_BYTES = 400
_STEM = 5  # letters
# A number, a kanji, a word in katakana or in an alphabet. Hiragana is mostly grammar.
_TERM = re.compile(r"\d+(?:\.\d+)?|[一-鿿]|[ァ-ヺー]+|[^\W\d_ぁ-ヿ一-鿿]+")
_THOUSANDS = re.compile(r"(?<=\d),(?=\d{3})")


def terms(text: str) -> frozenset[str]:
    """What word overlap counts.

    >>> sorted(terms("Founded in 1,200 東京のタワー"))
    ['1200', 'found', 'in', 'タワー', '京', '東']
    """
    found = _TERM.findall(_THOUSANDS.sub("", unicodedata.normalize("NFKC", text).casefold()))
    return frozenset(term if term[0].isdigit() else term[:_STEM] for term in found)


def pieces(text: str, most_bytes: int) -> list[str]:
    """The text whole if it fits, else in even parts that are cut at spaces where it has any."""
    if (parts := math.ceil(_size(text) / most_bytes)) <= 1:
        return [text]
    width = math.ceil(len(text) / parts * 1.1)
    return textwrap.wrap(text, width, expand_tabs=False, replace_whitespace=False)


def _size(text: str) -> int:
    return len(text.encode("utf-8", "replace"))


class Sentence(NamedTuple):
    passage: int
    start: int
    text: str
    terms: frozenset[str]
    size: int


class Passages:
    """One answer's passages, sentence by sentence."""

    def __init__(self, texts: Sequence[str]) -> None:
        self.texts = texts
        self.sentences = [s for place, text in enumerate(texts) for s in _sentences(place, text)]
        counts = Counter(term for sentence in self.sentences for term in sentence.terms)
        self.rarity = {term: math.log(1 + len(self.sentences) / n) for term, n in counts.items()}

    def windows(self, wanted: frozenset[str], most_bytes: int, count: int) -> list[list[Sentence]]:
        """The best runs of neighbouring sentences, which share none."""
        runs = []
        for first, opening in enumerate(self.sentences):
            run, size = [opening], opening.size
            for sentence in self.sentences[first + 1 : first + most_bytes // 10]:
                if (
                    sentence.passage != opening.passage
                    or (size := size + sentence.size) > most_bytes
                ):
                    break
                run.append(sentence)
            runs.append(run)
        runs.sort(key=lambda run: -self._weight({t for s in run for t in wanted & s.terms}))
        chosen: list[list[Sentence]] = []
        for run in runs:
            if len(chosen) < count and all(set(run).isdisjoint(other) for other in chosen):
                chosen.append(run)
        return chosen

    def gathered(self, wanted: frozenset[str], most_bytes: int) -> list[Sentence]:
        """The best sentences from anywhere, in order. A word counts half each time it is found."""
        rest, chosen = list(self.sentences), []
        worth = {term: self.rarity[term] for term in wanted & self.rarity.keys()}
        while rest := [sentence for sentence in rest if sentence.size <= most_bytes]:
            best = max(rest, key=lambda s: math.fsum(worth[term] for term in wanted & s.terms))
            worth |= {term: worth[term] / 2 for term in wanted & best.terms}
            most_bytes -= best.size
            chosen.append(best)
            rest.remove(best)
        return sorted(chosen)

    def _weight(self, found: set[str]) -> float:
        return math.fsum(self.rarity[term] for term in found)  # exact, so in any order the same


def joined(sentences: Sequence[Sentence]) -> str:
    return " ".join(sentence.text for sentence in sentences)


def _sentences(place: int, passage: str) -> Iterator[Sentence]:
    for start, end in sentence_spans(passage):
        for text in pieces(passage[start:end], _SENTENCE_BYTES):
            start = passage.index(text, start)
            yield Sentence(place, start, text, terms(text), _size(text))
            start += len(text)
