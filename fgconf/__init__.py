"""Per-fact confidence for language-model answers.

>>> import fgconf
>>> replies = ["Triple 1: (Jaws, year, 1975)\\nAnswer: 1975"] * 3 + ["Triple 1: (Jaws, year, 1976)"]
>>> fgconf.score(replies).evidence_confidence
0.75
"""

import importlib
import sys
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

from fgconf._released import OldPaths
from fgconf.core.records import Question, Reply, Triple
from fgconf.errors import FgconfError
from fgconf.normalization import normalize
from fgconf.parsing import parse_reply
from fgconf.scoring.methods import score

if TYPE_CHECKING:
    from fgconf.app.asking import ask, ask_async
    from fgconf.app.auditing import audit
    from fgconf.app.checking import check
    from fgconf.runs.loading import load_results

__all__ = [
    "FgconfError",
    "Question",
    "Reply",
    "Triple",
    "ask",
    "ask_async",
    "audit",
    "check",
    "load_results",
    "normalize",
    "parse_reply",
    "score",
]
_HOMES = {
    "ask": "app.asking",
    "ask_async": "app.asking",
    "audit": "app.auditing",
    "check": "app.checking",
    "load_results": "runs.loading",
}
sys.meta_path.insert(0, OldPaths())  # first, or a module left by an older install would win


def __getattr__(name: str) -> Any:
    """Load the rest, such as `fgconf.metrics`, on first use: pandas alone takes half a second."""
    if name in _HOMES:
        return getattr(importlib.import_module(f"fgconf.{_HOMES[name]}"), name)
    if name.isidentifier() and not name.startswith("_") and find_spec(f"fgconf.{name}"):
        return importlib.import_module(f"fgconf.{name}")
    raise AttributeError(f"module 'fgconf' has no attribute {name!r}")


def __dir__() -> list[str]:
    return [*__all__, "datasets", "grading", "metrics"]
