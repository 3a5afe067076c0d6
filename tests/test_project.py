"""The repository as a whole: its layers, its committed notebooks, its docs and its wheel."""

import os
import re
import runpy
import shlex
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import nbformat
import pandas as pd
import pytest
import yaml

from fgconf.app import kernels, written
from fgconf.app.cli import UNDER_THE_GATE, main
from fgconf.app.jobs import jobs
from fgconf.datasets import support_labels
from fgconf.runs import study

ROOT = Path(__file__).resolve().parents[1]
PAGES = [*sorted(ROOT.glob("README*.md")), *sorted((ROOT / "docs").glob("*.md"))]
NOTEBOOKS = [
    p for p in sorted(ROOT.glob("notebooks/**/*.ipynb")) if ".ipynb_checkpoints" not in p.parts
]
ALL_BENCHMARKS = pytest.mark.needs_data("mquake", "2wiki", "jemhopqa", "nq301-labels")
HUMAN_LABELS = pytest.mark.needs_data(*support_labels.FILES)


def text(path):
    return path.read_text(encoding="utf-8")


def test_importing_and_help_load_nothing_heavy():
    code = "import sys, fgconf.app.cli as cli; cli.parser(); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"torch", "matplotlib", "pandas", "numpy", "openai", "pydantic"} & set(loaded)


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)
def test_a_notebook_is_committed_as_run_from_the_top(path):
    """nbval compares nothing in a cell that was never executed."""
    cells = [cell for cell in nbformat.read(path, 4).cells if cell.cell_type == "code"]
    assert [cell.execution_count for cell in cells] == list(range(1, len(cells) + 1))
    for cell in cells:
        assert cell.source.count("\n") < 25
        assert all(o.output_type != "error" and o.get("name") != "stderr" for o in cell.outputs)
    assert path.stem == "index" or path.name in text(ROOT / "notebooks" / "index.ipynb")


def test_each_table_and_experiment_opens_with_what_it_shows():
    shown = (p for p in NOTEBOOKS if p.parent.name in ("tables", "experiments"))
    openings = {path.stem: nbformat.read(path, 4).cells[0].source for path in shown}
    assert [name for name, opening in openings.items() if "**What it shows" not in opening] == []


@pytest.mark.parametrize("path", PAGES + NOTEBOOKS, ids=lambda path: path.stem)
def test_links_lead_somewhere(path):
    targets = re.findall(r"\]\(([\w./]+\.(?:md|ipynb|png|cff))[#)]", text(path))
    assert [target for target in targets if not (path.parent / target).exists()] == []


def test_the_tables_in_the_docs_are_those_in_figures():
    writer = runpy.run_path(ROOT / "docs" / "write_tables.py")
    made = writer["tables"]()
    pages = "".join(map(text, writer["PAGES"]))
    assert {marked[2] for marked in writer["MARKED"].finditer(pages)} == set(made)
    assert writer["rewritten"](pages, made) == pages, "run `make docs`"


@pytest.mark.slow
@pytest.mark.parametrize(
    "page", [p for p in PAGES if re.search("```(bash|python)", text(p))], ids=lambda path: path.stem
)
def test_the_commands_and_snippets_in_the_docs_run(page, server, capsys):
    evidence = '"(Jaws, director, Spielberg); (Spielberg, born in, Cincinnati)"'
    Path("questions.csv").write_text(f"question,answer,evidence\nWhere?,Cincinnati,{evidence}\n")
    shutil.copytree(ROOT / "data" / "examples", "data/examples")
    for language, code in re.findall(r"```(\w+)\n(.*?)```", text(page), re.S):
        if language == "yaml" and code.startswith("# ci.yml"):
            (step,) = yaml.safe_load(code)
            assert main(shlex.split(step["run"])[1:]) == UNDER_THE_GATE
        elif language == "yaml":
            Path("mine.yaml").write_text(code)
        elif language == "python" and (saved := re.match(r"# (\w+\.py)\n", code)):
            Path(saved[1]).write_text(code)
        elif language == "python":
            subprocess.run([sys.executable, "-c", code], check=True)
        elif language == "console":  # a command, then what it prints
            command, _, printed = code.replace("\\\n", "").partition("\n")
            capsys.readouterr()
            assert main(shlex.split(command)[2:]) == 0
            assert capsys.readouterr().out == printed
        elif language == "bash":
            for program, *words in (shlex.split(line, comments=True) for line in code.splitlines()):
                run_documented(program, words)


def run_documented(program, words):
    if program == "fgconf":
        assert main(words) == 0
    elif program == "pytest":
        subprocess.run([sys.executable, "-m", program, "-q", *words], check=True)
    elif program == "papermill":
        subprocess.run([sys.executable, "-m", program, ROOT / words[0], *words[1:]], check=True)
    else:  # these are what runs this test
        assert program == "make" and f"\n{words[0]}:" in text(ROOT / "Makefile")


@pytest.mark.parametrize(
    "whole",
    [pytest.param(False, marks=pytest.mark.release), pytest.param(True, marks=pytest.mark.studies)],
)
def test_the_wheel_reproduces_the_committed_tables_outside_the_checkout(folder, whole):
    """In an environment with our dependencies but not the checkout, and no UTF-8 locale."""
    subprocess.run(
        [sys.executable, "-m", "build", "--wheel", "--no-isolation", "-o", "dist", ROOT], check=True
    )
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", "env"], check=True)
    paths = sysconfig.get_paths(vars={"base": folder / "env", "platbase": folder / "env"})
    Path(paths["purelib"], "dependencies.pth").write_text(sysconfig.get_path("purelib"))
    python = str(Path(paths["scripts"], "python"))
    install = ["install", "--no-index", "--no-deps", "--ignore-installed", *Path("dist").iterdir()]
    subprocess.run([python, "-m", "pip", *install], check=True)
    ascii_locale = os.environ | {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
    where = subprocess.check_output(
        [python, "-c", "import fgconf; print(fgconf.__file__)"], text=True
    )
    assert Path(where).is_relative_to(folder)
    subprocess.run([python, "-m", "fgconf", "init", "copy"], check=True, env=ascii_locale)
    shutil.rmtree("copy/figures")
    if not whole:
        starter = yaml.safe_load(text(path := Path("copy/params/starter.yaml")))
        japanese = [run for run in starter["runs"] if run["dataset"] == "dev-ja"]
        part = {"runs": japanese, "notebooks": []}  # which leaves the judge's table to compare
        path.write_text(yaml.safe_dump(starter | part, sort_keys=False), encoding="utf-8")
    subprocess.run([python, "-m", "fgconf", "reproduce"], check=True, env=ascii_locale, cwd="copy")
    assert_same_tables(ROOT / "figures" / "starter", Path("copy", "figures", "starter"), whole)


@pytest.mark.release
@pytest.mark.parametrize("name", ["bilingual", "heldout"])
def test_the_detection_tables_are_as_committed(folder, name):
    path = ROOT / "params" / f"{name}.yaml"
    wanted = ("tables/table_02", "tables/figure_05")
    listed = [job for job in jobs(study.load(path), path, Path("out")) if job.notebook in wanted]
    assert {ending[1:] for ending in kernels.run_all(listed, folder, {})} == {("done", "")}
    assert_same_tables(ROOT / "figures" / name, Path("out"), whole=False)


@pytest.mark.studies
@pytest.mark.parametrize(
    "name",
    [
        "bilingual",
        "heldout",
        pytest.param("public", marks=ALL_BENCHMARKS),
        pytest.param("audit", marks=HUMAN_LABELS),
    ],
)
def test_a_recorded_study_reproduces_its_committed_tables(folder, name):
    assert main(["reproduce", name, "--out", "out"]) == 0
    assert_same_tables(ROOT / "figures" / name, Path("out"))


@pytest.mark.parametrize("name", [pytest.param("public", marks=ALL_BENCHMARKS)])
def test_no_committed_result_shows_a_benchmarks_question(name):
    shown = "".join(map(text, [*PAGES, *NOTEBOOKS, *ROOT.glob("figures/*/*.csv")]))
    for dataset in study.load(name).datasets.values():
        assert [q.id for q in dataset.questions if q.question in shown] == []


def assert_same_tables(ours, theirs, whole=True):
    """Git holds each table as CSV, and the figures as PNG; the list has the other formats."""
    committed = ("*.csv", "*.png")
    names = [{p.name for kind in committed for p in each.glob(kind)} for each in (ours, theirs)]
    assert names[1] and (names[0] == names[1] or not whole)
    listed = written.listed_in(ours)
    for path in theirs.glob("*.md"):
        assert written.digest(path) == listed[path.name][-1], path.name
    for path in theirs.glob("*.csv"):
        assert pd.read_csv(path).round(4).equals(pd.read_csv(ours / path.name).round(4))
