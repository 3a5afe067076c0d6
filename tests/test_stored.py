"""What users stored with a release opens whole: see stored/README.md."""

import json
import shutil
from dataclasses import replace
from pathlib import Path

import pandas as pd
import pytest

import fgconf
from fgconf.analysis.calibrator import Calibrator
from fgconf.app.cli import main
from fgconf.app.report import outputs
from fgconf.app.review import marks
from fgconf.runs.results import records
from fgconf.sampling.store import Store

FIRST, SECOND = (Path(__file__).parent / "stored" / name for name in ("325e750", "3982b73"))
MODEL = "local:HuggingFaceTB/SmolLM2-1.7B-Instruct"
each_command = pytest.mark.parametrize("command", ["check", "audit"])


@pytest.fixture
def working_copy(folder):
    shutil.copytree(FIRST / "prompts", "prompts")
    Path("params").mkdir()
    shutil.copy(FIRST / "study.yaml", "params/old.yaml")


@pytest.mark.parametrize("stored", ["replies.sqlite", "recording.jsonl.gz"])
def test_stored_replies_give_the_results_that_they_gave(working_copy, stored, monkeypatch):
    monkeypatch.setattr(
        "fgconf.sampling.recordings.replay", lambda *_: None
    )  # or they would stand in
    if stored.endswith(".gz"):
        assert main(["import", str(FIRST / stored)]) == 0
    else:
        Path(".fgconf").mkdir()
        shutil.copy(FIRST / stored, ".fgconf")
    with Store() as store:
        assert store._db.execute("SELECT count(*) FROM replies").fetchone() == (36,)
    assert fgconf.load_results("old").counts()["failed"] == 0

    shutil.copytree(FIRST / "results", "results")
    then = {name: pd.read_csv(f"results/{name}.csv") for name in ("questions", "triples")}
    fgconf.check(then["questions"][["question"]], MODEL, out="results")
    for name, frame in then.items():
        assert pd.read_csv(f"results/{name}.csv")[frame.columns].equals(frame)


def test_an_old_calibrator_still_decides(working_copy):
    fitted = Calibrator.load(FIRST / "calibrator.json")
    assert (fitted.threshold.value, fitted.triples(0.5)) == (0.5, pytest.approx(0.5787, abs=1e-4))
    question = "Which has the higher atomic number, iron or curium?"
    assert fgconf.ask(question, MODEL, calibrator=fitted).decision == "accept"


def csv_of(path):
    return pd.read_csv(path, dtype=str, keep_default_na=False)


@each_command
def test_stored_scores_and_their_marks_open_whole(command):
    results = outputs.read(SECOND / command)
    asked, stated = (csv_of(SECOND / command / f"{name}.csv") for name in ("questions", "triples"))
    assert list(results.questions["id"]) == list(asked["id"])
    assert list(results.triples["confidence"].round(6)) == list(map(float, stated["confidence"]))
    first = results.reply(asked["id"][0])
    assert round(first.confidence, 6) == float(asked["answer_confidence"][0])

    rows = csv_of(SECOND / command / "reviews.csv")
    saved = {(row.id, int(row.position or 0)): row.mark for row in rows.itertuples()}
    assert marks.read(SECOND / command / "reviews.csv", results) == saved
    assert set(saved.values()) == {"right", "wrong"}


@each_command
def test_stored_marks_give_the_calibrator_that_they_gave(folder, command):
    then = Calibrator.load(SECOND / f"{command}.calibrator.json")
    given = [str(SECOND / command), "--reviews", str(SECOND / command / "reviews.csv")]
    alpha = str(then.threshold.alpha)
    assert main(["calibrate", *given, "--alpha", alpha, "--out", "now.json"]) == 0
    now = Calibrator.load("now.json")
    assert now.threshold == then.threshold and now.threshold.accepted > 0
    assert now.conditions == then.conditions
    assert now.triples([0.2, 0.9]) == pytest.approx(then.triples([0.2, 0.9]), abs=1e-4)


@each_command
@pytest.mark.filterwarnings("ignore:The calibrator was fitted")
def test_a_stored_calibrator_decides_as_it_did(command):
    path = SECOND / f"{command}.calibrator.json"
    decided = Calibrator.load(path).apply_to(outputs.read(SECOND / command)).questions
    accepted = json.loads(path.read_text())["threshold"]["accepted"]
    assert (decided["decision"] == "accept").sum() == accepted


def test_a_stored_calibrator_fits_todays_run_of_the_same_model(folder):
    questions = csv_of(SECOND / "check" / "questions.csv")[["id", "question"]]
    results = fgconf.check(questions, MODEL, calibrator=SECOND / "check.calibrator.json")
    assert results.questions["mismatch"].isna().all()
    assert "does not record which version" in results.promise
    # It accepted 35 then. One of those was shown with the evidence for another answer.
    assert (results.questions["decision"] == "accept").sum() == 34


@each_command
def test_stored_results_are_a_baseline(folder, command, capsys):
    then = outputs.read(SECOND / command)
    halved = {
        name: then.questions[name] / 2 for name in ("answer_confidence", "evidence_confidence")
    }
    worse = replace(
        then,
        questions=then.questions.assign(**halved),
        triples=then.triples.assign(confidence=then.triples["confidence"] / 2),
    )
    scores = {"fgconf": 2, "run": marks.run_id(worse)}
    scores |= {name: records(getattr(worse, name)) for name in ("questions", "triples")}
    Path("scores.json").write_text(json.dumps(scores))
    assert main(["monitor", ".", "--baseline", str(SECOND / command)]) == 1
    assert f"Shared questions: {len(then.questions)}." in capsys.readouterr().out
