"""From a folder of results and a reviewer's marks to a calibrator, and then to the monitor."""

import csv
import shutil
from dataclasses import replace
from itertools import count
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import fgconf
from fgconf.analysis.calibrator import Calibrator
from fgconf.analysis.threshold import Threshold, stops_for, trust_scores
from fgconf.app.cli import main
from fgconf.app.report import outputs
from fgconf.app.review import drift
from fgconf.app.review import marks as reviews
from fgconf.core.records import Audit, Claim, Fact, Question, Reply, Triple
from fgconf.core.status import OK, Status
from fgconf.metrics.curves import Curve
from fgconf.runs.results import Results
from fgconf.runs.rows import joined, of_audit, of_outcome
from fgconf.scoring.grading import Grade
from fgconf.steps.outcome import Audited, Outcome

pytestmark = pytest.mark.usefixtures("folder")
RELEASED = Path(__file__).parents[1] / "stored" / "325e750" / "results"
CALIBRATE = ["calibrate", "out", "--reviews", "out/reviews.csv", "--out", "c.json"]
MONITOR = ["monitor", "out", "--baseline", "base"]
AUDITED = {"method": "audit", "checker": "nli"}
CLOCK = count(1)


def made(scores, method="label_prob", ids=None, model="m", **conditions):
    """A run whose answers have two facts, the second with this score. None is a failure."""
    graded, when = [], {"replied": next(CLOCK)}
    for number, score in enumerate(scores):
        question = Question(ids[number] if ids else f"q{number}", f"Question {number}?")
        known = {"method": method} | conditions if score else {}
        status = OK if score else Status("failed", reason="500")
        stated = [(Fact("a", "b", str(c)), c) for c in (1.0, score) if score]
        if method == "audit":
            claims = tuple(Claim("A b c.", None, *each) for each in stated)
            graded.append(of_audit(Audited(question, Audit("c", claims, status, score), (), known)))
            continue
        reply = Reply(tuple(Triple(*fact, c) for fact, c in stated), "c", 1.0) if score else Reply()
        outcome = Outcome(question, reply, status, (), known, **when)
        graded.append(of_outcome(outcome, Grade(None, (None,) * len(stated))))
    return Results.of([((model, "d", method), joined(graded))])


def sheet(run, mark):
    """The rows of reviews.csv. `mark` is given an order, a position and the weaker fact's score."""
    rows = [list(reviews.COLUMNS)]
    asked = reviews.identified(run).questions.set_index("id").to_dict("index")
    for order, id in enumerate(reviews.numbered(run), 1):
        key, question = asked[id]["key"], asked[id]["question"]
        for position in range(asked[id]["triples"] + 1):
            given = mark(order, position, asked[id]["evidence_confidence"])
            rows.append([key, order, id, position or "", given, question, "text"])
    return rows


def save(rows, delimiter=",", encoding="utf-8-sig"):
    with Path("out/reviews.csv").open("w", encoding=encoding, newline="") as file:
        csv.writer(file, delimiter=delimiter).writerows(rows)


def truthful(_order, position, score):
    return "wrong" if position == 2 and score < 0.5 else "right"


@pytest.fixture
def run():
    outputs.write(results := made([0.9, 0.9, 0.3] * 15 + [None]), "out")
    return results


@pytest.mark.parametrize("method", ["label_prob", "audit"])
def test_marks_give_a_calibrator_with_no_model(method, table):
    outputs.write(run := made([0.9, 0.9, 0.3] * 15, method), "out")
    save(sheet(run, truthful))
    assert main(CALIBRATE) == 0
    fitted = Calibrator.load("c.json")
    assert fitted.threshold == Threshold(0.9, 0.2, 0.1, 45, 30, 0)
    assert fitted.triples(0.3) < 0.2 and (method != "audit" or fitted.answers(0.3) < 0.2)
    outputs.write(fitted.apply_to(run), "out")
    assert [row["decision"] for row in table()[:3]] == ["accept", "accept", "review"]
    assert table("out/triples.csv")[1]["raw_confidence"] == "0.9"
    assert main(CALIBRATE) == 0 and Calibrator.load("c.json") == fitted


def test_an_audit_is_thresholded_on_its_weakest_fact_and_shows_its_findings(table):
    run = made([0.6], "audit")
    run.questions["answer_correct"] = pd.array([True], "boolean")
    assert run.reply("q0").trust == trust_scores(run).scores[0] == 0.6
    outputs.write(run, "out")
    assert list(table("out/triples.csv")[0])[5:9] == ["position", "verdict", "sentence", "quote"]
    outputs.write(made([0.6], "recheck"), "out")
    assert list(table("out/triples.csv")[0])[5:] == ["suggestion"]


def test_the_queue_owes_nothing_to_the_scores():
    one, other = made(np.linspace(0.1, 1, 30).tolist()), made([0.5] * 30)
    assert reviews.queue(one) == reviews.queue(other) != one.questions["id"].tolist()
    assert reviews.run_id(one) != reviews.run_id(other)


@pytest.mark.parametrize(
    ("gap", "used", "words"),
    [
        (204, 200, "queue: 203. Used: 200, 0 with an `unsure`, which counts as wrong. Other"),
        (200, 100, "left out: 130. To use the first 200, mark 1 more, from order 200."),
        (None, 230, "left out: 0."),
    ],
)
def test_a_fit_ends_at_the_last_stop_before_the_first_gap(capsys, gap, used, words):
    outputs.write(run := made([0.9] * 230), "out")
    save(sheet(run, lambda order, position, _: "" if (order, position) == (gap, 2) else "right"))
    assert main(CALIBRATE) == 0 and words in capsys.readouterr().out
    assert Calibrator.load("c.json").threshold.labels == used


@pytest.mark.parametrize("queued", [1, 50, 51, 200, 201, 10_000])
def test_the_stops_share_out_delta_and_include_what_the_page_asks_for(queued):
    stops = stops_for(queued)
    assert sum(stops.values()) == pytest.approx(1) and min(stops.values()) > 0
    assert stops[min(queued, reviews.QUEUE_TARGET)] >= 0.7


def test_unsure_counts_as_wrong(run):
    save(sheet(run, lambda order, position, _: "unsure" if order % 2 and position else "right"))
    assert main(CALIBRATE) == 0 and Calibrator.load("c.json").threshold.value is None


def test_marks_on_the_doubtful_alone_give_no_calibrator(run, capsys):
    save(sheet(run, lambda _, __, score: "wrong" * (score < 0.5)))
    assert main(CALIBRATE) == 2 and not Path("c.json").exists()
    assert "To use the first 45, mark 30 more" in capsys.readouterr().err


def test_a_sheet_reads_the_same_after_excel():
    ids = {"007": "7", "7": "7", "1-2": "02-Jan", "1e5": "1.00E+05", "=x": "'=x", "true": "TRUE"}
    outputs.write(run := made([0.9, 0.3] * 3, ids=list(ids)), "out")
    save(rows := sheet(run, truthful))
    before = reviews.read("out/reviews.csv", run)
    body = [[*row[:2], ids[row[2]], row[3], f" {row[4].title()}", *row[5:]] for row in rows[1:]]
    save([rows[0], *reversed(body), [""] * 7], ";", "utf-16")
    assert reviews.read("out/reviews.csv", outputs.read("out"), "utf-16") == before
    assert len(before) == 18 and before["7", 2] == "wrong" and before["007", 2] == "right"


def test_numbers_and_marks_are_read_however_they_were_typed(run):
    heading, *rows = sheet(run, truthful)[:4]
    for row, typed in zip(rows, [("1.00", ""), ("１", "１"), ("1E+00", "2.0")], strict=True):
        row[1], row[3], row[4] = *typed, "Ｗｒｏｎｇ"
    save([heading, *rows])
    first = reviews.queue(run)[0]
    assert reviews.read("out/reviews.csv", run) == {(first, at): "wrong" for at in range(3)}


@pytest.mark.parametrize(
    ("column", "value", "words"),
    [
        (0, "", "its `key` is missing"),
        (0, "v3-0123", "from a newer fgconf"),
        (5, "Question 45?", "marks another `question`"),
        (3, 3, "no `position` 3"),
        (3, 1.5, "no `position` 1.5"),
        (4, "ok", "not 'ok'"),
        (4, "unsure", "marks the same thing differently"),
    ],
)
def test_a_bad_row_is_named(run, capsys, column, value, words):
    rows = sheet(run, truthful)
    rows.insert(2, [value if at == column else cell for at, cell in enumerate(rows[1])])
    save(rows)
    assert main(CALIBRATE) == 2
    assert "line 3" in (said := capsys.readouterr().err) and words in said


def test_flags_that_reviews_cannot_use_are_refused(run, capsys):
    save(sheet(run, truthful))
    assert main([*CALIBRATE, "--model", "m"]) == main(["calibrate", "out", "--out", "c.json"]) == 2
    assert main([*CALIBRATE[:-1], "out/reviews.csv"]) == 2
    assert "Leave out: model" in (said := capsys.readouterr().err) and "--reviews CSV" in said


def marked_in(folder="out"):
    return reviews.read("out/reviews.csv", outputs.read(folder))


def test_after_a_retry_the_marks_give_what_marking_that_run_afresh_would(capsys):
    scores = [0.9, 0.9, 0.3] * 20
    outputs.write(first := made([None, *scores[1:]]), "out")
    save(rows := sheet(first, lambda o, p, score: truthful(o, p, score) if o < 60 else ""))
    before = marked_in()
    outputs.write(retried := made(scores), "out")
    assert marked_in() == before and len(before) == 59 * 3
    gap = reviews.queue(retried).index("q0") + 1
    main(CALIBRATE)
    assert f"mark 1 more, from order {gap}." in "".join(capsys.readouterr())

    save(rows + [row for row in sheet(retried, truthful) if row[2] == "q0"])
    assert main(CALIBRATE) == 0
    carried = Calibrator.load("c.json")
    shutil.rmtree("out")
    outputs.write(retried, "out")
    save(sheet(retried, truthful))
    assert main(CALIBRATE) == 0 and Calibrator.load("c.json") == carried
    assert carried.threshold.labels == 60


def test_marks_and_their_places_follow_the_answers_when_row_numbers_shift():
    def numbered_rows(questions):
        run = made([0.9] * len(questions))
        run.questions["question"] = questions
        outputs.write(run, "out")
        run = outputs.read("out")
        return run, [run.question(id) for id in reviews.queue(run)]

    first, order = numbered_rows(asked := [f"Q{n}?" for n in range(30)])
    save(sheet(first, lambda order, *_: "wrong" * (order == 1)))
    for added in (["New?"], ["Newer?", "New?"]):
        longer, now = numbered_rows([*added, *asked])
        assert [question for question in now if question not in added] == order
        assert {longer.question(id) for id, _ in marked_in()} == {order[0]}
    assert longer.questions["lot"].is_unique


@pytest.mark.parametrize(
    ("table_name", "column", "value"),
    [
        ("questions", "question", "Other?"),
        ("questions", "answer", "d"),
        ("questions", "context", ["Another passage."]),
        ("triples", "object", "other"),
    ],
)
def test_the_marks_of_a_changed_answer_are_set_aside(run, capsys, table_name, column, value):
    save(sheet(run, truthful))
    run.triples["confidence"] = 0.5  # no reviewer saw the scores
    getattr(run, table_name).at[0, column] = value
    outputs.write(run, "out")
    assert {id for id, _ in marked_in() if id[0] == "q"} == set(run.questions["id"][1:])
    assert main(CALIBRATE) == 2
    assert "set aside: 1. To use the first 45, mark 1 more" in capsys.readouterr().err


def test_identical_rows_are_marked_apart():
    run = made([0.9, 0.9])
    run.questions["question"] = "The same?"
    outputs.write(run, "out")
    save(sheet(run, lambda order, *_: reviews.MARKS[order - 1]))
    assert [marked_in()[id, 0] for id in reviews.queue(run)] == ["right", "wrong"]


def test_released_marks_outlast_reruns_into_their_folder():
    shutil.copytree(RELEASED.parents[1] / "3982b73" / "check", "out")
    before, then = marked_in(), outputs.read("out")
    asked = then.questions[["id", "question"]]

    def said(run, id):
        return run.reply(id).answer, list(map(str, run.reply(id).triples))

    for rows in (asked[1:], asked[2:][::-1]):
        now = fgconf.check(rows, "local:HuggingFaceTB/SmolLM2-1.7B-Instruct", out="out")
        same = {id for id in rows["id"] if said(now, id) == said(then, id)}
        applied = {at: mark for at, mark in marked_in().items() if at[0] in set(asked["id"])}
        assert applied == {at: mark for at, mark in before.items() if at[0] in same}
        assert len(same) > 40


def test_scores_keep_verdicts_and_neither_passages_nor_quotes():
    run = made([0.2], "audit")
    run.questions.at[0, "context"] = ["secret passage"]
    outputs.write(
        replace(run, triples=run.triples.assign(verdict="not found", quote="secret")), "o"
    )
    assert list(outputs.read("o").triples["verdict"]) == ["not found"] * 2
    assert "secret" not in Path("o/scores.json").read_text()


def test_a_users_own_scores_file_is_left(check, server):
    Path("out").mkdir()
    Path("out/scores.json").write_text("{}")
    assert check() == 2 and not server.bodies


@pytest.mark.parametrize(("old", "new"), [('f": 2', 'f": 3'), ("0.9", "0.8"), ("status", "s")])
def test_newer_or_edited_scores_are_refused(run, old, new):
    path = Path("out/scores.json")
    path.write_text(path.read_text().replace(old, new))
    with pytest.raises(fgconf.core.errors.InputError, match="damaged, or from a newer"):
        outputs.read("out")


def deciding(conditions, **fields):
    fields |= {"threshold": Threshold(0.5, 0.2, 0.1, 200), "conditions": [conditions]}
    return Calibrator(model="m", method=conditions["method"], samples=0, **fields)


@pytest.mark.parametrize(
    ("fitted", "extra"),
    [(AUDITED, "model"), (AUDITED, "witness"), ({"method": "recheck"}, "witness")],
)
def test_a_condition_that_one_side_lacks_is_a_difference(fitted, extra):
    more = fitted | {extra: "x"}
    assert deciding(fitted).mismatch(more) == f"fitted on {extra} None, not x"
    assert deciding(more).mismatch(fitted) == f"fitted on {extra} x, not None"
    assert deciding(more).mismatch(more) == deciding(more).mismatch({}) == ""


def test_a_difference_is_told_without_digests():
    fitted = {"method": "audit", "passages": True, "checker": "a", "checking": "12ab"}
    other = fitted | {"checker": "b", "checking": "34cd"}
    witnessed = {"method": "audit", "passages": False, "witness": "w", "probe": "56ef"}
    assert deciding(fitted).mismatch(other) == "fitted on checker a, not b"
    assert deciding(fitted).mismatch(witnessed) == "fitted on passages True, not False"


def test_the_fact_to_verify_is_the_weakest_by_raw_score_and_none_in_a_tie():
    flat = Curve("isotonic", knots=(0.0, 1.0), values=(0.4, 0.4))
    fitted = deciding({"method": "label_prob"}, triples=flat)
    run = made([0.3, 1.0])
    run.questions["answer_confidence"] = 0.1
    once = fitted.apply_to(run)
    assert once.questions["verify"].tolist() == ["(a, b, 0.3)", None]
    assert fitted.apply_to(once).triples.equals(once.triples)
    assert reviews.run_id(once) == reviews.run_id(run)


USUAL = [0.9, 0.6, 0.4] * 30


@pytest.mark.parametrize(
    ("new", "status", "words"),
    [
        (lambda: made(USUAL[::-1]), 0, "No drift"),
        (lambda: made([0.9, 0.2, 0.1] * 30), 1, "Alarm"),
        (lambda: made(USUAL + [None] * 15), 1, "Alarm"),
        (lambda: made([None] * 9), 1, "Alarm"),
        (lambda: made(USUAL[:30]), 2, "too few"),
        (lambda: made(USUAL, "auto"), 2, "differ in method"),
        (lambda: made(USUAL, samples=3), 2, "differ in conditions"),
    ],
)
def test_the_monitors_exit_status(capsys, new, status, words):
    outputs.write(made(USUAL), "base")
    outputs.write(new(), "out")
    assert main(MONITOR) == status and words in "".join(capsys.readouterr())


def test_calibrating_is_no_drift_but_marks_can_break_the_promise(capsys):
    outputs.write(made(USUAL), "base")
    run = made(USUAL)
    fitted = deciding({"method": "label_prob"}, triples=Curve("platt", shift=-2.0))
    outputs.write(fitted.apply_to(run), "out")
    assert main(MONITOR) == 0
    assert "share accepted" in (said := capsys.readouterr().out) and "is not tested" in said
    save(sheet(run, truthful))
    assert main(MONITOR) == 0 and "mistakes in 60 accepted" in capsys.readouterr().out
    save(sheet(run, lambda _, __, score: "right" if score > 0.8 else "wrong"))
    assert main(MONITOR) == 1


@pytest.mark.parametrize("fault", [PermissionError(), ZeroDivisionError(), KeyboardInterrupt()])
def test_no_fault_passes_for_an_alarm(run, monkeypatch, fault):
    def fail(*_):
        raise fault

    assert main(MONITOR) == main(["monitor", "out", "--baseline", "out", "--reviews", "x"]) == 2
    monkeypatch.setattr(drift, "compare", fail)
    assert main(["monitor", "out", "--baseline", "out"]) == 2


def test_a_released_folder_is_a_baseline_while_its_scores_are_raw(capsys):
    shutil.copytree(RELEASED, "base")
    outputs.write(made([0.01] * 99, model="SmolLM2-1.7B-Instruct"), "out")
    assert main(MONITOR) == 1 and "taken on trust" in capsys.readouterr().out
    table = Path("base/questions.csv")
    table.write_bytes(table.read_bytes().replace(b"status", b"status,decision,verify,rivals"))
    assert main(MONITOR) == main(["calibrate", "base", *CALIBRATE[2:]]) == 2
    assert capsys.readouterr().err.count("run the same `check` again") == 2


@pytest.mark.parametrize("digits", [1, 9])
def test_false_alarms_are_rare(digits):
    generator = np.random.default_rng(0)
    template = deciding({"method": "label_prob"}).apply_to(made([1.0] * 100)).questions

    def batch():
        failed = generator.random(100) < 0.1
        return template.assign(
            raw_evidence_confidence=generator.random(100).round(digits),
            status=np.where(failed, "failed", "ok"),
        )

    verdicts = [drift.compare(batch(), batch()).verdict for _ in range(100)]
    assert verdicts.count("no drift") >= 95


def test_few_marks_and_replayed_replies_are_not_passed_off_as_an_all_clear(capsys):
    outputs.write(run := made(USUAL), "base")
    outputs.write(deciding({"method": "label_prob"}).apply_to(run), "out")
    save(sheet(run, lambda order, *_: "right" * (order <= 6)))
    assert main(MONITOR) == 2
    assert "90 of 90 answers are the baseline's own" in capsys.readouterr().out
    outputs.write(made(USUAL), "base")
    assert main(MONITOR) == 0
    said = capsys.readouterr().out
    assert "mistakes in 4 accepted" in said and "0% to 49% (95% interval)" in said


def test_rows_under_other_conditions_are_counted():
    usual, other = made(USUAL[::-1]).questions, made([0.9] * 5, language="ja").questions
    notes = drift.compare(pd.concat([usual, other], ignore_index=True), made(USUAL).questions).notes
    assert notes[0] == "Scored under conditions that the baseline lacks: 5 of 95."


@pytest.mark.parametrize(("wrong", "value"), [(0, 0.9), (3, None)])
def test_answers_that_will_go_to_review_do_not_vouch_for_the_rest(capsys, wrong, value):
    run = made([0.9] * 45)
    is_stray = run.questions["id"].isin(reviews.queue(run)[26:])
    run.questions.loc[is_stray, "conditions"] = '{"method": "label_prob", "language": "ja"}'
    outputs.write(run, "out")
    save(sheet(run, lambda order, *_: "wrong" if order <= wrong else "right"))  # 3 in 45 would pass
    assert main(CALIBRATE) == 0 and "too few of their kind: 19" in capsys.readouterr().out
    chosen = Calibrator.load("c.json").threshold
    assert (chosen.value, chosen.labels) == (value, 26)


def test_the_labels_that_it_asks_for_pass_in_a_run_of_that_length(capsys):
    def calibrate(size):
        shutil.rmtree("out", ignore_errors=True)
        outputs.write(run := made([0.9] * size), "out")
        save(sheet(run, lambda order, *_: "wrong" if order % 6 == 1 else "right"))
        assert main(CALIBRATE) == 0
        return Calibrator.load("c.json").threshold

    needed = calibrate(198).labels_needed
    assert "This queue has only 198" in capsys.readouterr().out
    assert calibrate(needed).value == 0.9


def test_an_audit_goes_from_marks_to_decisions_and_the_monitor(server, table, capsys):
    def verdicts(body, _seed):
        is_false = "blue" in body["messages"][-1]["content"].rpartition("Fact 1")[2]
        return f"1 | {'contradicted | 0.1' if is_false else 'supported | 0.9'} | Mars is red."

    def audit(out, colours, *flags):
        rows = [(f"Moon {out}{n} is {colour}.", "Mars is red.") for n, colour in enumerate(colours)]
        pd.DataFrame(rows, columns=["response", "context"]).to_csv("a.csv", index=False)
        assert main(["audit", "a.csv", "--checker", "c", "--out", out, *flags]) == 0

    server.reply = verdicts
    audit("out", ["red", "red", "blue"] * 15)
    save(sheet(outputs.read("out"), lambda _, __, score: "right" if score > 0.5 else "wrong"))
    asked = len(server.bodies)
    assert main(CALIBRATE) == 0 and len(server.bodies) == asked
    audit("new", ["red"] + ["blue"] * 19, "--calibrator", "c.json")
    assert [row["decision"] for row in table("new/questions.csv")] == ["accept"] + ["review"] * 19
    assert main(["monitor", "new", "--baseline", "out"]) == 1
    assert "share accepted" in capsys.readouterr().out
