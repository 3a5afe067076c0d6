"""Requests out as Batch files, and their results back in."""

import json
import random
from collections import Counter
from pathlib import Path

import pytest
from fake_endpoint import completion, question_of

from fgconf.app.cli import main
from fgconf.sampling import recordings
from fgconf.sampling.store import Store

GOLD = "(Jaws, director, Steven Spielberg); (Steven Spielberg, born in, {})"


def answer_batch(folder, failing=(), honours_n=True):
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
        body = completion(line["body"], honours_n=honours_n)
        result = {"response": {"status_code": 200, "body": body}, "error": None}
        if number in failing:
            result = [
                {"response": None, "error": {"code": "batch_expired"}},
                {
                    "response": {"status_code": 400, "body": {"error": {"message": "no n"}}},
                    "error": None,
                },
                {"response": {"status_code": 200}, "error": "out of memory"},
            ][number % 3]
        results.append(json.dumps({"custom_id": line["custom_id"], **result}))
    Path("results.jsonl").write_text("\n".join(results))
    return lines


def test_batch_round_trips_to_the_same_scores(server, check, table, capsys):
    assert check("--export-batch", "first") == 0
    assert len(answer_batch("first", failing=(0, 1, 2))) == 4
    assert main(["import", "results.jsonl"]) == 1
    assert (
        "10 added, 0 already stored, 30 failed, 0 unreadable\n  10 replies: batch_expired\n"
        "  10 replies: HTTP 400: no n\n  10 replies: out of memory\n"
    ) in capsys.readouterr().out
    assert check("--export-batch", "first") == 2
    assert check("--export-batch", "second") == 0
    assert len(answer_batch("second")) == 3
    assert main(["import", "results.jsonl"]) == 0
    assert check() == 0
    assert not server.bodies
    assert {row["evidence_confidence"] for row in table()} == {"0.7"}


def test_batch_files_are_split_at_the_limits(check, monkeypatch):
    monkeypatch.setattr(recordings, "MAX_LINES", 15)
    check("--export-batch", "by-lines", "--max-n", "1")
    assert [len(p.read_text().splitlines()) for p in sorted(Path("by-lines").iterdir())] == [
        15,
        15,
        10,
    ]
    monkeypatch.setattr(recordings, "MAX_BYTES", 5000)
    check("--export-batch", "by-size", "--max-n", "1")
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


@pytest.mark.parametrize(
    ("flags", "counts"),
    [((), [10]), (("--max-n", "4"), [2, 4, 4]), (("--max-n", "1"), [None] * 10)],
)
def test_samples_share_a_line_and_keep_the_keys_of_a_live_run(server, check, capsys, flags, counts):
    assert check("--export-batch", "first", *flags, questions=1) == 0
    assert f"Estimate: {len(counts)} request" in capsys.readouterr().out
    lines = answer_batch("first")
    assert Counter(line["body"].get("n") for line in lines) == Counter(counts)
    assert main(["import", "results.jsonl"]) == 0
    assert check("--store", "live.sqlite", questions=1) == 0
    query = "SELECT key, choice FROM replies ORDER BY key"
    with Store() as imported, Store("live.sqlite") as live:
        rows = live._db.execute(query).fetchall()
        assert imported._db.execute(query).fetchall() == rows
    if counts[0] is None:  # as every line of an earlier release was named
        assert sorted(line["custom_id"] for line in lines) == [key for key, _ in rows]


def test_choices_that_a_server_leaves_out_are_counted_and_exported_again(check, capsys):
    check("--export-batch", "first")
    answer_batch("first", honours_n=False)
    assert main(["import", "results.jsonl"]) == 1
    out = capsys.readouterr().out
    assert "4 added, 0 already stored, 36 failed" in out and "--max-n" in out
    check("--export-batch", "second")
    assert [line["body"]["n"] for line in answer_batch("second")] == [9] * 4
    assert main(["import", "results.jsonl"]) == 0
    assert check() == 0


def test_errors_are_shown_without_keys_or_control_codes(folder, capsys, monkeypatch):
    monkeypatch.setenv("AZURE_OPENAI_API_KEY", "0123abcd4567")
    texts = ["bad 0123abcd4567 or sk-proj-abcdef\x1b[2J"] * 2 + [f"fault {n}" for n in range(7)]
    lines = [
        {"custom_id": f"{n:032}-0", "response": {"status_code": 401, "body": {"error": text}}}
        for n, text in enumerate(texts)
    ]
    Path("r.jsonl").write_text("\n".join(map(json.dumps, lines)))
    assert main(["import", "r.jsonl"]) == 1
    out = capsys.readouterr().out
    assert "\n  2 replies: HTTP 401: bad [key] or [key][2J\n" in out
    assert "and 3 other errors" in out
