"""What users would otherwise take: one score for a whole reply, given here to each triple."""

import math
from collections.abc import Sequence
from dataclasses import replace

from fgconf.core.records import Reply
from fgconf.core.request import Choice
from fgconf.normalization import fold
from fgconf.scoring.votes import finished_text, parsed, tokens_of


def consistency(choices: Sequence[Choice]) -> Reply:
    """uqlm's exact-match rate: the share of the other samples whose answer is the first one's."""
    first, *others = (parsed(finished_text(choice)) for choice in choices)
    agreeing = sum(fold(other.answer or "") == fold(first.answer or "") for other in others)
    return _throughout(first, agreeing / len(others) if others else None)


def sequence_prob(choices: Sequence[Choice], per_token: bool = False) -> Reply:
    """The probability of the whole reply (lm-polygraph's maximum sequence probability).

    `per_token` gives its geometric mean over tokens, uqlm's length-normalized probability.
    """
    text, tokens = finished_text(choices[0]), tokens_of(choices[0])
    found = tokens.logprobs((0, len(text))) if tokens else []
    value = math.exp(min(0.0, sum(found)) / (len(found) if per_token else 1)) if found else None
    return _throughout(parsed(text), value)


def _throughout(reply: Reply, confidence: float | None) -> Reply:
    triples = tuple(replace(triple, confidence=confidence) for triple in reply.triples)
    return Reply(triples, reply.answer, None if reply.answer is None else confidence)
