"""Run a whole study: get its replies, then record them or run its notebooks."""

import json
import shutil
import sys
import time
from collections.abc import Sequence
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

import yaml

from fgconf.app import kernels, written
from fgconf.app.jobs import Job
from fgconf.app.jobs import jobs as jobs_of
from fgconf.core import files, resources
from fgconf.core.errors import DataUnavailableError, InputError
from fgconf.core.model import Model
from fgconf.core.request import Failure
from fgconf.runs import loading, provenance
from fgconf.runs import study as studies
from fgconf.runs.allowance import COLLECTED
from fgconf.runs.planning import StudyPlan
from fgconf.runs.run import Spending
from fgconf.runs.study import LackError, Study
from fgconf.sampling import Sampler
from fgconf.sampling.store import STORE_PATH, Store

_FAULTS = "faults.txt"  # beside tables that have blank rows: why


def reproduce(study: str, out: str | None = None, jobs: int | None = None, **options: Any) -> bool:
    spending = Spending(**{k: options.pop(k) for k in Spending.__annotations__ if k in options})
    path = _on_model(study, **options) if options else studies.path_of(study)
    loaded, start = studies.load(path), time.monotonic()
    folder = Path(out) if out else (resources.working_copy() or Path()) / "figures" / loaded.name
    executed = resources.work_folder().resolve() / "executed" / loaded.name
    drafts = executed / "figures"  # the notebooks write here, where no file is a user's
    listed = jobs_of(loaded, path, drafts)
    with spending.sampler() as sampler:
        plan = _plan(loaded, listed, sampler)
        if options and spending.sends and not _is_accepted(plan, sampler, spending):
            return False
        spending.collect(plan, sampler)
        if not spending.sends:
            return True
        made_by = provenance.of_study(loaded, plan.latest, sampler.store)
    shutil.rmtree(drafts, ignore_errors=True)
    drafts.mkdir(parents=True)
    (drafts / provenance.FILE).write_bytes(provenance.as_file(made_by))
    failed = {key: asdict(failure) for key, failure in sampler.failures.items()}
    files.write_text(executed / "failed.json", json.dumps(failed))
    store = str(sampler.store.path.resolve())
    variables = {COLLECTED: str(executed / "failed.json"), STORE_PATH: store}
    endings = []
    for ending in kernels.run_all(listed, executed, variables, jobs):
        endings.append(ending)
        print(f"[{len(endings):2}/{len(listed)}] {ending.state:7} {ending.job.title}", flush=True)
    states = [ending.state for ending in endings]
    tally = ", ".join(f"{states.count(state)} {state}" for state in ("done", "skipped", "failed"))
    print(f"{tally} in {time.monotonic() - start:.0f} s. Tables and figures: {folder}")
    for ending in endings:
        if ending.state == "failed":
            print(f"FAILED {ending.job.title}, {ending.reason}")
    with Store(store) as stored:
        faults = loading.faults(loaded, Sampler(stored, collected=sampler.failures))
    is_current = _publish(drafts, folder, faults)
    return _all_came(sampler.failures) and is_current and not faults and set(states) <= {"done"}


def _on_model(study: str, model: str | None = None, **settings: Any) -> Path:
    """Write the study for another model as a file, which is what its notebooks take."""
    if model is None:
        raise InputError("These flags set up a --model. A study's own take them under `models`.")
    changed = studies.load(study).on_model(Model(name=model, **settings))
    path = resources.work_folder() / "studies" / f"{changed.name}.yaml"
    fields = changed.model_dump(mode="json", exclude_defaults=True, exclude={"name"})
    files.write_text(path, yaml.safe_dump(fields, sort_keys=False, allow_unicode=True))
    return path


def _is_accepted(plan: StudyPlan, sampler: Sampler, spending: Spending) -> bool:
    """Give the price. At a terminal, and with no --max-cost, ask before spending it."""
    replace(spending, dry_run=True).collect(plan, sampler)
    asks = sys.stdin.isatty() and spending.max_cost is None and sampler.missing(plan())
    return not asks or input("Go ahead? [y/N] ").strip().lower() in ("y", "yes")


def record(study: str, **options: Any) -> bool:
    if resources.working_copy() is None:
        raise InputError(
            "Recordings go into a working copy: run `fgconf init DIR`, then work in DIR."
        )
    loaded, spending = studies.load(study), Spending(**options)
    with spending.sampler() as sampler:
        plan = _plan(loaded, jobs_of(loaded, studies.path_of(study), Path()), sampler)
        try:
            spending.collect(plan, sampler)
        finally:  # an interrupted recording is saved as far as it got
            if spending.sends:
                print(f"Replies in the recordings: {plan.save_recordings():,}.")
    return _all_came(sampler.failures)


def _plan(study: Study, listed: Sequence[Job], sampler: Sampler) -> StudyPlan:
    """The study's runs, and all that its notebooks declare. Any other request will be refused."""
    plan = StudyPlan(sampler)
    plan.add(study, study.each_run())
    for job in listed:
        try:
            if declared := job.plan():
                needs, steps = declared.get("needs", ()), declared.get("steps")
                plan.add(declared["settings"], needs, steps, Path(job.notebook).name)
        except DataUnavailableError as error:
            plan.unavailable[job.title] = str(error)
        except Exception as error:  # it will be reported with its cell, and stops no other
            reason = f"it lacks {error.lack}." if isinstance(error, LackError) else error
            print(f"{job.title} would fail: {reason}", flush=True)
    for name, advice in plan.unavailable.items():
        print(f"Skipping {name}: {advice}", file=sys.stderr)
    if any(job.path != resources.find("notebooks", f"{job.notebook}.ipynb") for job in listed):
        print("This folder's notebooks are an earlier fgconf's, so the installed ones are run.")
        print("Refresh them with `fgconf init --update`.")
    return plan


def _publish(drafts: Path, folder: Path, faults: list[str]) -> bool:
    """Whether the folder now holds the results, or a user's edits of these very results."""
    is_noted = _FAULTS in written.listed_in(folder) and (folder / _FAULTS).exists()
    noted = files.read_text(folder / _FAULTS) if is_noted else ""
    if faults:
        print("These runs leave blank rows:", *faults, sep="\n  ", file=sys.stderr)
        files.write_text(drafts / _FAULTS, "".join(f"{fault}\n" for fault in faults))
    elif is_noted:
        (folder / _FAULTS).unlink()
    would_replace = any((folder / path.name).exists() for path in drafts.iterdir())
    if would_replace and any(fault not in noted for fault in faults):
        print(f"So the tables in {folder} stay as they were. The new ones are in {drafts}.")
        return False
    paths = filter(Path.is_file, sorted(drafts.rglob("*")))
    contents = {path.relative_to(drafts).as_posix(): path.read_bytes() for path in paths}
    if behind := written.refresh(folder, contents, also=resources.working_copy()):
        print(f"Not replaced, since they are yours or you edited them: {', '.join(behind)}.")
        print(f"Move them away and run this again, or take the new ones from {drafts}.")
    return not behind


def _all_came(failures: dict[str, Failure]) -> bool:
    reasons = [failure.reason for failure in failures.values() if not failure.refused_field]
    if reasons:
        print(f"Failed replies: {len(reasons):,}, the first with: {reasons[0]}", file=sys.stderr)
    return not reasons
