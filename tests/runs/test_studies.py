"""Studies, their tidy tables, their downloads, and `fgconf reproduce`."""

import itertools
import json
import os
from pathlib import Path

import nbformat
import pytest

import fgconf
from fgconf.app import kernels
from fgconf.app.cli import main
from fgconf.app.jobs import Job, jobs
from fgconf.core.errors import MissingRepliesError
from fgconf.runs import study

SMALL = """
models: {m: {name: m}}
datasets: {d: {source: q.csv}}
runs: [{model: m, dataset: d, methods: label_prob}]
"""
GOLD = 'Cincinnati,"(Jaws, director, Spielberg)"'


def write_notebook(name, *sources, tags=()):
    cells = [nbformat.v4.new_code_cell(source) for source in sources]
    for cell, tag in zip(cells, tags, strict=False):
        cell.metadata.tags = [tag]
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"}}
    nbformat.write(
        nbformat.v4.new_notebook(cells=cells, metadata=kernel), f"notebooks/{name}.ipynb"
    )


@pytest.mark.parametrize("name", ["bilingual", "starter", "heldout", "public", "paper"])
def test_every_shipped_study_names_real_notebooks_and_parameters(name):
    assert len(jobs(study.load(name), study.path_of(name), Path("out"))) > 5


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
    write_notebook("bad", "x = 1", "1 / 0")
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
    assert "FGCONF_COLLECTED" not in os.environ


@pytest.mark.slow
def test_a_users_notebooks_run_with_or_without_a_plan_and_leave_no_trace(server, capsys):
    main(["init", "."])
    Path("q.csv").write_text(f"question,answer,evidence\nWhere?,{GOLD}\n")
    declared = "%matplotlib inline\nstudy = out = None"
    load = "import fgconf\nfgconf.load_results(study, {!r}, 'm', 'd')"
    plan = (
        "from fgconf.analysis import notebook\nsettings = notebook.start(study)\n"
        "needs = settings.select('chain', 'm', 'd')"
    )
    spoil = "fgconf.scoring.methods.METHODS.clear()\nopen(f'{out}/mine.txt', 'w').close()"
    write_notebook("plain", declared, load.format("label_prob"), spoil, tags=["parameters"])
    write_notebook("planned", declared, plan, load.format("chain"), tags=["parameters", "plan"])
    write_notebook("unplanned", declared, load.format("verb_1s"), tags=["parameters"])
    Path("mine.yaml").write_text(SMALL + "notebooks: [plain, planned, unplanned]")
    assert main(["reproduce", "mine.yaml", "--out", "out", "--jobs", "1"]) == 1
    said = capsys.readouterr().out
    assert "3 done, 0 skipped, 1 failed" in said and "FAILED unplanned" in said
    assert "cell tagged `plan`" in said and len(server.bodies) == 2
    assert Path("out/mine.txt").exists()


@pytest.mark.slow
def test_reproduce_keeps_a_table_that_the_user_edited(server, capsys):
    Path("mine.yaml").write_text(SMALL + "notebooks: [tables/table_02]")

    def reproduce(questions):
        rows = "".join(f"Where {n}?,{GOLD}\n" for n in range(questions))
        Path("q.csv").write_text(f"question,answer,evidence\n{rows}")
        return main(["reproduce", "mine.yaml", "--out", "out", "--jobs", "1"])

    assert reproduce(1) == 0
    edited, other = Path("out/table_02.tex"), Path("out/table_02.md")
    edited.write_text(mine := edited.read_text().replace("ROC-AUC", "Area"))
    before = other.read_bytes()
    assert reproduce(2) == 1
    assert edited.read_text() == mine and other.read_bytes() != before
    assert "you edited them: table_02.tex." in capsys.readouterr().out


@pytest.fixture
def no_kernels(monkeypatch):
    """In place of the notebooks, one that writes how many times it has run."""
    count = itertools.count(1)

    def run_all(listed, executed, *_):
        (executed / "figures" / "table.csv").write_text(str(next(count)))
        return [kernels.Ending(job, "done") for job in listed]

    monkeypatch.setattr(kernels, "run_all", run_all)


@pytest.mark.parametrize(
    ("gold", "reply", "more", "cause"),
    [
        ("Cincinnati,", None, "", "its gold has no `evidence`"),
        (GOLD, "I like films.", "", "nothing was scored (unparsed"),
        (GOLD, None, ", {model: m, dataset: e, methods: chain}", "chain of m on e: "),
    ],
    ids=["no evidence", "nothing scored", "a run is missing"],
)
def test_blank_rows_fail_the_study_and_replace_no_good_table(
    server, no_kernels, capsys, monkeypatch, gold, reply, more, cause
):
    monkeypatch.setenv("FGCONF_DATA", "nowhere")
    Path("mine.yaml").write_text(SMALL)
    Path("q.csv").write_text(f"question,answer,evidence\nWhere?,{GOLD}\n")
    assert main(["reproduce", "mine.yaml", "--out", "good"]) == 0
    text = SMALL.replace("}]", f"}}{more}]").replace("q.csv}", "q.csv}, e: {source: mquake}")
    Path("mine.yaml").write_text(text)
    Path("q.csv").write_text(f"question,answer,evidence\nAnd now?,{gold}\n")
    server.reply = (lambda *_: reply) if reply else server.reply
    assert main(["reproduce", "mine.yaml", "--out", "good"]) == 1
    assert cause in capsys.readouterr().err and Path("good/table.csv").read_text() == "1"
    for made in "34":  # tables that had the same blanks are no loss
        assert main(["reproduce", "mine.yaml", "--out", "new"]) == 1
        assert Path("new/table.csv").read_text() == made
    assert cause in Path("new/faults.txt").read_text()


def test_a_model_that_states_no_confidence_fails_only_a_study_with_no_other_score(
    server, no_kernels, capsys
):
    Path("q.csv").write_text(f"question,answer,evidence\nWhere?,{GOLD}\n")
    Path("mine.yaml").write_text(SMALL.replace("label_prob", "verb_1s"))
    assert main(["reproduce", "mine.yaml"]) == 1
    assert "nothing was scored" in capsys.readouterr().err
    Path("mine.yaml").write_text(SMALL.replace("label_prob", "[label_prob, verb_1s]"))
    assert main(["reproduce", "mine.yaml"]) == 0 and not Path("figures/mine/faults.txt").exists()


@pytest.mark.slow
def test_a_study_is_rerun_on_another_model_into_its_own_folder(server, capsys, monkeypatch, table):
    monkeypatch.setenv("OPENAI_BASE_URL", server.url + "/elsewhere")
    Path("sub").mkdir()
    Path("sub/q.csv").write_text(f"question,answer,evidence\nWhere?,{GOLD}\n")
    Path("sub/mine.yaml").write_text(SMALL + "notebooks: [tables/table_02, experiments/cost]")
    flags = ["--model", "llama3:8b", "--base-url", server.url, "--max-tokens", "99"]
    assert main(["reproduce", "sub/mine.yaml", *flags, "--jobs", "1"]) == 0
    said = capsys.readouterr().out
    assert said.index("lacks 10 replies") < said.index("Used 1 request")
    assert [(body["model"], body["max_tokens"]) for body in server.bodies] == [("llama3:8b", 99)]
    assert table("figures/mine-llama3--8b/table_02.csv")[0]["Model"] == "llama3:8b"


@pytest.mark.parametrize("name", ["bilingual", "starter", "heldout"])
def test_at_a_terminal_nothing_is_spent_on_a_model_without_a_yes(server, capsys, monkeypatch, name):
    monkeypatch.setattr("sys.stdin.isatty", lambda: True, raising=False)
    monkeypatch.setattr("builtins.input", lambda _: "")
    prices = ["--input-price", "1", "--output-price", "2"]
    assert main(["reproduce", name, "--model", "m", *prices]) == 1 and not server.bodies
    said = capsys.readouterr().out
    assert "cost " in said and "would fail" not in said


def test_an_endpoints_flag_needs_a_model(server, capsys):
    assert main(["reproduce", "--base-url", server.url]) == 2
    assert "--model" in capsys.readouterr().err


@pytest.mark.slow
def test_papermill_alone_also_refuses_an_unknown_parameter(folder):
    listed = [Job("index", {}), Job("tables/table_02", {"studdy": "x"})]  # in one kernel
    first, second = kernels.run_all(listed, folder, {}, at_once=1)
    assert first.state == "done" and "cell [3]" in second.reason
    assert "no parameter 'studdy'" in second.reason


def test_a_study_file_may_have_its_suffix_in_capitals(folder):
    Path("MINE.YAML").write_text(SMALL)
    assert list(study.load("MINE.YAML").models) == ["m"]
