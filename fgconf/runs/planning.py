"""All that a run or a study asks of models: priced, exported, fetched or recorded at once."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from fgconf.core.files import safe_name
from fgconf.core.request import Request
from fgconf.datasets import labels
from fgconf.errors import DataUnavailableError
from fgconf.runs.pipeline import pipeline
from fgconf.runs.study import Run, Study
from fgconf.sampling import Plan, Sampler, batch, cost, recordings
from fgconf.steps.answer import Experiment
from fgconf.steps.judge import Judge


def graded_requests(experiment: Experiment, judge: Judge, sampler: Sampler) -> Iterator[Request]:
    """The experiment's requests, and the judge's for each question that has its replies."""
    if judge.model is None:  # then nothing need be scored to know them
        return experiment.requests(sampler)
    return pipeline(experiment, judge, sampler, lambda *_: None)()


def case_requests(cases: list[labels.Case], judge: Judge, sampler: Sampler) -> Iterator[Request]:
    for case in cases:
        yield from judge.requests(case.question, case.reply, sampler)


def collect(
    plan: Plan, sampler: Sampler, dry_run: bool = False, export_batch: str | Path | None = None
) -> bool:
    """Fetch what is missing and say what it used; or just price or export it, and return False."""
    if not dry_run and export_batch is None:
        try:
            sampler.fill(plan)
        finally:
            print(f"Used {sampler.budget.used}.", flush=True)
        return True
    missing = sampler.missing(plan())
    print(cost.describe_estimate(missing, as_batch=export_batch is not None))
    if missing:
        print("Requests that depend on these, as a judge's or a witness's do, come on top.")
    if export_batch is not None and not dry_run:
        for path in batch.export(missing, export_batch):
            print(f"Wrote {path}: run it, then `fgconf import` its results.")
    return False


@dataclass
class StudyPlan:
    """A study's requests by the recording that they belong in, and what had no data."""

    parts: dict[str, list[Plan]]
    unavailable: dict[str, str]  # dataset: where to get it

    def __call__(self) -> Iterator[Request]:
        return (request for plans in self.parts.values() for plan in plans for request in plan())


def plan(study: Study, sampler: Sampler, more_runs: Iterable[Run] = ()) -> StudyPlan:
    whole = StudyPlan({}, {})
    for run in dict.fromkeys([*study.each_run(), *more_runs]):
        try:
            experiment = study.experiment(run)
        except DataUnavailableError as error:
            whole.unavailable[run.dataset] = str(error)
            continue
        method = experiment.entry
        part = whole.parts.setdefault(f"{run.dataset}.{method.follow_up or method.prompt}", [])
        if experiment.recheck:  # its samples are recorded with their prompt, and its probes apart
            part.append(partial(iter, experiment.first_requests))
            part = whole.parts.setdefault(f"{run.dataset}.recheck", [])
        part.append(partial(graded_requests, experiment, study.judge_named(), sampler))
    for check in study.judge_checks:
        try:
            cases = labels.load(check.labels, check.size, study.seed, check.encoding)
        except DataUnavailableError as error:
            whole.unavailable[check.labels] = str(error)
            continue
        part = whole.parts.setdefault(f"{check.labels}.judge", [])
        part.append(partial(case_requests, cases, study.judge_named(check.judge), sampler))
    return whole


def save_recordings(whole: StudyPlan, sampler: Sampler) -> int:
    """Write the stored replies to data/recordings/MODEL/DATASET.PROMPT.jsonl.gz, each once."""
    written: set[str] = set()
    count = 0
    for name, plans in whole.parts.items():
        files: dict[Path, list[str]] = {}
        for request in (request for part in plans for request in part()):
            path = recordings.folder_of(request.model) / f"{safe_name(name)}.jsonl.gz"
            keys = [sample.key for sample in request.each_sample() if sample.key not in written]
            files.setdefault(path, []).extend(keys)
            written.update(keys)
        for path, keys in files.items():  # another study's replies, or a larger run's, stay in it
            kept = dict.fromkeys([*recordings.keys_in(path), *keys])
            count += recordings.export(kept, sampler.store, path)
    return count
