"""The inputs of cases/faults.jsonl that go from a user's file or reply to a grade, end to end.

Those for `parse_reply` and for servers are with their parts' tests.
"""

import json
from pathlib import Path

import pandas as pd
import pytest

import fgconf

LINES = (Path(__file__).parent / "cases" / "faults.jsonl").read_text(encoding="utf-8").splitlines()


def cases(key):
    found = [case for case in map(json.loads, LINES) if key in case["input"]]
    return pytest.mark.parametrize("case", found, ids=[case["kind"] for case in found])


@cases("gold")
def test_an_answer_is_graded(folder, case):
    given = case["input"]
    row = {"question": "Q?", "answer": given["gold"], "reply1": f"Answer: {given['answer']}"}
    graded = fgconf.check(pd.DataFrame([row])).questions["answer_correct"]
    assert graded.tolist() == [case["expected"]["answer_correct"]]


@cases("samples")
def test_samples_vote_together(case):
    assert fgconf.score(case["input"]["samples"]).confidence == case["expected"]["confidence"]


@cases("name")
def test_a_file_is_read(server, case):
    given = case["input"]
    server.reply = lambda *_: given["reply"]
    Path(given["name"]).write_text(given["text"].replace("@PAD@", "x" * given.get("pad", 0)))
    run = fgconf.check(given["name"], "m")
    for column, values in case["expected"].items():
        assert (run.triples if column == "correct" else run.questions)[column].tolist() == values
