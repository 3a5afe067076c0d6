"""The in-process sampler with a real model."""

import math

import pytest

import fgconf
from fgconf import datasets
from fgconf.app.cli import main
from fgconf.core.model import Model
from fgconf.core.records import Triple
from fgconf.scoring import testimony
from fgconf.scoring.methods import lookup
from fgconf.steps.answer import Answerer
from fgconf.steps.recheck import Witness

pytestmark = pytest.mark.live
HUB_ID = "HuggingFaceTB/SmolLM2-135M-Instruct"
MODEL = Model(name=f"local:{HUB_ID}", precision="float32", max_tokens=30)


@pytest.fixture(scope="module")
def stock():
    import transformers

    return transformers.AutoModelForCausalLM.from_pretrained(HUB_ID, dtype="float32")


def requests(method, questions, samples=4):
    return list(map(Answerer(MODEL, method, lookup(method), samples).first_request, questions))


def drawn(loaded, wanted):
    samples = [sample for request in wanted for sample in request.each_sample()]
    return list(loaded.decoder.decode(loaded.conversations(samples)))


def plain_logprobs(stock, prompt, tokens):
    """For each position of the reply, from one ordinary forward pass."""
    import torch

    with torch.inference_mode():
        return (
            stock(torch.tensor([prompt + tokens]), logits_to_keep=len(tokens) + 1)
            .logits[0, :-1]
            .log_softmax(-1)
        )


def test_shared_decoding_equals_a_plain_forward_pass(stock):
    from fgconf.sampling.local import backend

    loaded, questions = backend.load(MODEL), datasets.load("starter-dev")[:2]
    # Two prefixes, several prompts, greedy and sampled, all in the same passes.
    wanted = [r for m in ("token_prob", "label_prob", "verb_1s") for r in requests(m, questions, 3)]
    draws = drawn(loaded, wanted)
    assert len(draws) == 10
    assert len({tuple(draw.tokens) for draw in draws}) > 4  # the samples did branch
    for draw in draws:
        plain = plain_logprobs(stock, loaded.encode(draw.sample.request.messages), draw.tokens)
        expected = [float(row[token]) for row, token in zip(plain, draw.tokens, strict=True)]
        assert draw.logprobs == pytest.approx(expected, abs=1e-3)
        if draw.sample.request.temperature == 0:
            assert draw.tokens == plain.argmax(-1).tolist()


def test_a_given_reply_has_the_probability_of_a_plain_forward_pass(stock):
    from fgconf.sampling.local import backend

    loaded, heard = backend.load(MODEL), {}
    free, given = Witness(MODEL).requests(Triple("Peru", "capital", "Lima Norte"), "en")
    loaded.fetch(
        [*free.each_sample(), *given.each_sample()], lambda s, c: heard.update({s.request: c})
    )
    tokens = [*loaded.tokenizer.encode("Lima Norte"), loaded.tokenizer.eos_token_id]
    plain = plain_logprobs(stock, loaded.encode(given.messages), tokens)
    expected = sum(float(row[token]) for row, token in zip(plain, tokens, strict=True))
    found = testimony.probability_of(heard[given].choice)
    assert math.log(found) == pytest.approx(expected, abs=1e-2)
    assert testimony.said(heard[free].choice).probability > found


def test_the_generate_path_draws_the_same_samples(stock):
    from fgconf.sampling.local import backend, decoding

    loaded = backend.load(MODEL)
    (request,) = requests("label_prob", datasets.load("starter-dev")[:1], 2)
    conversations = loaded.conversations(request.each_sample())
    plain = {
        d.sample.number: d.tokens
        for d in decoding.decode_plainly(stock, loaded.stop_tokens, conversations)
    }
    assert plain == {draw.sample.number: draw.tokens for draw in drawn(loaded, [request])}


def test_nucleus_sampling_has_the_right_distribution():
    import torch

    from fgconf.sampling.local.decoding import pick_all

    logprobs = torch.tensor([0.3, 0.5, 0.05, 0.15]).log()
    quantiles = [(n + 0.5) / 1000 for n in range(1000)]
    picks = pick_all(logprobs[None], 0.5, 0.9, [0] * 1000, quantiles).tolist()
    # Squared and normalized: .25, .68, .01, .06. The first two pass .9.
    assert [picks.count(token) for token in range(4)] == [265, 735, 0, 0]


def test_from_question_to_score(folder, monkeypatch, capsys):
    monkeypatch.delenv("FGCONF_OFFLINE")
    flags = ["--model", MODEL.name, "--precision", "float32", "--max-tokens", "60"]
    assert main(["ask", "Which was published first, Emma or Ulysses?", *flags]) == 0
    assert "<- weakest" in capsys.readouterr().out
    reply = fgconf.ask(
        "東京タワーと東京スカイツリーでは、どちらが先に完成しましたか？",
        MODEL.name,
        method="token_prob",
        precision="float32",
        max_tokens=90,
    )
    assert reply.triples and all(0 < triple.confidence <= 1 for triple in reply.triples)


def test_int8_stays_close(stock):
    from fgconf.sampling.local import backend

    loaded = backend.LocalModel(HUB_ID, "int8")
    (draw,) = drawn(loaded, requests("token_prob", datasets.load("starter-dev")[:1]))
    plain = plain_logprobs(stock, loaded.encode(draw.sample.request.messages), draw.tokens)
    gaps = [
        abs(math.exp(row[t]) - math.exp(p))
        for row, t, p in zip(plain, draw.tokens, draw.logprobs, strict=True)
    ]
    assert sum(gaps) / len(gaps) < 0.03


def test_caches_stay_near_their_limit_when_samples_outgrow_the_room_set_aside(monkeypatch):
    from fgconf.sampling.local import backend, decoding

    held, advance = [], decoding.advance

    def watched(network, paths):
        caches = {path.cache for path in paths if path.cache.prefix}
        held.append(sum(layer.nbytes for cache in caches for layer in cache.layers.values()))
        return advance(network, paths)

    monkeypatch.setattr(decoding, "advance", watched)
    monkeypatch.setattr(decoding, "USUAL_BRANCHES", 0)
    monkeypatch.setattr(decoding, "CACHE_BYTES", 15_000_000)
    wanted = requests("label_prob", datasets.load("starter-dev")[:6], samples=8)
    assert len(drawn(backend.LocalModel(HUB_ID, "float32"), wanted)) == 48
    assert 0 < max(held) < 2 * decoding.CACHE_BYTES
