"""Run a whole study: get its replies, then record them or run its notebooks."""

import json
import os
import sys
import time
from dataclasses import asdict
from pathlib import Path
from typing import Any

from fgconf.core import files, resources
from fgconf.core.errors import InputError
from fgconf.core.request import Failure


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
    **options: Any,
) -> dict[str, Failure] | None:
    """What failed, by key; None if the requests were only priced or exported."""
    from fgconf.app import notebook_calls, notebook_needs
    from fgconf.runs import planning
    from fgconf.runs.run import Spending

    with (spending := Spending(**options)).sampler() as sampler:
        plan = notebook_calls.plan(study, jobs, sampler)
        for name, advice in plan.unavailable.items():
            print(f"Skipping {name}: {advice}", file=sys.stderr)
        for title, lack in notebook_needs.lacks(study, jobs, plan, sampler).items():
            print(f"{title} would fail: it {lack}", flush=True)
        try:
            spending.collect(plan, sampler)
            return sampler.failures if spending.sends else None
        finally:  # an interrupted recording is saved as far as it got
            if save and spending.sends:
                print(f"Replies in the recordings: {planning.save_recordings(plan, sampler):,}.")


def _all_came(failures: dict[str, Failure]) -> bool:
    reasons = [failure.reason for failure in failures.values() if not failure.refused_field]
    if reasons:
        print(f"Failed replies: {len(reasons):,}, the first with: {reasons[0]}", file=sys.stderr)
    return not reasons
