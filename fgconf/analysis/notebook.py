"""The first thing that every parameterized notebook does."""

import ast
from itertools import pairwise

from IPython.core.getipython import get_ipython

from fgconf.errors import InputError
from fgconf.runs import study as studies
from fgconf.runs.study import Study

_INJECTED = "# Parameters\n"  # how papermill opens the cell that it adds


def start(study: str | Study, max_replies: int | None = None) -> Study:
    """Load the study, and refuse a parameter that the notebook lacks: papermill only warns.

    A load that would ask models for more than `max_replies` then stops with an estimate.
    """
    shell = get_ipython()
    cells = shell.user_ns["In"] if shell else []
    for declared, given in pairwise(cells):
        if given.startswith(_INJECTED):
            check_parameters(_assigned(given), _assigned(declared))
    if not isinstance(max_replies, int | None):
        raise InputError("max_replies must be a whole number, or None for no limit.")
    loaded = study if isinstance(study, Study) else studies.load(study)
    return loaded if max_replies is None else loaded.model_copy(update={"max_replies": max_replies})


def check_parameters(given: list[str], known: list[str], notebook: str = "This notebook") -> None:
    if unknown := [name for name in given if name not in known]:
        raise InputError(
            f"{notebook} has no parameter {unknown[0]!r}. It takes: {', '.join(known)}."
        )


def _assigned(cell: str) -> list[str]:
    names = (node for node in ast.walk(ast.parse(cell)) if isinstance(node, ast.Name))
    return [node.id for node in names if isinstance(node.ctx, ast.Store)]
