"""The commands and their exit statuses. A command's imports wait until it is called."""

import importlib
import io
import json
import sys
import warnings
from collections.abc import Sequence
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any

from fgconf.app import api
from fgconf.app.flags import parser
from fgconf.core.display import printable
from fgconf.core.errors import FgconfError, InputError
from fgconf.core.status import OK

DONE, INCOMPLETE, BAD_INPUT, UNDER_THE_GATE = 0, 1, 2, 3
# The modules that have a function of the command's name.
_HOMES = {
    "calibrate": "review.calibrate",
    "monitor": "review.monitor",
    "reproduce": "reproduce",
    "record": "reproduce",
    "init": "teaching",
}


def _run(command: str, **options: Any) -> bool | int:
    """Whether all went well, or else an exit status."""
    if command in ("check", "audit"):
        return _score_file(command, **options)
    if command in _HOMES:
        module = importlib.import_module(f"fgconf.app.{_HOMES[command]}")
        return getattr(module, command)(**options)
    return _ask(**options) if command == "ask" else _import(**options)


def _ask(as_json: bool = False, **options: Any) -> bool:
    reply = api.ask(**options)
    print(json.dumps(reply.to_dict()) if as_json else reply)
    return reply.status == OK or (reply.weakest is not None and reply.status.code != "cut_off")


def _score_file(
    command: str, as_json: bool = False, fail_under: float | None = None, **options: Any
) -> bool | int:
    from fgconf.app.report import page
    from fgconf.runs.results import doubts

    is_preview = options.keys() & {"dry_run", "export_batch"}
    if is_preview and (as_json or fail_under is not None):
        raise InputError("--json and --fail-under need results: leave out the preview's flag.")
    if not (is_preview or as_json or "out" in options or fail_under is not None):
        raise InputError("Say where the results go: --out DIR.")
    with redirect_stdout(sys.stderr if as_json else sys.stdout):
        if (results := getattr(api, command)(**options)) is None:
            return True
        print(page.summary(results), *doubts(results), sep="\n")
        if "out" in options:
            print(f"Open {Path(options['out']) / 'report.html'}")
    summary = results.to_dict()
    if as_json:
        print(json.dumps(summary))
    if shortfall := results.shortfall():
        _say(shortfall)
    if fail_under is not None and round(summary["clean_share"] - fail_under, 12) < 0:
        _say(f"Clean: {summary['clean']:,} of {summary['questions']:,}, under {fail_under:g}.")
        return UNDER_THE_GATE
    return not (shortfall or summary["failed"] or summary["unjudged"])


def _import(paths: list[str], store: str | None = None) -> bool:
    from fgconf.sampling import recordings
    from fgconf.sampling.store import Store

    complete = True
    with Store(store) as opened:
        for path in paths:
            counts = recordings.import_file(path, opened)
            print(f"{path}: {counts}")
            complete = complete and not counts.failed and not counts.unreadable
    if not complete:
        print("Export again for what failed, or run without --export-batch to ask for it directly.")
    return complete


def main(arguments: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):  # a console that lacks Japanese must not crash us
        sys.stdout.reconfigure(errors="backslashreplace")
    options = vars(parser().parse_args(arguments))
    try:
        with warnings.catch_warnings():
            warnings.showwarning = lambda message, *_, **__: _say(f"warning: {message}")
            outcome = _run(**options)
            return (DONE if outcome else INCOMPLETE) if isinstance(outcome, bool) else outcome
    except (FgconfError, OSError) as error:
        _say(str(error))
        return BAD_INPUT if isinstance(error, InputError) else INCOMPLETE
    except KeyboardInterrupt as interrupt:
        stored = "Every reply so far is stored; the same command resumes."
        _say(f"interrupted. {str(interrupt) or stored}")
        return INCOMPLETE


def _say(message: str) -> None:
    print("fgconf:", "\n".join(map(printable, message.splitlines())), file=sys.stderr)
