import json
from pathlib import Path

import pytest

from fgconf.normalization import normalize
from fgconf.parsing import parse_reply

CASES = Path(__file__).parent / "cases" / "replies.jsonl"
REPLIES = [json.loads(line) for line in CASES.read_text(encoding="utf-8").splitlines()]


def fields(reply):
    return [(triple.subject, triple.relation, triple.object) for triple in reply.triples]


def scores(reply):
    return [triple.confidence for triple in reply.triples]


@pytest.mark.parametrize("case", REPLIES, ids=lambda case: case["id"])
def test_model_labelled_replies(case):
    reply = parse_reply(case["reply"], None if case["kind"] == "plain" else case["kind"])
    assert fields(reply) == [tuple(triple) for triple in case["triples"]]
    assert scores(reply) == case["triple_confidences"]
    assert (reply.answer, reply.confidence) == (case["answer"], case["answer_confidence"])
