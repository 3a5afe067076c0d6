"""The one loader of a study's tidy tables. It rebuilds them from the store when they are stale."""

import hashlib
import json
import os
import time
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path

from fgconf.core import files, resources
from fgconf.errors import DataUnavailableError, InputError, MissingRepliesError
from fgconf.runs import study as studies
from fgconf.runs.pipeline import pipeline
from fgconf.runs.results import Results, Rows, joined, rows_of_one
from fgconf.runs.study import Run, Study
from fgconf.sampling import NO_RETRY, Sampler, cost
from fgconf.sampling.store import Store
from fgconf.scoring.methods import METHODS
from fgconf.steps.answer import Experiment
from fgconf.steps.judge import Judge


def load_results(
    study: str | Study = "starter",
    methods: str | Iterable[str] | None = None,
    model: str | None = None,
    dataset: str | None = None,
    size: int | None = None,
    samples: int | None = None,
    zero_shot: bool = False,
) -> Results:
    """A study's runs, or some of them. Replies that are not stored are asked for.

    `model` and `dataset` are names in the study, or together any model and any dataset. A
    benchmark of which there is no copy is left out with a message.
    """
    study = study if isinstance(study, Study) else studies.load(study)
    names = [methods] if isinstance(methods, str) else list(methods or [*METHODS, *study.methods])
    for name in names:
        study.method(name)
    if size is not None and not (isinstance(size, int) and size > 0):
        raise InputError("size must be a positive whole number.")
    runs = [
        run._replace(size=size or run.size, samples=samples, zero_shot=zero_shot or run.zero_shot)
        for run in study.select(names, model, dataset)
    ]
    if not runs:
        listed = ", ".join(dict.fromkeys(f"{r.model} on {r.dataset}" for r in study.each_run()))
        raise InputError(
            f"Study {study.name!r} has no run of {', '.join(names)} that fits. It runs {listed}."
        )
    experiments, unavailable = {}, {}
    for run in runs:
        try:
            experiments[run] = study.experiment(run)
        except DataUnavailableError as error:
            unavailable[run.dataset] = error
    with Store() as store:
        sampler = Sampler(store)
        _check_allowance(study, experiments.values(), sampler)
        loaded = [
            (_names(study, run), _rows(study, run, experiment, sampler))
            for run, experiment in experiments.items()
        ]
    for name, problem in unavailable.items():
        if not loaded:
            raise problem
        print(f"Left out {name}: {problem}")
    return Results.of(loaded)


def _names(study: Study, run: Run) -> tuple[str, str, str]:
    model = run.model if run.model in study.models else study.model(run.model).title
    return model, Path(run.dataset).name, run.method


def _check_allowance(study: Study, experiments: Iterable[Experiment], sampler: Sampler) -> None:
    if study.max_replies is None or os.environ.get(NO_RETRY):
        return
    missing = sampler.missing(
        request
        for each in experiments
        for request in (each.requests(sampler) if each.recheck else each.first_requests)
    )
    if len(missing) > study.max_replies:
        raise MissingRepliesError(
            f"{cost.describe_estimate(missing)}\nThat is over max_replies = {study.max_replies}. "
            "Raise it to go ahead, take fewer questions, or get the replies with `fgconf record`."
        )


def stored_results(study: Study, run: Run, sampler: Sampler) -> Results | None:
    """None while a reply or a verdict is still to be asked for. Nothing is sent."""
    rounds = pipeline(study.experiment(run), study.judge_named(), sampler, rows_of_one)
    if sampler.missing(rounds()):
        return None
    return Results.of([(_names(study, run), joined(rounds.values()))])


def rows_for(study: Study, run: Run, sampler: Sampler) -> Rows:
    return _rows(study, run, study.experiment(run), sampler)


def _rows(study: Study, run: Run, experiment: Experiment, sampler: Sampler) -> Rows:
    judge = study.judge_named()
    slot = hashlib.sha256(repr((study.name, run)).encode()).hexdigest()[:8]
    name = files.safe_name(f"{run.model[-40:]}.{run.dataset[-40:]}.{run.method}.{slot}")
    path = resources.work_folder() / "tidy" / f"{name}.json"
    with suppress(OSError, ValueError, KeyError):  # a damaged cache is only rebuilt
        kept = json.loads(path.read_text(encoding="utf-8"))
        if kept["made_from"] == _fingerprint(experiment, judge, kept["keys"], sampler):
            rows: Rows = kept["rows"]
            return rows
    rounds = pipeline(experiment, judge, sampler, rows_of_one)
    rows = joined(rounds.finish())
    if not sampler.failures:  # what failed is asked for again next time
        keys = [sample.key for request in rounds() for sample in request.each_sample()]
        made_from = _fingerprint(experiment, judge, keys, sampler)
        files.write_text(path, json.dumps({"made_from": made_from, "keys": keys, "rows": rows}))
    return rows


def _fingerprint(experiment: Experiment, judge: Judge, keys: list[str], sampler: Sampler) -> str:
    """Covers the code, the prompts, the gold, the judge and every reply that was read."""
    method, recheck = experiment.entry, experiment.recheck
    if not str(getattr(method.score, "func", method.score).__module__).startswith("fgconf."):
        return str(time.time_ns())  # a scoring function in a notebook may change at any time
    asked = [(request.digest, request.samples) for request in experiment.first_requests]
    gold = [(q, dict(q.aliases), dict(q.inverses)) for q in experiment.questions]
    stored = sorted(sampler.store.dates(keys).items())
    parts = (_sources(), asked, stored, gold, judge, judge.labels, judge.model and judge.model.url)
    own = (method.code, method.witness, recheck, recheck and recheck.witness.model.url)
    basis = getattr(method.score, "func", method.score).__name__, getattr(method.score, "args", ())
    return hashlib.sha256(repr((parts, own, basis, method.follow_up)).encode()).hexdigest()


def _sources() -> tuple[str, str]:
    """Prompts may be edited while a kernel runs; the code that it has loaded stays."""
    return _code(), _digest(resources.find_all("prompts", "*/*.*"))


@cache
def _code() -> str:
    return _digest(p for kind in ("*.py", "*.txt") for p in resources.PACKAGE.rglob(kind))


def _digest(paths: Iterable[Path]) -> str:
    return hashlib.sha256(b"".join(path.read_bytes() for path in sorted(paths))).hexdigest()
