"""What each command does. Each returns whether all went well, and imports only what it needs."""

import os
import shutil
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from fgconf.core import resources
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
    from fgconf.app import checking, report

    fitting = {name: options.pop(name) for name in ("kind", "alpha", "delta") if name in options}
    if all(q.answer is None for q in datasets.load(options["questions"], options.get("encoding"))):
        raise InputError(
            "Calibration needs gold: add an `answer` column, and `evidence` if you can."
        )
    if Path(out).resolve() == Path(options["questions"]).resolve() or Path(out).is_dir():
        raise InputError(f"--out must name a new JSON file, not {out}.")
    if (results := checking.check(**options)) is None:
        return True
    fitted = Calibrator.fit(results, **fitting)
    fitted.save(out)
    print(report.summary(results), fitted.threshold, f"Wrote {out}", sep="\n")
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
    collected = _collect(loaded, save=False, **options)
    if collected is None:
        return True
    folder.mkdir(parents=True, exist_ok=True)
    # The notebooks' kernels inherit these. All that could be had is stored by now.
    os.environ[NO_RETRY] = "1"
    os.environ.setdefault("OMP_NUM_THREADS", "1")  # each core has a notebook of its own
    if "store" in options:
        os.environ[STORE_PATH] = str(Path(options["store"]).resolve())
    endings = []
    for ending in runner.run_all(listed, resources.work_folder() / "executed" / loaded.name, jobs):
        endings.append(ending)
        print(f"[{len(endings):2}/{len(listed)}] {ending.state:7} {ending.job.title}", flush=True)
    states = [ending.state for ending in endings]
    tally = ", ".join(f"{states.count(state)} {state}" for state in ("done", "skipped", "failed"))
    print(f"{tally} in {time.monotonic() - start:.0f} s. Tables and figures: {folder}")
    for ending in endings:
        if ending.state == "failed":
            print(f"FAILED {ending.job.title}, {ending.reason}")
    return collected and "failed" not in states


def record(study: str, **options: Any) -> bool:
    from fgconf.runs import study as studies

    if resources.working_copy() is None:
        raise InputError(
            "Recordings go into a working copy: run `fgconf init DIR`, then work in DIR."
        )
    return _collect(studies.load(study), save=True, **options) is not False


def _collect(
    study: Any, save: bool, store: str | None = None, max_cost: float | None = None, **preview: Any
) -> bool | None:
    """Whether every request succeeded; None if they were only priced or exported."""
    from fgconf.runs import planning
    from fgconf.sampling import Sampler
    from fgconf.sampling.store import Store

    with Store(store) as opened:
        sampler = Sampler(opened, max_cost)
        plan = planning.plan(study, sampler)
        for name, advice in plan.unavailable.items():
            print(f"Skipping {name}: {advice}", file=sys.stderr)
        try:
            if not planning.collect(plan, sampler, **preview):
                return None
        finally:  # an interrupted recording is saved as far as it got
            if save and not preview:
                print(f"Replies in the recordings: {planning.save_recordings(plan, sampler):,}.")
    failed = [failure for failure in sampler.failures.values() if not failure.refused_field]
    if failed:
        print(
            f"Failed replies: {len(failed):,}, the first with: {failed[0].reason}", file=sys.stderr
        )
    return not failed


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
