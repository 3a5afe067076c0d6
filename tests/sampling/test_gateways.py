"""Thinking models, and services that word things in their own ways."""

import json
import math

import pandas as pd
import pytest
from fake_endpoint import Raw, completion, error, question_of

import fgconf
from fgconf.core.errors import RunStoppedError

TOO_LARGE = error(429, "Request too large for m on tokens per min (TPM): Limit 30000")


def altered(body, **fields):
    response = completion(body)
    response["choices"] = [choice | fields for choice in response["choices"]]
    return Raw(200, response)


def statuses(table):
    return [row["status"] for row in table()]


def test_top_p_is_left_out_only_when_asked(server, check):
    server.fault = lambda body, _: error(400, "temperature or top_p") if "top_p" in body else None
    assert check() == 1
    assert check("--no-top-p") == 0
    assert [body["temperature"] for body in server.bodies] == [0.7] * 5


def test_a_refused_thinking_switch_names_its_flag(server, check, capsys):
    server.fault = lambda *_: error(400, "Unrecognized request argument: chat_template_kwargs")
    assert check("--no-thinking") == 1
    assert len(server.bodies) == 1 and "--thinking" in capsys.readouterr().err


@pytest.mark.parametrize(
    "fault",
    [
        error(403, "m requires moderation on OpenAI. Your input was flagged for violence"),
        error(403, "Forbidden", metadata={"reasons": ["violence"], "flagged_input": "Question"}),
        error(200, "Your input was flagged", code=403),
    ],
)
def test_a_moderated_question_fails_alone(server, check, table, fault):
    server.fault = lambda body, _: fault if " 0?" in question_of(body) else None
    assert check() == 1
    assert "filtered" in statuses(table)[0] and statuses(table)[1:] == ["ok"] * 3
    assert len(server.bodies) == 4


@pytest.mark.parametrize(
    ("fault", "requests"),
    [
        (error(200, "Provider returned error", code=502, metadata={"raw": "no capacity"}), 9),
        (Raw(200, {"error": "no capacity"}), 9),
        (error(400, "no capacity"), 2 * 13),  # with the filters turned off, and without
    ],
)
def test_a_lasting_error_stops_the_run_early_and_is_shown(server, check, capsys, fault, requests):
    server.fault = lambda *_: fault
    assert check("--concurrency", "1", questions=40) == 1
    assert len(server.bodies) == requests
    assert "no capacity" in capsys.readouterr().err


def test_a_request_too_large_for_the_rate_limit_is_halved(server, check, table):
    server.fault = lambda body, _: TOO_LARGE if body.get("n", 1) > 3 else None
    assert check("--concurrency", "1") == 0
    assert [body["n"] for body in server.bodies] == [10, 5] + [2, 3] * 8
    assert {row["evidence_confidence"] for row in table()} == {"0.7"}


def test_a_question_too_large_even_alone_fails_alone(server):
    server.fault = lambda body, _: TOO_LARGE if "long" in question_of(body) else None
    questions = pd.DataFrame({"question": ["long " * 1900, "Who?"]})
    failed, fine = fgconf.check(questions, "m", concurrency=1, max_tokens=50).questions["status"]
    assert "Request too large" in failed and fine == "ok"
    assert [body.get("n") for body in server.bodies] == [10, 5, 2, None, 10]


def test_content_in_parts_is_read_without_its_thoughts(server):
    thought = {"type": "thinking", "thinking": [{"type": "text", "text": "Answer: Lyon"}]}
    parts = [thought, {"type": "text", "text": "Answer: "}, {"type": "text", "text": "Paris"}]
    server.fault = lambda body, _: altered(body, message={"content": parts})
    assert fgconf.ask("Where?", model="m").answer == "Paris"


@pytest.mark.parametrize(
    ("bad", "logprobs"), [(0, {"content": []}), (2, {"content": []}), (2, None)]
)
def test_a_reply_without_logprobs_fails_alone_and_is_asked_once_a_run(
    server, check, table, bad, logprobs
):
    server.fault = lambda body, _: (
        altered(body, logprobs=logprobs) if f" {bad}?" in question_of(body) else None
    )
    for sent in (4, 5):
        assert check("--method", "token_prob", "--out", f"out{sent}") == 1
        found = [row["status"] for row in table(f"out{sent}/questions.csv")]
        assert found.pop(bad) == "failed: the reply has no log-probabilities"
        assert (found, len(server.bodies)) == (["ok"] * 3, sent)


def test_an_endpoint_whose_logprobs_are_always_empty_stops_early(server, check, capsys):
    server.fault = lambda body, _: altered(body, logprobs={"content": []})
    assert check("--method", "token_prob", questions=30) == 1
    assert len(server.bodies) == 3 and "--method label_prob" in capsys.readouterr().err


def test_logprobs_as_two_lists_are_read_only_if_they_pair_up(server):
    def ask(question, values):
        lists = {"tokens": ["Answer", ":", " Paris"], "token_logprobs": values}
        server.fault = lambda body, _: altered(
            body, logprobs=lists, message={"content": "Answer: Paris"}
        )
        return fgconf.ask(question, model="m", method="token_prob")

    assert ask("Where?", [-1, -1, math.log(0.3)]).confidence == pytest.approx(0.3)
    for values in ([-1, -1], [None, -1, -1], [-1, -1, 0.7]):
        with pytest.raises(RunStoppedError, match="no log-probabilities"):
            ask(f"Where {values}?", values)


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"finish_reason": "insufficient_system_resource"}, "insufficient_system_resource"),
        ({"error": {"message": "upstream died"}}, "upstream died"),
        ({"message": {"content": [{"type": "text", "text": 1}]}}, "no message"),
        ({"finish_reason": []}, "no message"),
        ({"message": {"content": "a", "x": json.loads("[" * 99 + "]" * 99)}}, "too deeply"),
        (None, "too deeply"),
    ],
)
def test_a_broken_reply_is_named_and_not_stored(server, fields, words):
    server.fault = lambda body, _: altered(body, **fields) if fields else Raw(200, "[" * 100_000)
    with pytest.raises(RunStoppedError, match=words):
        fgconf.ask("Who?", model="m", retries=0)
    server.fault = lambda *_: None
    assert fgconf.ask("Who?", model="m").confidence == 0.7
    assert len(server.bodies) == 2
