"""A notebook from an earlier `fgconf init` may use names that are gone. Say what to do then."""

from typing import Any

from IPython.core.getipython import get_ipython

from fgconf.core import resources
from fgconf.core.errors import FgconfError


def watch() -> None:
    shell: Any = get_ipython()
    if shell and resources.working_copy() not in (None, resources.installed_files()):
        shell.set_custom_exc((ImportError, AttributeError), _explain)


def _explain(shell: Any, kind: type, error: Any, traceback: Any, **_: Any) -> None:
    """In place of the traceback, where it is one of our modules or objects that lacks the name."""
    owner = getattr(error, "obj", None)
    names = error.name, getattr(owner, "__name__", ""), type(owner).__module__
    if any(str(name).partition(".")[0] == "fgconf" for name in names):
        advice = (
            f"{error}.\nIf this notebook is from an earlier fgconf, run `fgconf init --update` in "
            f"{resources.working_copy()}, and open it again. A notebook that you edited is kept."
        )
        kind, error, traceback = FgconfError, FgconfError(advice), None
    shell.showtraceback((kind, error, traceback))
