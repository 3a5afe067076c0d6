"""The one loader of a study's tidy tables. It rebuilds them from the store when they are stale."""

import hashlib
import json
import os
import re
import time
import warnings
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path

from fgconf.core import files, resources
from fgconf.core.errors import DataUnavailableError, InputError, MissingRepliesError
from fgconf.runs import study as studies
from fgconf.runs.planning import orphaned
from fgconf.runs.results import Results
from fgconf.runs.rows import Rows, joined
from fgconf.runs.run import Run, RunName
from fgconf.runs.study import Study
from fgconf.sampling import NO_RETRY, Sampler, cost
from fgconf.sampling.store import Store
from fgconf.scoring.methods import METHODS
from fgconf.steps.answer import Answerer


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
    wanted = [
        run._replace(size=size or run.size, samples=samples, zero_shot=zero_shot or run.zero_shot)
        for run in study.select(names, model, dataset)
    ]
    if not wanted:
        listed = ", ".join(dict.fromkeys(f"{r.model} on {r.dataset}" for r in study.each_run()))
        raise InputError(
            f"Study {study.name!r} has no run of {', '.join(names)} that fits. It runs {listed}."
        )
    runs, unavailable = [], {}
    for each in dict.fromkeys(wanted):
        try:
            runs.append(study.run(each))
        except DataUnavailableError as error:
            unavailable[each.dataset] = error
    with Store() as store:
        sampler = Sampler(store)
        orphans = {orphaned(run, sampler) for run in runs} - {""}
        for cause in sorted(orphans):
            warnings.warn(cause, stacklevel=2)
        try:
            _check_allowance(study, runs, sampler)
            loaded = [(_names(study, run.name), _rows(study, run, sampler)) for run in runs]
        except MissingRepliesError as error:  # papermill shows the error, and no warning
            raise MissingRepliesError("\n".join([*sorted(orphans), str(error)])) from None
    for name, problem in unavailable.items():
        if not loaded:
            raise problem
        print(f"Left out {name}: {problem}")
    return Results.of(loaded)


def _names(study: Study, run: RunName) -> tuple[str, str, str]:
    model = run.model if run.model in study.models else study.model(run.model).title
    return model, Path(run.dataset).name, run.method


def _check_allowance(study: Study, runs: Iterable[Run[Answerer]], sampler: Sampler) -> None:
    if study.max_replies is None or os.environ.get(NO_RETRY):
        return
    missing = sampler.missing(
        request
        for run in runs
        for request in (run.requests(sampler) if run.answerer.recheck else run.first_requests())
    )
    if len(missing) > study.max_replies:
        raise MissingRepliesError(
            f"{cost.describe_estimate(missing)}\nThat is over max_replies = {study.max_replies}. "
            "Raise it to go ahead, take fewer questions, or get the replies with `fgconf record`."
        )


def stored_results(study: Study, run: RunName, sampler: Sampler) -> Results | None:
    """None while a reply or a verdict is still to be asked for. Nothing is sent."""
    rounds = study.run(run).rounds(sampler)
    if sampler.missing(rounds()):
        return None
    return Results.of([(_names(study, run), joined(rounds.values()))])


def _rows(study: Study, run: Run[Answerer], sampler: Sampler) -> Rows:
    model, dataset, method, *_ = run.name
    slot = hashlib.sha256(repr((study.name, run.name)).encode()).hexdigest()[:8]
    name = files.safe_name(f"{model[-40:]}.{dataset[-40:]}.{method}.{slot}")
    path = resources.work_folder() / "tidy" / f"{name}.json"
    with suppress(OSError, ValueError, KeyError):  # a damaged cache is only rebuilt
        kept = json.loads(path.read_text(encoding="utf-8"))
        if kept["made_from"] == _fingerprint(run, kept["keys"], sampler):
            rows: Rows = kept["rows"]
            return rows
    rounds = run.rounds(sampler)
    rows = joined(rounds.finish())
    if not sampler.failures:  # what failed is asked for again next time
        keys = [sample.key for request in rounds() for sample in request.each_sample()]
        made_from = _fingerprint(run, keys, sampler)
        files.write_text(path, json.dumps({"made_from": made_from, "keys": keys, "rows": rows}))
    return rows


def _fingerprint(run: Run[Answerer], keys: list[str], sampler: Sampler) -> str:
    """Covers the code, the prompts, the gold, the judge and every reply that was read."""
    method, recheck, judge = run.answerer.entry, run.answerer.recheck, run.judge
    if not str(getattr(method.score, "func", method.score).__module__).startswith("fgconf."):
        return str(time.time_ns())  # a scoring function in a notebook may change at any time
    asked = [(request.digest, request.samples) for request in run.first_requests()]
    gold = [(q, dict(q.aliases), dict(q.inverses)) for q in run.items]
    stored = sorted(sampler.store.dates(keys).items())
    parts = (_sources(), asked, stored, gold, judge, judge.labels, judge.model and judge.model.url)
    own = re.sub(" at 0x[0-9a-fA-F]+", "", repr(method)), recheck and recheck.witness.model.url
    return hashlib.sha256(repr((parts, own, recheck)).encode()).hexdigest()


def _sources() -> tuple[str, str]:
    """Prompts may be edited while a kernel runs; the code that it has loaded stays."""
    return _code(), _digest(resources.find_all("prompts", "*/*.*"))


@cache
def _code() -> str:
    return _digest(p for kind in ("*.py", "*.txt") for p in resources.PACKAGE.rglob(kind))


def _digest(paths: Iterable[Path]) -> str:
    return hashlib.sha256(b"".join(path.read_bytes() for path in sorted(paths))).hexdigest()
