"""Self-checking exercises for the lessons. docs/teaching.md shows how to write one."""

import hashlib
import os
import reprlib
import secrets
from collections.abc import Callable, Collection
from numbers import Real
from typing import Any

from fgconf.core.vocabulary import Vocabulary
from fgconf.normalization import normalize

_KINDS = {bool: "truth", int: "count", float: "number", str: "text", set: "set"}
_MESSAGES = Vocabulary("analysis/exercises.yaml")


def seal(answer: Any) -> str:
    """A salted digest, which recognizes the answer and does not show it."""
    if (kind := _KINDS.get(type(answer := _plain(answer)))) is None:
        raise TypeError(f"Seal a truth value, a number, a string or a set, not {_shown(answer)}.")
    return _digest(kind, secrets.token_hex(2), _forms(kind, answer)[0])


def sealed(digest: str, hint: str = "", language: str = "en") -> Callable[[Any], None]:
    """A function that says whether an answer is the one that `seal` was given.

    >>> check = sealed(seal(0.25))
    >>> for answer in (25, 0.252):
    ...     check(answer)
    ✗ 25 is a percentage. Divide it by 100.
    ✓ Right.
    """
    kind, salt, _ = digest.split(":")
    messages = _MESSAGES[language]

    def fits(form: Any) -> bool:
        return _digest(kind, salt, form) == digest

    def check(got: Any) -> None:
        verdict = "blank" if got is ... else _verdict(kind, fits, _plain(got))
        message = messages[verdict].format(_shown(got), hint).strip()
        if verdict != "right" and os.environ.get("NBGRADER_EXECUTION"):
            raise AssertionError(message)  # nbgrader gives full marks unless a cell fails
        print(message)

    return check


def _verdict(kind: str, fits: Callable[[Any], bool], got: Any) -> str:
    try:
        if any(map(fits, _forms(kind, got))):
            return "right"
        large = kind == "number" and float(got) > 1
        return "percent" if large and any(map(fits, _forms(kind, float(got) / 100))) else "wrong"
    except (TypeError, ValueError, OverflowError):
        return kind


def _forms(kind: str, got: Any) -> list[Any]:
    """The one spelling of a value of this kind, then those that it may also stand for."""
    scalar = isinstance(got, str | Real) and not isinstance(got, bool)
    if kind == "number" and scalar:  # two decimals will do
        return [round(float(got) * 10_000) + slack for slack in (0, *range(-51, 52))]
    if kind == "count" and scalar and float(got).is_integer():
        return [int(float(got))]
    if kind == "text" and scalar:
        return [normalize(str(got).removesuffix(".0"))]
    if kind == "truth" and str(got).lower() in ("true", "false"):
        return [str(got).lower()]
    if kind == "set" and isinstance(got, Collection):
        return [sorted({normalize(str(each)) for each in ([got] if scalar else got)})]
    raise TypeError(kind)


def _digest(kind: str, salt: str, form: Any) -> str:
    return f"{kind}:{salt}:{hashlib.sha256(f'{salt}{form}'.encode()).hexdigest()[:12]}"


def _plain(value: Any) -> Any:
    """Python's own values for NumPy's and pandas'."""
    if hasattr(value, "tolist") and hasattr(value, "size"):
        value = value.item() if value.size == 1 else value.tolist()
    return type(value)(map(_plain, value)) if type(value) in (list, tuple, set) else value


def _shown(value: Any) -> str:
    builtin = type(value := _plain(value)) in (*_KINDS, list, tuple, type(None))
    return reprlib.repr(value) if builtin else f"<{type(value).__name__}>"
