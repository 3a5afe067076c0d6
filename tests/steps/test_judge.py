"""The model judge, against a scripted server."""

import json
from functools import partial

import pytest
from fake_endpoint import error

from fgconf import parse_reply
from fgconf.core.errors import InputError
from fgconf.core.model import Model
from fgconf.core.records import Fact, Question
from fgconf.datasets import labels
from fgconf.sampling import Sampler
from fgconf.sampling.store import Store
from fgconf.scoring.grading import grade
from fgconf.steps.driver import Rounds
from fgconf.steps.judge import Judge

QUESTION = Question("1", "Who?", "Ohio", (Fact("a", "r", "b"), Fact("b", "r", "Ohio")))
REWORDED = "Triple 1: (b, rel, Ohio)\nTriple 2: (a, rel, x)\nAnswer: Ohio"


def verdict(*pairs):
    entries = [
        {"type": "pred", "index": index, "matched_index": match, "score": score}
        for index, (match, score) in enumerate(pairs, 1)
    ]
    return json.dumps({"results": entries})


def call(arguments):
    return {"content": None, "tool_calls": [{"function": {"name": "f", "arguments": arguments}}]}


def judged(text, question=QUESTION):
    judge, reply = Judge(Model(name="judge")), parse_reply(text)
    with Store() as store:
        return Rounds(partial(judge.step, question), [reply], Sampler(store)).finish()[0]


def test_exact_matches_and_yes_no_need_no_call(server):
    grade = judged("Triple 1: （a, r, B）\nTriple 2: (b, r, Ohio)\nAnswer: ohio.")
    assert (grade.answer, grade.triples) == (True, (True, True))
    assert judged("Answer: Indeed", Question("1", "Is it?", "YES")).answer is False
    assert not server.bodies


def test_the_call_is_forced_and_the_verdict_is_stored(server):
    server.reply = lambda *_: call(verdict((2, 1), (1, 0)))
    assert judged(REWORDED).triples == judged(REWORDED).triples == (True, False)
    (body,) = server.bodies
    assert (body["tool_choice"]["function"]["name"], body["temperature"]) == ("evaluate_triples", 0)


def test_other_answers_are_judged_by_meaning(server):
    server.reply = lambda *_: call('{"equivalent": true}')
    assert judged("Answer: the Buckeye State").answer is True


@pytest.mark.parametrize("refuses", [False, True])
def test_a_server_without_forced_calls_gets_a_schema(server, refuses):
    server.fault = lambda body, _: (
        error(400, "does not support tools") if refuses and "tools" in body else None
    )
    server.reply = lambda body, _: (
        verdict((2, 1), (None, 0)) if "response_format" in body else "Hm."
    )
    assert judged(REWORDED).triples == judged(REWORDED).triples == (True, False)
    assert ["tools" in body for body in server.bodies] == [True, False]


@pytest.mark.parametrize(
    ("invalid", "kept"),
    [
        ("{", (None, None)),
        ("[]", (None, None)),
        (verdict((1, 1), (1, 1)), (None, None)),
        (verdict((1, 1), (2, 0)).replace('"index": 1', '"index": 0').replace('x": 2', 'x": 1'),
         (None, None)),
        (verdict((1, 1)), (True, None)),
        (verdict((1, 1), (2, "??")), (True, None)),
        (verdict((3, 1), (1, 0)), (None, False)),
        (verdict((None, 1), (1, 0)), (None, False)),
        (verdict((1, 0.5), (2, 1)), (None, True)),
        (verdict(([1], 1), (2, 1)), (None, True)),
    ],
)  # fmt: skip
def test_an_invalid_verdict_is_asked_again_and_then_its_valid_entries_kept(server, invalid, kept):
    server.reply = lambda *_: call(invalid)
    grade = judged(REWORDED)
    assert grade.triples == kept
    assert grade.spurious is (True if False in kept else None)
    assert len(server.bodies) == 3
    assert "invalid" in server.bodies[-1]["messages"][-1]["content"]


def test_a_corrected_verdict_counts(server):
    server.reply = lambda *_: call("{" if len(server.bodies) == 1 else verdict((2, 1), (1, 1)))
    assert judged(REWORDED).spurious is False


def test_a_gold_date_among_labels_is_read_as_in_a_question_file(folder):
    path = folder / "labels.csv"
    path.write_text("question;gold;answer;label\nWhen?;01.10.1964;1 October 1964;yes\n")
    (case,) = labels.load(str(path))
    assert grade(case.question, case.reply).answer is True
    path.write_text(path.read_text().replace(".", "/"))
    with pytest.raises(InputError, match="line 2: 01/10/1964 could be day or month first"):
        labels.load(str(path))
