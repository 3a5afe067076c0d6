"""What a witness's replies say of a triple. notebooks/experiments/recheck_choice.ipynb has why."""

import math
import re
from dataclasses import replace
from typing import NamedTuple

from fgconf.core.records import Claim, Triple
from fgconf.core.request import Choice
from fgconf.parsing.wrappers import without_markup
from fgconf.scoring.votes import text_of, tokens_of

# What an answer leaves over is taken to be spread over this many other objects.
OTHER_OBJECTS = 10
# A suggestion is more likely than not, by the witness's own account, and no essay.
SURE_ENOUGH = 0.5
LONGEST_SUGGESTION = 80  # characters
_LEAST = 1e-4
_NO_OBJECT = re.compile(
    r"""^\W*(unknown|not\ known|not\ sure|n/a|不明(です)?)\W*$
    |\b(?-i:(do\ not|don.t)\ (know|have)|(cannot|can.t|can\ not|(un|not\ )able\ to)\ [a-z])
    |\bi(\ am|.m)\ not\ sure|\b(no|not\ enough|insufficient)\ information
    |([わ分]かり|でき|情報.あり)ません|できかねます""",
    re.IGNORECASE | re.VERBOSE,
)


class Said(NamedTuple):
    text: str  # "" where the witness said nothing
    probability: float | None = None  # None without log-probabilities


def said(choice: Choice) -> Said:
    """The first line of a reply, after any thinking. To decline is to say nothing."""
    text = text_of(choice)
    line = re.search(r"\S.*", without_markup(text))
    if not line or _NO_OBJECT.search(line[0]):
        return Said("")
    tokens = tokens_of(choice)
    found = tokens.logprobs(line.span()) if tokens else []
    probability = math.exp(min(0.0, sum(found))) if found else None
    return Said(text[slice(*line.span())].strip().strip("*"), probability)


def probability_of(given: Choice) -> float:
    """Of a reply that a local model was made to give, and of stopping there."""
    return math.exp(min(0.0, sum(entry["logprob"] for entry in given["logprobs"]["content"])))


def belief(answer: Said, agrees: bool, direct: float | None = None) -> float | None:
    """How likely the witness finds the stated object. None if it did not say.

    `direct` is the object's own probability; an answer that agrees may be a likelier spelling.

    >>> belief(Said("96", 0.8), False, 0.01), belief(Said("+971", 0.5), True, 0.2)
    (0.01, 0.5)
    >>> belief(Said("96", 0.5), False), belief(Said("96"), False), belief(Said("96"), True)
    (0.05, 0.1, 1.0)
    """
    if direct is not None:
        return max(direct, answer.probability or 0.0) if agrees else direct
    if not answer.text:
        return None
    if agrees:
        return 1.0 if answer.probability is None else answer.probability
    return max(1 - (answer.probability or 0.0), _LEAST) / OTHER_OBJECTS


def testify(triple: Triple, answer: Said, agrees: bool, direct: float | None = None) -> Triple:
    """The triple with the witness's belief as its confidence, and any object that it prefers."""
    is_sure = answer.probability is None or answer.probability >= SURE_ENOUGH
    suggests = not agrees and is_sure and 0 < len(answer.text) <= LONGEST_SUGGESTION
    suggestion = answer.text if suggests else None
    return replace(triple, confidence=belief(answer, agrees, direct), suggestion=suggestion)


def with_support(witnessed: Triple, checked: Claim) -> Triple:
    """Either will do: a witness may not know a passage's fact, and retrieval may miss one."""
    both = replace(witnessed, verdict=checked.verdict, quote=checked.quote)
    if witnessed.confidence is None or checked.confidence is None:
        return replace(both, confidence=None, suggestion=None)
    either = 1 - (1 - witnessed.confidence) * (1 - checked.confidence)
    suggestion = None if checked.verdict == "supported" else witnessed.suggestion
    return replace(both, confidence=either, suggestion=suggestion)
