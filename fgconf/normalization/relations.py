"""Do two wordings state the same relation, and in which direction?

A wording is reduced to its concepts ("born in" and 出生地 both hold `birth`) and the kind of value
that it points at (a place, a time). Any word that relations.yaml does not list is a concept of its
own, so "former capital" is not "capital".
"""

import re
from functools import lru_cache
from typing import Literal, NamedTuple

from fgconf.core.vocabulary import Vocabulary
from fgconf.normalization.spelling import fold

_VOCABULARY = Vocabulary("normalization/relations.yaml")
_CONCEPTS = {
    fold(word): tuple(concept.split("+"))
    for word, concept in _VOCABULARY.meanings("concepts").items()
}
_JAPANESE_ENDINGS = _VOCABULARY["endings"]
_IMPLIED = _VOCABULARY["implied"]
_EMPTY = _VOCABULARY.words("empty")
_ACTIVE = _VOCABULARY.words("active")
_SYMMETRIC = [{concept} for concept in _VOCABULARY.words("symmetric")]

_JAPANESE_WORDS = "|".join(sorted((w for w in _CONCEPTS if not w.isascii()), key=len, reverse=True))
_WORD = re.compile(
    rf"{_JAPANESE_WORDS}|(?:(?!{_JAPANESE_WORDS})[々一-鿿ァ-ー])+|[^\W\u3041-\u9fff]+"
)
_PLACES = frozenset({"place", "city", "country", "continent"})
_KINDS = _PLACES | {"time"}
_SEXES = frozenset({"male", "female"})
# "X is the capital of Y" turns "capital" round; "X is a citizen of Y" turns nothing round.
_TURNED = re.compile(r"(?<!citizen)(?<!national)(?<!native)(?<!member)(?<!graduate) of$")
_HAS_MANY = re.compile(
    r"""\b(border|neighbou?r|adjacent|child|son|daughter|sibling|brother|sister|member|cast|actor
    |star|award|prize|student|contain|include|ingredient|component|product|subsidiar|tributar
    |export|symptom|effect|treat|cause)(s|e?d|r?ing|ren|y|ies)?\b(?!\ by)
    |\b(has\ part|notable\ work|known\ for|used\ for|(appear|act)(s|ed)\ in|flows\ through|wrote
    |(languag|cit|countr|genr)i?es|(found|writ|produc)ers|(auth|col)ou?rs|parents|works)\b
    |隣接|隣国|国境|子供|息子|娘|兄弟|姉妹|メンバー|出演|受賞|作品|代表作|成分|材料|製品|子会社|支流|症状|副作用""",
    re.VERBOSE,
)
_PICKS_ONE = re.compile(r"\b(number|count|first|last|only|\w{3,}est|year|date)\b|数|最|初|年")


class _Meaning(NamedTuple):
    concepts: frozenset[str]
    kinds: frozenset[str]
    direction: Literal["plain", "turned", "either"]
    sex: frozenset[str]
    describes_subject: bool  # whose sex it is: "son of" gives the subject's, "son" the object's


def same_relation(said: str, gold: str) -> bool:
    """(s, said, o) states (s, gold, o): "born in" for "place of birth", not "place of death"."""
    one, other = _meaning(said), _meaning(gold)
    is_turned = {one.direction, other.direction} == {"plain", "turned"}
    return _alike(one, other, swapped=False) and (not is_turned or one.concepts in _SYMMETRIC)


def other_kind(said: str, gold: str) -> bool:
    """True for "country" and "continent", although "located in" may stand for either."""
    one, other = (_meaning(wording).kinds - {"place"} for wording in (said, gold))
    return bool(one and other and not one & other)


def has_many(relation: str) -> bool:
    """Whether a subject has several objects as a rule: "borders", but not "longest border"."""
    head = fold(re.sub(r"^.*(['’]s |の)| of .*", "", relation))  # a child's birthplace is one
    return bool(_HAS_MANY.search(head)) and not _PICKS_ONE.search(head)


def asks_where(relation: str) -> bool:
    """For a place of any size: "born in" may be a town or a country."""
    return _meaning(relation).kinds == {"place"} or fold(relation).endswith(" in")


def inverse_relation(said: str, gold: str) -> bool:
    """(o, said, s) states (s, gold, o): "capital of" for "capital", and "spouse" for itself."""
    one, other = _meaning(said), _meaning(gold)
    is_turned = one.direction != other.direction
    return _alike(one, other, swapped=True) and (is_turned or one.concepts in _SYMMETRIC)


def _alike(one: _Meaning, other: _Meaning, swapped: bool) -> bool:
    is_one_person = (one.describes_subject != other.describes_subject) == swapped
    if is_one_person and one.sex and other.sex and one.sex != other.sex:
        return False  # "parent" may stand for "father", but "mother" may not
    if other.concepts == {"headquarters"} and not one.concepts:
        return one.kinds == {"place"}  # a company is where its headquarters are
    if one.concepts != other.concepts:
        return False
    if not one.kinds or not other.kinds:
        return bool(one.concepts)
    kinds = one.kinds | other.kinds
    is_any_place = {"place"} in (one.kinds, other.kinds) and kinds <= _PLACES
    return bool(one.kinds & other.kinds) or is_any_place


@lru_cache(maxsize=1 << 12)
def _meaning(relation: str) -> _Meaning:
    text = fold(re.sub("(?<=[a-z])(?=[A-Z][a-z])", " ", relation))  # birthPlace
    words = _WORD.findall(text)
    parts = {part for word in words if word not in _EMPTY for part in _concepts(word)}
    if not parts:  # "is in", or "name": the little words are all that it says
        parts = {"place"} if words[-1:] in (["in"], ["from"], ["origin"]) else {text}
    parts -= {word for part in parts for word in _IMPLIED.get(part, "").split()}
    concepts, is_turned = parts - _KINDS - _SEXES, bool(_TURNED.search(text))
    direction: Literal["plain", "turned", "either"] = "plain"
    if concepts == {"child"}:  # "parent", seen from the other end
        concepts, direction = {"parent"}, "plain" if is_turned else "turned"
    elif is_turned:
        direction = "turned"
    elif text in _ACTIVE:
        direction = "either"
    return _Meaning(frozenset(concepts), _KINDS & parts, direction, _SEXES & parts, is_turned)


def _concepts(word: str) -> tuple[str, ...]:
    if word in _CONCEPTS:
        return _CONCEPTS[word]
    if word[-1] in _JAPANESE_ENDINGS:
        return tuple(filter(None, (word[:-1], _JAPANESE_ENDINGS[word[-1]])))
    return _CONCEPTS.get(word.removesuffix("s"), (word.removesuffix("s"),))
