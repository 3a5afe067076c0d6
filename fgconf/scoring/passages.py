"""Where in the passages to look for a fact: the sentences that share its rarer words."""

import math
import re
import textwrap
import unicodedata
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from fgconf.parsing.claims import content_words
from fgconf.parsing.sentences import sentence_spans

# Sizes are in UTF-8 bytes, which follow tokens in English and Japanese alike.
_SENTENCE_BYTES = 400
_STEM = 5  # letters
# A number, a kanji, a word in katakana or in an alphabet. Hiragana is mostly grammar.
_TERM = re.compile(r"\d+(?:\.\d+)?|[一-鿿]|[ァ-ヺー]+|[^\W\d_ぁ-ヿ一-鿿]+")
_THOUSANDS = re.compile(r"(?<=\d),(?=\d{3})")


def terms(text: str) -> frozenset[str]:
    """What the search goes by.

    >>> sorted(terms("Founded in 1,200 東京のタワー"))
    ['1200', 'found', 'in', 'タワー', '京', '東']
    """
    found = _TERM.findall(_THOUSANDS.sub("", unicodedata.normalize("NFKC", text).casefold()))
    return frozenset(term if term[0].isdigit() else term[:_STEM] for term in found)


def pieces(text: str, most_bytes: int) -> list[str]:
    """The text whole if it fits, else in even parts that are cut at spaces where it has any."""
    if (parts := math.ceil(size_of(text) / most_bytes)) <= 1:
        return [text]
    width = math.ceil(len(text) / parts * 1.1)  # some slack, or a few words are left over
    lines = textwrap.wrap(text, width, expand_tabs=False, replace_whitespace=False)
    return [piece for line in lines for piece in pieces(line, most_bytes)]


def size_of(text: str) -> int:
    return len(text.encode("utf-8", "replace"))


class Sentence(NamedTuple):
    passage: int
    order: int
    text: str
    terms: frozenset[str]
    size: int


class Passages:
    """One answer's passages, sentence by sentence."""

    def __init__(self, texts: Sequence[str]) -> None:
        self.vocabularies = list(map(content_words, texts))
        self.sentences: list[Sentence] = []
        self._by_spelling: dict[str, str] = {}
        for place, text in enumerate(texts):
            for start, end in sentence_spans(text):
                self._by_spelling.setdefault(_spelling(whole := text[start:end]), whole)
                for part in pieces(whole, _SENTENCE_BYTES):
                    order = len(self.sentences)
                    self.sentences.append(Sentence(place, order, part, terms(part), size_of(part)))
        counts = Counter(term for sentence in self.sentences for term in sentence.terms)
        self.rarity = {term: math.log(1 + len(self.sentences) / n) for term, n in counts.items()}

    def copied(self, claim: str) -> str | None:
        """The whole sentence that the claim repeats. A part will not do: "It is false that ..."."""
        return self._by_spelling.get(_spelling(claim))

    def window(self, wanted: frozenset[str], most_bytes: int) -> list[Sentence]:
        """The best run of neighbouring sentences in one passage: at least one sentence."""
        runs = []
        for first, opening in enumerate(self.sentences):
            run, size = [opening], opening.size
            for sentence in self.sentences[first + 1 : first + most_bytes // 10]:
                size += sentence.size
                if sentence.passage != opening.passage or size > most_bytes:
                    break
                run.append(sentence)
            runs.append(run)
        return max(runs, key=lambda run: self.weight(wanted, run))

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

    def weight(self, wanted: frozenset[str], sentences: Sequence[Sentence]) -> float:
        found = {term for sentence in sentences for term in wanted & sentence.terms}
        return math.fsum(self.rarity[term] for term in found)  # exact, so in any order the same


def joined(sentences: Sequence[Sentence]) -> str:
    return " ".join(sentence.text for sentence in sentences)


def _spelling(sentence: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", sentence).casefold().split()).rstrip(". 。")
