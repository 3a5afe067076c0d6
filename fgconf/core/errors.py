"""The errors that users are meant to read: each is one message, with no traceback."""


class FgconfError(Exception):
    """Something that the user can put right; the message says how."""

    def _render_traceback_(self) -> list[str]:
        # IPython's hook: in a notebook, show the message alone.
        return [f"{type(self).__name__}: {self}"]


class InputError(FgconfError, ValueError):
    """A bad argument, parameter or file."""


class RunStoppedError(FgconfError):
    """No further request can succeed. Every reply received so far is in the store."""


class MissingRepliesError(FgconfError):
    """Replies are neither stored nor obtainable."""


class DataUnavailableError(FgconfError):
    """A public benchmark, which fgconf may not ship, is not on this machine."""
