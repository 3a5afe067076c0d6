"""Where the sentences of a text stand, in English and Japanese."""

import re
from itertools import pairwise

import sentencex

from fgconf.core.records import Span

# A line less its bullet or number. It runs on where it was only wrapped: before a small letter.
# The library is quadratic on Japanese, so a very long line is handed over a part at a time.
_LINE = re.compile(
    r"""(?:(?:[-*+#>]{1,6}|\d{1,2}[.)])[ \t]++(?=\S)|[•・][ \t]*+|\d{1,2}[.．](?=[ぁ-ヶ一-鿿]))?
    (?P<text>\S(?:.|\n(?=[ \t]*+[a-z](?![.)]\ ))){0,2000}+(?:.{0,2000}?(?:。|\.\ |$))?)""",
    re.VERBOSE | re.MULTILINE,
)
# The library also ends a sentence in 「そうだ。」と言った and in ３．５.
_FALSE_END = re.compile(r"(?<=[」』])[とっはがをにのでも、]|(?<=\d．)\d")


def sentence_spans(text: str) -> list[Span]:
    """Each sentence, heading and list item, in order, less its bullet and the space around it.

    >>> text = "Dr. Ito came. She left.\\n1. 東京です。大阪です。"
    >>> [text[start:end] for start, end in sentence_spans(text)]
    ['Dr. Ito came.', 'She left.', '東京です。', '大阪です。']
    """
    spans = []
    for line in _LINE.finditer(text):
        # The English rules know Japanese stops too, and a text may mix the two.
        encodable = line["text"].encode("utf-8", "replace").decode()
        found = sentencex.get_sentence_boundaries("en", encodable)
        ends = (line.start("text") + sentence["end_index"] for sentence in found[:-1])
        cuts = [line.start("text"), *(e for e in ends if not _FALSE_END.match(text, e)), line.end()]
        for start, end in pairwise(cuts):
            piece = text[start:end]
            if any(map(str.isalnum, piece)):
                spans.append((end - len(piece.lstrip()), start + len(piece.rstrip())))
    return spans
