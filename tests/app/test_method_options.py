"""A witness, a method from a file, a prompt and a temperature, alike in `ask` and in `check`."""

import asyncio
import json
import math
import shutil
from pathlib import Path

import pytest
from fake_endpoint import FakeEndpoint, error, usual_reply

import fgconf
from fgconf.app.cli import main
from fgconf.core import resources

MINE = """
from dataclasses import replace
import fgconf

def score(choices):
    reply = fgconf.parse_reply(choices[0]["message"]["content"])
    triples = tuple(replace(t, confidence=len(choices) / 100) for t in reply.triples)
    return replace(reply, triples=triples, confidence=0.25)
"""
TERSE = """
{% block instructions %}Be terse.{% endblock %}
{% block question %}Question: {{ question }}{% endblock %}
{% block reply %}Answer: {{ answer }}{% endblock %}
"""


def last_turn(body):
    return body["messages"][-1]["content"]


def scripted(body, seed):
    """A witness agrees on the director and names another city; a checker supports both facts."""
    if "Fact 1:" in last_turn(body):
        return "1 | supported | 0.9 |\n2 | supported | 0.8 | born in Cincinnati"
    if last_turn(body).startswith("What is the"):
        return "Steven Spielberg" if "director" in last_turn(body) else "Dayton"
    return usual_reply(body, seed)


@pytest.fixture(autouse=True)
def script(server):
    server.reply = scripted


@pytest.fixture
def elsewhere():
    other = FakeEndpoint()
    other.reply = scripted
    yield other
    other.stop()


@pytest.fixture(params=["ask", "check"])
def run(request, folder):
    """Either command on one question, giving its exit status."""
    Path("q.txt").write_text("Where?\n")
    start = ["ask", "Where?"] if request.param == "ask" else ["check", "q.txt", "--out", "out"]
    return lambda *flags: main([*start, "--model", "m", *flags])


@pytest.fixture
def template(folder):
    Path("params").mkdir()
    Path("prompts/en").mkdir(parents=True)
    (path := Path("prompts/en/terse.j2")).write_text(TERSE)
    return path


def test_a_witness_lowers_the_fact_that_it_disputes_and_suggests_another(server):
    reply = fgconf.ask("Where?", "m", witness="w")
    probes = [last_turn(body) for body in server.bodies if body["model"] == "w"]
    assert sorted(probes) == [
        "What is the author of Emma?",  # the trial
        "What is the director of Jaws?",
        "What is the place of birth of Steven Spielberg?",
    ]
    assert [triple.suggestion for triple in reply.triples] == [None, "Dayton"]
    alone = fgconf.ask("Where?", "m", method="witness", witness="w")
    beliefs = [math.exp(-0.2), (1 - math.exp(-0.1)) / 10]
    assert [triple.confidence for triple in alone.triples] == pytest.approx(beliefs)
    assert all(0 < t.confidence < b for t, b in zip(reply.triples, beliefs, strict=True))
    assert len(server.bodies) == 4


def test_ask_ask_async_and_check_give_the_same_recheck_from_the_same_replies(server, capfd):
    reply = asyncio.run(fgconf.ask_async("Where?", "m", method="recheck"))
    assert capfd.readouterr() == ("", "")
    assert fgconf.ask("Where?", "m", method="recheck") == reply
    Path("q.txt").write_text("Where?\n")
    triples = fgconf.check("q.txt", "m", method="recheck").triples
    assert list(triples["confidence"]) == pytest.approx([t.confidence for t in reply.triples])
    assert triples["suggestion"].dropna().tolist() == ["Dayton"]
    assert [body["model"] for body in server.bodies] == ["m"] * 3


def test_a_suggestion_shows_in_the_terminal_in_json_and_in_a_notebook_as_text(server, capsys):
    said = "<A&\x1b"
    server.reply = lambda body, seed: scripted(body, seed).replace("Dayton", said)
    assert main(["ask", "Where?", "--model", "m", "--witness", "w"]) == 0
    first, second, _ = capsys.readouterr().out.splitlines()
    assert ("witness" in first, second.endswith("[witness: <A& ]")) == (False, True)
    assert main(["ask", "Where?", "--model", "m", "--witness", "w", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["triples"][1]["suggestion"] == said
    assert "witness: <b>&lt;A&amp;" in fgconf.ask("Where?", "m", witness="w")._repr_html_()


def test_a_witness_elsewhere_gets_its_own_key_and_never_the_answerers(
    run, server, elsewhere, monkeypatch
):
    monkeypatch.setenv("OPENAI_API_KEY", "ours")
    monkeypatch.delenv("WITNESS_API_KEY", raising=False)
    assert run("--witness", "w", "--witness-base-url", elsewhere.url) == 0
    assert elsewhere.keys == {"Bearer unused"}
    monkeypatch.setenv("WITNESS_API_KEY", "theirs")
    assert run("--witness", "v", "--witness-base-url", elsewhere.url) == 0
    assert (server.keys, elsewhere.keys) == ({"Bearer ours"}, {"Bearer unused", "Bearer theirs"})
    assert (len(server.bodies), len(elsewhere.bodies)) == (1, 5)


def test_a_witness_that_fails_fails_the_question_and_the_samples_are_kept(run, server):
    refusal = error(400, "filtered", code="content_filter")
    server.fault = lambda body, _: refusal if "birth of" in last_turn(body) else None
    assert run("--witness", "w") == 1
    server.fault, sent = lambda *_: None, len(server.bodies)
    assert run("--witness", "w") == 0
    assert len(server.bodies) == sent + 1


def test_passages_that_support_a_fact_outweigh_the_witness(server, table):
    passage = "Spielberg was born in Cincinnati."
    reply = fgconf.ask("Where?", "m", context=passage, witness="w", checker="c")
    city = reply.triples[1]
    assert (city.verdict, city.quote, city.suggestion) == ("supported", "born in Cincinnati", None)
    assert city.confidence > 10 * fgconf.ask("Where?", "m", witness="w").triples[1].confidence
    assert not any(passage in str(body) for body in server.bodies if body["model"] == "w")
    Path("q.csv").write_text(f"question,context\nWhere?,{passage}\n")
    flags = "check q.csv --out out --model m --with-context --witness w --checker c"
    assert main(flags.split()) == 0
    assert float(table()[0]["evidence_confidence"]) == pytest.approx(city.confidence, abs=1e-3)


def test_given_replies_are_rechecked_by_a_witness_alone(server, table):
    replies = [usual_reply({}, 0)] * 3
    Path("q.json").write_text(json.dumps([{"question": "Where?", "replies": replies}]))
    assert main(["check", "q.json", "--out", "out", "--method", "recheck"]) == 2
    assert main(["check", "q.json", "--out", "out", "--witness", "w"]) == 0
    assert [row["suggestion"] for row in table("out/triples.csv")] == ["", "Dayton"]
    assert {body["model"] for body in server.bodies} == {"w"}


def test_a_method_from_a_file_scores_and_an_edit_costs_nothing(server, table, capsys):
    Path("mine.py").write_text(MINE)
    assert main(["ask", "Where?", "--model", "m", "--method", "mine.py:score"]) == 0
    assert [line[:4] for line in capsys.readouterr().out.splitlines()] == ["0.10", "0.10", "0.25"]
    Path("mine.py").write_text(MINE.replace("100", "50"), "utf-8-sig", newline="\r\n")
    reply = asyncio.run(fgconf.ask_async("Where?", "m", method="mine.py:score"))
    assert reply.evidence_confidence == 0.2
    Path("q.txt").write_text("Where?\n")
    assert main("check q.txt --out out --model m --method mine.py:score".split()) == 0
    assert float(table()[0]["evidence_confidence"]) == 0.2
    assert len(server.bodies) == 1


def test_a_prompt_and_a_temperature_replace_the_methods_own(run, server, template):
    assert run("--prompt", "terse", "--temperature", "1.2") == 0
    (body,) = server.bodies
    assert (body["messages"][0]["content"], body["temperature"], body["n"]) == (
        "Be terse.",
        1.2,
        10,
    )
    assert run("--method", "auto", "--temperature", "0") == 0
    assert (server.bodies[1]["temperature"], server.bodies[1].get("n", 1)) == (0, 1)


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ("--method label_prob --witness w", "asks no witness"),
        ("--witness-input-price 1", "asks no witness"),
        ("--witness w --checker c", "A checker reads passages"),
        ("--witness w --witness-base-url nowhere", "must look like"),
        ("--method absent.py:score", "no file absent.py"),
        ("--method mine.py:absent", "no function 'absent'"),
        ("--method mine.py", "FILE.py:FUNCTION"),
        ("--prompt absent", "no prompts/en/absent.j2"),
        ("--prompt HERE/plain.j2", "give its name alone"),
        ("--temperature nan", "from 0 to 2"),
        ("--method verb_1s --temperature 1", "takes no temperature"),
        ("--temperature 1 --no-temperature", "--no-temperature"),
    ],
)
def test_a_mistake_is_named_before_anything_is_paid_for(run, server, capsys, flags, words):
    Path("mine.py").write_text(MINE)
    shutil.copy(resources.find("prompts", "en", "plain.j2"), ".")
    assert run(*[flag.replace("HERE", str(Path.cwd())) for flag in flags.split()]) == 2
    assert words in capsys.readouterr().err
    assert server.bodies == []


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"Answer {{ question }} tersely.", "lacks {% block instructions %}"),
        (TERSE.replace("answer }}", "answer }").encode(), "terse.j2, line 4"),
        (TERSE.replace("{{ question", "{{ query").encode(), "'query' is undefined"),
        (TERSE.replace("{{ question }}", "").encode(), "does not show the question"),
        (TERSE.encode("utf-16"), "not UTF-8"),
    ],
)
def test_a_faulty_template_is_named(run, server, template, capsys, content, words):
    template.write_bytes(content)
    assert run("--prompt", "terse") == 2
    assert words in capsys.readouterr().err
    assert server.bodies == []
