"""The first thing that every parameterized notebook does."""

import ast
from collections.abc import Collection, Sequence
from itertools import pairwise

from IPython.core.getipython import get_ipython

from fgconf.core.errors import InputError
from fgconf.core.model import Model
from fgconf.runs import study as studies
from fgconf.runs.study import Study

_INJECTED = "# Parameters\n"  # how papermill opens the cell that it adds


def start(
    study: str | Study, max_replies: int | None = None, model: str = "", base_url: str | None = None
) -> Study:
    """Load the study, and refuse a parameter that the notebook lacks: papermill only warns.

    A load that would ask models for more than `max_replies` then stops with an estimate.
    `base_url` is where `model` is served; the study's other models stay where they are.
    """
    shell = get_ipython()
    cells = shell.user_ns["In"] if shell else []
    for declared, given in pairwise(cells):
        if given.startswith(_INJECTED):
            check_parameters(assigned(given), assigned(declared))
    if not isinstance(max_replies, int | None):
        raise InputError("max_replies must be a whole number, or None for no limit.")
    loaded = study if isinstance(study, Study) else studies.load(study)
    if base_url:
        if not model or (named := loaded.models.get(model) or Model(name=model)).is_local:
            raise InputError("With a base_url, set `model` to the name that it serves.")
        moved = Model(base_url=base_url, **named.model_dump(exclude={"base_url"}))
        loaded = loaded.model_copy(update={"models": loaded.models | {model: moved}})
    return loaded if max_replies is None else loaded.model_copy(update={"max_replies": max_replies})


def check_parameters(
    given: Collection[str], known: Collection[str], notebook: str = "This notebook"
) -> None:
    if unknown := [name for name in given if name not in known]:
        raise InputError(
            f"{notebook} has no parameter {unknown[0]!r}. It takes: {', '.join(known)}."
        )


def check_choice(parameter: str, given: object, valid: Sequence[object]) -> None:
    if given not in valid:
        more = f" and {len(valid) - 20} more" if len(valid) > 20 else ""
        listed = ", ".join(map(repr, valid[:20]))
        raise InputError(f"{parameter} cannot be {given!r}. Choose from: {listed}{more}.")


def assigned(cell: str) -> dict[str, str]:
    """Each name that a parameters cell assigns, with the source of its value."""
    return {
        name.id: ast.unparse(line.value or name)
        for line in ast.walk(ast.parse(cell))
        if isinstance(line, ast.Assign | ast.AnnAssign)
        for name in ast.walk(line)
        if isinstance(name, ast.Name) and isinstance(name.ctx, ast.Store)
    }
