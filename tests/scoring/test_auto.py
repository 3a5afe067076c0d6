"""`auto`, the baselines, and the threshold with its guarantee."""

import math
import re
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import fgconf
from fgconf.analysis.calibrator import Calibrator
from fgconf.analysis.threshold import choose_threshold, trust, trust_scores
from fgconf.app.cli import main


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


def test_the_guarantee_holds_and_is_not_too_timid():
    generator = np.random.default_rng(0)
    scores = generator.random((200, 1000))
    chosen = np.array(
        [choose_threshold(row, generator.random(1000) < row).value or 1 for row in scores]
    )
    # Accepting from t up has risk (1 - t) / 2, so the best threshold is .6, which accepts 40%.
    assert (chosen < 0.6).mean() <= 0.1
    assert (1 - chosen).mean() >= 0.7 * 0.4


def test_too_few_labels_says_how_many_would_do():
    few = choose_threshold([0.9] * 10, [1] * 10)
    assert few.value is None and not few.accepts(1.0) and "labels like these would" in str(few)
    assert choose_threshold([0.9] * few.labels_needed, [1] * few.labels_needed).accepts(0.9)
    assert "unlikely to help" in str(choose_threshold([0.9] * 100, [1, 0] * 50))


def test_an_unjudged_triple_does_not_pass_for_a_sound_answer(server):
    usual = server.reply
    server.reply = lambda body, seed: "?" if body["model"] == "judge" else usual(body, seed)
    gold = {"answer": "Cincinnati", "evidence": [None, "(Jaws, director, Spielberg)"]}
    run = fgconf.check(pd.DataFrame({"question": ["A?", "B?"], **gold}), "m", judge="judge")
    trusted = trust_scores(run)
    assert (trusted.ids.tolist(), trusted.labels.tolist(), trusted.left_out) == (["1"], [1], 1)
    assert trusted.scores[0] == trust(run.reply("1")) == pytest.approx(0.49)


@pytest.mark.parametrize("kind", ["platt", "isotonic", "temperature"])
def test_a_saved_calibrator_decides_in_check_and_warns_elsewhere(server, table, kind):
    usual = server.reply
    server.reply = lambda body, seed: usual(
        body, 9 if "easy" in body["messages"][-1]["content"] else seed
    )
    evidence = '"(Jaws, director, Spielberg); (Spielberg, born in, {})"'
    rows = [f"easy {n}?,Cincinnati,{evidence.format('Cincinnati')}" for n in range(25)]
    rows += [f"hard {n}?,Cincinnati,{evidence.format('Phoenix')}" for n in range(10)]
    Path("q.csv").write_text("\n".join(["question,answer,evidence", *rows]))
    assert main(["calibrate", "q.csv", "--model", "m", "--kind", kind, "--out", "c.json"]) == 0
    assert Calibrator.load("c.json").triples.kind == kind
    assert main(["check", "q.csv", "--model", "m", "--calibrator", "c.json", "--out", "out"]) == 0
    easy, hard = table()[0], table()[-1]
    assert (easy["decision"], easy["verify"], hard["decision"]) == ("accept", "", "review")
    assert hard["verify"] == "(Steven Spielberg, place of birth, Cincinnati)"
    assert hard["rivals"] == "Phoenix (0.30)"
    assert float(hard["evidence_confidence"]) < 0.7
    with pytest.warns(UserWarning, match="fitted on model m, method label_prob, 10 samples"):
        assert fgconf.ask("easy 1?", "other", calibrator="c.json").decision == "accept"


@pytest.mark.filterwarnings("error::UserWarning")
def test_a_calibrator_fitted_on_a_study_knows_its_model_by_the_name_that_ask_takes():
    model = "local:HuggingFaceTB/SmolLM2-1.7B-Instruct"
    run = fgconf.load_results("starter", "auto", "SmolLM2-1.7B", "dev", size=30)
    fitted = Calibrator.fit(run, model=model)
    reply = fgconf.ask(run.question("dev-005"), model, method="auto", calibrator=fitted)
    assert reply == fitted.apply(run.reply("dev-005"))


@pytest.mark.filterwarnings("ignore:The calibrator")
def test_the_report_promises_only_what_the_labels_and_the_method_allow(server):
    frame = pd.DataFrame({"question": [f"Q{n}?" for n in range(25)], "answer": "Cincinnati"})
    evidence = "(Jaws, director, Spielberg); (Spielberg, born in, Cincinnati)"
    for gold, method, words in (
        (evidence, "label_prob", "at most 20% wrong or spurious with confidence 90%"),
        ([evidence] * 24 + [None], "label_prob", "at most 20% wrong with"),
        (None, "label_prob", "at most 20% wrong with"),
        (evidence, "auto", "its guarantee does not hold"),
    ):
        Calibrator.fit(fgconf.check(frame.assign(evidence=gold), "m")).save("c.json")
        fgconf.check(frame[["question"]], "m", method=method, calibrator="c.json", out="out")
        assert words in Path("out/report.html").read_text(encoding="utf-8")
