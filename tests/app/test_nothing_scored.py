"""A run that scores nothing says why, exits non-zero, and spoils no earlier results."""

import json
from pathlib import Path

import pytest
from fake_endpoint import Raw, completion, error, usual_reply

from fgconf.app.cli import main


def cut_off(body, _count):
    whole = completion(body, lambda *_: "Triple 1: (Jaws, director, Spielberg)\nTriple 2: (St")
    whole["choices"] = [choice | {"finish_reason": "length"} for choice in whole["choices"]]
    return Raw(200, whole)


def saying(text):
    return lambda body, _count: Raw(200, completion(body, lambda *_: text))


def files():
    return {path.name: path.read_bytes() for path in Path("out").iterdir()}


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        (saying(""), "4 unparsed"),
        (saying("Hello."), "4 unparsed"),
        (cut_off, "4 cut off at the token cap"),
    ],
)
def test_replies_that_give_no_score(check, server, capsys, fault, cause):
    assert check() == 0
    good, server.fault = files(), fault
    assert check("--store", "other.sqlite") == 1 and files() == good
    assert f"None of 4 got a score ({cause}" in capsys.readouterr().err
    assert check("--store", "other.sqlite", "--out", "new") == 1
    assert f"None of 4 got a score ({cause}" in capsys.readouterr().err
    assert main(["ask", "Who?", "--model", "m"]) == 1


def test_empty_replies_are_named_and_asked_for_again(check, server, capsys):
    server.fault = saying("")
    assert check() == 1 and "Every reply was empty" in capsys.readouterr().err
    server.fault = lambda *_: None
    assert check() == 0


def test_a_silent_witness(check, server, capsys):
    server.reply = lambda body, seed: "Unknown" if body["model"] == "w" else usual_reply(body, seed)
    assert check("--witness", "w") == 1
    assert "witness" in capsys.readouterr().err


def test_an_audit_without_passages_or_in_an_outage(server, capsys):
    def audit(*rows):
        Path("a.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows))
        return main(
            ["audit", "a.jsonl", "--checker", "c", "--base-url", server.url, "--out", "out"]
        )

    server.reply = lambda *_: "1 | supported | 0.9 | Mars is red."
    rows = [{"response": f"Moon {n} is red.", "context": "Mars is red."} for n in range(6)]
    assert audit(*rows[:3]) == 0
    good = files()
    assert audit({"response": "Mars is red."}) == 1 and files() == good
    assert "1 no passages" in capsys.readouterr().err

    server.fault = lambda *_: error(400, "blocked", code="content_filter")
    assert audit({"response": "...", "context": "Mars is red."}, *rows[3:]) == 1
    assert audit(rows[0], *rows[3:]) == 1 and files() == good
    assert "Only 1 of 4 got a score" in capsys.readouterr().err
