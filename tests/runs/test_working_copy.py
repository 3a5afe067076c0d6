"""Folders from `fgconf init`, today's and earlier ones, and the files that users edit in them."""

import json
import shutil
from pathlib import Path

import nbformat
import pytest

from fgconf.app import kernels, written
from fgconf.app.cli import main
from fgconf.app.jobs import Job

ROOT = Path(__file__).resolve().parents[2]
STORED = ROOT / "tests" / "stored"
ABLATION = Path("notebooks/experiments/ablation.ipynb")


@pytest.fixture
def earlier(folder):
    """With no list of its files: prompts of 325e750, and a notebook of 3982b73."""
    shutil.copytree(STORED / "325e750" / "prompts", "prompts")
    ABLATION.parent.mkdir(parents=True)
    shutil.copy(STORED / "3982b73" / ABLATION.name, ABLATION)
    Path("params").mkdir()


def edit(path):
    notebook = nbformat.read(path, 4)
    notebook.cells[0].source += " My note."
    nbformat.write(notebook, path)


def test_an_update_refreshes_what_is_unedited_and_lists_the_rest(earlier, capsys):
    Path("prompts/en/chain.j2").write_text("Mine.")
    shutil.copy("prompts/en/plain.j2", "prompts/en/terse.j2")
    assert main(["init", "--update"]) == 0
    assert capsys.readouterr().out.split(":\n")[1].split() == ["prompts/en/chain.j2"]
    assert (
        Path("prompts/en/chain.j2").read_text() == "Mine." and Path("prompts/en/terse.j2").exists()
    )
    for name in (ABLATION, "prompts/en/plain.j2", "docs/studies.md"):
        assert Path(name).read_bytes() == (ROOT / name).read_bytes()


def test_an_edit_of_todays_file_is_listed_too(folder, capsys):
    assert main(["init", "."]) == 0
    Path("prompts/en/chain.j2").write_text("Mine.")
    assert main(["init", "--update"]) == 0
    assert capsys.readouterr().out.split(":\n")[1].split() == ["prompts/en/chain.j2"]


def test_an_update_keeps_a_students_work_and_adds_no_solution(folder):
    main(["init", "class", "--student"])
    done, unset, *others = sorted(Path("class/notebooks/lessons").iterdir())
    edit(done)
    unset.unlink()
    before = {path: path.read_bytes() for path in (done, *others)}
    assert main(["init", "class", "--update"]) == 0
    assert {path: path.read_bytes() for path in done.parent.iterdir()} == before


def test_only_a_working_copy_is_updated(folder, capsys):
    assert main(["init", "--update"]) == main(["init", "--update", str(ROOT)]) == 2
    assert "not made by `fgconf init`" in capsys.readouterr().err and not list(folder.iterdir())


def test_an_unedited_old_notebook_gives_way_to_the_installed_one(earlier, capsys):
    Path("params/mine.yaml").write_text(
        "models: {m: {name: m}}\ndatasets: {d: {source: starter-dev}}\n"
        "runs: [{model: m, dataset: d, methods: verb_answer, size: 1}]"
    )
    assert Job("experiments/ablation", {}).path == ROOT / ABLATION
    assert main(["reproduce", "mine", "--dry-run"]) == 0
    assert "fgconf init --update" in capsys.readouterr().out


@pytest.mark.slow
def test_an_edited_old_notebook_gets_a_message_and_no_traceback(earlier, folder):
    edit(ABLATION)
    (ending,) = kernels.run_all([Job("experiments/ablation", {})], folder, {})
    assert "in_notebook" in ending.reason and "`fgconf init --update`" in ending.reason
    cells = nbformat.read("experiments--ablation.ipynb", 4).cells
    (error,) = (o for c in cells for o in c.get("outputs", ()) if o.output_type == "error")
    assert len(error.traceback) == 1 and "fgconf init --update" in error.traceback[0]


def test_only_what_fgconf_wrote_is_replaced(folder):
    names = ("a.csv", "b.png", "c.md")
    Path("c.md").write_text("mine from the start")
    assert written.refresh(folder, dict.fromkeys(names, b"1")) == ["c.md"]
    Path("b.png").write_text("edited")
    assert written.refresh(folder, dict.fromkeys(names, b"1")) == ["c.md"]  # b.png's source stands
    assert written.refresh(folder, dict.fromkeys(names, b"2")) == ["b.png", "c.md"]
    assert [Path(name).read_text() for name in names] == ["2", "edited", "mine from the start"]
    Path("a.csv").write_text("1")  # as git leaves an ignored file behind
    assert written.refresh(folder, {"a.csv": b"3"}) == [] and Path("a.csv").read_text() == "3"


@pytest.mark.parametrize("study", sorted(path.name for path in (ROOT / "figures").iterdir()))
def test_the_committed_tables_are_on_their_list(study):
    """Or `make figures` would take a fresh clone's files for its user's."""
    folder = ROOT / "figures" / study
    listed = json.loads((folder / written.LIST).read_text())
    for path in (*folder.glob("*.csv"), *folder.glob("*.png")):
        assert written.digest(path) == listed[path.name][-1], f"run `fgconf reproduce {study}`"
