"""Run the committed notebooks, or those named, in place; keep nothing of this machine in them."""

import os
import re
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import nbformat
from nbclient import NotebookClient
from nbformat.v4 import new_code_cell

from fgconf.analysis import exercises
from fgconf.app.kernels import ThisPython

NOTEBOOKS = Path(__file__).resolve().parents[1] / "notebooks"
ONLY_IF_NAMED = ("audit_choice", "audit_tuning")  # each takes about an hour, with torch
KERNELS = {}
DIGEST = re.compile(r'(?<=sealed\()\s*"([^"]*)"')


def tagged(notebook, tag):
    cells = (cell for cell in notebook.cells if cell.cell_type == "code")
    return [cell for cell in cells if tag in cell.metadata.get("tags", ())]


def exercises_of(notebook):
    """Each exercise's answer cell, check cell and solution cell."""
    tags = ("answer", "check", "solution")
    return list(zip(*(tagged(notebook, tag) for tag in tags), strict=True))


def mark_for_nbgrader(notebook):
    def mark(cell, name, **fields):
        plain = {"grade": False, "solution": False, "locked": True, "task": False}
        cell.metadata.nbgrader = plain | {"grade_id": name, "schema_version": 3} | fields

    for number, (answer, check, solution) in enumerate(exercises_of(notebook), 1):
        mark(answer, f"answer-{number}", solution=True, locked=False)
        mark(check, f"check-{number}", grade=True, points=1)
        # nbgrader empties such a cell, should someone release a lesson that still has them.
        mark(solution, f"solution-{number}", solution=True, locked=False)
        solution.metadata.jupyter = {"source_hidden": True}


def reseal(notebook, path):
    """Give each check the digest of its solution's answer, unless it accepts that already."""
    checks = tagged(notebook, "check")
    for check in checks:
        check.source = DIGEST.sub(lambda old: f'"{old[1] or exercises.seal("?")}"', check.source)
    trial = nbformat.from_dict(notebook)
    for n in range(1, len(checks) + 1):
        code = f"check_{n}(solution_{n}())\nprint(seal(solution_{n}()))"
        trial.cells.append(new_code_cell(f"from fgconf.analysis.exercises import seal\n{code}"))
    execute(trial, path)
    for check, solved in zip(checks, trial.cells[-len(checks) :], strict=True):
        *_, verdict, digest = solved.outputs[-1].text.splitlines()
        if not verdict.startswith("✓"):
            check.source = DIGEST.sub(f'"{digest}"', check.source)
            print(f"{path.name}: the answer of {check.metadata.nbgrader.grade_id} has changed.")


def execute(notebook, path):
    """As `reproduce` does, a thread passes its kernel on. A lesson may have altered it."""
    thread = threading.get_ident()
    kernel = KERNELS.pop(thread, None) or ThisPython()
    client = NotebookClient(
        notebook,
        km=kernel,
        record_timing=False,
        coalesce_streams=True,
        extra_arguments=["--HistoryManager.enabled=False", "--log-level=ERROR"],
    )
    try:
        client.execute(cwd=path.parent)
        if not exercises_of(notebook):
            kernel.forget()
            KERNELS[thread] = kernel
    finally:
        if thread not in KERNELS:
            kernel.stop()


def refresh(path):
    notebook = nbformat.read(path, as_version=4)
    try:
        if exercises_of(notebook):
            mark_for_nbgrader(notebook)
            reseal(notebook, path)
        execute(notebook, path)
    except Exception as error:
        if getattr(error, "ename", "") == "DataUnavailableError":
            print(f"Skipped {path.name}: {error.evalue}")
            return True
        print(f"FAILED {path.name}: {str(error)[-1500:]}")
        return False
    notebook.metadata.language_info = {"name": "python"}
    nbformat.write(notebook, path)
    return True


if __name__ == "__main__":
    os.environ["FGCONF_OFFLINE"] = "1"
    paths = [Path(name).resolve() for name in sys.argv[1:]] or [
        path
        for path in sorted(NOTEBOOKS.rglob("*.ipynb"))
        if ".ipynb_checkpoints" not in path.parts and path.stem not in ONLY_IF_NAMED
    ]
    with ThreadPoolExecutor(2) as pool:
        refreshed = list(pool.map(refresh, paths))
    for kernel in KERNELS.values():
        kernel.stop()
    sys.exit(not all(refreshed))
