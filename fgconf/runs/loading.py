"""The one loader of a study's tidy tables. It rebuilds them from the store when they are stale."""

import hashlib
import json
import time
from collections.abc import Iterable
from functools import cache, partial
from pathlib import Path

from fgconf.core import files, resources
from fgconf.errors import DataUnavailableError, InputError
from fgconf.runs import study as studies
from fgconf.runs.planning import graded_requests
from fgconf.runs.results import Results, Rows, rows_of
from fgconf.runs.study import Run, Study
from fgconf.sampling import Sampler
from fgconf.sampling.store import Store
from fgconf.scoring.methods import METHODS, lookup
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
    names = [methods] if isinstance(methods, str) else list(methods or METHODS)
    for name in names:
        lookup(name)
    if size is not None and not (isinstance(size, int) and size > 0):
        raise InputError("size must be a positive whole number.")
    if not (runs := study.select(names, model, dataset)):
        raise InputError(f"Study {study.name!r} has no run of {', '.join(names)} that fits.")
    loaded, unavailable = [], {}
    with Store() as store:
        sampler = Sampler(store)
        for run in runs:
            changed = run._replace(
                size=size or run.size, samples=samples, zero_shot=zero_shot or run.zero_shot
            )
            try:
                loaded.append((_names(study, run), rows_for(study, changed, sampler)))
            except DataUnavailableError as error:
                unavailable[run.dataset] = error
    for name, problem in unavailable.items():
        if not loaded:
            raise problem
        print(f"Left out {name}: {problem}")
    return Results.of(loaded)


def _names(study: Study, run: Run) -> tuple[str, str, str]:
    model = run.model if run.model in study.models else study.model(run.model).title
    return model, Path(run.dataset).name, run.method


def rows_for(study: Study, run: Run, sampler: Sampler) -> Rows:
    experiment, judge = study.experiment(run), study.judge_named()
    slot = hashlib.sha256(repr((study.name, run)).encode()).hexdigest()[:8]
    name = files.safe_name(f"{run.model[-40:]}.{run.dataset[-40:]}.{run.method}.{slot}")
    path = resources.work_folder() / "tidy" / f"{name}.json"
    if path.is_file():
        kept = json.loads(path.read_text(encoding="utf-8"))
        if kept.pop("made_from") == _fingerprint(experiment, judge, sampler):
            rows: Rows = kept
            return rows
    sampler.fill(partial(graded_requests, experiment, judge, sampler))
    rows = rows_of(judge.graded(experiment.outcomes(sampler), sampler))
    if not sampler.failures:  # what failed is asked for again next time
        made_from = _fingerprint(experiment, judge, sampler)
        files.write_text(path, json.dumps({"made_from": made_from, **rows}))
    return rows


def _fingerprint(experiment: Experiment, judge: Judge, sampler: Sampler) -> str:
    """Covers the code, the prompts, the gold, the judge and which replies are stored."""
    method = lookup(experiment.method)
    if not str(getattr(method.score, "func", method.score).__module__).startswith("fgconf."):
        return str(time.time_ns())  # a scoring function in a notebook may change at any time
    keys = [s.key for request in experiment.first_requests for s in request.each_sample()]
    gold = [(q, dict(q.aliases), dict(q.inverses)) for q in experiment.questions]
    stored = sorted(sampler.store.dates(keys).items())
    parts = (_sources(), keys, stored, gold, judge.model, judge.model and judge.model.url)
    return hashlib.sha256(repr(parts).encode()).hexdigest()


@cache
def _sources() -> str:
    paths = [*resources.PACKAGE.rglob("*.py"), *resources.find("prompts").glob("*/*.*")]
    return hashlib.sha256(b"".join(path.read_bytes() for path in sorted(paths))).hexdigest()
