"""The in-process classifier, on a tiny random model of the default checker's kind."""

import json

import pandas as pd
import pytest

import fgconf
from fgconf.core.errors import RunStoppedError
from fgconf.core.model import Model
from fgconf.steps.support import Checker

pytestmark = pytest.mark.live
LABELS = ["CONTRADICTION", "entailment", "neutral"]


def saved(folder, labels=LABELS, **changes):
    import tiny_models
    import torch
    import transformers

    relative = {"relative_attention": True, "position_buckets": 16, "share_att_key": True}
    relative |= {"pos_att_type": ["p2c", "c2p"], "position_biased_input": False}
    settings = tiny_models.SIZES | relative | {"norm_rel_ebd": "layer_norm"} | changes
    config = transformers.DebertaV2Config(**settings, id2label=dict(enumerate(labels)))
    torch.manual_seed(0)
    network = transformers.DebertaV2ForSequenceClassification(config).eval()
    network.save_pretrained(folder / "nli")
    tokenizer = tiny_models.byte_level()
    tokenizer.pad_token = "</s>"
    tokenizer.save_pretrained(folder / "nli")
    return Model(name=f"local:{folder / 'nli'}", precision="float32"), network, tokenizer


def audited(model, *responses):
    rows = pd.DataFrame({"response": responses, "context": "Mars is red. Venus is hot."})
    return fgconf.audit(rows, checker=model.name, precision="float32")


@pytest.fixture(autouse=True)
def may_run_models(folder, monkeypatch):
    monkeypatch.delenv("FGCONF_OFFLINE")


def test_padded_batches_give_the_logits_of_transformers(folder):
    from fgconf.sampling.local import entailment

    model, network, tokenizer = saved(folder)
    pairs = [("Mars is red. " * n, "火星は赤い。") for n in (1, 12, 3)]
    samples, got = [Checker(model).pair(*pair).each_sample()[0] for pair in pairs], {}
    entailment.load(model).fetch(samples, lambda sample, reply: got.update({sample.key: reply}))
    for pair, sample in zip(pairs, samples, strict=True):
        stock = network(**tokenizer(*pair, return_tensors="pt")).logits[0].tolist()
        expected = dict(zip(map(str.lower, LABELS), stock, strict=True))
        logits = json.loads(got[sample.key].choice["message"]["content"])
        assert logits == pytest.approx(expected, abs=1e-3)


def test_a_pair_over_the_models_limit_fails_and_is_not_cut(folder):
    model, _, _ = saved(folder, position_biased_input=True)
    short, long = audited(model, "Mars glows.", "Mars glows " * 20).questions["status"]
    assert short == "ok"
    assert long.startswith("failed") and long.endswith("the checker holds 128")


def test_a_classifier_of_something_else_is_refused(folder):
    model, _, _ = saved(folder, labels=["negative", "positive"])
    with pytest.raises(RunStoppedError, match="no label `entailment`"):
        audited(model, "Mars glows.")
