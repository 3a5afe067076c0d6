"""A witness on an endpoint, through `check` and `audit`."""

import json
import math
from pathlib import Path

import pandas as pd
import pytest
from fake_endpoint import FakeEndpoint, completion, error, usual_reply

import fgconf
from fgconf.analysis import summaries
from fgconf.app.cli import main
from fgconf.core.errors import InputError

KNOWN = {
    "What is the director of Jaws?": "Spielberg",
    "What is the place of birth of Steven Spielberg?": "Ohio",
}
TOKEN = math.exp(-0.1)  # the scripted server's probability for every token
REPLY = usual_reply({}, 0)


def reply(body, seed):
    return KNOWN.get(body["messages"][-1]["content"]) or usual_reply(body, seed)


def probes(server):
    asked = (body["messages"][-1]["content"] for body in server.bodies)
    return sorted(text for text in asked if text in KNOWN)


@pytest.fixture(autouse=True)
def knowing(server):
    server.reply = reply


@pytest.fixture
def elsewhere():
    endpoint = FakeEndpoint()
    endpoint.reply = reply
    yield endpoint
    endpoint.stop()


def test_a_shared_fact_is_asked_once_and_never_again(server, check):
    assert check("--method", "recheck") == 0
    assert probes(server) == sorted(KNOWN)
    server.bodies.clear()
    assert check("--method", "recheck") == 0
    assert server.bodies == []


def test_the_confidence_is_the_samples_times_the_witness(check, table):
    assert check("--method", "recheck", questions=1) == 0
    director, birth = table("out/triples.csv")
    # Votes × the triple's mean token × its object's tokens × the witness's belief.
    assert float(director["confidence"]) == pytest.approx(1 * TOKEN * TOKEN**2 * TOKEN, abs=1e-3)
    assert float(birth["confidence"]) == pytest.approx(0.7 * TOKEN**2 * (1 - TOKEN) / 10, abs=1e-3)
    assert (director["suggestion"], birth["suggestion"]) == ("", "Ohio")
    assert "Ohio" in Path("out/report.html").read_text(encoding="utf-8")


def test_passages_reach_the_model_and_the_checker_but_not_the_witness(server, elsewhere):
    passage = "Steven Spielberg was born in Cincinnati."
    verdicts = f"1 | not found | 0.1 |\n2 | supported | 0.8 | {passage}"
    server.reply = lambda body, seed: verdicts if body["model"] == "c" else usual_reply(body, seed)
    _, birth = fgconf.ask(
        "Where?", "m", context=passage, checker="c", witness="w", witness_base_url=elsewhere.url
    ).triples
    assert {b["model"] for b in server.bodies if passage in json.dumps(b)} == {"m", "c"}
    assert probes(elsewhere) == sorted(KNOWN) and passage not in json.dumps(elsewhere.bodies)
    either = 1 - (1 - (1 - TOKEN) / 10) * (1 - 0.8)
    assert birth.confidence == pytest.approx(0.7 * TOKEN**2 * either, abs=1e-3)
    assert (birth.quote, birth.suggestion) == (passage, None)  # the witness said Ohio


def test_without_log_probabilities_the_answers_are_matched(server):
    server.logprobs = False
    results = fgconf.check(pd.DataFrame({"question": ["Where?"]}), "m", method="recheck")
    assert list(results.triples["confidence"]) == pytest.approx([1, 0.07])


def test_the_witness_tokens_are_counted(server):
    (row,) = fgconf.check(
        pd.DataFrame({"question": ["Where?"]}), "m", witness="w"
    ).questions.to_dict("records")
    assert (row["method"], row["witness_tokens"], row["tokens"]) == ("recheck", 60, 360)


def test_a_prompt_that_was_counted_with_other_replies_is_not_free():
    greedy, sampled = (
        fgconf.load_results("heldout", method, "SmolLM2-1.7B", "test", size=3)
        for method in ("token_prob", "label_prob")
    )
    assert summaries.input_tokens(greedy) is None
    assert 350 < summaries.input_tokens(sampled) < 380


@pytest.mark.parametrize("own_key", ["its-own", None])
def test_a_key_goes_to_no_other_host(server, elsewhere, check, monkeypatch, own_key):
    monkeypatch.setenv("OPENAI_API_KEY", "the-answerers")
    monkeypatch.delenv("WITNESS_API_KEY", raising=False)
    if own_key:
        monkeypatch.setenv("WITNESS_API_KEY", own_key)
    assert check("--witness", "w", "--witness-base-url", elsewhere.url) == 0
    assert (probes(server), probes(elsewhere)) == ([], sorted(KNOWN))
    assert server.keys == {"Bearer the-answerers"}
    (sent,) = elsewhere.keys
    assert "the-answerers" not in str(sent)
    assert (sent == "Bearer its-own") == bool(own_key)


def test_given_replies_need_only_a_witness(server):
    given = pd.DataFrame({"question": ["Where?"], "reply": [REPLY]})
    results = fgconf.check(given, witness="w")
    assert list(results.triples["confidence"]) == pytest.approx([TOKEN, (1 - TOKEN) / 10])
    assert {body["model"] for body in server.bodies} == {"w"}
    with pytest.raises(InputError, match="name a --witness"):
        fgconf.check(given, method="recheck")


def test_a_witness_with_another_method_is_refused(server, check, capsys):
    assert check("--method", "auto", "--witness", "w") == 2
    assert "asks no witness" in capsys.readouterr().err
    assert server.bodies == []


def test_probes_are_priced_and_exported(server, check, capsys):
    assert check("--method", "auto") == 0
    server.bodies.clear()
    prices = ("--witness-input-price", "1000", "--witness-output-price", "1000")
    capsys.readouterr()
    assert check("--witness", "w", "--dry-run", *prices) == 0
    said = capsys.readouterr().out
    assert "cost 0.2" in said
    assert "2 replies" in said
    assert check("--witness", "w", "--export-batch", "batch") == 0
    (exported,) = Path("batch").iterdir()
    lines = [json.loads(line) for line in exported.read_text().splitlines()]
    answers = [
        {"custom_id": line["custom_id"], "response": {"body": completion(line["body"], reply)}}
        for line in lines
    ]
    Path("done.jsonl").write_text("\n".join(map(json.dumps, answers)))
    assert main(["import", "done.jsonl"]) == check("--witness", "w") == 0
    assert (len(lines), server.bodies) == (2, [])


def test_a_failed_probe_leaves_no_score_on_another_scale(server):
    too_long = error(400, "too long", code="context_length_exceeded")
    server.fault = lambda body, _: too_long if "of Jaws?" in str(body["messages"][-1]) else None
    results = fgconf.check(pd.DataFrame({"question": ["Where?"]}), "m", method="recheck")
    assert results.questions["status"][0].startswith("failed: the witness")
    assert results.questions["evidence_confidence"].isna().all()


@pytest.mark.parametrize("said", ["", "I don't know.", "Unknown", "N/A", "分かりません。"])
def test_a_silent_witness_is_no_doubt(server, said):
    server.reply = lambda body, seed: (
        said if "of Jaws?" in str(body["messages"][-1]) else reply(body, seed)
    )
    results = fgconf.check(pd.DataFrame({"question": ["Where?"]}), "m", method="recheck")
    assert "the witness gave no answer" in results.questions["status"][0]
    assert list(results.triples["confidence"].isna()) == [True, False]
    assert list(results.triples["suggestion"]) == [None, "Ohio"]


def test_the_summary_names_the_witness_and_counts_its_work(check, capsys):
    assert check("--witness", "w") == 0
    assert "8 facts asked again of w: 4 with another object suggested" in capsys.readouterr().out


def test_a_cost_limit_names_the_prices_that_it_lacks(check, capsys):
    prices = ("--input-price", "1", "--output-price", "1")
    assert check("--witness", "w", "--max-cost", "1", *prices) == 2
    assert "--witness-input-price and --witness-output-price for w" in capsys.readouterr().err


def test_an_answer_without_triples_is_not_said_to_be_checked(server):
    server.reply = lambda body, seed: "Hmm."
    results = fgconf.audit(pd.DataFrame({"response": ["Jaws is a film."]}), witness="w")
    assert results.questions["status"][0].startswith("no confidence: no triple")


def test_an_audit_without_passages_asks_the_witness(server):
    claims = [
        ["Jaws", "director", "Steven Spielberg"],
        ["Steven Spielberg", "place of birth", "Rome"],
    ]
    answers = pd.DataFrame({"response": ["Spielberg is the director of Jaws."], "claims": [claims]})
    results = fgconf.audit(answers, witness="w")
    assert list(results.triples["confidence"]) == pytest.approx([TOKEN, (1 - TOKEN) / 10])
    assert list(results.triples["suggestion"]) == [None, "Ohio"]
    assert results.questions["status"][0] == "ok"
