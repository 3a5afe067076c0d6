"""Studies, their tidy tables, their downloads, and `fgconf reproduce`."""

import json
from pathlib import Path

import nbformat
import pandas as pd
import pytest

import fgconf
from fgconf.analysis import error_analysis, error_causes
from fgconf.analysis.tables import Table
from fgconf.app import reproduce
from fgconf.app.cli import main
from fgconf.core.model import Model
from fgconf.errors import InputError, MissingRepliesError
from fgconf.metrics.intervals import Estimate
from fgconf.runs import study

SMALL = """
models: {m: {name: m}}
datasets: {d: {source: q.csv}}
runs: [{model: m, dataset: d, methods: label_prob}]
"""


@pytest.mark.parametrize("name", ["starter", "heldout", "public", "paper"])
def test_every_shipped_study_names_real_notebooks_and_parameters(name):
    assert len(reproduce.jobs(study.load(name), study.path_of(name), Path("out"))) > 5


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (SMALL + "sample: 3", "sample: unknown setting"),
        (SMALL.replace("name: m", "name: m, api_key: sk-secret"), "api_key: unknown setting"),
        (SMALL.replace("model: m,", "model: x,"), "'x' is not listed under `models`"),
        (SMALL.replace("label_prob", "nope"), "Unknown method"),
        (SMALL + "version: 2", "version"),
        (SMALL + "notebooks: [tables/table_01: {colour: red}]", "no parameter 'colour'"),
        (SMALL + "notebooks: [tables/table_99]", "table_99"),
        ("[", "mine.yaml"),
    ],
)
def test_a_bad_study_is_refused_before_any_request(server, capsys, text, words):
    Path("mine.yaml").write_text(text)
    assert main(["reproduce", "mine.yaml"]) == 2
    message = capsys.readouterr().err
    assert words in message and "sk-secret" not in message and not server.bodies


def test_tidy_tables_are_rebuilt_when_the_gold_changes(server):
    Path("mine.yaml").write_text(SMALL.replace("q.csv", "q.csv, ids: [007]"))
    for gold, right in (("Cincinnati", True), ("Phoenix", False)):
        Path("q.csv").write_text(f"id,question,answer\n007,Where?,{gold}\n")
        first, cached = fgconf.load_results("mine.yaml"), fgconf.load_results("mine.yaml")
        assert first.questions["answer_correct"].tolist() == [right]
        assert first.triples.equals(cached.triples)
    assert len(server.bodies) == 1


def test_a_reply_that_is_not_recorded_is_one_message(folder):
    with pytest.raises(MissingRepliesError, match="lacks 2 replies of local:"):
        fgconf.load_results("starter", "label_prob", "SmolLM2-360M", "dev", size=1, samples=12)


def test_record_saves_replies_that_a_new_store_replays(server, monkeypatch):
    assert main(["init", "."]) == 0
    assert main(["init", "."]) == 2
    Path("params/mine.yaml").write_text(SMALL)
    Path("q.csv").write_text("question\nWhere?\n")
    assert main(["record", "mine"]) == 0
    assert Path("data/recordings/m/d.plain.jsonl.gz").is_file()
    assert fgconf.ask("Where?", "m", store="empty.sqlite").confidence == 0.7
    assert len(server.bodies) == 1


@pytest.mark.slow
def test_one_failing_notebook_does_not_stop_the_others(server, capsys, monkeypatch):
    main(["init", "."])
    cells = [nbformat.v4.new_code_cell(code) for code in ("x = 1", "1 / 0")]
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"}}
    nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata=kernel), "notebooks/bad.ipynb")
    # A user's own kernel of the same name, which cannot start.
    Path("jupyter/kernels/python3").mkdir(parents=True)
    spec = {"argv": ["no-such-python"], "display_name": "x", "language": "python"}
    Path("jupyter/kernels/python3/kernel.json").write_text(json.dumps(spec))
    monkeypatch.setenv("JUPYTER_PATH", str(Path("jupyter").resolve()))
    Path("q.csv").write_text(
        'question,answer,evidence\nWhere?,Cincinnati,"(Jaws, director, Spielberg)"\n'
    )
    Path("mine.yaml").write_text(
        SMALL + "notebooks: [bad, tables/table_02]\njudge_checks: [{labels: nq301}]"
    )
    monkeypatch.setenv("FGCONF_DATA", "nowhere")
    assert main(["reproduce", "mine.yaml", "--out", "out"]) == 1
    out = capsys.readouterr().out
    assert "2 done, 1 skipped, 1 failed" in out
    assert "FAILED bad, cell [2] (1 / 0): ZeroDivisionError" in out
    assert "no sound case" in Path("out/table_02.md").read_text(encoding="utf-8")


@pytest.mark.slow
def test_papermill_alone_also_refuses_an_unknown_parameter(folder):
    ending = reproduce.run(reproduce.Job("tables/table_02", {"studdy": "x"}), folder / "copy.ipynb")
    assert ending.state == "failed" and "no parameter 'studdy'" in ending.reason


def test_a_table_keeps_text_as_text_in_every_format(folder):
    rows = [
        {"Model": "=a|b_<i>$", "ROC": Estimate(0.5, 0.25, 0.75)},
        {"Model": "n", "ROC": Estimate(note="no case")},
    ]
    table = Table(rows, "100%").save(".", "t")
    assert Path("t.csv").read_text(encoding="utf-8-sig").splitlines() == [
        "Model,ROC,ROC low,ROC high,Notes", "'=a|b_<i>$,0.5,0.25,0.75,", "n,,,,ROC: no case",
    ]  # fmt: skip
    assert r"| =a\|b\_\<i\>\$ | 0.500 [0.250, 0.750] |" in Path("t.md").read_text()
    assert r"=a$|$b\_$<$i$>$\$ & 0.500" in Path("t.tex").read_text()
    assert "<i>" not in table._repr_html_()


def misjudged(server, said, gold):
    server.reply = lambda *_: f"Triple 1: {said}\nAnswer: x"
    frame = pd.DataFrame(
        {"question": ["Is the azalea its flower?"], "answer": "x", "evidence": gold}
    )
    return error_analysis.draw(fgconf.check(frame, "m"), error_causes.CONFIDENT_BUT_WRONG)


@pytest.mark.parametrize(
    ("said", "gold", "category"),
    [
        ("(Oz, founded, 1873)", "(Oz, founded, 1871)", "Numerical or temporal drift"),
        ("(Oz, founded, 31 March 1871)", "(Oz, founded, 4 May 1871)", "Default value"),
        ("(Oz, flower, azalea)", "(Oz, flower, rose)", "Copied from the question"),
        ("(Oz, flower, lily)", "(Oz, flower, rose)", "Entity conflation"),
        ("(Oz, bird, wren)", "(Oz, flower, rose)", "Unclassified"),
    ],
)
def test_confident_errors_are_sorted_by_rule(server, said, gold, category):
    assert misjudged(server, said, gold)["category"].tolist() == [category]


@pytest.mark.parametrize(
    ("other", "category"),
    [
        ("(Oz, flower, lily{})", "Competing alternatives"),
        ("(Oz, bloom{}, rose)", "Surface variation"),
        ("(Ur, bird, wren{})", "Complex relation"),
    ],
)
def test_doubted_facts_are_sorted_by_rule(server, other, category):
    server.reply = lambda _, seed: (
        ("(Oz, flower, rose)" if seed % 10 < 3 else other.format(seed)) + "\nAnswer: x"
    )
    results = fgconf.check(
        pd.DataFrame({"question": ["Q?"], "evidence": "(Oz, flower, rose)"}), "m"
    )
    assert error_analysis.draw(results, error_causes.RIGHT_BUT_DOUBTED)["category"].tolist() == [
        category
    ]


def test_a_model_and_then_a_user_can_relabel(server):
    pattern = error_causes.CONFIDENT_BUT_WRONG
    cases = misjudged(server, "(Oz, bird, wren)", "(Oz, flower, rose)")
    server.reply = lambda *_: '{"category": "Too coarse"}'
    cases = error_analysis.classify(cases, pattern, Model(name="judge"))
    assert cases[["category", "by"]].to_numpy().tolist() == [["Too coarse", "model"]]
    error_analysis.export(cases, "cases.csv")
    with pytest.raises(InputError, match="may hold your labels"):
        error_analysis.export(cases, "cases.csv")
    sheet = pd.read_csv("cases.csv")
    sheet.assign(category=" default VALUE").to_csv("edited.csv", sep=";", index=False)
    relabelled = error_analysis.load_labels(cases, pattern, "edited.csv")
    assert relabelled[["category", "by"]].to_numpy().tolist() == [["Default value", "user"]]
    sheet.assign(category="typo").to_csv("edited.csv", index=False)
    with pytest.raises(InputError, match="line 2: 'typo' is none of"):
        error_analysis.load_labels(cases, pattern, "edited.csv")


def test_a_study_file_may_have_its_suffix_in_capitals(folder):
    Path("MINE.YAML").write_text(SMALL)
    assert list(study.load("MINE.YAML").models) == ["m"]


def test_an_empty_table_is_an_error_and_no_file(folder):
    with pytest.raises(InputError, match="table_03 would be empty"):
        Table([], "Table 3.").save(".", "table_03")
    assert not list(folder.glob("table_03.*"))
