"""Estimates, and the limit on what a run may spend."""

import time
from pathlib import Path

import pytest
from fake_endpoint import Raw, completion

from fgconf.sampling import dispatch
from fgconf.sampling.responses import completions

PRICES = ("--input-price", "1000", "--output-price", "2000")  # a request with n = 10 costs 0.9


def test_a_dry_run_prices_only_what_is_not_stored(server, check, capsys):
    assert check("--dry-run", *PRICES) == 0
    assert "lacks 40 replies. Estimate: 4 requests" in (out := capsys.readouterr().out)
    assert "cost" in out and not server.bodies and not Path("out").exists()
    check(questions=3)
    capsys.readouterr()
    check("--dry-run")
    assert "lacks 10 replies" in (out := capsys.readouterr().out)
    assert "cost" not in out


@pytest.mark.parametrize("honours_n", [True, False])
def test_max_cost_is_never_passed(server, check, table, capsys, honours_n):
    server.honours_n = honours_n
    assert check("--max-cost", "10", "--max-tokens", "40", *PRICES, questions=40) == 1
    spent = sum(0.3 + 0.06 * (body.get("n", 1) if honours_n else 1) for body in server.bodies)
    assert 7 < spent <= 10
    assert f"cost {spent:.4f}" in capsys.readouterr().out
    assert {row["status"] for row in table()} == {"ok", "not asked"}


def test_a_tight_limit_takes_as_many_samples_at_once_as_fit(server, check):
    prices = "--input-price", "0", "--output-price", "1000"  # a sample could cost 2.048
    assert check("--max-cost", "15", *prices, questions=1) == 0
    assert [body["n"] for body in server.bodies] == [7, 3]


@pytest.mark.parametrize(
    ("usage", "written"),
    [
        ({"total_tokens": 5330}, 5030),
        ({"total_tokens": 330, "completion_tokens_details": {"reasoning_tokens": 20}}, 30),
        ({"total_tokens": 350, "completion_tokens_details": {"reasoning_tokens": 20}}, 50),
        ({"completion_tokens_details": {"reasoning_tokens": 5000}}, 5030),
        ({"total_tokens": 7}, 30),
    ],
)
def test_reasoning_is_booked_once_wherever_it_is_reported(usage, written):
    body = completion({"model": "m"})
    body["usage"] |= usage
    assert completions(body)[0].completion_tokens == written


def reasoning_apart(body, count):
    """At an output price of 1, a sample costs 0.00503 where the cap promises 0.002048."""
    time.sleep(0.3 * (count == 1))  # past the probe: the others must still wait for it
    response = completion(body)
    response["usage"]["total_tokens"] = 300 + 5030 * body.get("n", 1)
    return Raw(200, response)


def test_max_cost_holds_where_reasoning_passes_the_cap(server, check, capsys, monkeypatch):
    monkeypatch.setattr(dispatch, "PROBE_SECONDS", 0)
    server.fault = reasoning_apart
    prices = "--input-price", "0", "--output-price", "1"
    assert check("--max-cost", "0.1", *prices, questions=30) == 1
    spent = sum(0.00503 * body.get("n", 1) for body in server.bodies)
    assert 0.08 < spent <= 0.1
    out, err = capsys.readouterr()
    assert f"cost {spent:.4f}" in out and "was passed" not in err


def test_a_limit_that_the_first_reply_passes_is_reported(server, check, capsys):
    server.fault = reasoning_apart
    check("--max-cost", "0.03", "--input-price", "0", "--output-price", "1")
    assert len(server.bodies) == 1
    assert "--max-cost was passed" in capsys.readouterr().err
