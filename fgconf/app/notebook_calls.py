"""What a study's notebooks ask of models beyond its runs, so that `reproduce` plans every call.

A notebook that asks for anything else fails, and says so.
"""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from fgconf.app.reproduce import Job
from fgconf.core.errors import DataUnavailableError, InputError
from fgconf.core.request import Request
from fgconf.runs import planning
from fgconf.runs.loading import stored_results
from fgconf.runs.run import RunName
from fgconf.runs.study import JudgeCheck, Study
from fgconf.sampling import Sampler
from fgconf.scoring.methods import OWN, in_notebook
from fgconf.steps.driver import requests_of

# These rescore fewer samples, or the greedy reply. Other evidence needs other verdicts.
_SAMPLE_COUNTS = {"auto": (1, 3, 10), "auto_choice": (3, 10), "cost": (1, 2, 3, 5, 10)}
_PATTERNS = {"table_14": "CONFIDENT_BUT_WRONG", "table_15": "RIGHT_BUT_DOUBTED"}


def plan(study: Study, jobs: Sequence[Job], sampler: Sampler) -> planning.StudyPlan:
    checks = [
        JudgeCheck(labels=p["labelled"], **{k: p[k] for k in ("judge", "size") if k in p})
        for p in (job.parameters for job in jobs if job.notebook == "experiments/judge")
        if p.get("labelled")
    ]
    widened = study.model_copy(update={"judge_checks": [*study.judge_checks, *checks]})
    whole = planning.plan(widened, sampler, [run for job in jobs for run in _runs(study, job)])
    for job in jobs:
        if job.parameters.get("classifier") and Path(job.notebook).name in _PATTERNS:
            part = whole.parts.setdefault("errors.classify_error", [])
            part.append(partial(_classification, study, job, sampler))
    return whole


def _runs(study: Study, job: Job) -> Iterator[RunName]:
    name, given = Path(job.notebook).name, job.parameters
    model, dataset = given.get("model"), given.get("dataset")
    if given.get("base_url"):
        raise InputError(f"{job.notebook}: in a study, `base_url` goes under `models`.")
    if name == OWN:
        yield from study.named(given.get("runs") or [])
    if model and dataset and in_notebook(name) and name != "recheck":
        for run in study.select(in_notebook(name), model, dataset):
            yield run._replace(
                size=given.get("size") or run.size,
                samples=given.get("samples"),
                zero_shot=given.get("zero_shot") or run.zero_shot,
            )
    if model and dataset and name == "recheck":  # its baselines
        for baseline in ("label_prob", "sequence_prob"):
            yield from study.select([baseline], model, dataset)
    for run in study.each_run() if name == "cost" else ():
        if (
            run.method == "recheck"
            and model in (None, run.model)
            and dataset in (None, run.dataset)
        ):
            yield from (run._replace(samples=count) for count in (1, 3, 10))
    for count in _SAMPLE_COUNTS.get(name, ()):
        for run in study.select(["auto"], model, dataset):
            yield run._replace(samples=count)
            yield run._replace(samples=count, method="label_prob")


def _classification(study: Study, job: Job, sampler: Sampler) -> Iterator[Request]:
    """The cases are drawn at random, so not before every reply and verdict is in."""
    from fgconf.analysis import error_analysis, error_causes

    given = job.parameters
    pattern = getattr(error_causes, _PATTERNS[Path(job.notebook).name])
    for run in study.select(study.with_own("label_prob"), given.get("model"), given.get("dataset")):
        try:
            results = stored_results(study, run, sampler)
        except DataUnavailableError:
            continue
        if results is not None:
            cases = error_analysis.draw(results, pattern, seed=study.seed).to_dict("records")
            unsorted = [case for case in cases if case["category"] == error_causes.UNCLASSIFIED]
            sort = partial(error_analysis.sort_case, pattern, study.model(given["classifier"]))
            yield from requests_of(map(sort, unsorted), sampler)
