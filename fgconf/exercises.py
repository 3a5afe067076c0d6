"""Self-checking exercises for the lessons."""

import math
from typing import Any

_MESSAGES = {
    "en": ("Not attempted yet.", "✓ Right.", "✗ Not yet: {got!r} is not what was expected. {hint}"),
    "ja": ("まだ解答がありません。", "✓ 正解です。", "✗ {got!r} ではありません。{hint}"),
}


def mark(got: Any, expected: Any, hint: str = "", language: str = "en") -> None:
    """Say whether an answer is right, without giving it away. `...` is one not yet attempted."""
    unattempted, right, wrong = _MESSAGES[language]
    if got is ...:
        print(unattempted)
    else:
        print(right if _same(got, expected) else wrong.format(got=got, hint=hint).strip())


def _same(got: Any, expected: Any) -> bool:
    try:
        if isinstance(expected, float):
            return math.isclose(got, expected, abs_tol=0.0051)  # two decimals will do
        return bool(got == expected)
    except (TypeError, ValueError):  # a table or a text where a number was asked for
        return False
