"""The runs that each notebook reads, so that `reproduce` names what a study lacks before paying."""

import ast
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import papermill

from fgconf.analysis.summaries import shared_ids
from fgconf.app.reproduce import Job
from fgconf.core.errors import DataUnavailableError, InputError
from fgconf.runs.planning import StudyPlan
from fgconf.runs.run import RunName
from fgconf.runs.study import Study
from fgconf.sampling import Sampler
from fgconf.scoring.methods import OWN, PAPER_METHODS, SAMPLES, in_notebook

# These read the study's runs. One model and dataset must have all the methods of one choice.
# {own} stands for each method of the study's own, and {method} for that parameter.
_LISTED = {
    "table_01 table_08": [*PAPER_METHODS, "chain", "{own}"],
    "table_02 table_11 table_14 table_15 figure_01 figure_03 figure_05": ["label_prob", "{own}"],
    "table_03 figure_04": [f"{name} answer_{name}" for name in (*PAPER_METHODS, "{own}")],
    "table_09 table_10 aggregation": ["{method}", "{own}"],
    "table_12": ["answer_verb_1s no_confidence verb_answer verb_1s"],
    "table_13": ["verb_1s verb_2s independent"],
    "figure_02": ["label_prob", "token_prob", "{own}"],
    "labels": ["label_prob"],
    "recheck_choice": ["recheck witness"],
}
_CHOICES = {name: choices for names, choices in _LISTED.items() for name in names.split()}
# These score one model's replies to one dataset, so any run that gets the same replies will do.
_PLAIN = "label_prob token_prob auto auto_text consistency sequence_prob"
_RESCORED = {
    "auto": f"{_PLAIN} normalized_prob",
    "auto_choice": "label_prob token_prob",
    "cost": _PLAIN,
    "calibration": "label_prob auto",
    **dict.fromkeys(("decision", "monitoring", "explore"), "{method}"),
}


def lacks(study: Study, jobs: Sequence[Job], plan: StudyPlan, sampler: Sampler) -> dict[str, str]:
    """What each notebook would fail for want of, by its title."""
    planned = cache(lambda: {sample.key for sample in sampler.missing(plan())})

    def is_covered(run: RunName) -> bool:
        missing = sampler.missing(study.run(run).first_requests())
        return all(sample.key in planned() for sample in missing)

    found = {}
    for job in jobs:
        name, given = Path(job.notebook).name, _parameters(job)
        if Path(given.get("study") or "").stem != study.name:
            continue
        try:
            if name == "labels" and not study.labels:
                wanted = ["a file of `labels`"]
            elif name in _CHOICES:
                wanted = _unlisted(study, _CHOICES[name], given, plan)
            elif name == OWN:
                wanted = _unshared(study, given)
            else:
                wanted = _named([run for run in _loaded(study, name, given) if not is_covered(run)])
        except DataUnavailableError:  # it will be skipped
            continue
        except InputError as error:
            wanted = [f"a `model` and `dataset` that fit. {str(error).removesuffix('.')}"]
        if wanted:
            found[job.title] = f"lacks {'; '.join(wanted)}."
    return found


def _parameters(job: Job) -> dict[str, Any]:
    defaults = {}
    for name, declared in papermill.inspect_notebook(str(job.path)).items():
        with suppress(ValueError, SyntaxError):  # a user's default may be any expression
            defaults[name] = ast.literal_eval(declared["default"])
    return defaults | job.parameters


def _unlisted(
    study: Study, choices: list[str], given: dict[str, Any], plan: StudyPlan
) -> list[str]:
    """The fewest runs that would complete a choice."""
    sets = [
        choice.format(own=own, method=given.get("method")).split()
        for choice in choices
        for own in (study.with_own() if "{own}" in choice else [""])
    ]
    model, dataset = given.get("model"), given.get("dataset")
    study.select([], model, dataset)  # for its check of the names
    runs = [
        r for r in study.each_run() if model in (None, r.model) and dataset in (None, r.dataset)
    ]
    read = [run for run in runs if any(run.method in each for each in sets)]
    if read and all(run.dataset in plan.unavailable for run in read):
        return []
    had = [run[:3] for run in runs if run.dataset not in plan.unavailable]
    pairs = [run[:2] for run in had] or [(model or "a model", dataset or "a dataset")]
    gaps = (
        [RunName(*pair, m) for m in each if (*pair, m) not in had]
        for each in sets
        for pair in pairs
    )
    return _named(min(gaps, key=len))


def _unshared(study: Study, given: dict[str, Any]) -> list[str]:
    runs = study.named(given.get("runs") or [])
    asked = [{q.id: q.question for q in study.dataset(r.dataset).questions[: r.size]} for r in runs]
    is_apart = asked and not shared_ids(asked)
    return ["questions that all of its `runs` share, with the same ids"] if is_apart else []


def _loaded(study: Study, name: str, given: dict[str, Any]) -> Iterator[RunName]:
    apart = _RESCORED.get(name, "").format(method=given.get("method")).split()
    if name == "cost" and given.get("stated"):
        apart += [*in_notebook("verbalized"), "chain"]
    samples = SAMPLES if name in ("auto", "auto_choice", "cost") else given.get("samples")
    for names in filter(None, [[method] for method in apart] or [in_notebook(name)]):
        for dataset in {given.get("dataset"), given.get("fitted_on") or given.get("dataset")}:
            for run in study.select(names, given.get("model"), dataset):
                yield run._replace(size=given.get("size") or run.size, samples=samples)


def _named(runs: Sequence[RunName]) -> list[str]:
    by_pair: dict[str, list[str]] = {}
    for run in runs:
        by_pair.setdefault(f"{run.model} on {run.dataset}", []).append(run.method)
    return [f"runs of {', '.join(names)} for {pair}" for pair, names in sorted(by_pair.items())]
