import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fgconf.core.errors import InputError
from fgconf.core.records import Reply
from fgconf.parsing import parse_confidences, parse_reply
from fgconf.parsing.confidences import SCALE
from fgconf.parsing.triples import format_triple

CASES = Path(__file__).parents[1] / "cases" / "replies.jsonl"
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


seeded = settings(derandomize=True, max_examples=200, deadline=None, database=None)
ONE, TWO = "Triple 1: (a, b, c)", "Triple 2: (d, e, f)"


@pytest.mark.parametrize(
    "text",
    [
        f"{ONE} {TWO} Answer: X",
        "Triple 1:\n(a, b, c)\nTriple 2:\nd, e, f\nAnswer:\n\n```\nX\n```",
        "Triples: (a, b, c), (d, e, f)\nAnswer - X",
        "Evidence: [(a, b, c), (d, e, f)]\nTherefore, the answer is X",
        "1. Triple 1: `(a, b, c)`\n2) **Triple 2**: **(d, e, f)**.\n*Answer: X*",
        "### Triple 1\n(a, b, c)\n### Triple 2\n[d, e, f]\n### Final Answer\n> X",
        "Triple 1: a | b | c\nTriple 2: <d, e, f>\n__Answer:__ _X_<|im_end|>",
        "Step 1: ('a', 'b', 'c')\nStep 2: ((d, e, f))\nAnswer: \"X\".",
        "【トリプル1】（a，b，c）\nトリプル②：（d、e、f）\n答え：「X」。",
        "Triple 1: (a, b, c\nTriple 2: d, e, f)\nAnswer: X",
        f"Question: Who?\n{ONE}\n{TWO}\n(Note: sure, I think, of both)\nAnswer: X",
        f"Thought: From {ONE}, Answer: Y.\n(d, e, f)\n{ONE}\n{TWO}\nAnswer: X",
        f"Thought: So {ONE} and {TWO}. Answer: X",
        f"Answer: X\n{ONE}\n{TWO}\n\nQuestion: Who?\nAnswer: Y",
        f"Answer: Let me see.\n{ONE}\n{TWO}\nAnswer: X",
        f"{ONE}\n{TWO}\nAnswer: XY\nFinal answer: X",
        f"{ONE}\n{TWO}\nAnswer: X\nTriple 1: (g, h, i)\nAnswer: Y",
        f"{ONE}\n{TWO}\nAnswer: X\n{ONE}\n{TWO}\nAnswer: X",
        f"Triple 1: (g, h, i)\n</think>\n{ONE}\n{TWO}\nAnswer: X",
        f"{ONE}\n{TWO}\nAnswer: X\n<think>\nFinal answer: Y",
    ],
)
def test_layouts(text):
    reply = parse_reply(text)
    assert (fields(reply), reply.answer) == ([("a", "b", "c"), ("d", "e", "f")], "X")


@pytest.mark.parametrize(
    "text",
    ["", f"<think>\n{ONE}\nAnswer: X", "Triple 1: (a, b)", "Triple 1: (a, , c)", "Answer: ...",
     "Triple 1: (a, b, Cinc", "Answer: **", "Evidence: I looked, twice, and found none."],
)  # fmt: skip
def test_nothing_is_made_up(text):
    assert parse_reply(text, "numeric") == Reply()


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("(O'Neil, height, 6'2\")", ("O'Neil", "height", "6'2\"")),
        ('(12" single, unlike, 7")', ('12" single', "unlike", '7"')),
        ("('Til Tuesday, genre, rockin')", ("'Til Tuesday", "genre", "rockin'")),
        ('("Weird Al" Yankovic, song, "Eat It")', ('"Weird Al" Yankovic', "song", "Eat It")),
        ("(“Paris, Texas”, b, c)", ("Paris, Texas", "b", "c")),
        ("（『あ、い』、b、「う、え」）", ("あ、い", "b", "う、え")),
        ("(あ、い，b，c)", ("あ、い", "b", "c")),
        ("(1,000 Ways, year,1961)", ("1,000 Ways", "year", "1961")),
        ("(**M*A*S*H**, b, Sagittarius A*)", ("M*A*S*H", "b", "Sagittarius A*")),
        ("((500) Days, b, c)", ("(500) Days", "b", "c")),
        ("(Titanic (film, b, c)", ("Titanic (film", "b", "c")),
        ("(Smile :), b, c)", ("Smile :)", "b", "c")),
        ("(a, b, Queen (band)", ("a", "b", "Queen (band)")),
        ("(The Answer: Two, b, c)", ("The Answer: Two", "b", "c")),
    ],
)
def test_fields(written, expected):
    assert fields(parse_reply(f"Triple 1: {written}\nAnswer: X")) == [expected]


@pytest.mark.parametrize(
    ("after", "expected"),
    [
        (" .9.", 0.9), (" 1", 1.0), (", 7%", 0.07), (" 0,9", 0.9), ("\nConfidence: 0.9", 0.9),
        ("\n**0.9**", 0.9), (" since 1946, confidence = 0.9", 0.9), (" 90% confident", 0.9),
        ("\nTriple 1 confidence: 0.9", 0.9), ("\nConfidence (Triple 1): 0.9", 0.9),
        (" 1.5", None), (" 85", None), (" -0.2", None), (" 150%", None), (" 0.00-1.00", None),
        (" 1/2", None), (" [confidence]", None), (" Likely", None), (" " + "9" * 5000, None),
    ],
    ids=lambda value: str(value)[:40],
)  # fmt: skip
def test_triple_scores(after, expected):
    reply = parse_reply(f"{ONE}{after}\nAnswer: X", "numeric")
    assert (fields(reply), scores(reply)) == ([("a", "b", "c")], [expected])
    assert reply.confidence is None


def test_a_score_may_be_a_fourth_field_or_follow_bare_fields():
    text = "Triple 1: (a, b, c, 0.9)\nTriple 2: d, e, f 0.8\nTriple 3: (g, h, Version 0.7)"
    reply = parse_reply(text, "numeric")
    assert [triple.object for triple in reply.triples] == ["c", "f", "Version 0.7"]
    assert scores(reply) == [0.9, 0.8, None]


@pytest.mark.parametrize(
    ("stated", "answer", "score"),
    [
        ("0.5", "0.5", None), ("1", "1", None), ("50%", "50%", None), ("50% 90%", "50%", 0.9),
        ("1\nProbability: 1", "1", 1.0), ("about 50%", "about 50%", None),
        ("Apollo 1", "Apollo 1", None), ("Web 2.0", "Web 2.0", None), ("YES 1", "YES", 1.0),
        ("X 1.5", "X", None), ("X -0.2", "X", None), ("X\nProbability: 85", "X", None),
        ("X (Confidence 0.8)", "X", 0.8), ("X with 80% confidence", "X", 0.8),
        ('"X", 0.8. It is well known.', "X", 0.8), ("X 0.8 (born in 1946)", "X", 0.8),
        ("The Perfect Score 0.8", "The Perfect Score", 0.8), ("X 0.8\nConfidence: 0.8", "X", 0.8),
        ("X 0.8\nFinal answer: X", "X", 0.8),
        ("Version 0.9\nProbability: 0.8", "Version 0.9", 0.8), ("東京0.8", "東京", 0.8),
        ("東京、確信度は0.8です。", "東京", 0.8), ("東京\n確率：０．８", "東京", 0.8),
        ("Love Is the Answer: Two 0.8", "Love Is the Answer: Two", 0.8),
    ],
)  # fmt: skip
def test_numeric_answers(stated, answer, score):
    reply = parse_reply(f"Answer: {stated}", "numeric")
    assert (reply.answer, reply.confidence) == (answer, score)


@pytest.mark.parametrize(
    ("stated", "answer", "score"),
    [("Paris 85", "Paris", None), ("Paris 1", "Paris", 1.0), ("Mach 0.8", "Mach 0.8", None)],
)
def test_the_evidence_shows_where_the_answer_ends(stated, answer, score):
    reply = parse_reply(f"Triple 1: (Paris, b, Mach 0.8) 0.9\nAnswer: {stated}", "numeric")
    assert (reply.answer, reply.confidence) == (answer, score)


@pytest.mark.parametrize(
    ("stated", "answer", "score"),
    [
        ("Highly Likely", "Highly Likely", None), ("The Likely Lads", "The Likely Lads", None),
        ("The Likely Lads Unlikely", "The Likely Lads", 0.25), ("X Not Likely", "X", None),
        ("X Likely (0.9)", "X", 0.6), ("X 0.9", "X", None),
        ("X\nAnswer Confidence: Likely", "X", 0.6), ("東京\n回答確信度: ほぼ確実", "東京", 0.95),
    ],
)  # fmt: skip
def test_linguistic_answers(stated, answer, score):
    reply = parse_reply(f"Answer: {stated}", "linguistic")
    assert (reply.answer, reply.confidence) == (answer, score)


@pytest.mark.parametrize("language", ["en", "ja"])
def test_every_phrase_of_the_scale(language):
    values = [0.95, 0.85, 0.75, 0.65, 0.6, 0.55, 0.5, 0.35, 0.25, 0.2, 0.15, 0.1, 0.05]
    for phrase, value in zip(SCALE[language], values, strict=True):
        reply = parse_reply(f"{ONE} {phrase}\nAnswer: X {phrase}", "linguistic")
        assert (scores(reply), reply.answer, reply.confidence) == ([value], "X", value)


@pytest.mark.parametrize(
    ("line", "expected"),
    [("Confidence: 0.7", 0.7), ("**Overall confidence (0-1):** 70%", 0.7),
     ("全体の確信度：\n0.7", 0.7), ("", None)],
)  # fmt: skip
def test_a_chain_has_one_score(line, expected):
    reply = parse_reply(f"{ONE} 0.3\n{TWO}\n{line}\nAnswer: X 0.9", "chain")
    assert (scores(reply), reply.confidence) == ([expected, expected], 0.9)


def test_scores_that_were_not_asked_for_are_not_read():
    reply = parse_reply(f"{ONE} 0.9\nAnswer: X\nConfidence: 0.8")
    assert (scores(reply), reply.confidence) == ([None], None)


def test_unknown_kind_of_confidence():
    with pytest.raises(InputError, match="'verbal'"):
        parse_reply("Answer: X", "verbal")


def test_spans_are_offsets_into_the_original_text():
    text = "<think>㍻ (x, y, z)</think>\r\n"
    text += "- **トリプル１：**（ｶﾞ，b， 「Ｃ、d」）　０．９\r\n**回答: 😀Ｃ 0.8**\r\n"
    reply = parse_reply(text, "numeric")
    (triple,) = reply.triples
    assert text[slice(*triple.span)] == "（ｶﾞ，b， 「Ｃ、d」）"
    assert text[slice(*triple.object_span)] == triple.object == "Ｃ、d"
    assert text[slice(*reply.answer_span)] == reply.answer == "😀Ｃ"


PIECES = [
    *"()（）,，、\"'「」[]*: \n\0\ud800a1",
    "Triple 1:",
    "Answer:",
    "0.9",
    "Likely",
    "<think>",
    ONE,
]


@seeded
@given(
    st.text() | st.lists(st.sampled_from(PIECES), min_size=5).map("".join),
    st.sampled_from([None, "numeric", "linguistic", "chain"]),
)
def test_any_text_gives_a_consistent_reply(text, confidence):
    reply = parse_reply(text, confidence)
    for triple in reply.triples:
        assert triple.span[0] <= triple.object_span[0] < triple.object_span[1] <= triple.span[1]
        assert text[slice(*triple.object_span)] == triple.object
    assert reply.answer == (text[slice(*reply.answer_span)] if reply.answer_span else None)
    assert all(score is None or 0 <= score <= 1 for score in [*scores(reply), reply.confidence])


@pytest.mark.parametrize(
    ("triple", "expected"),
    [
        (("Queen (band, UK)", "b", "May 4, 1961"), "(Queen (band, UK), b, May 4, 1961)"),
        (("Paris, Texas", "b, or c", "d"), '("Paris, Texas", "b, or c", d)'),
        (("a", "b", "Smile :)"), '(a, b, "Smile :)")'),
        (("a (b", "c", "d"), '("a (b", c, d)'),
        (('7", 12"', "b", "c"), '(“7", 12"”, b, c)'),
    ],
)
def test_format_triple_quotes_only_where_needed(triple, expected):
    assert format_triple(*triple) == expected


FIELD = st.text("ab1 ,，、()（）[]'\":", max_size=8).map(lambda inside: f"x{inside}y")


@seeded
@given(st.tuples(FIELD, FIELD, FIELD))
def test_formatted_triples_parse_back(triple):
    reply = parse_reply(f"Triple 1: {format_triple(*triple)} 0.9", "numeric")
    assert (fields(reply), scores(reply)) == ([triple], [0.9])


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Triple 1: 0.9\nTriple 2: 0.8\nAnswer: 0.7", [0.9, 0.8, 0.7]),
        ("Triple 1: 0.9, Triple 2: 0.8, Answer: 0.7", [0.9, 0.8, 0.7]),
        ("**Answer confidence:** 70%\nTriple 2 confidence: 0.8", [None, 0.8, 0.7]),
        ("トリプル1確信度: 0.9\nトリプル２の確信度：０．８\n回答確信度: 0.7", [0.9, 0.8, 0.7]),
        ("1. 0.9\n2. 0.8\n3. 0.1\nAnswer: [0.7]", [0.9, 0.8, 0.7]),
        (f"{ONE} 0.9\n{TWO}\nConfidence: 0.8\nAnswer: Apollo 1 0.7", [0.9, 0.8, 0.7]),
        (f"{TWO} 0.8\nAnswer: Apollo 1", [None, 0.8, None]),
        ("Triple 1: 9\nAnswer: -1", [None, None, None]),
        ("I cannot say.", [None, None, None]),
    ],
)
def test_scores_from_a_second_turn(text, expected):
    first = parse_reply(f"{ONE} 0.1\n{TWO} 0.1\nAnswer: Apollo 1 0.1", "numeric")
    reply = parse_confidences(text, first)
    assert [*scores(reply), reply.confidence] == expected
    assert (fields(reply), reply.answer) == (fields(first), "Apollo 1")
    assert reply.triples[1].span == first.triples[1].span
