"""A folder of one's own, with the notebooks and all that they read or link to."""

import json
import shutil
from pathlib import Path

from fgconf.core import resources
from fgconf.core.errors import InputError

_NBGRADER_CONFIG = """\
c.CourseDirectory.source_directory = "notebooks"  # the one assignment is its folder "lessons"
c.ClearSolutions.enabled = False  # they are gone already, and the blanks should stay
c.Execute.timeout = 600  # a slow machine must not cost marks
"""


def init(folder: str, student: bool = False) -> bool:
    root, config = Path(folder), "nbgrader_config.py"
    names = (*resources.FOLDERS, config) if student else resources.FOLDERS
    if taken := [name for name in names if (root / name).exists()]:
        raise InputError(f"{root / taken[0]} exists already. Choose another folder.")
    for name in resources.FOLDERS:
        shutil.copytree(
            resources.installed_files() / name,
            root / name,
            ignore=shutil.ignore_patterns("__pycache__", ".*", "write_tables.py"),
            copy_function=shutil.copyfile,  # the copies must be writable even if ours are not
        )
    if student:
        for lesson in root.glob("notebooks/lessons/*.ipynb"):
            _unsolve(lesson)
        (root / config).write_text(_NBGRADER_CONFIG, encoding="utf-8")
    print(f"Made {folder}. In it, run `fgconf reproduce`, or open notebooks/index.ipynb.")
    return True


def _unsolve(path: Path) -> None:
    lesson = json.loads(path.read_text(encoding="utf-8"))
    kept = [cell for cell in lesson["cells"] if "solution" not in cell["metadata"].get("tags", ())]
    for cell in kept:
        if cell["cell_type"] == "code":
            cell.update(outputs=[], execution_count=None)
    path.write_text(json.dumps(lesson | {"cells": kept}, indent=1), encoding="utf-8")
