"""What each command does. It returns whether all went well, or an exit status, and imports late."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

from fgconf.errors import InputError


def ask(as_json: bool = False, **options: Any) -> bool:
    from fgconf.app import asking

    reply = asking.ask(**options)
    print(json.dumps(reply.to_dict()) if as_json else reply)
    return True


def check(**options: Any) -> bool:
    from fgconf.app import checking

    return _score_file(checking.check, options)


def audit(**options: Any) -> bool:
    from fgconf.app import auditing

    return _score_file(auditing.audit, options)


def _score_file(score: Callable[..., Any], options: dict[str, Any]) -> bool:
    from fgconf.app import report

    if not options.keys() & {"out", "dry_run", "export_batch"}:
        raise InputError("Say where the results go: --out DIR.")
    if (results := score(**options)) is None:
        return True
    print(report.summary(results))
    print(f"Open {Path(options['out']) / 'report.html'}")
    counts = results.counts()
    return not counts["failed"] and not counts["unjudged"]


def calibrate(out: str, **options: Any) -> bool:
    from fgconf.app import calibrating

    return calibrating.calibrate(out, **options)


def monitor(**options: Any) -> int:
    from fgconf.app import monitoring

    return monitoring.monitor(**options)


def reproduce(study: str, out: str | None = None, jobs: int | None = None, **options: Any) -> bool:
    from fgconf.app import studying

    return studying.reproduce(study, out, jobs, **options)


def record(study: str, **options: Any) -> bool:
    from fgconf.app import studying

    return studying.record(study, **options)


def import_replies(paths: list[str], store: str | None = None) -> bool:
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


def init(folder: str, **options: Any) -> bool:
    from fgconf.app import working_copy

    return working_copy.init(folder, **options)


COMMANDS: dict[str, Callable[..., bool | int]] = {
    "ask": ask,
    "check": check,
    "audit": audit,
    "calibrate": calibrate,
    "monitor": monitor,
    "reproduce": reproduce,
    "record": record,
    "import": import_replies,
    "init": init,
}
