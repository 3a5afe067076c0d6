"""How a witness's words are read, and how it is set up and tried."""

import importlib.util
import json

import pandas as pd
import pytest
from fake_endpoint import FakeEndpoint, Raw, completion, error

import fgconf
from fgconf.app.cli import main

UNSETTLED = "no confidence: the witness neither confirmed nor denied a fact"


@pytest.fixture
def heard(server):
    def run(triple, words):
        server.reply = lambda *_: words
        given = pd.DataFrame({"question": ["Q?"], "reply": [f"Triple 1: {triple}\nAnswer: x"]})
        results = fgconf.check(given, witness="w")
        return results.reply("1").triples[0], results

    return run


@pytest.mark.parametrize(
    ("triple", "words"),
    [
        ("(Barack Obama, date of birth, 25 December 1961)", "1961"),
        ("(Barack Obama, date of birth, 25 December 1961)", "December 1961"),
        ("(Barack Obama, date of birth, 25 December 1961)", "December 25"),
        ("(オバマ, 生年月日, 1961年12月25日)", "1961年"),
        ("(Barack Obama, place of birth, Honolulu)", "United States"),
        ("(Australia, capital, Sydney)", "Sydney or Canberra"),
        ("(Australia, capital, Sydney)", "Many say Sydney, but it is Canberra"),
        ("(France, borders, Spain)", "Germany"),
        ("(Jaws, cast member, Roy Scheider)", "Robert Shaw"),
        ("(フランス, 隣接国, スペイン)", "ドイツ"),
    ],
)
def test_a_vaguer_answer_or_another_of_many_settles_nothing(heard, triple, words):
    fact, results = heard(triple, words)
    assert (fact.confidence, fact.suggestion) == (None, None)
    assert results.questions["status"][0] == UNSETTLED


@pytest.mark.parametrize(
    ("triple", "words", "suggestion"),
    [
        ("(Australia, capital, Sydney)", "It is not Sydney, it is Canberra", "Canberra"),
        ("(Australia, capital, Sydney)", "Canberra (not Sydney)", "Canberra"),
        ("(Australia, capital, Sydney)", "Sydney isn't the capital.", None),
        ("(豪州, 首都, シドニー)", "シドニーではなくキャンベラ", "キャンベラ"),
        ("(Drug, dose, 4 g (per day))", "4 g (per week)", "4 g (per week)"),
        ("(Link, speed, 600 MB/s)", "600 Mb/s", "600 Mb/s"),
        ("(Eddington, series, Yes, Minister)", "Yes, Chef", "Yes, Chef"),
        ("(Barack Obama, date of birth, 25 December 1961)", "1962", "1962"),
        ("(France, borders, Japan)", "not Japan", None),
        ("(France, longest border, Spain)", "Brazil", "Brazil"),
        ("(Acme, founder's employer, Ford)", "Fiat", "Fiat"),
        ("(Ann, birthplace of child, Rome)", "Pisa", "Pisa"),
        ("(Book, author, Ann Lee)", "Sure! Here is the answer:\nJanet Roe", "Janet Roe"),
    ],
)
def test_a_denial_is_low(heard, server, triple, words, suggestion):
    server.logprobs = False
    fact, _ = heard(triple, words)
    assert (fact.confidence, fact.suggestion) == (0.1, suggestion)


@pytest.mark.parametrize(
    "words",
    [
        "Sure! Here is the answer:\nAnn Lee",
        "Certainly.\n\n**Ann Lee**",
        "Sure! Here is the answer: Ann Lee",
        "The author of the book in question is Ann Lee",
        "もちろんです。\nAnn Lee",
    ],
)
def test_only_the_object_is_weighed(heard, words):
    fact, _ = heard("(Book, author, Ann Lee)", words)
    assert fact.confidence > 0.5 and fact.suggestion is None


@pytest.mark.parametrize(
    ("stated", "words"),
    [
        ("1961", "25 December 1961"),
        ("Canberra", "It is not Sydney, it is Canberra"),
        ("Never Let Me Go", "Never Let Me Go."),
        ("Don't Look Up", "Don't Look Up"),
        ("Star Wars: A New Hope", "Star Wars: A New Hope"),
    ],
)
def test_a_confirmation_is_high(heard, server, stated, words):
    server.logprobs = False
    assert heard(f"(Thing, value, {stated})", words)[0].confidence == 1


@pytest.mark.parametrize("words", ["18", None])
def test_a_reply_cut_off_gives_no_score_and_is_counted(heard, server, words):
    def cut(body, _):
        response = completion(body, lambda *_: {"content": words})
        response["choices"][0]["finish_reason"] = "length"
        return Raw(200, response)

    server.fault = cut
    fact, results = heard("(Tower, year built, 1889)", words)
    assert (fact.confidence, fact.suggestion, results.counts()["cut off"]) == (None, None, 1)
    assert "2048 tokens (--witness-max-tokens)" in results.questions["status"][0]


def test_a_reasoning_witness_is_tried_first_and_its_own_flag_is_named(server, check, capsys):
    refusal = error(400, "Unsupported value: 'temperature'")
    server.fault = lambda body, _: (
        refusal if body["model"] == "w" and body.get("reasoning_effort") != "none" else None
    )
    assert check("--witness", "w") == 1
    assert "--witness-reasoning-effort none, or --witness-no-temp" in capsys.readouterr().err
    assert [body["model"] for body in server.bodies] == ["w"]

    flags = "--witness-reasoning-effort none --witness-max-tokens 9 --witness-no-seed"
    assert check("--witness", "w", *flags.split()) == 0
    sent = {(b["model"], b["max_tokens"], "seed" in b) for b in server.bodies[1:]}
    assert sent == {("m", 2048, True), ("w", 9, False)}


@pytest.mark.parametrize(
    ("fault", "words"),
    [
        (error(401, "no"), "WITNESS_API_KEY, or the variable that --witness-api-key-env"),
        (error(404, "no"), "check --witness, and that --witness-base-url"),
        (error(400, "no"), "failed: the witness: HTTP 400"),
    ],
)
def test_a_witness_that_cannot_answer_costs_no_sample(server, fault, words):
    other = FakeEndpoint()
    other.fault = lambda *_: fault
    with pytest.raises(fgconf.FgconfError, match=words):
        fgconf.ask("Who?", "m", witness="w", witness_base_url=other.url)
    other.stop()
    assert server.bodies == []


@pytest.mark.parametrize("options", [{"context": "Jaws is a film."}, {"witness": "local:w"}])
def test_nor_does_a_local_part_that_is_not_installed(server, monkeypatch, options):
    find = importlib.util.find_spec
    monkeypatch.setattr(importlib.util, "find_spec", lambda n, *a: n != "torch" and find(n, *a))
    with pytest.raises(fgconf.FgconfError, match="`local` extra"):
        fgconf.ask("Who?", "m", method="recheck", **options)
    assert not any("Who?" in json.dumps(body) for body in server.bodies)


def test_stored_replies_need_no_trial(server):
    fgconf.ask("Who?", "m")
    assert main(["ask", "Who?", "--model", "m", "--witness", "w"]) == 0
    assert len(server.bodies) == 1 + 2
