"""The guarantee: thresholds, curves, and what a calibrator may be applied to."""

import json
import math
import re
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import fgconf
from fgconf.analysis.calibrator import Calibrator
from fgconf.analysis.threshold import Threshold, choose_threshold, trust_scores
from fgconf.app.cli import main
from fgconf.metrics import curves
from fgconf.metrics.intervals import Scored, difference, estimate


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
    unlucky = str(choose_threshold([0.9] * 5, [1, 1, 0, 1, 0]))
    assert "Label at least 50" in unlucky and "unlikely" not in unlucky


def test_an_unjudged_triple_does_not_pass_for_a_sound_answer(server):
    usual = server.reply
    server.reply = lambda body, seed: "?" if body["model"] == "judge" else usual(body, seed)
    gold = {"answer": "Cincinnati", "evidence": [None, "(Jaws, director, Spielberg)"]}
    run = fgconf.check(pd.DataFrame({"question": ["A?", "B?"], **gold}), "m", judge="judge")
    trusted = trust_scores(run)
    assert (trusted.ids.tolist(), trusted.labels.tolist(), trusted.left_out) == (["1"], [1], 1)
    assert trusted.scores[0] == run.reply("1").trust == pytest.approx(0.49)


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
    assert float(hard["evidence_confidence"]) < 0.7 < float(easy["evidence_confidence"])
    with pytest.warns(UserWarning, match="fitted on model m, not other"):
        other = fgconf.ask("hard 1?", "other", calibrator="c.json")
    assert (other.decision, other.evidence_confidence) == ("review", 0.7)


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


SURE = "(a, r, b)\nAnswer: b"
LABELLED = pd.DataFrame({"question": [f"Q{n}?" for n in range(25)], "answer": "b"})
NEW = pd.DataFrame({"question": ["New?"], "context": "A passage."})


@pytest.fixture
def fitted(server):
    server.reply = lambda *_: SURE
    Calibrator.fit(fgconf.check(LABELLED, "org1/m", method="auto")).save("c.json")


def decided(questions=NEW, model="org1/m", method="auto", **options):
    return fgconf.check(questions, model, method=method, calibrator="c.json", **options)


@pytest.mark.filterwarnings("error::UserWarning")
def test_what_shapes_no_score_keeps_the_promise(fitted):
    run = decided(max_tokens=99, concurrency=1)
    assert run.questions["decision"].tolist() == ["accept"] and "at most 20%" in run.promise


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"model": "org2/m"}, "model org1/m, not org2/m"),
        ({"samples": 3}, "samples 10, not 3"),
        ({"method": "label_prob"}, "method auto, not label_prob"),
        ({"language": "ja"}, "language en, not ja"),
        ({"with_context": True}, "passages False, not True"),
        ({"send_logprobs": False}, "logprobs True, not False"),
        ({"send_temperature": False}, "temperature 0.7, not None"),
        ({"extra_body": {"top_k": 1}}, "top_k"),
    ],
)
def test_a_run_that_differs_from_the_fit_goes_to_review(fitted, change, words):
    with pytest.warns(UserWarning, match=words):
        run = decided(**change, out="out")
    assert run.questions["decision"].tolist() == ["review"]
    assert "at most" not in run.promise + Path("out/report.html").read_text(encoding="utf-8")


def test_an_edited_prompt_differs_too(fitted):
    main(["init", "."])
    path = Path("prompts/en/exemplars.yaml")
    path.write_text(path.read_text().replace("cello", "viola"))
    with pytest.warns(UserWarning, match="fitted on prompt"):
        assert decided().questions["decision"].tolist() == ["review"]


def test_each_row_is_checked_apart(server):
    server.reply = lambda *_: SURE
    Calibrator.fit(fgconf.check(LABELLED, "m")).save("c.json")
    rows = {
        "question": ["A?", "B?", "C?", "何ですか？"],
        "replies": [[SURE] * n for n in (10, 1, 2, 10)],
    }
    with pytest.warns(UserWarning, match="3 of 4 questions"):
        run = decided(pd.DataFrame(rows), None, "label_prob")
    assert run.questions["decision"].tolist() == ["accept", "review", "review", "review"]
    assert run.questions["mismatch"][2] == "fitted on samples 10, not 2"


def test_a_version_1_calibrator_says_what_it_cannot_check(fitted):
    fields = json.loads(Path("c.json").read_text())
    del fields["conditions"], fields["notes"]
    falling = {"kind": "platt", "slope": -1}
    Path("c.json").write_text(json.dumps(fields | {"version": 1, "triples": falling}))
    run = decided()
    assert run.questions["decision"][0] == "accept" and "taken on trust" in run.promise
    assert run.triples["confidence"][0] > 0.5 and "falls, and was not applied" in run.promise
    with pytest.warns(UserWarning, match="logprobs"):
        assert (
            decided(NEW.assign(question="Other?"), send_logprobs=False).questions["decision"][0]
            == "review"
        )


@pytest.mark.parametrize("kind", curves.KINDS)
def test_a_curve_never_falls(kind):
    generator = np.random.default_rng(0)
    for _ in range(10):
        curve = curves.fit(generator.random(5), generator.random(5) < 0.5, kind)
        assert (np.diff(curve(np.linspace(0, 1, 50))) >= 0).all()


@pytest.mark.parametrize(
    ("golds", "words"),
    [
        ("cbcbc", "too few labels (5;"),
        ("b" * 30, "one class, all right"),
        ("cb" * 15, "no more often right"),
    ],
)
def test_labels_that_give_no_curve_say_so_and_leave_the_ranking(folder, capsys, golds, words):
    replies = [[SURE] * 3, [SURE, SURE, "?"]]
    rows = [{"question": "Q?", "answer": g, "replies": replies[n % 2]} for n, g in enumerate(golds)]
    Path("q.json").write_text(json.dumps(rows))
    assert main(["calibrate", "q.json", "--out", "c.json"]) == 0
    assert words in capsys.readouterr().out
    assert Calibrator.load("c.json").answers([0.3, 0.9]) == pytest.approx([0.3, 0.9])


@pytest.mark.parametrize(
    ("alpha", "delta", "goal"),
    [(0.025, 0.001, "2.5% 99.9%"), (0.2, 0.1, "20% 90%"), (0.07, 1e-9, "7% 99.9999999%")],
)
def test_a_promise_is_not_rounded(alpha, delta, goal):
    assert re.findall(r"\S+%", Threshold(0.5, alpha, delta, 9).goal) == goal.split()


@pytest.mark.parametrize(("metric", "ids"), [("accuracy", "aaa"), ("roc_auc", "abc")])
def test_one_case_has_no_interval(metric, ids):
    items = Scored(np.array(list(ids)), np.array([0.9, 0.2, 0.1]), np.array([1.0, 0, 0]))
    for found in (estimate(metric, items), difference(metric, items, items)):
        assert not math.isnan(found.value) and math.isnan(found.low) and found.note


@pytest.mark.parametrize("out", ["s.db", "./q.csv", "notes.json", "."])
def test_calibrate_replaces_only_a_calibrator(server, out):
    LABELLED.to_csv("q.csv")
    Path("notes.json").write_text("{}")
    command = ["calibrate", "q.csv", "--model", "m", "--store", "s.db", "--out"]
    assert main([*command, out]) == 2
    assert not server.bodies and Path("notes.json").read_text() == "{}"
    assert main([*command, "c.json"]) == main([*command, "c.json"]) == 0
    assert main([*command, out]) == 2


def test_a_stray_label_does_not_extend_the_promise_to_its_language(server):
    server.reply = lambda *_: SURE
    japanese = pd.DataFrame({"question": ["何ですか？"], "answer": "b"})
    Calibrator.fit(fgconf.check(pd.concat([LABELLED, japanese]), "m")).save("c.json")
    with pytest.warns(UserWarning, match="language en, not ja"):
        assert decided(japanese, "m", "label_prob").questions["decision"][0] == "review"
