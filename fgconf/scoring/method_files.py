"""A user's own scoring function, named as FILE.py:FUNCTION. Loading it runs the file."""

import hashlib
import runpy
from collections.abc import Callable, Sequence
from copy import deepcopy
from functools import cache
from numbers import Real
from pathlib import Path

from fgconf.core.records import Reply
from fgconf.core.request import Choice
from fgconf.errors import InputError

Scorer = Callable[[Sequence[Choice]], Reply]


def names_one(name: str) -> bool:
    return name.rpartition(":")[0].endswith(".py")


def load(name: str) -> tuple[Scorer, str]:
    """The function, and a digest that changes whenever its file is edited."""
    file, _, function = name.rpartition(":")
    if not (path := Path(file).expanduser()).is_file():
        raise InputError(f"There is no file {file} for the method {name}.")
    digest = hashlib.sha256(path.read_bytes().replace(b"\r\n", b"\n")).hexdigest()[:12]
    return _load(path.resolve(), function, digest), f"{function}@{digest}"


@cache
def _load(path: Path, function: str, _digest: str) -> Scorer:
    try:
        scorer = runpy.run_path(str(path)).get(function)
    except Exception as error:
        raise InputError(f"Cannot load {path.name}: {error!r}") from error
    if not callable(scorer):
        raise InputError(f"{path.name} has no function {function!r}.")

    def checked(choices: Sequence[Choice]) -> Reply:
        name = f"{path.name}:{function}"
        try:
            reply = scorer(deepcopy(choices))  # other methods read the same replies
        except Exception as error:
            raise InputError(f"{name} raised {error!r}. The replies are stored.") from error
        if not isinstance(reply, Reply):
            raise InputError(f"{name} must return an fgconf.Reply, not {type(reply).__name__}.")
        for value in (reply.confidence, *(triple.confidence for triple in reply.triples)):
            if value is not None and not (isinstance(value, Real) and 0 <= float(value) <= 1):
                raise InputError(f"{name} gave {value!r}: a confidence is None or from 0 to 1.")
        return reply

    return checked
