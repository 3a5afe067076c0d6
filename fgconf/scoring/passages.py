"""Where in the passages to look for a fact: the sentences that share its rarer words."""

import copy
import heapq
import math
import re
import textwrap
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, groupby
from typing import NamedTuple

from fgconf.parsing.claims import content_words, sentence_spans

# Sizes are in UTF-8 bytes, which follow tokens in English and Japanese alike.
_SENTENCE_BYTES = 400
_STEM = 5  # letters
# A number, a kanji, a word in katakana or in an alphabet. Hiragana is mostly grammar.
_TERM = re.compile(r"\d+(?:\.\d+)?|[一-鿿]|[ァ-ヺー]+|[^\W\d_ぁ-ヿ一-鿿]+")
_HIRAGANA = re.compile("(?=([ぁ-ん]{2}))")
_CANDIDATES = 24  # sentences for one claim
_UP_TO_AN_ITEM = r"(?<=[:：]).{0,400}?\n *(?:[-*•・]|\d+[.)]) *"
_HYPHENATION = re.compile(r"(?<=[^\W\d])-\r?\n(?=[a-zﬀ-ﬆ])")
_JAPANESE_WRAP = re.compile(r"(?<=[、ぁ-ヺー一-鿿])\n(?=[ぁ-ヺー一-鿿])")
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
    words: frozenset[str]  # its content words
    size: int
    lead: int  # the order of what it may lean on: its list's lead-in, or its passage's opening


class Passages:
    """One answer's passages, sentence by sentence."""

    def __init__(self, texts: Sequence[str]) -> None:
        self.texts = texts
        self.vocabularies = [content_words(unwrapped(text)) for text in texts]
        self.sentences: list[Sentence] = []
        for place, text in enumerate(texts):
            lead = len(self.sentences)
            # The same offsets, without the breaks that a PDF leaves inside Japanese sentences.
            for start, end in sentence_spans(_JAPANESE_WRAP.sub(" ", text)):
                for part in pieces(text[start:end], _SENTENCE_BYTES):
                    whole = unwrapped(part)
                    found = (terms(whole), frozenset(content_words(whole)), size_of(part), lead)
                    self.sentences.append(Sentence(place, len(self.sentences), part, *found))
                if text[end - 1] in ":：":
                    lead = len(self.sentences) - 1
        counts = Counter(term for sentence in self.sentences for term in sentence.terms)
        self.rarity = {term: math.log(1 + len(self.sentences) / n) for term, n in counts.items()}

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

    def covering(
        self, wanted: Sequence[frozenset[str]], hints: frozenset[str], most_bytes: int
    ) -> list[Sentence]:
        """All if they fit. Else each claim in turn takes its best sentence, with that one's lead.

        `hints` are the words around the claims, which decide between like sentences.
        """
        if sum(sentence.size for sentence in self.sentences) <= most_bytes:
            return self.sentences
        chosen: set[Sentence] = set()
        for turn in zip(*(self._ranked(own, hints) for own in wanted), strict=True):
            for sentence in (each for best in turn for each in (best, self.sentences[best.lead])):
                if sentence not in chosen and sentence.size <= most_bytes:
                    most_bytes -= sentence.size
                    chosen.add(sentence)
        return sorted(chosen)

    def in_turn(self, most_bytes: int) -> Iterator["Passages"]:
        """All of them, a stretch at a time."""
        first = 0
        while first < len(self.sentences):
            sizes = accumulate(sentence.size for sentence in self.sentences[first:])
            last = first + sum(size <= most_bytes for size in sizes)
            stretch = copy.copy(self)
            stretch.sentences, first = self.sentences[first:last], last
            yield stretch

    def _ranked(self, wanted: frozenset[str], hints: frozenset[str]) -> Iterator[Sentence]:
        """A word counts half each time it is found."""
        worth = {term: self.rarity.get(term, 0) / 3 for term in hints}
        worth |= {term: self.rarity.get(term, 0) for term in wanted}

        def value(sentence: Sentence) -> float:
            return math.fsum(worth[term] for term in sentence.terms & worth.keys())

        rest = heapq.nlargest(_CANDIDATES, self.sentences, key=value)
        while rest:
            rest.remove(best := max(rest, key=value))
            worth |= {term: worth[term] / 2 for term in wanted & best.terms}
            yield best

    def closest(self, wanted: set[str], hints: set[str], text: str, lead: str) -> Sentence:
        """The sentence to quote: of like ones, that which has the hints, or whose passage has.

        It goes by content words, so that "1 year" is no closer to "2 year" than "5 years" is.
        """
        counts = Counter(word for sentence in self.sentences for word in sentence.words)

        def weight(words: set[str], sentences: Iterable[Sentence]) -> float:
            found = {word for sentence in sentences for word in words & sentence.words}
            return math.fsum(math.log(1 + len(self.sentences) / counts[word]) for word in found)

        has_number, spelt = any(map(str.isdigit, text)), set(_HIRAGANA.findall(f"{lead} {text}"))
        groups = groupby(self.sentences, lambda sentence: sentence.passage)
        about = {place: weight(hints, own) for place, own in groups}

        def value(one: Sentence) -> float:
            is_alike = has_number and any(map(str.isdigit, one.text))  # a table's row, not its head
            own = weight(wanted, [one]) * (1 + 2 * is_alike) + weight(hints, [one]) / 20
            return own + about[one.passage] / 4

        # Hiragana is no term, but a name in it may be all that tells two rows of a table apart.
        return max(self.sentences, key=lambda s: (value(s), sum(part in s.text for part in spelt)))

    def quote(self, sentence: Sentence) -> str:
        """A list's item comes with its lead-in: one under "Never:" would look like support."""
        lead = self.sentences[sentence.lead].text if sentence.lead < sentence.order else ""
        pattern = re.escape(lead) + _UP_TO_AN_ITEM + re.escape(sentence.text)
        found = lead and re.search(pattern, self.texts[sentence.passage], re.DOTALL)
        return found[0] if found else sentence.text

    def weight(self, wanted: frozenset[str], sentences: Sequence[Sentence]) -> float:
        found = {term for sentence in sentences for term in wanted & sentence.terms}
        return math.fsum(self.rarity[term] for term in found)  # exact, so in any order the same


def joined(sentences: Sequence[Sentence]) -> str:
    return " ".join(sentence.text for sentence in sentences)


def unwrapped(text: str) -> str:
    """Less the line breaks of a PDF.

    >>> unwrapped("main-\\ntain 精\\n算")
    'maintain 精算'
    """
    return " ".join(_HYPHENATION.sub("", _JAPANESE_WRAP.sub("", text)).split())
