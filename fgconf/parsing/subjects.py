"""Commas that belong to a subject, as in (Sammy Davis, Jr., birthplace, Harlem).

This is apart from `find_triples` because `format_triple` quotes by what that function reads,
and what it writes goes into prompts, whose bytes are the keys of stored replies.
"""

import re
from itertools import pairwise

from fgconf.parsing.triples import TripleSpans, unwrap

_SUFFIX = re.compile(
    r"(?:[JS]n?r|Inc|Ltd|Co|Corp|Esq|LL[CP]|PLC|plc|GmbH|I{2,3}|IV)\.?|(?:[A-Z][a-z]?\.){2,}"
)
_CONTINUATION = re.compile(r"(?:the|an?|and|or|but|my) ")
_ONE_WORD = re.compile(r"[a-z]+|[一-龥]+|[ァ-ー]+")
_LINK = re.compile(r"\b(?:of|in|by|at|to|for|is|was|has)\b")
_TITLE = re.compile(r" of [A-Z]|^\d+(?:st|nd|rd|th) ")


def with_whole_subjects(text: str, triples: list[TripleSpans], answer: str) -> list[TripleSpans]:
    """A reply's triples, each parted anew if a later piece of it is plainly the relation."""
    relations = {text[slice(*spans.relation)] for spans in triples if not spans.surplus}
    has_lower_case_relations = any(map(_may_be_a_relation, relations))
    names = {answer.lower()}
    parted = []
    for spans in triples:
        cuts = [comma for comma in spans.surplus if comma < spans.object[1]]
        if cuts and text[spans.subject[1]] not in "\"'”’」』":
            edges = [spans.relation[0] - 1, *cuts]
            pieces = [unwrap(text, left + 1, right) for left, right in pairwise(edges)]
            words = [text[slice(*piece)] for piece in pieces]
            may_be_of_a_title = words[0] not in relations and not _ONE_WORD.fullmatch(words[0])
            for index in range(1, len(pieces)):
                subject = unwrap(text, spans.subject[0], edges[index])
                object_ = unwrap(text, edges[index + 1] + 1, spans.object[1])
                before, word = words[index - 1], words[index]
                if not word or object_[0] == object_[1] or _SUFFIX.fullmatch(word):
                    continue
                before_name = not text[object_[0]].islower()
                stands_out = _may_be_a_relation(word) and not any(
                    _may_be_a_relation(passed) or _is_caseless(passed) for passed in words[:index]
                )
                if (
                    text[slice(*subject)].lower() in names
                    or all(map(_SUFFIX.fullmatch, words[:index]))
                    or (before_name and word in relations and may_be_of_a_title)
                    or (stands_out and (before_name or has_lower_case_relations))
                    or (stands_out and (_LINK.search(word) or _TITLE.search(before)))
                ):
                    spans = spans._replace(subject=subject, relation=pieces[index], object=object_)
                    break
        names.add(text[slice(*spans.object)].lower())
        parted.append(spans)
    return parted


def _may_be_a_relation(words: str) -> bool:
    return words[:1].islower() and not _CONTINUATION.match(words) and not _SUFFIX.fullmatch(words)


def _is_caseless(words: str) -> bool:
    """In a script without capitals, nothing speaks against the first piece as the relation."""
    return words[:1].isalpha() and not words[0].isupper() and not words[0].islower()
