"""What `normalize` drops, though it can tell two things apart: a note, and a unit's case."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from fgconf.normalization.spelling import normalize

_CITATION = re.compile(
    r"\[[\d, ]{1,9}\]|[(\[](?:passage|source|document|文書)s? ?[\d, ]+[)\]]", re.I
)
_BRACKET = re.compile(r"[()\[\]【】〈〉〔〕]")
# "Yes, Minister" looks like "No, Canberra". An explanation would have a lower-case word.
_AFTER_A_VERDICT = re.compile(
    r"\W*+(?i:yes|no)\W++(?!(?i:both|neither|they|it|he|she)\b)((?:[A-Z][\w'’]*+\W*+)++)"
)
_AFTER_A_NUMBER = re.compile(r"(?<=[\d/]) ?([^\W\d]+)")
# Spelled so, each is one unit, and in another case it is another. "KM" and "mb" are just careless.
_CASED_UNITS = frozenset(
    [size + unit for size in "mM" for unit in "g m s A Ah eV Hz J L N Pa Sv V W Wh Ω".split()]
    + [size + unit for size in "KMGTP" for unit in "b B ib iB bps Bps".split()]
    + "mM mS nM nm Nm pA Pa cal Cal".split()
)


class Qualifiers(NamedTuple):
    note: str
    units: frozenset[str]


@lru_cache(maxsize=1 << 14)
def qualifiers(text: str) -> Qualifiers:
    """The words in brackets, or those that may make a title of yes or no; and the cased units.

    >>> qualifiers("5 mW (per day)"), qualifiers("Yes, Minister").note
    (Qualifiers(note='per day', units=frozenset({'mW'})), 'Minister')
    """
    text = _CITATION.sub("", unicodedata.normalize("NFKC", text[:500]))
    before, *inside = _BRACKET.split(text)
    units = _CASED_UNITS & {unit.replace("k", "K") for unit in _AFTER_A_NUMBER.findall(text)}
    if normalize(text) in ("yes", "no"):  # in brackets, a verdict has only its reasons
        title = _AFTER_A_VERDICT.fullmatch(before)
        return Qualifiers(title[1].strip() if title else "", frozenset())
    has_words_outside = any(map(str.isalnum, before + "".join(inside[-1:])))
    return Qualifiers(" ".join(inside[:-1]).strip() if has_words_outside else "", units)
