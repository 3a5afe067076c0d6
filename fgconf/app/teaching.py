"""A folder of one's own, with the notebooks and all that they read or link to."""

import json
from pathlib import Path

from fgconf.app import written
from fgconf.core import resources
from fgconf.core.errors import InputError

_CONFIG = "nbgrader_config.py"
_NBGRADER_CONFIG = b"""\
c.CourseDirectory.source_directory = "notebooks"  # the one assignment is its folder "lessons"
c.ClearSolutions.enabled = False  # they are gone already, and the blanks should stay
c.Execute.timeout = 600  # a slow machine must not cost marks
"""


def init(folder: str, student: bool = False, update: bool = False) -> bool:
    root, ours = Path(folder), resources.installed_files()
    if update and (not (root / "params").is_dir() or (root / "fgconf").is_dir()):
        raise InputError(f"{root.resolve()} was not made by `fgconf init`: name one that was.")
    names = (*resources.FOLDERS, written.LIST, *[_CONFIG] * student)
    if not update and (taken := [name for name in names if (root / name).exists()]):
        raise InputError(f"{root / taken[0]} exists already. Choose another folder, or --update.")
    paths = (path for name in resources.FOLDERS for path in sorted((ours / name).rglob("*")))
    found = {path.relative_to(ours).as_posix(): path for path in paths if path.is_file()}
    unwanted = ("/.", "__pycache__", "write_tables.py")
    contents = {
        n: path.read_bytes() for n, path in found.items() if not any(map(n.count, unwanted))
    }
    if student or (update and (root / _CONFIG).exists()):
        lessons = [name for name in contents if name.startswith("notebooks/lessons/")]
        contents |= {_CONFIG: _NBGRADER_CONFIG} | {n: _unsolved(contents[n]) for n in lessons}
    deleted = {name for name in written.listed_in(root) if not (root / name).exists()}
    contents = {name: content for name, content in contents.items() if name not in deleted}
    written.refresh(root, contents)
    edited = [
        n for n, c in contents.items() if written.digest(root / n, c) != written.digest(root / n)
    ]
    print(f"{'Updated' if update else 'Made'} {root.resolve()}.", end=" ")
    print("In it, run `fgconf reproduce`, or open notebooks/index.ipynb.")
    if edited:
        print(f"Kept as you edited them; today's are in {ours}:", *edited, sep="\n  ")
    return True


def _unsolved(content: bytes) -> bytes:
    lesson = json.loads(content)
    kept = [cell for cell in lesson["cells"] if "solution" not in cell["metadata"].get("tags", ())]
    for cell in kept:
        if cell["cell_type"] == "code":
            cell.update(outputs=[], execution_count=None)
    return json.dumps(lesson | {"cells": kept}, indent=1).encode()
