"""Per-fact confidence for language-model answers.

>>> import fgconf
>>> replies = ["Triple 1: (Jaws, year, 1975)\\nAnswer: 1975"] * 3 + ["Triple 1: (Jaws, year, 1976)"]
>>> fgconf.score(replies).evidence_confidence
0.75
"""

import importlib
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

from fgconf.errors import FgconfError
from fgconf.methods import score
from fgconf.normalization import normalize
from fgconf.parsing import parse_reply
from fgconf.question import Question
from fgconf.reply import Reply, Triple

if TYPE_CHECKING:
    from fgconf.asking import ask
    from fgconf.checking import check
    from fgconf.results import load_results

__all__ = [
    "FgconfError",
    "Question",
    "Reply",
    "Triple",
    "ask",
    "check",
    "load_results",
    "normalize",
    "parse_reply",
    "score",
]
_HOMES = {"ask": "asking", "check": "checking", "load_results": "results"}


def __getattr__(name: str) -> Any:
    """Load the rest, such as `fgconf.metrics`, on first use: pandas alone takes half a second."""
    if name in _HOMES:
        return getattr(importlib.import_module(f"fgconf.{_HOMES[name]}"), name)
    if name.isidentifier() and not name.startswith("_") and find_spec(f"fgconf.{name}"):
        return importlib.import_module(f"fgconf.{name}")
    raise AttributeError(f"module 'fgconf' has no attribute {name!r}")


def __dir__() -> list[str]:
    return [*__all__, "datasets", "grading", "metrics"]
