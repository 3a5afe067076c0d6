"""`fgconf check`: its files, its costs and Batch."""

import json
import random
from pathlib import Path

import pandas as pd
import pytest
from fake_endpoint import completion, question_of

import fgconf
from fgconf.app.cli import main
from fgconf.sampling import batch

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


def test_a_dry_run_prices_only_what_is_not_stored(server, check, capsys):
    assert check("--dry-run", *PRICES) == 0
    assert "lacks 40 replies. Estimate: 4 requests" in (out := capsys.readouterr().out)
    assert "cost" in out and not server.bodies and not Path("out").exists()
    check(questions=3)
    capsys.readouterr()
    check("--dry-run")
    assert "lacks 10 replies" in (out := capsys.readouterr().out)
    assert "cost" not in out


@pytest.mark.parametrize("honours_n", [True, False])
def test_max_cost_is_never_passed(server, check, table, capsys, honours_n):
    server.honours_n = honours_n
    assert check("--max-cost", "10", "--max-tokens", "40", *PRICES, questions=40) == 1
    spent = sum(0.3 + 0.06 * (body.get("n", 1) if honours_n else 1) for body in server.bodies)
    assert 7 < spent <= 10
    assert f"cost {spent:.4f}" in capsys.readouterr().out
    assert {row["status"] for row in table()} == {"ok", "not asked"}


def test_a_tight_limit_takes_as_many_samples_at_once_as_fit(server, check):
    prices = "--input-price", "0", "--output-price", "1000"  # a sample could cost 2.048
    assert check("--max-cost", "15", *prices, questions=1) == 0
    assert [body["n"] for body in server.bodies] == [7, 3]


def answer_batch(folder, failing=()):
    """What the service would send back: unordered, with failures in both of its ways."""
    lines = [
        json.loads(line)
        for path in Path(folder).iterdir()
        for line in path.read_text().splitlines()
    ]
    random.Random(0).shuffle(lines)
    results = []
    for number, line in enumerate(lines):
        assert (line["method"], line["url"]) == ("POST", "/v1/chat/completions")
        result = {"response": {"status_code": 200, "body": completion(line["body"])}, "error": None}
        if number in failing:
            result = [
                {"response": None, "error": {"code": "batch_expired"}},
                {"response": {"status_code": 400, "body": {"error": {}}}, "error": None},
                {"response": {"status_code": 200}, "error": "out of memory"},
            ][number % 3]
        results.append(json.dumps({"custom_id": line["custom_id"], **result}))
    Path("results.jsonl").write_text("\n".join(results))
    return lines


def test_batch_round_trips_to_the_same_scores(server, check, table, capsys):
    assert check("--export-batch", "first") == 0
    assert len(answer_batch("first", failing=(0, 1, 2))) == 40
    assert main(["import", "results.jsonl"]) == 1
    assert "37 added, 0 already stored, 3 failed" in capsys.readouterr().out
    assert check("--export-batch", "first") == 2
    assert check("--export-batch", "second") == 0
    assert len(answer_batch("second")) == 3
    assert main(["import", "results.jsonl"]) == 0
    assert check() == 0
    assert not server.bodies
    assert {row["evidence_confidence"] for row in table()} == {"0.7"}


def test_batch_files_are_split_at_the_limits(check, monkeypatch):
    monkeypatch.setattr(batch, "MAX_LINES", 15)
    check("--export-batch", "by-lines")
    assert [len(p.read_text().splitlines()) for p in sorted(Path("by-lines").iterdir())] == [
        15,
        15,
        10,
    ]
    monkeypatch.setattr(batch, "MAX_BYTES", 5000)
    check("--export-batch", "by-size")
    assert max(path.stat().st_size for path in Path("by-size").iterdir()) <= 5000
    assert len(answer_batch("by-size")) == 40


def test_importing_the_requests_by_mistake_is_refused(check):
    check("--export-batch", "first")
    assert main(["import", *map(str, Path("first").iterdir())]) == 2


def test_a_whole_study_goes_through_batch_in_rounds(server, capsys):
    Path("q.csv").write_text(f'question,answer,evidence\nWho?,Ohio,"{GOLD.format("Ohio")}"\n')
    Path("mine.yaml").write_text(
        "judge: j\nmodels: {m: {name: m}, j: {name: j}}\ndatasets: {d: {source: q.csv}}\n"
        "runs: [{model: m, dataset: d, methods: [token_prob, verb_2s]}]"
    )
    rounds = []
    for number in range(2):
        assert main(["reproduce", "mine.yaml", "--export-batch", f"round{number}"]) == 0
        rounds.append(answer_batch(f"round{number}"))
        main(["import", "results.jsonl"])
    assert [question_of(line["body"]) for line in rounds[0]] == ["Who?"]
    assert sorted(line["body"]["model"] for line in rounds[1]) == ["j", "j", "m"]
    assert len(list(Path("round1").iterdir())) == 2  # one model a file
    assert not server.bodies
