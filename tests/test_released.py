"""Programs written against a release, and what it stored, still work: see released/README.md."""

import importlib
import inspect
import json
import pickle
import shutil
from functools import reduce
from pathlib import Path

import pandas as pd
import papermill
import pytest
from fgconf.calibrator import Calibrator
from fgconf.cli import main, parser
from fgconf.reproduce import ThisPython
from fgconf.store import Store

import fgconf

RELEASED = Path(__file__).parent / "released"
NAMES = json.loads((RELEASED / "names.json").read_text())
FLAGS = json.loads((RELEASED / "flags.json").read_text())
NEED_TORCH = {f"fgconf.{name}" for name in ("cpu_layers", "decoding", "local", "tree_attention")}
MODEL = "local:HuggingFaceTB/SmolLM2-1.7B-Instruct"


def parameters(target):
    """As names.json writes them."""
    if hasattr(target, "model_fields"):
        return [f":{n}{'' if f.is_required() else '='}" for n, f in target.model_fields.items()]
    marks = {"VAR_POSITIONAL": "*", "VAR_KEYWORD": "**", "KEYWORD_ONLY": ":"}
    return [
        marks.get(p.kind.name, "") + p.name + ("" if p.default is p.empty else "=")
        for p in inspect.signature(target).parameters.values()
    ]


@pytest.mark.parametrize(
    "path", [pytest.param(p, marks=[pytest.mark.live] * (p in NEED_TORCH)) for p in NAMES]
)
def test_every_name_takes_the_arguments_that_it_took(path):
    module = importlib.import_module(path)
    for name, written in NAMES[path].items():
        target = reduce(getattr, name.split("."), module)
        if written is None:
            continue
        then, now = written.split(), parameters(target)
        in_order = [p.rstrip("=") for p in then if p[0] not in ":*"]
        assert [p.rstrip("=") for p in now[: len(in_order)]] == in_order, name
        assert {p.strip(":=") for p in then} <= {p.strip(":=") for p in now}, name
        assert {p for p in now if p[0] != "*" and p[-1] != "="} <= set(then), name


def test_an_old_path_gives_the_same_objects():
    from fgconf.methods import METHODS
    from fgconf.reply import Reply

    assert METHODS is importlib.import_module("fgconf.scoring.methods").METHODS
    assert fgconf.tidy is importlib.import_module("fgconf.runs.results")
    assert fgconf.plots is importlib.import_module("fgconf.analysis.plots")
    assert pickle.loads(b"cfgconf.reply\nReply\n.") is Reply is fgconf.Reply


@pytest.mark.parametrize("command", FLAGS)
def test_every_flag_is_still_taken(command):
    actions = parser()._subparsers._group_actions[0].choices[command]._actions
    now = {name: a.choices for a in actions for name in a.option_strings or [a.dest]}
    for flag, choices in FLAGS[command].items():
        assert now[flag] is None or set(choices) <= set(now[flag])


@pytest.fixture
def working_copy(folder):
    shutil.copytree(RELEASED / "prompts", "prompts")
    Path("params").mkdir()
    shutil.copy(RELEASED / "study.yaml", "params/old.yaml")


@pytest.mark.parametrize("stored", ["replies.sqlite", "recording.jsonl.gz"])
def test_stored_replies_give_the_results_that_they_gave(working_copy, stored, monkeypatch):
    monkeypatch.setattr("fgconf.recordings.replay", lambda *_: None)  # or they would stand in
    if stored.endswith(".gz"):
        assert main(["import", str(RELEASED / stored)]) == 0
    else:
        Path(".fgconf").mkdir()
        shutil.copy(RELEASED / stored, ".fgconf")
    with Store() as store:
        assert store._db.execute("SELECT count(*) FROM replies").fetchone() == (36,)
    assert fgconf.load_results("old").counts()["failed"] == 0

    shutil.copytree(RELEASED / "results", "results")
    then = {name: pd.read_csv(f"results/{name}.csv") for name in ("questions", "triples")}
    fgconf.check(then["questions"][["question"]], MODEL, out="results")
    for name, frame in then.items():
        assert pd.read_csv(f"results/{name}.csv")[frame.columns].equals(frame)


def test_an_old_calibrator_still_decides(working_copy):
    fitted = Calibrator.load(RELEASED / "calibrator.json")
    assert (fitted.threshold.value, fitted.triples(0.5)) == (0.5, pytest.approx(0.5787, abs=1e-4))
    question = "Which has the higher atomic number, iron or curium?"
    assert fgconf.ask(question, MODEL, calibrator=fitted).decision == "accept"


@pytest.mark.slow
@pytest.mark.parametrize("path", sorted(RELEASED.glob("notebooks/*")), ids=lambda path: path.stem)
def test_an_old_notebook_runs(path, working_copy):
    own = {"model": "small"} if path.stem == "label_prob" else {"out": "out"}
    papermill.execute_notebook(
        path, "ran.ipynb", {"study": "old"} | own, kernel_manager_class=ThisPython
    )
    assert "3 questions, 0 failed" in Path("ran.ipynb").read_text(encoding="utf-8")
