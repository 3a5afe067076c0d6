"""Self-checking exercises for the lessons."""

import math
from collections.abc import Callable
from typing import Any

_MESSAGES = {
    "en": ("Not attempted yet.", "✓ Right.", "✗ Not yet: {got!r} is not what was expected. {hint}"),
    "ja": ("まだ解答がありません。", "✓ 正解です。", "✗ {got!r} ではありません。{hint}"),
}


def checker(expected: Any, hint: str = "", language: str = "en") -> Callable[[Any], None]:
    """A function that says whether an answer is right, without giving it away.

    >>> check = checker(0.25, "Divide.")
    >>> check(...), check(4), check(0.252)
    Not attempted yet.
    ✗ Not yet: 4 is not what was expected. Divide.
    ✓ Right.
    (None, None, None)
    """
    unattempted, right, wrong = _MESSAGES[language]

    def check(got: Any) -> None:
        if got is ...:
            print(unattempted)
        else:
            print(right if _same(got, expected) else wrong.format(got=got, hint=hint).strip())

    return check


def _same(got: Any, expected: Any) -> bool:
    try:
        if isinstance(expected, float):
            return math.isclose(got, expected, abs_tol=0.0051)  # two decimals will do
        return bool(got == expected)
    except (TypeError, ValueError):  # a table or a text where a number was asked for
        return False
