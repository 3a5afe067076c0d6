"""Replies in other dress than the prompt's: drafts, tokens, LaTeX, stock sentences and JSON."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fgconf.core.records import Reply
from fgconf.parsing import parse_confidences, parse_reply

EMMA, BORN = ("Emma", "author", "Jane Austen"), ("Jane Austen", "birthplace", "Steventon")
REPLY = "Triple 1: (Emma, author, Jane Austen)\nAnswer: Jane Austen"
DRAFT = "Draft:\nTriple 1: (Emma, author, Anne Bronte)\nAnswer: Anne Bronte\nThat is wrong."
DRAFT_MARKS = [
    ("analysis", "assistantfinal"), ("[THINK]", "[/THINK]"), ("<reasoning>", "</reasoning>"),
    ("◁think▷", "◁/think▷"), ("<seed:think>", "</seed:think>"), ("<thought>", "</thought>"),
    ("<|channel|>analysis<|message|>", "<|end|><|start|>assistant<|channel|>final<|message|>"),
    ("<|begin_of_thought|>", "<|end_of_thought|>"), ("<|START_THINKING|>", "<|END_THINKING|>"),
    ("<|channel>thought\n", "<channel|>"),
]  # fmt: skip


def fields(reply):
    return [(triple.subject, triple.relation, triple.object) for triple in reply.triples]


@pytest.mark.parametrize(("opener", "closer"), DRAFT_MARKS)
def test_a_draft_is_not_the_reply(opener, closer):
    for text in (opener + DRAFT + closer + REPLY, DRAFT + closer + REPLY):
        reply = parse_reply(text)
        assert (fields(reply), reply.answer) == ([EMMA], "Jane Austen")
        assert reply.answer_span == (len(text) - len("Jane Austen"), len(text))
    assert parse_reply(opener + DRAFT) == Reply()


@pytest.mark.parametrize("heading", ["Analysis:", "analysis: easy", "Analysis", "[Reasoning]"])
def test_a_heading_opens_no_draft(heading):
    assert fields(parse_reply(f"{heading}\n{REPLY}")) == [EMMA]


@pytest.mark.parametrize(
    "token",
    ["<end_of_turn>", "<eos>", "<｜end▁of▁sentence｜>", "<|return|>", "[|endofturn|]", "<turn|>"],
)
def test_end_tokens(token):
    reply = parse_reply(f"{REPLY} 0.8{token}", "numeric")
    assert (reply.answer, reply.confidence) == ("Jane Austen", 0.8)


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("**Final Answer**\n\\[\n\\boxed{1815}\n\\]", "1815"), ("Answer: $\\boxed{1815}$", "1815"),
        ("Answer: \\boxed{\\text{Yes}}", "Yes"), ("So it is $\\boxed{7}$.", "7"),
        ("Answer: The year is:\n$$\n\\boxed{7}\n$$", "7"), ("Answer: \\(7\\)", "7"),
        ("Final Answer: The final answer is $\\boxed{7}$. I hope so.", "7"),
        ("Answer: \\boxed{1{,}200\\ \\text{km}}", "1,200 km"), ("Answer: X\n\\boxed{Y}", "X"),
        ("Answer: \\boxed{A} and \\boxed{B}", "A and B"), ("Answer: $5 to $10", "$5 to $10"),
        ("<answer>X</answer>", "X"), ("Answer: <answer>\nX\n</answer>", "X"),
        (f"<answer>\n{REPLY}\n</answer>", "Jane Austen"), ("<final_answer>X</final_answer>", "X"),
        ("finalAnswer: X", "X"),
        ("Answer: The answer is yes", "yes"), ("Answer: The correct answer is: **X**.", "X"),
        ("Answer: The answer is\nX", "X"), ("Answer: The Answer Is Yes", "The Answer Is Yes"),
        ("Answer: 新海誠です。", "新海誠"), ("回答: 答えは「新海誠」です。", "新海誠"),
        ("したがって、答えは新海誠です。", "新海誠"), ("回答: 『ヒロシです』", "ヒロシです"),
        ("回答: 『ヒロシです』です。", "ヒロシです"), ("回答: 吾輩は猫である", "吾輩は猫である"),
        ("回答: 答えは風の中", "答えは風の中"), ("回答: 君が好きです", "君が好きです"),
        ("(ヒロシ, 著書, ヒロシです)\n回答: ヒロシです。", "ヒロシです。"),
        ("(寅さん, 作品, 男はつらいよ)\n回答: 男はつらいよです。", "男はつらいよ"),
    ],
)  # fmt: skip
@pytest.mark.parametrize("confidence", [None, "numeric"])
def test_wrapped_answers(text, answer, confidence):
    reply = parse_reply(text, confidence)
    assert (reply.answer, reply.confidence) == (answer, None)


@pytest.mark.parametrize(
    ("text", "answer", "score"),
    [
        ("Answer: \\boxed{0.5}", "0.5", None), ("Answer: $\\boxed{0.5}$ 0.8", "0.5", 0.8),
        ("Answer: The answer is 0.5", "0.5", None), ("Answer: The answer is no 0.8", "no", 0.8),
        ("回答: 新海誠です。 0.8", "新海誠", 0.8), ("Answer: $7$ (0.8)", "7", 0.8),
        ("<answer>X</answer><confidence>0.8</confidence>", "X", 0.8),
    ],
)  # fmt: skip
def test_wrapped_answers_with_scores(text, answer, score):
    reply = parse_reply(text, "numeric")
    assert (reply.answer, reply.confidence) == (answer, score)
    assert text[slice(*reply.answer_span)] == answer


def objects(*keys):
    return [dict(zip(keys, triple, strict=True)) for triple in [(*EMMA, 0.9), (*BORN, 0.7)]]


JSON_REPLIES = [
    {"triples": objects("subject", "predicate", "object", "confidence"),
     "answer": "Steventon", "confidence": 0.8},
    {"confidence": "80%", "answer": "Steventon", "question": "Where?",
     "evidence": objects("head", "relation", "tail", "score")},
    {"トリプル": objects("主語", "関係", "目的語", "確信度"),
     "回答": "Steventon", "回答確信度": 0.8},
    {"reasoning": "Answer: Bath", "triples": [[*EMMA, 0.9], [*BORN, 0.7]],
     "final_answer": {"value": "Steventon", "confidence": 0.8}},
    {"triples": [{"confidence": 0.9, "triple": EMMA}, {"confidence": 0.7, "triple": BORN}],
     "answer": ["Steventon"], "answerConfidence": 0.8},
    {"triples": [f"({', '.join(EMMA)})", f"({', '.join(BORN)})"],
     "triple_confidences": [0.9, 0.7], "answer": "Steventon 0.8"},
]  # fmt: skip


@pytest.mark.parametrize("value", JSON_REPLIES)
def test_json_replies(value):
    pretty = json.dumps(value, indent=2, ensure_ascii=False)
    for text in (json.dumps(value), f"Here it is:\n```json\n{pretty}\n```", repr(value)):
        reply = parse_reply(text, "numeric")
        assert (fields(reply), reply.answer, reply.confidence) == ([EMMA, BORN], "Steventon", 0.8)
        assert [triple.confidence for triple in reply.triples] == [0.9, 0.7]
        assert text[slice(*reply.answer_span)] == "Steventon"
        assert text[slice(*reply.triples[0].object_span)] == "Jane Austen"


@pytest.mark.parametrize("value", JSON_REPLIES)
def test_json_that_is_cut_off_gives_only_what_was_finished(value):
    text = json.dumps(value, indent=1, ensure_ascii=False)
    for length in range(len(text)):
        reply = parse_reply(text[:length], "numeric")
        assert fields(reply) in ([], [EMMA], [EMMA, BORN])
        assert [triple.confidence for triple in reply.triples] in (
            [], [None], [0.9], [None, None], [0.9, None], [0.9, 0.7]
        )  # fmt: skip
        assert (reply.answer, reply.confidence) in (
            (None, None), ("Steventon", None), ("Steventon", 0.8)
        )  # fmt: skip


def test_json_escapes_are_decoded_and_spans_stay_raw():
    text = json.dumps({"triples": [['A "B", C', "監督", "新海誠"]], "answer": "新海誠"})
    reply = parse_reply(text)
    assert (fields(reply), reply.answer) == ([('A "B", C', "監督", "新海誠")], "新海誠")
    assert text[slice(*reply.answer_span)] == r"\u65b0\u6d77\u8aa0"


@pytest.mark.parametrize(
    ("value", "answer"), [("1815", "1815"), ("null", None), ('""', None), ('["A", "B"]', "A, B")]
)
def test_json_answers(value, answer):
    assert parse_reply(f'{{"answer": {value}}}\nHope that helps.').answer == answer


def test_json_among_lines():
    text = 'Triple 1: {"subject": "Emma", "relation": "author", "object": "Jane Austen"}\nAnswer: X'
    reply = parse_confidences('{"triple_1": 0.9, "answer": 0.7}', parse_reply(text))
    assert (fields(reply), reply.answer) == ([EMMA], "X")
    assert (reply.triples[0].confidence, reply.confidence) == (0.9, 0.7)


PIECES = [
    *"{}[](),:\"'\\$ \n｛＂a", '{"answer":', '{"triples":[', '"a"', '["a","b","c"]', "Answer:",
    "\\boxed{", "<answer>", "<eos>", "です。", "The answer is", "1. ", "(A, Jr., b, C)", "0.9",
]  # fmt: skip


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(st.lists(st.sampled_from(PIECES), min_size=4).map("".join))
def test_any_mixture_has_spans_within_the_text(text):
    reply = parse_reply(text, "numeric")
    spans = [reply.answer_span] if reply.answer_span else []
    spans += [span for triple in reply.triples for span in (triple.span, triple.object_span)]
    assert all(0 <= start < end <= len(text) for start, end in spans)
