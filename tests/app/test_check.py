"""`fgconf check`: its files."""

import json
from pathlib import Path

import pandas as pd
import pytest

import fgconf
from fgconf.app.cli import main

PRICES = ("--input-price", "1000", "--output-price", "2000")  # a request with n = 10 costs 0.9
GOLD = "(Jaws, director, Steven Spielberg); (Steven Spielberg, born in, {})"


def test_outputs_have_the_promised_columns_in_input_order(check, table, capsys):
    assert check(questions=11) == 0
    assert table()[10] == {
        "id": "11", "question": "Question number 10?", "answer": "Cincinnati",
        "answer_confidence": "0.7", "evidence_confidence": "0.7", "status": "ok",
    }  # fmt: skip
    assert table("out/triples.csv")[0] == {
        "id": "1", "subject": "Jaws", "relation": "director", "object": "Steven Spielberg",
        "confidence": "1.0",
    }  # fmt: skip
    assert "Used 11 requests, 3,300 input and 3,300 output tokens." in capsys.readouterr().out


def test_gold_adds_correctness_from_a_dataframe(server, table):
    frame = pd.DataFrame(
        {
            "id": ["007", "b", "c"],
            "Question": ["A?", "B?", "C?"],
            "answer": ["Cincinnati"] * 2 + ["NA"],
            "evidence": [GOLD.format("Cincinnati"), GOLD.format("Tucson"), None],
        }
    )
    results = fgconf.check(frame, model="m", out="out")
    assert [(r["id"], r["gold"], r["answer_correct"], r["spurious"]) for r in table()] == [
        ("007", "Cincinnati", "True", "False"),
        ("b", "Cincinnati", "True", "True"),
        ("c", "NA", "False", ""),
    ]
    assert [r["correct"] for r in table("out/triples.csv")] == [
        "True",
        "True",
        "True",
        "False",
        "",
        "",
    ]
    assert results.usage.requests == 3
    assert "data:image/png" in Path("out/report.html").read_text(encoding="utf-8")


def test_japanese_opens_in_excel_and_nothing_becomes_a_formula(server, table):
    server.reply = lambda *_: "トリプル1: (=1+1, @SUM(A1), -40)\n回答: +東京"
    Path("q.txt").write_text('=HYPERLINK("x") は何ですか？\nWho wrote 金閣寺?\n', encoding="utf-8")
    assert main(["check", "q.txt", "--model", "m", "--out", "out"]) == 0
    assert Path("out/questions.csv").read_bytes().startswith(b"\xef\xbb\xbf")
    assert (table()[0]["question"][:3], table()[0]["answer"]) == ("'=H", "'+東京")
    assert list(table("out/triples.csv")[0].values())[1:4] == ["'=1+1", "'@SUM(A1)", "-40"]
    assert [body["messages"][-1]["content"][:2] for body in server.bodies] == ["質問", "Qu"]


def test_language_can_be_set(server, check):
    assert check("--language", "ja", questions=1) == 0
    assert server.bodies[0]["messages"][-1]["content"] == "質問: Question number 0?"


def test_given_replies_are_scored_with_no_model(folder, table):
    replies = ["Triple 1: (a, b, c)\nAnswer: c"] * 3 + ["I do not know."]
    Path("r.json").write_text(json.dumps([{"question": "Q?", "replies": replies}]))
    assert main(["check", "r.json", "--out", "out"]) == 0
    assert table()[0]["evidence_confidence"] == "0.75"


@pytest.mark.parametrize(
    "flags",
    [
        ("--max-cost", "1"),
        ("--input-price", "1"),
        ("--language", "xx"),
        ("--base-url", "localhost:1"),
        ("--out", "q.txt"),
        ("--store", "q.txt"),
        ("--calibrator", "q.txt"),
        ("--max-cost", "nan", *PRICES),
    ],
)
def test_bad_usage_is_refused_before_any_request(server, check, flags):
    assert check(*flags) == 2
    assert not server.bodies
    assert Path("q.txt").read_text().startswith("Question number 0?")


def test_the_input_is_never_overwritten(server):
    Path("questions.csv").write_text("question\nWho?\n")
    assert main(["check", "questions.csv", "--model", "m", "--out", "."]) == 2
    assert Path("questions.csv").read_text() == "question\nWho?\n"
