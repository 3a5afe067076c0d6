"""What a witness's replies say of a triple. notebooks/experiments/recheck_choice.ipynb has why."""

import math
import re
from dataclasses import replace
from typing import NamedTuple

from fgconf.core.records import Claim, Triple
from fgconf.core.request import STOPPED_FROM_OUTSIDE, Choice, logprobs_of, text_of
from fgconf.normalization import fold, names, relations
from fgconf.parsing.wrappers import without_markup
from fgconf.scoring.votes import tokens_of

# What an answer leaves over is taken to be spread over this many other objects.
OTHER_OBJECTS = 10
# A suggestion is more likely than not, by the witness's own account, and no essay.
SURE_ENOUGH = 0.5
LONGEST_SUGGESTION = 80  # characters
_LEAST = 1e-4
_NO_OBJECT = re.compile(
    r"""(?i:^\W*(unknown|not\ known|not\ sure|n/a|不明(です)?)\W*$)
    |\b((do\ not|don['’]t)\ (know|have)|(can\ ?not|can['’]t|(un|not\ )able\ to)\ [a-z]
    |not\ (mentioned|specified|provided)|m\ not\ sure|am\ not\ sure
    |([Nn]o|[Nn]ot\ enough|[Ii]nsufficient)\ information)
    |([わ分]かり|でき|情報.あり)ません|できかねます""",
    re.VERBOSE,
)
# Before the object: whole lines that announce it, then courtesies and the start of a sentence.
_COURTESY = (
    r"(?:sure|certainly|of\ course|ok(?:ay)?|はい|もちろん(?:です)?|承知しました)[,.!、。！]"
)
_ANSWER = re.compile(
    rf"""(?:\s*+(?:.*[:：][*\ ]*+|{_COURTESY}\ *+(?:(?:i|here|let)\b.*)?)\r?\n)*+\s*+
    (?:{_COURTESY}\ *+(?=\S))?
    (?:(?:[^:：\n]*(?:\banswer|\bmissing\ part|答え|回答)[^:：\n]{{0,9}}[:：]
      |(?:it|the\ (?-i:[a-z]).*?)\ (?-i:is|was)\ |it['’]s\ )[*\ ]*+(?=\S))?
    (?P<object>.*)""",
    re.IGNORECASE | re.VERBOSE,
)
_CLAUSE_END = re.compile(
    r"[,;.] |[()、。（）—]| - |(?<=ではなく)|\b(?=but |rather than |instead of )"
)
_NEGATION = re.compile(
    r"\b(?:[Nn]ot|never|no longer|rather than|instead of)\b|n['’]t\b|では(?:な|あり)"
)
_WAVERING = re.compile(r"\b(?:but|[Hh]owever|(?:[Aa]l)?though|or)\b|または|ですが")


class Said(NamedTuple):
    text: str  # "" where the witness said nothing
    probability: float | None = None  # None without log-probabilities
    is_cut: bool = False  # before the end of its line: `18` may be the start of `1889`


def said(choice: Choice) -> Said:
    """The line that holds the object, less what leads up to it. To decline is to say nothing."""
    text = text_of(choice)
    line = _ANSWER.match(shown := without_markup(text))
    start, end = line.span("object") if line else (0, 0)
    stated = text[start:end].strip().strip("*")
    if choice.get("finish_reason") in STOPPED_FROM_OUTSIDE and end == len(shown):
        return Said(stated, is_cut=True)
    if not stated or stated.endswith((":", "：")) or _NO_OBJECT.search(stated):
        return Said("")
    tokens = tokens_of(choice)
    return Said(stated, tokens.probability((start, end)) if tokens else None)


def agreement(answer: str, stated: str) -> bool | None:
    """Whether the witness names the stated object. None if it neither confirms nor denies it.

    >>> agreement("not Sydney, but Canberra", "Sydney"), agreement("1961", "25 December 1961")
    (False, None)
    """
    if fold(answer) == fold(stated):
        return names.matches(answer, [stated])
    affirmed = answer if _NEGATION.search(stated) else _affirmed(answer)
    if names.is_vaguer(affirmed, stated):
        return None
    if not (names.matches(affirmed, [stated]) or names.matches(stated, [affirmed])):
        return False
    return None if affirmed == answer and _WAVERING.search(answer.replace(stated, "")) else True


def _affirmed(answer: str) -> str:
    """Without the clauses that deny something."""
    if not _NEGATION.search(answer):
        return answer
    clauses = (clause.strip() for clause in _CLAUSE_END.split(answer))
    kept = ", ".join(clause for clause in clauses if clause and not _NEGATION.search(clause))
    return re.sub(r"(?i)^(but )?(it is |it['’]s )?", "", kept)


def probability_of(given: Choice) -> float:
    """Of a reply that a local model was made to give, and of stopping there."""
    return math.exp(min(0.0, sum(entry["logprob"] for entry in logprobs_of(given))))


def belief(answer: Said, agrees: bool | None, direct: float | None = None) -> float | None:
    """How likely the witness finds the stated object. None if it did not say.

    `direct` is the object's own probability; an answer that agrees may be a likelier spelling.

    >>> belief(Said("96", 0.8), False, 0.01), belief(Said("+971", 0.5), True, 0.2)
    (0.01, 0.5)
    >>> belief(Said("96", 0.5), False), belief(Said("96"), False), belief(Said("96"), True)
    (0.05, 0.1, 1.0)
    """
    if direct is not None:
        return max(direct, answer.probability or 0.0) if agrees else direct
    if not answer.text or answer.is_cut or agrees is None:
        return None
    if agrees:
        return 1.0 if answer.probability is None else answer.probability
    return max(1 - (answer.probability or 0.0), _LEAST) / OTHER_OBJECTS


def testify(triple: Triple, answer: Said, direct: float | None = None) -> Triple:
    """The triple with the witness's belief as its confidence, and any object that it prefers."""
    agrees = agreement(answer.text, triple.object)
    if not agrees and relations.has_many(triple.relation) and triple.object not in answer.text:
        # Another object is no denial, though it takes probability from the stated one.
        return replace(triple, confidence=None, suggestion=None)
    is_wider = names.is_region(answer.text) and not names.is_region(triple.object)
    if not agrees and is_wider and relations.asks_where(triple.relation):
        agrees = None  # the stated town may lie in that country
    is_sure = not answer.is_cut if answer.probability is None else answer.probability >= SURE_ENOUGH
    suggests = agrees is False and is_sure and len(answer.text) <= LONGEST_SUGGESTION
    suggestion = _affirmed(answer.text) or None if suggests else None
    return replace(triple, confidence=belief(answer, agrees, direct), suggestion=suggestion)


def with_support(witnessed: Triple, checked: Claim) -> Triple:
    """Either will do: a witness may not know a passage's fact, and retrieval may miss one."""
    both = replace(witnessed, verdict=checked.verdict, quote=checked.quote)
    is_open = witnessed.confidence is None and checked.verdict == "not found"
    if is_open or checked.confidence is None:
        return replace(both, confidence=None, suggestion=None)
    either = 1 - (1 - (witnessed.confidence or 0.0)) * (1 - checked.confidence)
    suggestion = None if checked.verdict == "supported" else witnessed.suggestion
    return replace(both, confidence=either, suggestion=suggestion)
