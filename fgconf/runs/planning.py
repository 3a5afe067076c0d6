"""All that a run or a study asks of models: priced, exported, fetched or recorded at once."""

import warnings
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from fgconf.core import resources
from fgconf.core.errors import DataUnavailableError
from fgconf.core.files import safe_name
from fgconf.core.request import Request
from fgconf.datasets import labels
from fgconf.runs.run import Run, RunName
from fgconf.runs.study import Study
from fgconf.sampling import Plan, Sampler, recordings
from fgconf.scoring.methods import TEMPERATURE, TOP_P
from fgconf.steps.answer import Answerer
from fgconf.steps.judge import Judge


def case_requests(cases: list[labels.Case], judge: Judge, sampler: Sampler) -> Iterator[Request]:
    for case in cases:
        yield from judge.requests(case.question, case.reply, sampler)


def orphaned(run: Run[Answerer], sampler: Sampler) -> str:
    """Says so if the run has a recording, and yet no reply to its prompt is stored."""
    method, first_requests = run.answerer.entry, run.first_requests()
    turns: dict[str, Iterable[Request]] = {
        method.prompt: (
            replace(request, temperature=heat, top_p=TOP_P if heat else None)
            for request in first_requests
            for heat in (request.temperature, 0.0, TEMPERATURE)  # another method may have asked
        )
    }
    if method.follow_up:
        first = {request.digest for request in first_requests}
        if second := [
            r for r in replace(run, judge=Judge()).requests(sampler) if r.digest not in first
        ]:
            turns[method.follow_up] = second
    for prompt, requests in turns.items():
        name = safe_name(f"{run.name.dataset}.{prompt}")
        path = f"data/recordings/{recordings.folder_of(run.answerer.model).name}/{name}.jsonl.gz"
        is_recorded = resources.find(path).exists() and not run.name.zero_shot
        if is_recorded and not any(map(sampler.replies, requests)):
            return (
                f"No reply in {path} fits: the prompt `{prompt}`, its exemplars, the questions or "
                "the model's settings were edited since. Undo that to replay them."
            )
    return ""


@dataclass
class StudyPlan:
    """A study's requests by the recording that they belong in, and what had no data."""

    parts: dict[str, list[Plan]]
    unavailable: dict[str, str]  # dataset: where to get it

    def __call__(self) -> Iterator[Request]:
        return (request for plans in self.parts.values() for plan in plans for request in plan())


def plan(study: Study, sampler: Sampler, more_runs: Iterable[RunName] = ()) -> StudyPlan:
    whole = StudyPlan({}, {})
    for name in dict.fromkeys([*study.each_run(), *more_runs]):
        try:
            run = study.run(name)
        except DataUnavailableError as error:
            whole.unavailable[name.dataset] = str(error)
            continue
        if problem := orphaned(run, sampler):
            warnings.warn(problem, stacklevel=1)
        method = run.answerer.entry
        part = whole.parts.setdefault(f"{name.dataset}.{method.follow_up or method.prompt}", [])
        if run.answerer.recheck:  # its samples are recorded with their prompt, and its probes apart
            part.append(run.first_requests)
            part = whole.parts.setdefault(f"{name.dataset}.recheck", [])
        part.append(partial(run.requests, sampler))
    for check in study.judge_checks:
        try:
            cases = labels.load(check.labels, check.size, study.seed, check.encoding)
        except DataUnavailableError as error:
            whole.unavailable[check.labels] = str(error)
            continue
        part = whole.parts.setdefault(f"{Path(check.labels).name}.judge", [])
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
