"""The audit at work: one answer, a gate, what changed, and what made the results."""

import asyncio
import json
import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from fake_endpoint import FakeEndpoint, Raw, completion, error

import fgconf
from fgconf.analysis.calibrator import Calibrator
from fgconf.app.cli import main
from fgconf.core.errors import InputError

EXAMPLE = Path(__file__).resolve().parents[2] / "data" / "examples" / "answers.jsonl"
PASSAGE = "Mars is red. Venus is hot."


def doubting_blue(body, _seed):
    return "\n".join(
        f"{n} | {'contradicted | 0.1' if 'blue' in fact else 'supported | 0.9'} | Mars is red."
        for n, fact in re.findall(r"Fact (\d+): (.*)", body["messages"][-1]["content"])
    )


@pytest.fixture
def audit(server):
    """Run `fgconf audit` on responses or rows, and return its exit status."""
    server.reply = doubting_blue

    def run(rows, *flags):
        rows = [{"response": row} if isinstance(row, str) else row for row in rows]
        lines = (
            json.dumps({"question": f"Question {n}?", "context": PASSAGE} | row) + "\n"
            for n, row in enumerate(rows)
        )
        Path("a.jsonl").write_text("".join(lines))
        return main(["audit", "a.jsonl", "--checker", "c", "--base-url", server.url, *flags])

    return run


@pytest.fixture
def one(server):
    server.reply = doubting_blue
    return {"checker": "c", "base_url": server.url}


def test_one_answer_is_checked_in_silence_and_leaves_no_file(one, folder, capsys):
    response = "Venus is hot. Its colours:\n\n- Mars is blue.\n\nMars is red."
    found = fgconf.audit_answer(response, [PASSAGE], "What are they like?", **one)
    assert (found.status, found.confidence, found.is_clean) == ("ok", 0.1, False)
    assert [claim.text for claim in found.claims if claim.flagged] == ["Mars is blue."]
    assert found.trimmed == "Venus is hot.\n\nMars is red."
    plain = json.loads(json.dumps(found.to_dict()))
    assert plain["trimmed"] == found.trimmed and plain["claims"][0]["verdict"] == "supported"
    assert capsys.readouterr() == ("", "") and list(folder.iterdir()) == []


def test_one_answer_is_paid_for_once_with_a_store(one, server):
    for _ in range(2):
        assert fgconf.audit_answer("Mars is red.", PASSAGE, store="s.sqlite", **one).is_clean
    assert len(server.bodies) == 1


def test_one_answer_scores_as_it_does_in_a_file(folder):
    row = json.loads(EXAMPLE.read_text(encoding="utf-8").splitlines()[0])
    found = fgconf.audit_answer(row["response"], row["context"], row["question"])
    in_file = fgconf.audit([row]).reply(row["id"])
    assert found.to_dict() == in_file.to_dict() and found.confidence < 0.5


@pytest.mark.parametrize("context", [None, PASSAGE])
def test_what_could_not_be_checked_is_not_passed_on(one, server, context):
    server.fault = lambda *_: error(400, "blocked", code="content_filter")
    found = fgconf.audit_answer("Mars is blue.", context, **one)
    assert (found.confidence, found.is_clean, found.trimmed) == (None, False, "")


@pytest.mark.parametrize("given", [(None, PASSAGE), (b"Mars", PASSAGE), ("Mars is red.", 3)])
def test_one_answer_must_be_text(one, given):
    with pytest.raises(InputError):
        fgconf.audit_answer(*given, **one)


def test_threads_and_tasks_each_get_their_own_answer(one):
    responses = [f"Moon {n} is {'blue' if n % 2 else 'red'}." for n in range(24)]

    async def at_once():
        return await asyncio.gather(
            *(fgconf.audit_answer_async(response, PASSAGE, **one) for response in responses)
        )

    with ThreadPoolExecutor(8) as pool:
        threaded = list(pool.map(lambda r: fgconf.audit_answer(r, PASSAGE, **one), responses))
    assert threaded == asyncio.run(at_once())
    assert [found.trimmed for found in threaded] == [r * ("red" in r) for r in responses]


def test_one_answer_takes_a_calibrator(one):
    rows = [{"response": f"Moon {n} is red.", "context": PASSAGE} for n in range(30)]
    results = fgconf.audit(rows, **one)
    for table, column in (("questions", "answer_correct"), ("triples", "correct")):
        getattr(results, table)[column] = getattr(results, table)[column].fillna(True)
    fitted = Calibrator.fit(results)
    found = [
        fgconf.audit_answer(f"Io is {colour}.", PASSAGE, calibrator=fitted, **one)
        for colour in ("red", "blue")
    ]
    assert [each.decision for each in found] == ["accept", "review"]


@pytest.mark.parametrize(("share", "status"), [("0.5", 0), ("50%", 0), ("0.51", 3), ("1", 3)])
def test_the_gate_counts_what_has_no_score_against_it(audit, capsys, share, status):
    rows = ["Mars is red.", "Venus is hot.", "Mars is blue.", {"response": "Io.", "context": []}]
    assert audit(rows, "--fail-under", share, "--json") == status
    summary = json.loads(capsys.readouterr().out)
    assert (summary["clean_share"], summary["not_clean"]) == (0.5, ["3", "4"])
    assert summary["statuses"] == {"ok": 3, "no passages": 1}


def test_the_gate_of_check_reads_confidences(check, server):
    assert check("--fail-under", "1") == 0  # seven samples in ten agree
    server.reply = lambda _, seed: f"Triple 1: (a, b, {seed % 3})\nAnswer: c"
    assert check("--fail-under", "0.1", "--store", "other.sqlite") == 3


@pytest.mark.parametrize("flags", [["--fail-under", "90"], ["--fail-under", "nan"]])
def test_a_gate_that_is_no_share_is_refused(audit, flags):
    with pytest.raises(SystemExit, match="2"):
        audit(["Mars is red."], *flags)


def test_a_dry_run_passes_no_gate(audit):
    assert audit(["Mars is blue."], "--fail-under", "1", "--dry-run") == 2


def test_the_monitor_names_the_claims_that_changed(audit, capsys):
    before = [f"Venus is hot. Moon {n} is red." for n in range(12)] + ["Io is blue."]
    after = [text.replace("red", "blue") if n else text for n, text in enumerate(before[:12])]
    assert audit(before, "--out", "before") == 0
    rows = [{"question": f"Question {n}?", "response": text} for n, text in enumerate(after)]
    assert (
        audit([{"question": "Question 12?", "response": "Io is red."}, *rows], "--out", "after")
        == 0
    )
    capsys.readouterr()
    assert main(["monitor", "after", "--baseline", "before"]) == 1
    said = capsys.readouterr().out
    assert re.search(r"share clean: 0.923 to 0.154, -0.769 \[-1.000, -0.\d+\]", said)
    assert "Worse: 11" in said and "Better: 1" in said
    assert "Question 3?\n    then  0.90  Moon 3 is red.\n    now   0.10  Moon 3 is blue." in said
    assert "Question 12?\n    then  0.10  Io is blue.\n    now   0.90  Io is red." in said


def test_the_monitor_cannot_tell_from_replayed_replies(check, capsys):
    def monitor(out, *flags, questions=90):
        assert check("--method", "token_prob", "--out", out, *flags, questions=questions) == 0
        return main(["monitor", out, "--baseline", "base"])

    assert check("--method", "token_prob", "--out", "base", questions=90) == 0
    assert monitor("again") == 2 and "90 of 90 answers" in capsys.readouterr().out
    assert monitor("longer", questions=100) == 2 and "90 of 100" in capsys.readouterr().out
    assert monitor("anew", "--store", "other.sqlite") == 0


def test_results_say_what_made_them_and_keep_no_secret(server, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-one")
    rows = [{"question": "Where?", "context": "A private passage."}]
    options = {"with_context": True, "extra_body": {"top_k": 0, "token": "sk-two"}}

    def made(rows):
        fgconf.check(rows, "m", server.url, out="out", max_tokens=99, **options)
        return Path("out/provenance.json").read_text()

    text = made(rows)
    assert not re.search("sk-|private|Where", text)
    run = json.loads(text)
    assert run["versions"]["fgconf"]
    answerer = {"name": "m", "endpoint": "127.0.0.1", "max_tokens": 99}
    assert run["models"] == {"answerer": answerer | {"replies by version": {"m": 10}}}
    (conditions,) = run["conditions"]
    assert len(conditions["prompt"]) == 12 and conditions["decoding"]["top_k"] == 0
    other = json.loads(made([rows[0] | {"context": "Another."}]))
    assert other["input"]["digest"] != run["input"]["digest"]


def served_as(server, version_of):
    def renamed(body, _count):
        return Raw(200, completion(body) | {"model": version_of(body["messages"][-1]["content"])})

    server.fault = renamed


def test_replies_are_counted_by_the_version_that_served_them(check, server, capsys):
    served_as(server, lambda asked: "m-2025" if "number 0" in asked else "m-2026")
    assert check() == 0
    said = capsys.readouterr().out
    assert "10 from m-2025" in said and "30 from m-2026" in said


@pytest.mark.filterwarnings("ignore:The calibrator was fitted")
def test_no_decision_is_calibrated_across_versions(server):
    def check(numbers, **options):
        rows = [{"question": f"Question {n}?", "gold": "Cincinnati"} for n in numbers]
        return fgconf.check(rows, "m", **options)

    served_as(server, lambda asked: "new" if re.search(r"Question (2\d|[4-9]\d)", asked) else "old")
    Calibrator.fit(check(range(40))).save("c.json")
    assert Calibrator.load("c.json").threshold.labels == 30
    decided = check([0, 20, 100, 50], calibrator="c.json").questions
    assert list(decided["decision"]) == ["accept", "review", "accept", "review"]
    assert decided["mismatch"][1] == "fitted on version of m old, not new"
    assert fgconf.ask("Question 60?", "m", calibrator="c.json").decision == "review"


def test_a_study_keeps_the_answerers_key_from_a_witness_elsewhere(server, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-one")
    monkeypatch.setenv("WITNESS_API_KEY", "sk-two")
    elsewhere = FakeEndpoint()
    study = {
        "models": {"m": {"name": "m"}, "w": {"name": "w", "base_url": elsewhere.url}},
        "datasets": {"dev": {"source": "starter-dev", "size": 2}},
        "methods": {"mine": {"score": "recheck", "witness": "w"}},
        "runs": [{"model": "m", "dataset": "dev", "methods": "mine"}],
    }
    Path("s.yaml").write_text(json.dumps(study))
    try:
        fgconf.load_results("s.yaml")
    finally:
        elsewhere.stop()
    assert (server.keys, elsewhere.keys) == ({"Bearer sk-one"}, {"Bearer sk-two"})


def test_both_of_the_default_checkers_models_are_named(folder):
    made = fgconf.audit(EXAMPLE).provenance["models"].values()
    assert sorted("mDeBERTa" in model["name"] for model in made) == [False, True]
    assert all(model["replies by version"] for model in made)
