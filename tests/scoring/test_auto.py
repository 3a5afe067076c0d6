"""`auto`, the baselines, and the threshold with its guarantee."""

import math
import re

import pytest

import fgconf
from fgconf.scoring import auto, votes


def choice(text, **chances):
    """Every token is certain, but for the words that are given a probability."""
    tokens = re.findall(r"\w+|\W", text)
    entries = [{"token": token, "logprob": math.log(chances.get(token, 1))} for token in tokens]
    return {"message": {"content": text}, "logprobs": {"content": entries}}


@pytest.mark.parametrize(
    "samples",
    [
        ["(Jaws, director, Spielberg)"] * 2
        + ["(Spielberg, made, Jaws)", "(Jaws, director, Lucas)"],
        ["(金閣寺、作者、三島)"] * 2 + ["(金閣寺、著者、三島)", "(金閣寺、作者、川端)"],
    ],
)
def test_a_vote_in_other_words_counts_half(samples):
    assert fgconf.score(samples).evidence_confidence == 0.5
    assert fgconf.score(samples, "auto").evidence_confidence == 0.625


def test_one_reply_is_scored_by_its_tokens_and_doubt_is_shared():
    reply = fgconf.score([choice("(a,r,b)\n(b,r,c)\nAnswer: d", c=0.5, d=0.8)], "auto")
    own = 0.5 ** (1 / 7) * 0.5
    assert [t.confidence for t in reply.triples] == pytest.approx([own**0.5, own])
    assert (reply.weakest.object, reply.confidence) == ("c", pytest.approx(0.8))


def test_one_reply_without_tokens_has_only_what_it_states():
    assert fgconf.score(["(a, r, b)\nAnswer: b"], "auto").evidence_confidence is None
    assert fgconf.score(["(a, r, b) 0.4\nAnswer: b 0.9"], "auto").evidence_confidence == 0.4


def test_auto_keeps_the_evidence_of_label_prob(folder):
    ours, theirs = (
        fgconf.load_results("starter", m, "SmolLM2-1.7B", "dev", size=30)
        for m in ("auto", "label_prob")
    )
    assert ours.triples.drop(columns=["method", "confidence"]).equals(
        theirs.triples.drop(columns=["method", "confidence"])
    )
    assert ours.triples["confidence"].between(0, 1).all()


def test_baselines():
    texts = ["(a, r, b)\nAnswer: b", "Answer: B.", "Answer: c", "Answer: c", "?"]
    assert fgconf.score(texts, "consistency").evidence_confidence == 0.25
    one = [choice("(a,r,b)", a=0.5, b=0.5)]
    assert fgconf.score(one, "sequence_prob").evidence_confidence == pytest.approx(0.25)
    assert fgconf.score(one, "normalized_prob").evidence_confidence == pytest.approx(
        0.25 ** (1 / 7)
    )


def test_a_long_reply_takes_a_number_of_steps_in_line_with_its_length(monkeypatch):
    calls = []
    monkeypatch.setattr(auto, "key_of", lambda t, same: calls.append(t) or votes.key_of(t, same))
    text = "".join(f"(a{n}, r, b{n})\n" for n in range(300)) + "Answer: b"
    assert fgconf.score([text] * 2, "auto").evidence_confidence == 1
    assert 300 <= len(calls) <= 10 * 300
