"""Sampling from an endpoint that throttles, fails and differs."""

import asyncio
import random
import signal
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path

import pytest
from fake_endpoint import PASSING_FAULTS, Raw, error, question_of

import fgconf
from fgconf.app.api import ask
from fgconf.core.errors import MissingRepliesError, RunStoppedError
from fgconf.sampling import dispatch
from fgconf.sampling.faults import Kind, classify


def test_ask_scores_ten_samples_in_one_request_and_a_rerun_sends_nothing(server):
    reply = fgconf.ask("Where was the director of Jaws born?", model="m")
    assert [t.confidence for t in reply.triples] == [1.0, 0.7]
    assert (reply.answer, reply.weakest.rivals) == ("Cincinnati", (("Phoenix", 0.3),))
    (body,) = server.bodies
    assert (body["n"], body["temperature"], body["top_p"], body["max_tokens"]) == (
        10,
        0.7,
        0.95,
        2048,
    )
    assert fgconf.ask("Where was the director of Jaws born?", model="m", concurrency=2) == reply
    assert len(server.bodies) == 1


def test_ask_counts_the_replies_that_it_could_not_parse(server, capsys):
    usual = server.reply
    server.reply = lambda body, seed: "Sorry." if seed % 10 < 2 else usual(body, seed)
    assert fgconf.ask("Who?", model="m").triples[0].confidence == 0.8
    assert "Unparsed replies: 2 of 10" in capsys.readouterr().err


def test_ask_works_inside_a_running_event_loop(server):
    async def in_a_kernel():
        return fgconf.ask("Who?", model="m")

    assert asyncio.run(in_a_kernel()).confidence == 0.7


def test_three_samples_are_the_first_three_of_ten(server):
    fgconf.ask("Who?", model="m", samples=3)
    fgconf.ask("Who?", model="m", samples=10)
    first, second = server.bodies
    assert (first["n"], second["n"], second["seed"] - first["seed"]) == (3, 7, 3)


def test_a_greedy_request_omits_what_it_does_not_need(server):
    fgconf.ask("Who?", model="m", method="verb_1s", send_seed=False)
    assert set(server.bodies[0]) == {"model", "messages", "temperature", "max_tokens"}


@pytest.mark.parametrize(
    "refusal",
    [None, error(400, "Unsupported parameter: 'n'", param="n"), error(400, "Bad request"),
     error(400, "n is too large"),
     error(500, "Only one completion choice is allowed")],
)  # fmt: skip
def test_where_n_is_ignored_or_refused_samples_are_topped_up(server, check, table, refusal):
    server.honours_n = False
    server.fault = lambda body, _: refusal if "n" in body else None
    assert check() == 0
    assert {row["evidence_confidence"] for row in table()} == {"0.7"}
    singles = [(question_of(b), b["seed"]) for b in server.bodies if not (refusal and "n" in b)]
    assert len(singles) == len(set(singles)) == 40
    assert sum("n" in body and "top_k" in body for body in server.bodies) == 1


def test_concurrency_is_reached_and_not_passed(server, check):
    server.latency = 0.15
    assert check("--concurrency", "4", questions=13) == 0
    assert server.most_in_flight == 4


@pytest.mark.parametrize("name", PASSING_FAULTS)
def test_a_passing_fault_is_retried_and_never_stored(server, name):
    server.fault = lambda _, count: PASSING_FAULTS[name] if count < 3 else None
    assert fgconf.ask("Who?", model="m").confidence == 0.7
    assert len(server.bodies) == 3


def test_a_time_out_is_retried(server):
    server.fault = lambda _, count: time.sleep(1.5) if count == 1 else None
    assert fgconf.ask("Who?", model="m", timeout=0.5).confidence == 0.7
    assert len(server.bodies) >= 2


def test_a_third_of_requests_failing_changes_no_score(server, check):
    server.honours_n = False
    assert check("--store", "clean.sqlite", questions=12) == 0
    clean = Path("out/triples.csv").read_bytes()
    chance = random.Random(0)
    faults = list(PASSING_FAULTS.values())
    server.fault = lambda *_: chance.choice(faults) if chance.random() < 0.3 else None
    assert check("--store", "faulty.sqlite", "--retries", "20", questions=12) == 0
    assert Path("out/triples.csv").read_bytes() == clean


def test_a_lasting_429_is_outlasted(server, capsys):
    server.fault = lambda _, count: PASSING_FAULTS["429"] if count < 30 else None
    assert fgconf.ask("Who?", model="m").confidence == 0.7
    assert capsys.readouterr().err.count("Waiting, then trying again") == 1


@pytest.mark.parametrize(
    ("headers", "seconds"),
    [({"retry-after": "7"}, 7), ({"retry-after-ms": "250"}, 0.25), ({"retry-after": "soon"}, 0)],
)
def test_retry_after_is_read(headers, seconds):
    fault = classify(429, {}, headers, {"model": "m"})
    assert (fault.kind, fault.wait) == (Kind.THROTTLED, seconds)


def test_retry_after_is_waited_for(server, monkeypatch):
    waits, start = [], dispatch.Dispatcher.__init__

    def with_a_fake_clock(self, *arguments):
        start(self, *arguments)
        self._stopping.wait = waits.append

    monkeypatch.setattr(dispatch.Dispatcher, "__init__", with_a_fake_clock)
    server.fault = lambda _, count: (
        error(429, "wait", {"Retry-After": "150"}) if count == 1 else None
    )
    fgconf.ask("Who?", model="m")
    assert waits == [150]


@pytest.mark.parametrize(
    ("fault", "words"),
    [
        (error(401, "Incorrect API key provided: sk-secret-123"), "refused the API key"),
        (error(404, "The model does not exist", code="model_not_found"), "Unknown model 'm'"),
        (error(429, "pay up", type="insufficient_quota"), "quota"),
        (error(429, "pay up", code="project_spend_limit_exceeded"), "quota"),
        (error(400, "Unsupported value: 'temperature'", param="temperature"), "--reasoning-effort"),
        (error(400, "Unknown name seed"), "--no-seed"),
        (error(400, "`temperature` and `top_p` cannot both be specified"), "--no-top-p"),
        (Raw(400, '"Incorrect API key provided: sk-secret-123"'), "refused the API key"),
        (Raw(400, [{"error": {"code": 400, "message": "API key not valid."}}]), "refused the API"),
        (error(400, "Your credit balance is too low to access the API."), "credit is spent"),
        (error(200, "Top up", code=402), "credit is spent (HTTP 200: Top up)"),
        (error(200, "Invalid API key sk-secret-123"), "refused the API key"),
        (error(400, "Provider returned error", metadata={"raw": "no top_p"}), "--no-top-p"),
    ],
)
def test_a_hopeless_run_stops_after_one_request_and_keeps_earlier_results(
    server, check, folder, monkeypatch, capsys, fault, words
):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-secret-123")
    assert check(questions=1) == 0
    earlier = Path("out/questions.csv").read_bytes()
    server.fault = lambda *_: fault
    assert check(questions=30) == 1
    out, err = capsys.readouterr()
    assert len(server.bodies) == 2
    assert err.count("fgconf:") == 1 and words in err
    assert Path("out/questions.csv").read_bytes() == earlier
    assert server.keys == {"Bearer sk-secret-123"}
    assert "sk-secret" not in out + err
    assert not any(
        b"sk-secret" in path.read_bytes() for path in folder.rglob("*") if path.is_file()
    )


def test_a_server_that_is_not_there_is_one_message(server):
    server.stop()
    with pytest.raises(RunStoppedError, match=r"Cannot reach http://127\.0\.0\.1"):
        fgconf.ask("Who?", model="m")


def test_a_filtered_or_refused_question_fails_alone(server, check, table):
    usual = server.reply
    server.fault = lambda body, _: (
        error(400, "no", code="content_filter") if " 0?" in question_of(body) else None
    )
    server.reply = lambda body, seed: (
        {"content": None, "refusal": "No."} if " 2?" in question_of(body) else usual(body, seed)
    )
    assert check() == 1
    statuses = [row["status"] for row in table()]
    assert "filtered" in statuses[0]
    assert statuses[1:] == ["ok", "refused by the model", "ok"]


def test_agreement_is_never_reported_among_fewer_samples(server, check, table):
    server.honours_n = False
    server.fault = lambda body, _: (
        error(500, "down") if " 1?" in question_of(body) and body["seed"] % 10 == 5 else None
    )
    assert check("--retries", "1") == 1
    assert table()[1]["status"] == "failed: HTTP 500: down"
    assert table()[1]["evidence_confidence"] == table()[1]["answer"] == ""
    server.fault, sent = lambda *_: None, len(server.bodies)
    assert check() == 0
    assert len(server.bodies) == sent + 1


def test_token_prob_without_logprobs_says_so_after_the_first_reply(server, check, capsys):
    server.logprobs = False
    assert check("--method", "token_prob", questions=20) == 1
    assert len(server.bodies) == 1
    assert "no log-probabilities" in capsys.readouterr().err
    server.logprobs = True
    assert check("--method", "token_prob", questions=20) == 0


def test_fields_that_do_not_shape_the_reply_are_adapted(server):
    def fussy(body, _):
        if "logprobs" in body:
            return error(403, "You are not allowed to request logprobs from this model")
        if "max_tokens" in body:
            return error(400, "'max_tokens' is not supported. Use 'max_completion_tokens'.")

    server.fault = fussy
    assert fgconf.ask("Who?", model="m").confidence == 0.7
    assert server.bodies[-1]["max_completion_tokens"] == 2048


def test_a_reply_that_cannot_be_had_says_what_to_run(folder, monkeypatch):
    monkeypatch.delenv("FGCONF_OFFLINE")
    monkeypatch.setattr("importlib.util.find_spec", lambda name: None)
    with pytest.raises(MissingRepliesError, match=r"10 replies .* `make local`"):
        ask("Who?", model="local:some/model")


def command(*flags):
    Path("q.txt").write_text("".join(f"Question number {n}?\n" for n in range(12)))
    return [sys.executable, "-m", "fgconf", "check", "q.txt", "--model", "m", *flags]


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="POSIX signals")
@pytest.mark.parametrize(("ending", "most_lost"), [("SIGINT", 0), ("SIGKILL", 8)])
def test_an_interrupted_run_resumes_with_only_what_is_missing(server, table, ending, most_lost):
    server.honours_n, server.latency = False, 0.05
    process = subprocess.Popen(
        command("--out", "out"), preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)
    )
    server.fault = lambda _, count: (
        process.send_signal(getattr(signal, ending)) if count == 50 else None
    )
    assert process.wait(120) != 0
    assert len(server.bodies) < 120
    assert subprocess.run(command("--out", "out"), check=False).returncode == 0
    asked = Counter((question_of(body), body["seed"]) for body in server.bodies)
    assert len(asked) == 120
    assert asked.total() - 120 <= most_lost
    assert {row["evidence_confidence"] for row in table()} == {"0.7"}


@pytest.mark.slow
def test_two_runs_share_a_store(server, table):
    server.honours_n, server.latency = False, 0.02
    runs = [subprocess.Popen(command("--out", out)) for out in ("one", "two")]
    assert [run.wait(120) for run in runs] == [0, 0]
    assert table("one/triples.csv") == table("two/triples.csv")
