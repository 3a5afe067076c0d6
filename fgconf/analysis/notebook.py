"""The first thing that every parameterized notebook does."""

import ast
from itertools import pairwise

from IPython.core.getipython import get_ipython

from fgconf.errors import InputError
from fgconf.runs import study as studies
from fgconf.runs.study import Study

_INJECTED = "# Parameters\n"  # how papermill opens the cell that it adds


def start(study: str) -> Study:
    """Load the study, and refuse a parameter that the notebook lacks: papermill only warns."""
    shell = get_ipython()
    cells = shell.user_ns["In"] if shell else []
    for declared, given in pairwise(cells):
        if given.startswith(_INJECTED):
            check_parameters(_assigned(given), _assigned(declared))
    return studies.load(study)


def check_parameters(given: list[str], known: list[str], notebook: str = "This notebook") -> None:
    if unknown := [name for name in given if name not in known]:
        raise InputError(
            f"{notebook} has no parameter {unknown[0]!r}. It takes: {', '.join(known)}."
        )


def _assigned(cell: str) -> list[str]:
    names = (node for node in ast.walk(ast.parse(cell)) if isinstance(node, ast.Name))
    return [node.id for node in names if isinstance(node.ctx, ast.Store)]
