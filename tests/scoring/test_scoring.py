"""The paper's methods, and placing tokens."""

import json
import math
import os
from pathlib import Path

import pytest

import fgconf
from fgconf.core.errors import InputError
from fgconf.scoring.token_spans import TokenSpans


def choice(*tokens, text=None):
    entries = [{"token": token, "logprob": math.log(p)} for token, p in tokens]
    content = text or "".join(token for token, _ in tokens)
    return {"message": {"content": content}, "logprobs": {"content": entries}}


def test_label_prob_takes_the_commonest_set_and_counts_each_triple_in_all_samples():
    reply = fgconf.score(
        [
            "(A, r, B)\n(B, r, D)\nAnswer: D",
            "(A, r, B)\n(B, r, C)\nAnswer: C",
            "(b, R, c.)\n(a, r, b)\nAnswer: c",  # the same set, in another order and spelling
            "(A, r, B)\n(A, r, B)\nAnswer: C",  # a repeat is one vote
            "Sorry.",
        ]
    )
    assert [(t.object, t.confidence) for t in reply.triples] == [("B", 0.8), ("C", 0.4)]
    assert (reply.answer, reply.confidence, reply.evidence_confidence) == ("C", 0.6, 0.4)
    assert reply.weakest.rivals == (("D", 0.2),)


def test_ties_go_to_the_first_and_nothing_never_wins():
    reply = fgconf.score(["?", "?", "?", "(A, r, X)\nAnswer: X", "(A, r, Y)\nAnswer: Y"])
    assert (reply.triples[0].object, reply.answer, reply.confidence) == ("X", "X", 0.2)
    assert fgconf.score(["?", ""]) == fgconf.Reply()


def test_token_prob_covers_the_parentheses_and_not_the_label():
    tokens = [
        ("Triple 1:", 0.01),
        (" (", 0.5),
        ("a, b, c", 0.8),
        (")\n", 0.32),
        ("Answer:", 0.01),
        (" c", 0.9),
    ]
    reply = fgconf.score([choice(*tokens)], "token_prob")
    assert reply.triples[0].confidence == pytest.approx((0.5 * 0.8 * 0.32) ** (1 / 3))
    assert reply.confidence == pytest.approx(0.9)


@pytest.mark.parametrize(
    "split",
    [
        [
            {"token": "\\xe6\\x9d", "bytes": [230, 157]},
            {"token": "\\xb1", "bytes": [177]},
        ],  # OpenAI
        [{"token": "\ufffd", "bytes": [239, 191, 189]}] * 2,  # Ollama
        [{"token": ""}, {"token": "東"}],  # the local sampler
    ],
)
def test_a_character_that_spans_tokens(split):
    entries = [
        {"token": "回答: ", "logprob": -9},
        *({**e, "logprob": -1} for e in split),
        {"token": "京", "logprob": -4},
        {"token": "\n", "logprob": -9},
    ]
    assert TokenSpans("回答: 東京\n", entries).logprobs((4, 6)) == [-1, -1, -4]


def test_tokens_that_are_not_in_the_text_are_left_out():
    tokens = [("\n", 0.1), (" Answer", 0.1), (":", 0.1), (" c", 0.9), ("<|end|>", 0.1)]
    assert fgconf.score(
        [choice(*tokens, text="Answer: c")], "token_prob"
    ).confidence == pytest.approx(0.9)


def test_the_sentinel_is_flagged():
    with pytest.warns(UserWarning, match="too unlikely"):
        assert TokenSpans("x", [{"token": "x", "logprob": -9999.0}]).geometric_mean((0, 1)) == 0


@pytest.mark.needs_data("nq301-labels")
def test_a_real_openai_reply_is_placed_token_for_token():
    paths = list(Path(os.environ["FGCONF_DATA"]).glob("logprobs/*.json"))
    if not paths:
        pytest.skip("FGCONF_DATA holds no recorded OpenAI reply")
    real = json.loads(paths[0].read_text(encoding="utf-8"))["choices"][0]
    spans, start = TokenSpans(real["message"]["content"], real["logprobs"]["content"]), 0
    for entry in real["logprobs"]["content"]:
        assert spans.logprobs((start, start := start + len(entry["token"]))) == [entry["logprob"]]


@pytest.mark.parametrize(
    ("method", "replies", "confidences"),
    [
        ("verb_1s", ["(a, b, c) 0.4\nAnswer: c 0.9"], (0.4, 0.9)),
        ("ling_1s", ["(a, b, c) Unlikely\nAnswer: c Likely"], (0.25, 0.6)),
        ("chain", ["(a, b, c)\nOverall reasoning confidence: 0.3\nAnswer: c 0.9"], (0.3, 0.9)),
        (
            "verb_2s",
            ["(a, b, c)\nAnswer: c", "Triple 1 confidence: 0.2\nAnswer confidence: 0.7"],
            (0.2, 0.7),
        ),
        ("answer_verb_1s", ["Answer: c\nProbability: 0.8"], (None, 0.8)),
    ],
)
def test_stated_confidences(method, replies, confidences):
    reply = fgconf.score(replies, method)
    assert (reply.evidence_confidence, reply.confidence) == confidences


@pytest.mark.parametrize(
    ("choices", "method", "words"),
    [
        ([], "label_prob", "no replies"),
        (["x"], "nope", "Unknown method"),
        ([3], "label_prob", "string"),
        (["Answer: c"], "token_prob", "log-probabilities"),
    ],
)
def test_bad_arguments(choices, method, words):
    with pytest.raises(InputError, match=words):
        fgconf.score(choices, method)
