"""Other tools' files: which column is the question, the gold and the passages, and who is told."""

import json
from pathlib import Path

import pandas as pd
import pytest

import fgconf
from fgconf import datasets
from fgconf.core.errors import InputError

Q, GOLD, ALIAS = "Who wrote Emma?", "Jane Austen", "A Lady"
BOTH = [GOLD, ALIAS]
PAGES = ("Emma: A novel. By Austen.", "Bath: A city.")
PAIRS = [["Emma", ["A novel.", " By Austen."]], ["Bath", ["A city."]]]
HUB = {"title": ["Emma", "Bath"], "sentences": [sentences for _, sentences in PAIRS]}
OBJECTS = [{"title": "Emma", "text": "A novel. By Austen."}, {"title": "Bath", "text": "A city."}]
SHAPES = {
    "squad": (
        {"question": Q, "context": "c", "answers": {"text": BOTH, "answer_start": [0, 9]}},
        BOTH,
        ("c",),
    ),
    "triviaqa": (
        {"question": Q, "question_id": "t", "answer": {"aliases": [ALIAS, GOLD], "value": GOLD}},
        BOTH,
        (),
    ),
    "hotpotqa": ({"id": "h", "question": Q, "answer": GOLD, "context": HUB}, [GOLD], PAGES),
    "old ragas": (
        {"question": Q, "contexts": list(PAGES), "answer": "Anne", "ground_truths": BOTH},
        BOTH,
        PAGES,
    ),
    "ragas": (
        {"user_input": Q, "retrieved_contexts": OBJECTS, "response": "Anne", "reference": GOLD},
        [GOLD],
        PAGES,
    ),
    "deepeval": ({"input": Q, "actual_output": "Anne", "expected_output": GOLD}, [GOLD], ()),
    "flashrag": ({"id": "f", "question": Q, "golden_answers": BOTH}, BOTH, ()),
    "japanese": ({"質問": Q, "文脈": "[1] c", "回答": "Anne", "正解": GOLD}, [GOLD], ("[1] c",)),
}


def saved(records, name="q.jsonl"):
    Path(name).write_text("\n".join(map(json.dumps, records)))
    return name


def summary(question):
    return question.question, list(question.names(question.answer)), question.context


@pytest.mark.parametrize("shape", SHAPES)
def test_a_shape_reads_the_same_however_it_was_saved(folder, capsys, shape):
    record, *expected = SHAPES[shape]
    frame = pd.DataFrame([record])
    frame.to_parquet("q.parquet")
    frame.to_csv("python.csv")
    (arrays := pd.read_parquet("q.parquet")).to_csv("numpy.csv")
    frame.map(lambda cell: cell if isinstance(cell, str) else json.dumps(cell)).to_csv("json.csv")
    for source in (saved([record]), frame, arrays, "q.parquet", *Path().glob("*.csv")):
        assert summary(*datasets.load(source, with_context=True)) == (Q, *expected)
    assert not capsys.readouterr().err


@pytest.mark.parametrize(
    ("whole", "context"),
    [
        (
            {
                "version": "v2.0",
                "data": [
                    {
                        "paragraphs": [
                            {
                                "context": "c",
                                "qas": [{"question": Q, "answers": [{"text": t} for t in BOTH]}],
                            }
                        ]
                    }
                ],
            },
            ("c",),
        ),
        ({"Data": [{"Question": Q, "Answer": {"Value": GOLD, "Aliases": [ALIAS]}}]}, ()),
        ({"question": Q, "golden_answers": BOTH, "metadata": {"context": HUB}}, PAGES),
        ([{"_id": "x", "question": Q, "context": PAIRS, "answers": BOTH}], PAGES),
    ],
)
def test_official_json_files(folder, whole, context):
    assert summary(*datasets.load(saved([whole], "q.json"))) == (Q, BOTH, context)


def test_a_list_of_objects_is_a_triple_for_each(folder):
    (question,) = datasets.load(saved([{"question": Q, "evidence": [["a", "b", ["c", "d"]]]}]))
    assert question.evidence == (("a", "b", "c"), ("a", "b", "d"))


def test_a_long_cell(folder):
    Path("q.csv").write_text(f'question,context\n{Q},"One.\n{"x" * 140_000}"\n')
    assert len(datasets.load("q.csv")[0].context[0]) == 140_005


@pytest.mark.parametrize(
    ("passages", "gold", "words"),
    [
        ({"contexts": ["c"]}, None, "NOT read as gold"),
        ({"contexts": "['c' 'd']"}, None, "NOT read as gold"),
        ({"retrieved_contexts": "c"}, None, "NOT read as gold"),
        ({"context": "c"}, "Anne", "WAS read as gold"),
    ],
)
def test_an_answer_beside_passages_is_never_gold_in_silence(folder, capsys, passages, gold, words):
    name = saved([{"question": Q, "answer": "Anne", **passages}])
    assert datasets.load(name)[0].answer == gold
    assert words in (said := capsys.readouterr().err) and "--column answer=answer" in said
    assert datasets.load(name, columns={"answer": "answer"})[0].answer == "Anne"
    assert datasets.load(name, columns={"answer": ""})[0].answer is None
    assert not capsys.readouterr().err


def test_a_reference_that_displaces_an_answer_is_pointed_out(folder, capsys):
    assert datasets.load(saved([{"question": Q, "answer": "a", "reference": "b"}]))[0].answer == "b"
    assert "--column answer=answer" in capsys.readouterr().err


@pytest.mark.parametrize("gold", [None, "-x"])
def test_our_own_answers_are_never_gold(folder, gold):
    frame = pd.DataFrame({"question": ["=Q?"], "gold": gold, "reply": "Answer: Anne"})
    results = fgconf.check(frame, out="out")
    resaved = pd.read_csv("out/questions.csv").iloc[:, ::-1].rename(columns=str.title)
    resaved.to_excel("q.xlsx")
    for source in ("out/questions.csv", "q.xlsx", results.questions):
        (question,) = datasets.load(source)
        assert (question.question, question.answer, question.evidence) == ("=Q?", gold, ())
        with pytest.raises(InputError, match="own output"):
            datasets.load(source, columns={"answer": "answer"})


def test_columns_are_named_by_the_user(folder):
    Path("q.csv").write_text("Questions,,,\nText,question,#,Truth\nA?,B?,7,a\n")
    (question,) = datasets.load("q.csv", None, {"question": "text", "id": "#", "answer": "Truth"})
    assert (question.id, question.question, question.answer) == ("7", "A?", "a")
    for columns, words in (
        ({"gold": "Truth"}, "The roles: question, id, answer"),
        ({"answer": "Right"}, "no column `Right`. Its headings: `Text`, `question`, `#`, `Truth`"),
        ({"id": "Text", "question": "Text"}, "cannot be both"),
    ):
        with pytest.raises(InputError, match=words):
            datasets.load("q.csv", columns=columns)


def test_check_says_what_it_reads_and_shows_passages_only_if_asked(server, capsys):
    rows = [{"Prompt": Q, "contexts": ["Emma is old."], "reference": GOLD, "reply1": "x", "n": 1}]
    name = saved([*rows, {"Prompt": "Who else?"}])
    fgconf.check(name, "m")
    assert [stream.splitlines()[0] for stream in capsys.readouterr()] == [
        "Read `Prompt` as question, `reference` as gold answer. "
        "Not used: `contexts`, `reply1`, `n`. To show the passages, add --with-context. "
        "To score the given replies, leave out --model.",
        "Rows with no gold answer: 1 of 2.",
    ]
    assert "Emma is old." not in str(server.bodies)
    fgconf.check(name, "m", with_context=True)
    assert "`contexts` as passages" in (said := "".join(capsys.readouterr()))
    assert "having none: 1 of 2" in said
    assert "Emma is old." in server.bodies[-1]["messages"][-1]["content"]


@pytest.mark.parametrize(
    ("cells", "words"),
    [
        ({}, "no row has any"),
        ({"context": {"title": ["a", "b"], "text": ["c"]}}, "cannot read the passages"),
        ({"context": "\ud83d"}, "cannot read the passages"),
        ({"context": "a", "passages": "b"}, "two columns hold passages"),
    ],
)
def test_bad_passages_stop_only_a_run_that_shows_them(server, cells, words):
    name = saved([{"question": Q, **cells}])
    with pytest.raises(InputError, match=words):
        fgconf.check(name, "m", with_context=True)
    assert not server.bodies
    assert fgconf.check(name, "m").questions["status"].tolist() == ["ok"]


def test_half_a_character_in_gold_or_a_reply_is_written_out(folder, table):
    reply = "Triple 1: (a\ud83d, b, c)\nAnswer: x\ud83d"
    record = {"id": "i", "question": Q, "gold": "y\ud83d", "reply": reply}
    for source in (saved([record]), pd.DataFrame([record], dtype=object)):
        results = fgconf.check(source, out="out")
        assert results.reply("i").answer == "x\ud83d"
        assert (table()[0]["answer"], table()[0]["gold"]) == ("x?", "y?")
