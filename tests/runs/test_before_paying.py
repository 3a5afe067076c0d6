"""What a study says before it spends: the runs that notebooks lack, and edited prompts."""

import re
from pathlib import Path

import pytest
from fake_endpoint import FakeEndpoint
from test_notebooks import NAMES, code_cells, is_parameters, run

import fgconf
from fgconf.analysis.notebook import assigned
from fgconf.app.cli import main
from fgconf.core.errors import FgconfError, InputError, MissingRepliesError
from fgconf.scoring.methods import METHODS

GOLD = 'Cincinnati,"(Jaws, director, Spielberg); (Spielberg, born in, Cincinnati)"'
TABLES = [name for name in NAMES if name.startswith("tables/")]


def write(methods, notebooks=(), size=2):
    Path("q.csv").write_text(f"question,answer,evidence\nWhere?,{GOLD}\nAnd then?,{GOLD}\n")
    Path("mine.yaml").write_text(
        "models: {m: {name: m}}\ndatasets: {d: {source: q.csv}}\n"
        f"runs: [{{model: m, dataset: d, methods: [{methods}], size: {size}}}]\n"
        f"notebooks: [{', '.join(notebooks)}]"
    )


@pytest.fixture
def lacks(server, capsys):
    def dry_run(study="mine.yaml"):
        assert main(["reproduce", study, "--dry-run"]) == 0 and not server.bodies
        return dict(re.findall(r"(\S+).* would fail: it lacks (.*)\.", capsys.readouterr().out))

    return dry_run


def test_a_dry_run_names_each_notebook_and_the_runs_that_it_lacks(lacks):
    write("label_prob, verb_1s", TABLES)
    assert lacks() == {
        "tables/figure_04": "runs of answer_label_prob for m on d",
        "tables/table_03": "runs of answer_label_prob for m on d",
        "tables/table_12": "runs of answer_verb_1s, no_confidence, verb_answer for m on d",
        "tables/table_13": "runs of verb_2s, independent for m on d",
    }


def test_the_notebooks_that_are_named_are_those_that_fail(lacks):
    write("token_prob", TABLES)
    named, failed = lacks(), []
    for name in TABLES:
        try:
            run(name, study="mine.yaml")
        except FgconfError:
            failed.append(name)
    assert list(named) == failed and 0 < len(failed) < len(TABLES)


@pytest.mark.parametrize(
    ("methods", "size", "notebook", "words"),
    [
        ("label_prob", 2, "decision: {model: m, dataset: d}", "lacks 20 replies"),
        ("label_prob", 1, "decision: {model: m, dataset: d}", "lacks 10 replies"),
        ("chain", 2, "calibration: {model: m, dataset: d}", "lacks 22 replies"),
        ("auto", 2, "cost: {model: m, dataset: d}", "lacks 30 replies"),
        ("auto", 2, "cost: {model: m, dataset: d, stated: false}", "lacks 22 replies"),
        ("chain", 2, "judge: {labelled: starter-triples, judge: m, size: 9}", "lacks 11 replies"),
        ("auto", 2, "decision", "decision would fail: The study has no dataset 'dev'"),
        ("label_prob", 2, "labels", "labels would fail: it lacks a file of `labels`"),
    ],
)
def test_what_an_experiment_declares_is_priced(server, capsys, methods, size, notebook, words):
    write(methods, [f"experiments/{notebook}"], size)
    assert main(["reproduce", "mine.yaml", "--dry-run"]) == 0 and not server.bodies
    said = capsys.readouterr().out
    assert words in said and ("would fail" in said) == ("would fail" in words)


def test_each_method_is_shown_by_one_experiment():
    cells = (c for name in NAMES for c in code_cells(name) if is_parameters(c))
    shown = [m for cell in cells for m in eval(assigned(cell.source).get("shows", "[]"))]
    assert sorted(shown) == sorted(METHODS)


def test_an_experiment_notebook_asks_at_its_base_url(server):
    write("chain")
    other = FakeEndpoint()
    try:
        run("experiments/chain", model="served", dataset="q.csv", base_url=other.url)
    finally:
        other.stop()
    assert [body["model"] for body in other.bodies] == ["served"] * 2 and not server.bodies
    with pytest.raises(InputError, match="set `model`"):
        run("experiments/chain", base_url=other.url)


@pytest.mark.parametrize(
    "name", "ablation answer_only auto label_prob strategies token_prob verbalized".split()
)
def test_each_method_notebook_passes_its_base_url_on(name):
    assert "max_replies, model, base_url)" in code_cells(f"experiments/{name}")[1].source


@pytest.mark.parametrize(
    ("method", "prompt", "words"),
    [("label_prob", "plain", "Use this layout"), ("verb_2s", "verb_2s", "How likely")],
)
def test_an_edited_prompt_is_named_as_the_cause(server, monkeypatch, capsys, method, prompt, words):
    main(["init", "."])
    write(method)
    assert main(["record", "mine.yaml"]) == main(["reproduce", "mine.yaml", "--dry-run"]) == 0
    assert "edited" not in capsys.readouterr().err
    path = Path(f"prompts/en/{prompt}.j2")
    path.write_text(path.read_text().replace(words, words.upper()))
    monkeypatch.setenv("FGCONF_OFFLINE", "1")
    main(["reproduce", "mine.yaml", "--dry-run"])
    cause = f"the prompt `{prompt}`.* were edited"
    assert re.search(cause, capsys.readouterr().err)
    with pytest.warns(UserWarning, match=cause), pytest.raises(MissingRepliesError, match=cause):
        fgconf.load_results("mine.yaml")
