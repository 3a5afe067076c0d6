"""What a study asks for: its passages, its labels, its names, and its notebooks' own calls."""

import json
from pathlib import Path

import pytest

import fgconf
from fgconf.analysis import notebook, spurious
from fgconf.app.cli import main
from fgconf.core.errors import InputError, MissingRepliesError
from fgconf.runs import study

SMALL = """
models: {Small-1B: {name: m}, j: {name: j}}
datasets: {d: {source: q.csv}}
runs: [{model: Small-1B, dataset: d, methods: label_prob}]
"""
GOLD = '"(Jaws, director, Spielberg); (Spielberg, born in, Cincinnati)"'


def write_study(more="", questions=3):
    rows = "".join(f"{n},Q{n}?,Cincinnati,{GOLD},Text {n}.\n" for n in range(questions))
    Path("q.csv").write_text(f"id,question,gold,evidence,context\n{rows}")
    Path("mine.yaml").write_text(SMALL + more)


def test_retrieval_serves_the_supporting_passages_and_withholds_one_from_half(folder):
    pages = [[f"T{n}", [f"Sentence {n}.", " More."]] for n in range(10)]
    row = {"question": "Q?", "answer": "a", "type": "bridge", "context": pages}
    rows = [row | {"_id": str(n), "supporting_facts": [["T3", 0], ["T7", 1]]} for n in range(20)]
    Path("hotpot.json").write_text(json.dumps(rows))

    def served(**options):
        return study.Dataset(
            source="hotpot.json", context=True, retrieval={"withhold": True}, **options
        ).questions

    needed = {"T3: Sentence 3. More.", "T7: Sentence 7. More."}
    kept = [len(needed & set(question.context)) for question in served()]
    assert sorted(kept) == [1] * 10 + [2] * 10
    assert [len(question.context) for question in served()] == [n + 2 for n in kept]
    assert ["withheld" in question.kind for question in served()] == [n == 1 for n in kept]
    assert len({question.supporting for question in served()}) > 4  # shuffled
    assert served(size=5) == served()[:5]


@pytest.mark.parametrize(("more", "shown"), [("", False), ("context: true", True)])
def test_a_study_shows_passages_when_it_says_so(server, more, shown):
    write_study(more, questions=1)
    fgconf.load_results("mine.yaml")
    assert ("Text 0." in server.bodies[0]["messages"][-1]["content"]) == shown


@pytest.mark.filterwarnings("ignore:q.csv")
def test_a_study_that_wants_passages_and_has_none_is_refused(server):
    write_study("context: true")
    Path("q.csv").write_text("question\nWho?\n")
    with pytest.raises(InputError, match="no passages"):
        fgconf.load_results("mine.yaml")


@pytest.mark.parametrize("judge", ["rule", "labels", "file"])
def test_labels_give_faults_whoever_grades(server, judge):
    named = "labels: {source: marks.csv, encoding: utf-16}"
    write_study("judge: marks.csv" if judge == "file" else f"judge: {judge}\n{named}")
    director, born = "JAWS;director;Steven  Spielberg", "Steven Spielberg;place of birth;Cincinnati"
    marks = [f"0;{director};Gold", f"0;{born};Off-chain", f"1;{born};FALSE", f"2;{born};right"]
    text = "\n".join(["My marks", "ID;Subject;Relation;Object;Label", *marks, f"2;{director};"])
    Path("marks.csv").write_text(text, "utf-8" if judge == "file" else "utf-16")
    run = fgconf.load_results("mine.yaml")
    assert run.triples["fault"].tolist() == ["", "off chain", None, "false", None, ""]
    assert [str(value) for value in run.questions["false_fact"]] == ["False", "True", "<NA>"]
    expected = ["False"] * 3 if judge == "rule" else ["True", "True", "<NA>"]
    assert [str(value) for value in run.questions["spurious"]] == expected
    assert run.counts()["unjudged"] == (0 if judge == "rule" else 2)
    assert spurious.doubt(run.where(id=["0", "1"]), target="false_fact").labels.tolist() == [0, 1]
    assert not len(spurious.doubt(run, target="false_fact"))  # a third is unlabelled


@pytest.mark.parametrize(
    ("rows", "words"),
    [("maybe", "line 2: the label"), ('gold\n0,"(a, b, c)",false', "another label")],
)
def test_bad_labels_are_refused_before_any_request(server, rows, words):
    write_study("labels: marks.csv")
    Path("marks.csv").write_text(f'id,triple,label\n0,"(a, b, c)",{rows}')
    with pytest.raises(InputError, match=words):
        fgconf.load_results("mine.yaml")
    assert not server.bodies


@pytest.mark.parametrize(
    ("model", "dataset", "valid"),
    [
        ("Smal-1B", "d", "Small-1B"),
        ("small", "d", "Small-1B"),
        ("other", None, "Small-1B"),
        ("Small-1B", "e", "from: d"),
    ],
)
def test_a_typo_lists_the_names_and_is_never_sent(server, model, dataset, valid):
    write_study()
    with pytest.raises(InputError, match=valid):
        fgconf.load_results("mine.yaml", "label_prob", model, dataset)
    assert not server.bodies


@pytest.mark.parametrize("name", ["smollm2:1.7b", "smollm2-1.7b-instruct", "SmolLM2-135M"])
def test_a_served_name_that_resembles_the_studys_is_no_typo(server, name):
    fgconf.load_results("starter", "chain", name, "dev", size=1)
    assert [body["model"] for body in server.bodies] == [name]


def test_any_name_may_be_served_at_a_base_url(server):
    settings = notebook.start("starter", model="smollm2", base_url=server.url)
    assert len(fgconf.load_results(settings, "chain", "smollm2", "dev", size=1).questions) == 1


def test_with_no_methods_named_another_model_is_asked_for_the_default_alone(server):
    write_study()
    results = fgconf.load_results("mine.yaml", model="my-model", dataset="d")
    assert set(results.questions["method"]) == {"label_prob"} and len(server.bodies) == 3


def test_a_repeated_key_is_refused(folder):
    write_study("runs: []")
    with pytest.raises(InputError, match="line 5: `runs` is given twice"):
        study.load("mine.yaml")


def test_a_notebook_stops_before_a_large_run(server):
    write_study()
    with pytest.raises(MissingRepliesError, match="lacks 30 replies"):
        fgconf.load_results(notebook.start("mine.yaml", max_replies=29))
    assert not server.bodies
    assert fgconf.load_results(notebook.start("mine.yaml", 30)).counts()["replies"] == 30


@pytest.mark.slow
def test_reproduce_plans_a_notebooks_classifier(server, capsys, table):
    write_study("notebooks: [tables/table_14: {classifier: j}]", questions=1)
    server.reply = lambda body, _: (
        '{"category": "Too coarse"}' if body["model"] == "j" else "(Oz, bird, wren)\nAnswer: x"
    )
    fgconf.load_results("mine.yaml")
    assert main(["reproduce", "mine.yaml", "--dry-run"]) == 0
    assert "lacks 1 reply" in capsys.readouterr().out
    assert main(["reproduce", "mine.yaml", "--out", "out"]) == 0
    totals = {row["Category"]: row["Total"] for row in table("out/table_14.csv")}
    assert (totals["Too coarse"], totals["Unclassified"]) == ("1", "0")


def test_a_study_does_not_ask_without_passages_that_it_cannot_read(server):
    Path("q.jsonl").write_text(json.dumps({"question": "Q?", "context": "\ud83d"}))
    Path("mine.yaml").write_text(SMALL.replace("q.csv", "q.jsonl") + "context: true")
    with pytest.raises(InputError, match="cannot read the passages"):
        fgconf.load_results("mine.yaml")


def test_recording_fewer_questions_keeps_the_earlier_replies(server, capsys):
    main(["init", "."])
    for questions in (3, 1):
        write_study(questions=questions)
        assert main(["record", "mine.yaml"]) == 0
        assert "Replies in the recordings: 30." in capsys.readouterr().out


def test_a_second_turn_that_is_edited_is_asked_anew(server):
    main(["init", "."])
    write_study(questions=1)
    path = Path("prompts/en/verb_2s.j2")
    for _ in range(2):
        fgconf.load_results("mine.yaml", "verb_2s", "Small-1B", "d")
        path.write_text(path.read_text().replace("How likely", "How probable"))
    assert server.bodies[-1]["messages"][-1]["content"].startswith("How probable")
