"""The in-process classifiers: tiny random ones, and the default checker on a few answers."""

import json

import numpy as np
import pandas as pd
import pytest
from test_notebooks import code_cells, run, run_cell

import fgconf
from fgconf.core.errors import RunStoppedError
from fgconf.core.model import Model
from fgconf.scoring.kinds import fitted
from fgconf.steps.support import RECHECKER, Checker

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


@pytest.mark.parametrize(
    ("kind", "settings"),
    [
        (
            "t5",
            {"d_model": 16, "d_kv": 8, "d_ff": 16, "num_layers": 1, "decoder_start_token_id": 0},
        ),
        ("xlnet", {"d_model": 16, "n_layer": 1, "n_head": 2, "d_inner": 16}),
        ("gpt2", {"n_embd": 16, "n_layer": 1, "n_head": 2, "pad_token_id": None}),
    ],
)
def test_a_classifier_without_a_limit_or_a_pad_token_is_read(folder, kind, settings):
    import tokenizers
    import transformers

    model, _, tokenizer = saved(folder)
    end = tokenizer.convert_tokens_to_ids("</s>")
    labels = {0: "entailment", 1: "not_entailment"}
    config = transformers.AutoConfig.for_model(
        kind, vocab_size=len(tokenizer), eos_token_id=end, id2label=labels, **settings
    )
    network = transformers.AutoModelForSequenceClassification.from_config(config)
    network.save_pretrained(folder / "nli")
    tokenizer.backend_tokenizer.post_processor = tokenizers.processors.TemplateProcessing(
        single="$A </s>", pair="$A </s> $B </s>", special_tokens=[("</s>", end)]
    )
    tokenizer.pad_token = None if kind == "gpt2" else "~"
    tokenizer.save_pretrained(folder / "nli")
    found = audited(model, "Mars glows.", "Venus is very hot indeed.").questions
    assert found["status"].tolist() == ["ok", "ok"]


@pytest.mark.parametrize("precision", [None, pytest.param("float32", marks=pytest.mark.release)])
def test_the_default_checker_marks_the_words_at_fault(precision):
    english = ["The K2 is steel. It is dishwasher safe.", "The K3 is plastic. It holds 2 litres."]
    japanese = ["入館料は大人800円で、休館日は月曜日です。"]
    for response, context, fault in [
        ("Hello! The K3 is made of plastic.\n- It holds two litres", english, None),
        ("Hello! The K3 is made of plastic.\n- It holds **five** litres", english, "five"),
        ("大人の入館料は800円です。", japanese, None),
        ("大人の入館料は500円です。", japanese, "500"),
    ]:
        found = fgconf.audit_answer(response, context, precision=precision)
        assert found.is_clean == (fault is None)
        assert found.is_clean or fault in response[slice(*found.weakest.doubted)]


def test_a_fault_does_not_rub_off_on_the_sentence_before_it():
    context = ["The K2 is steel. It is dishwasher safe.", "The K3 is plastic. It holds 2 litres."]
    response = "Hello! The K3 is made of plastic.\n- It holds **five** litres"
    claims = fgconf.audit_answer(response, context).claims
    assert ["five" in response[slice(*c.doubted)] for c in claims if c.flagged] == [True]


@pytest.mark.parametrize(
    ("response", "context", "verdict"),
    [
        ("The capital of Peru is Lima.", "Mars is red. Venus is hot.", "not found"),
        ("設計はフランス人の技師です。", "灯台は石造りです。", "not found"),
        ("The red one is Mars.", "Mars is red. Venus is hot.", "supported"),
    ],
)
def test_what_the_classifier_knows_itself_is_no_support(response, context, verdict):
    assert [claim.verdict for claim in fgconf.audit_answer(response, context).claims] == [verdict]


def test_the_adapter_moves_the_states_and_leaves_the_classifiers_own_verdict():
    from fgconf.sampling.local import token_states

    reader, pair = token_states.load(Model(name=RECHECKER)), ("橋は青い。", "橋は赤い。")
    verdict, frozen = reader.logits(*pair), reader.read(*pair, [11]).values
    with reader.adapted(token_states.adapter(fitted("multilingual")["heads"]["adapter"])):
        assert (reader.read(*pair, [11]).values - frozen).norm() > 0.1 * frozen.norm()
    assert reader.logits(*pair) == verdict


@pytest.mark.release
def test_a_short_tuning_writes_an_adapter_that_the_reader_can_use(folder):
    from fgconf.sampling.local import token_states

    shown = run("experiments/audit_tuning", passes=80, kept_back=6, write=True)
    token_states._load.cache_clear()  # the notebook has wrapped that reader's layers
    (path,) = folder.glob("data/checker/adapter-*.npz")
    with np.load(path) as arrays:
        assert path.stem in shown and all(abs(values).max() > 0 for values in arrays.values())
        assert (
            arrays.keys() == token_states.adapter(fitted("multilingual")["heads"]["adapter"]).keys()
        )


@pytest.mark.parametrize(
    ("lesson", "wrong", "right"),
    [("6_audit", "12 books", "8 books"), ("6_audit_ja", "12冊", "8冊")],
)
def test_a_student_can_type_an_answer_into_the_lesson(lesson, wrong, right):
    first, *rest = (cell.source for cell in code_cells(f"lessons/{lesson}"))
    typed = next(source for source in rest if source.startswith("mine ="))
    run_cell(first, names := {})
    mended = repr(names["library"]["response"].replace(wrong, right))
    assert "[[" not in run_cell(typed.replace('library["response"]', mended), names)
    shown = run_cell(typed.replace('library["response"]', mended.replace("8", "7")), names)
    assert "7" in shown.partition("[[")[2].partition("]]")[0]


@pytest.mark.parametrize(
    ("notes", "facts"),
    [
        (
            "# Tane Observatory\nIt was founded in 1908.",
            ["(Tane Observatory, founded in, 1908)", "(Tane Observatory, founded in, 1931)"],
        ),
        (
            "# 黒岬灯台\n黒岬灯台は1912年に建てられました。",
            ["(黒岬灯台, 建設年, 1912年)", "(黒岬灯台, 建設年, 1868年)"],
        ),
    ],
)
def test_a_corpus_supports_contradicts_or_is_silent(folder, notes, facts):
    (folder / "notes.md").write_text(notes, "utf-8")
    reply = "\n".join([*facts, "(Io, colour, yellow)", "Answer: yes"])
    found = fgconf.check([{"question": "?", "reply": [reply] * 2}], corpus="notes.md").triples
    assert found["verdict"].tolist() == ["supported", "contradicted", "not found"]
