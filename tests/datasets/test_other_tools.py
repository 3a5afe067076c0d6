"""Answers as evaluation tools and chat logs write them. The shapes follow each tool's source."""

import json
from pathlib import Path

import pandas as pd
import pytest

import fgconf
from fgconf import datasets
from fgconf.core.errors import InputError
from fgconf.datasets.user_files import answers

Q, R, PASSAGES = "When does it open?", "At nine.", ("It opens at nine.", "It shuts at five.")
EARLIER = [{"role": "user", "content": "Hello"}, {"role": "assistant", "content": "Hi."}]
CHAT = [*EARLIER, {"role": "user", "content": Q}, {"role": "assistant", "content": R}]


def saved(data, name="a.json"):
    Path(name).write_text(json.dumps(data))
    return name


def read(source, **columns):
    found = answers(source, columns=columns)
    return [(a.question.question, a.response, a.question.context) for a in found]


def every_form(record):
    frame = pd.DataFrame([record])
    frame.to_csv("a.csv", index=False)
    return [[record], frame, "a.csv", saved(record, "a.jsonl"), saved([record])]


def test_ragchecker(folder):
    result = {"query_id": "007", "query": Q, "gt_answer": "Nine", "response": R}
    result["retrieved_context"] = [{"doc_id": None, "text": text} for text in PASSAGES]
    result["response_claims"] = [["It", "opens at", "nine"]]
    name = saved({"results": [result], "metrics": {"overall_metrics": {}}})
    assert read(name) == [(Q, R, PASSAGES)]
    assert answers(name)[0].claims == (("It", "opens at", "nine"),)
    (question,) = datasets.load(name, with_context=True)
    assert (question.id, question.answer, question.context) == ("007", "Nine", PASSAGES)
    assert [answer.question.id for answer in answers([result, result])] == ["1", "2"]


@pytest.mark.parametrize(
    ("joined", "passages"),
    [
        ("|".join(PASSAGES), PASSAGES),
        ("deepeval_source=a.md,deepeval_context=One.|Two.", ("a.md: One.", "Two.")),
        (
            "Home | Hours|Fees:\n|a|b|\n|-|-|\nEnd|x",
            ("Home | Hours", "Fees:\n|a|b|\n|-|-|\nEnd", "x"),
        ),
    ],
)
def test_deepevals_csv_and_json_lines(folder, joined, passages):
    record = {"input": Q, "actual_output": R, "retrieval_context": joined, "context": "Ideal|Too"}
    for source in every_form(record):
        assert read(source) == [(Q, R, passages)]
        assert datasets.load(source, with_context=True)[0].context == passages
    assert read([record | {"retrieval_context": None}]) == [(Q, R, ("Ideal", "Too"))]


def test_bars_stay_in_other_files():
    assert read([{"response": R, "context": "a|b"}]) == [("", R, ("a|b",))]


@pytest.mark.parametrize("is_latest", [False, True])
def test_deepevals_test_run(folder, is_latest):
    case = {"name": "a", "input": Q, "actualOutput": R, "retrievalContext": PASSAGES}
    chat = {"name": "b", "turns": [*CHAT[:-1], CHAT[-1] | {"retrievalContext": PASSAGES}]}
    run = {"testCases": [case], "conversationalTestCases": [chat], "metricsScores": [{"a": 1}]}
    assert read(saved({"testRunData": run} if is_latest else run)) == [(Q, R, PASSAGES)] * 2


@pytest.mark.parametrize(
    "record",
    [
        {"messages": [{"role": "system", "content": "Be kind."}, *CHAT], "contexts": PASSAGES},
        {"messages": [*CHAT, {"role": "user", "content": "Thanks"}], "contexts": [*PASSAGES]},
        {"messages": CHAT[:-1], "response": R, "contexts": [*PASSAGES]},
        {"messages": EARLIER, "question": Q, "response": R, "contexts": [*PASSAGES]},
        {"messages": 4, "question": Q, "response": R, "contexts": [*PASSAGES]},
        {
            "messages": [CHAT[2], {"role": "assistant", "content": [{"type": "text", "text": R}]}],
            "contexts": [*PASSAGES],
        },
        {
            "user_input": [
                {"content": Q, "type": "human"},
                {"content": "", "type": "ai", "tool_calls": [{"name": "find", "args": {}}]},
                *({"content": text, "type": "tool"} for text in PASSAGES),
                {"content": R, "type": "ai"},
            ]
        },
    ],
)
def test_the_last_answer_of_a_conversation_is_audited(folder, record):
    for source in every_form(json.loads(json.dumps(record))):
        assert read(source) == [(Q, R, PASSAGES)]


def test_a_conversation_under_any_heading_or_with_no_answer():
    assert read([{"log": CHAT}], response="log") == [(Q, R, ())]
    assert read([{"log": CHAT}], conversation="log") == [(Q, R, ())]
    assert read([{"messages": CHAT[2:3]}]) == [(Q, "", ())]
    with pytest.raises(InputError, match="item 2: a conversation is a list"):
        read([{"messages": CHAT}, {"messages": "Hello"}])
    with pytest.raises(InputError, match="only `audit` reads"):
        datasets.load([{"user_input": CHAT}])


def test_nested_fields(folder):
    hits = [{"doc": {"body": text}} for text in PASSAGES]
    record = {"in": {"q": Q}, "out": {"choices": [{"text": R}, {"text": "No."}], "hits": hits}}
    columns = {"question": "in.q", "response": "out.choices.0.text", "context": "out.hits.doc.body"}
    for source in every_form(record):
        assert read(source, **columns) == [(Q, R, PASSAGES)]
    assert read([{"response": R, "a.b": "flat", "a": {"b": "x"}}], context="a.b")[0][2] == ("flat",)
    with pytest.raises(InputError, match=r"no column `out\.docs`"):
        read([record], **columns | {"context": "out.docs"})


PLAN = {"店": "東京", "fee": {"adult": 1200, "days": ["月", "火"]}, "note": None}
SHOWN = "店: 東京\nfee: (adult: 1200, days: (月, 火))"


@pytest.mark.parametrize(
    ("context", "passage"),
    [
        ([PLAN], SHOWN),
        (json.dumps(PLAN), SHOWN),
        ([json.dumps(PLAN)], SHOWN),
        ([{"content": json.dumps(PLAN)}], SHOWN),
        ([{"title": "Plan", "content": {"店": "東京"}}], "title: Plan\ncontent: (店: 東京)"),
        ([json.dumps({"name": "店", "text": "東京"})], "name: 店\ntext: 東京"),
        (json.dumps({"店": "東京😀"})[:-8], '{"店": "東京?'),
        (json.dumps("東京"), "東京"),
        (r"Open C:\users", r"Open C:\users"),
    ],
)
def test_passages_in_json_become_readable(folder, context, passage):
    for source in every_form({"response": R, "context": context}):
        assert read(source) == [("", R, (passage,))]


def test_an_object_is_a_passage_and_text_without_escapes_stays_as_typed():
    rows = [{"response": R, "context": context} for context in (PLAN, '{"店": "東京"}')]
    assert read(rows) == [("", R, (SHOWN,)), ("", R, ('{"店": "東京"}',))]


def test_audit_takes_a_list_of_dicts(server):
    server.reply = lambda body, _seed: "1 | supported | 0.9 | It opens at nine."
    found = fgconf.audit([{"messages": CHAT, "contexts": PASSAGES}], checker="checker")
    assert found.triples["verdict"].tolist() == ["supported"]
    assert PASSAGES[1] in str(server.bodies) and "Hi." not in str(server.bodies)


def test_check_takes_a_list_of_dicts(folder):
    rows = [{"id": 7, "question": Q, "gold": "nine", "reply": "Answer: nine"}]
    found = fgconf.check(rows, out="out").questions
    assert (found["id"].tolist(), found["answer_correct"].tolist()) == (["7"], [True])
    for bad, words in (([], "the list is empty"), (None, "a list of dicts")):
        with pytest.raises(InputError, match=words):
            fgconf.check(bad)
