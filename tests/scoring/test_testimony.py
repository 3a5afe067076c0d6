import math

import pytest

from fgconf.core.records import Claim, Triple
from fgconf.scoring import testimony
from fgconf.scoring.testimony import Said

FACT = Triple("curium", "atomic number", "98")


def choice(*tokens):
    entries = [{"token": token, "logprob": math.log(0.5)} for token in tokens]
    return {"message": {"content": "".join(tokens)}, "logprobs": {"content": entries}}


def test_only_the_first_line_is_the_answer():
    assert testimony.said(choice("9", "6", "\n", "Why", "?")) == Said("96", pytest.approx(0.25))
    assert testimony.said(choice(" ")) == Said("")


def test_a_given_reply_pays_for_stopping():
    assert testimony.probability_of(choice("9", "8", "")) == pytest.approx(0.125)


@pytest.mark.parametrize(
    ("answer", "suggestion"),
    [
        (Said("96", 0.5), "96"),
        (Said("96"), "96"),
        (Said("96", 0.49), None),
        (Said("ninety-eight", 0.9), None),
        (Said("It depends. " * 9, 0.9), None),
    ],
)
def test_a_suggestion_is_another_object_that_is_likely_and_short(answer, suggestion):
    assert testimony.testify(FACT, answer).suggestion == suggestion


@pytest.mark.parametrize(("verdict", "suggestion"), [("supported", None), ("not found", "96")])
def test_either_the_witness_or_the_passages_may_vouch(verdict, suggestion):
    witnessed = Triple("s", "r", "o", 0.2, suggestion="96")
    both = testimony.with_support(witnessed, Claim("", confidence=0.5, verdict=verdict))
    assert (both.confidence, both.suggestion) == (pytest.approx(0.6), suggestion)
