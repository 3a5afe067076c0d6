"""What each command does. Each returns whether all went well, and imports only what it needs."""

import json
import os
import shutil
import sys
import time
from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path
from typing import Any

from fgconf.core import files, resources
from fgconf.core.request import Failure
from fgconf.errors import InputError


def ask(**options: Any) -> bool:
    from fgconf.app import asking

    print(asking.ask(**options))
    return True


def check(**options: Any) -> bool:
    from fgconf.app import checking, report

    if not options.keys() & {"out", "dry_run", "export_batch"}:
        raise InputError("Say where the results go: --out DIR.")
    if (results := checking.check(**options)) is None:
        return True
    print(report.summary(results))
    print(f"Open {Path(options['out']) / 'report.html'}")
    counts = results.counts()
    return not counts["failed"] and not counts["unjudged"]


def calibrate(out: str, **options: Any) -> bool:
    from fgconf import datasets
    from fgconf.analysis.calibrator import Calibrator
    from fgconf.app import checking, outputs, report
    from fgconf.sampling.store import STORE_PATH

    fitting = {name: options.pop(name) for name in ("kind", "alpha", "delta") if name in options}
    found = datasets.read(options["questions"], options.get("encoding"), options.get("columns"))
    if all(entry.question.answer is None for entry in found.entries):
        advice = "Calibration needs gold: add a `gold` column, and `evidence` if you can."
        raise InputError(" ".join([*found.cautions, advice]))
    store = options.get("store") or os.environ.get(STORE_PATH)
    outputs.check_writable(Path(out), Path(options["questions"]), Path(store) if store else None)
    Calibrator.check_destination(Path(out))
    if (results := checking.check(**options)) is None:
        return True
    fitted = Calibrator.fit(results, **fitting)
    fitted.save(out)
    print(report.summary(results), fitted.threshold, *fitted.notes, f"Wrote {out}", sep="\n")
    if fitted.triples is None:
        print("With no gold `evidence`, triples stay uncalibrated and spurious answers go unseen.")
    return not results.counts()["failed"]


def reproduce(study: str, out: str | None = None, jobs: int | None = None, **options: Any) -> bool:
    from fgconf.app import reproduce as runner
    from fgconf.runs import study as studies
    from fgconf.sampling import NO_RETRY
    from fgconf.sampling.store import STORE_PATH

    loaded, start = studies.load(study), time.monotonic()
    folder = Path(out) if out else (resources.working_copy() or Path()) / "figures" / loaded.name
    listed = runner.jobs(loaded, studies.path_of(study), folder)
    runner.check_folder(folder, listed)
    failures = _collect(loaded, listed, save=False, **options)
    if failures is None:
        return True
    folder.mkdir(parents=True, exist_ok=True)
    executed = resources.work_folder() / "executed" / loaded.name
    failed = {key: asdict(failure) for key, failure in failures.items()}
    files.write_text(executed / "failed.json", json.dumps(failed))
    # The notebooks' kernels inherit these. All that could be had is stored by now.
    os.environ[NO_RETRY] = str(executed.resolve() / "failed.json")
    os.environ.setdefault("OMP_NUM_THREADS", "1")  # each core has a notebook of its own
    if "store" in options:
        os.environ[STORE_PATH] = str(Path(options["store"]).resolve())
    endings = []
    for ending in runner.run_all(listed, executed, jobs):
        endings.append(ending)
        print(f"[{len(endings):2}/{len(listed)}] {ending.state:7} {ending.job.title}", flush=True)
    states = [ending.state for ending in endings]
    tally = ", ".join(f"{states.count(state)} {state}" for state in ("done", "skipped", "failed"))
    print(f"{tally} in {time.monotonic() - start:.0f} s. Tables and figures: {folder}")
    for ending in endings:
        if ending.state == "failed":
            print(f"FAILED {ending.job.title}, {ending.reason}")
    return _all_came(failures) and "failed" not in states


def record(study: str, **options: Any) -> bool:
    from fgconf.app import reproduce as runner
    from fgconf.runs import study as studies

    if resources.working_copy() is None:
        raise InputError(
            "Recordings go into a working copy: run `fgconf init DIR`, then work in DIR."
        )
    loaded = studies.load(study)
    listed = runner.jobs(loaded, studies.path_of(study), Path())
    return _all_came(_collect(loaded, listed, save=True, **options) or {})


def _collect(
    study: Any,
    jobs: list[Any],
    save: bool,
    store: str | None = None,
    max_cost: float | None = None,
    **preview: Any,
) -> dict[str, Failure] | None:
    """What failed, by key; None if the requests were only priced or exported."""
    from fgconf.app import notebook_calls
    from fgconf.runs import planning
    from fgconf.sampling import Sampler
    from fgconf.sampling.store import Store

    with Store(store) as opened:
        sampler = Sampler(opened, max_cost)
        plan = notebook_calls.plan(study, jobs, sampler)
        for name, advice in plan.unavailable.items():
            print(f"Skipping {name}: {advice}", file=sys.stderr)
        try:
            return sampler.failures if planning.collect(plan, sampler, **preview) else None
        finally:  # an interrupted recording is saved as far as it got
            if save and not preview:
                print(f"Replies in the recordings: {planning.save_recordings(plan, sampler):,}.")


def _all_came(failures: dict[str, Failure]) -> bool:
    reasons = [failure.reason for failure in failures.values() if not failure.refused_field]
    if reasons:
        print(f"Failed replies: {len(reasons):,}, the first with: {reasons[0]}", file=sys.stderr)
    return not reasons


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


def init(folder: str) -> bool:
    if taken := [name for name in resources.FOLDERS if (Path(folder) / name).exists()]:
        raise InputError(f"{Path(folder) / taken[0]} exists already. Choose another folder.")
    for name in resources.FOLDERS:
        shutil.copytree(
            resources.installed_files() / name,
            Path(folder) / name,
            ignore=shutil.ignore_patterns("__pycache__", ".*"),
            copy_function=shutil.copyfile,  # the copies must be writable even if ours are not
        )
    print(f"Made {folder}. In it, run `fgconf reproduce`, or open notebooks/index.ipynb.")
    return True


COMMANDS: dict[str, Callable[..., bool]] = {
    "ask": ask,
    "check": check,
    "calibrate": calibrate,
    "reproduce": reproduce,
    "record": record,
    "import": import_replies,
    "init": init,
}
