"""A study: one YAML file in params/ that names models, datasets, sizes and the judge."""

import difflib
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple, Self

import yaml
from pydantic import BeforeValidator, Field, model_validator

from fgconf import datasets
from fgconf.core import resources
from fgconf.core.files import read_text
from fgconf.core.model import LOCAL_PREFIX, Model
from fgconf.core.settings import SEED, Settings
from fgconf.errors import InputError
from fgconf.runs.entries import Dataset, Labels, OwnMethod
from fgconf.scoring.methods import METHODS, OWN_TITLES, SAMPLES, Method, lookup
from fgconf.steps.answer import Experiment
from fgconf.steps.judge import Judge
from fgconf.steps.recheck import Recheck, Witness
from fgconf.steps.support import DEFAULT_CHECKER, Checker

RULE_JUDGE = "rule"
LABEL_JUDGE = "labels"
_TABLES = (".csv", ".tsv", ".xlsx", ".json", ".jsonl", ".parquet")
_SOURCES = (*datasets.STARTER, *datasets.BENCHMARKS)
Names = Annotated[list[str], BeforeValidator(lambda v: v if isinstance(v, list) else [v])]


class Runs(Settings):
    """Every one of the methods, with every one of the models, on every one of the datasets."""

    model: Names
    dataset: Names
    methods: Names
    size: int | None = Field(default=None, ge=1)
    zero_shot: bool = False


class JudgeCheck(Settings):
    judge: str = RULE_JUDGE
    labels: str = "nq301"
    encoding: str | None = None
    size: int | None = Field(default=None, ge=1)


class Run(NamedTuple):
    """One method with one model on one dataset: the unit of recordings and of tidy tables."""

    model: str
    dataset: str
    method: str
    size: int | None = None
    samples: int | None = None
    zero_shot: bool = False


class Study(Settings):
    name: str
    version: Literal[1] = 1
    seed: int = SEED
    samples: int = Field(default=SAMPLES, ge=1)
    judge: str = RULE_JUDGE
    labels: Annotated[
        Labels | None, BeforeValidator(lambda v: {"source": v} if isinstance(v, str) else v)
    ] = None
    max_replies: int | None = Field(default=None, ge=0)  # that one `load_results` may ask for
    context: bool = False  # as if every dataset said so
    models: dict[str, Model]
    datasets: dict[str, Dataset]
    methods: dict[str, OwnMethod] = Field(default_factory=dict)
    runs: list[Runs]
    judge_checks: list[JudgeCheck] = Field(default_factory=list)
    # Beside one for each experiment: a path under notebooks/, or {path: {parameter: value}}.
    notebooks: list[str | dict[str, dict[str, Any]]] = Field(default_factory=list)

    @model_validator(mode="before")
    @classmethod
    def _spell_out(cls, fields: dict[str, Any]) -> dict[str, Any]:
        """`context` stands for every dataset's, and a file as `judge` for `labels` too."""
        if fields.get("context") is True and isinstance(sets := fields.get("datasets"), dict):
            shown = {n: {"context": True} | d for n, d in sets.items() if isinstance(d, dict)}
            fields = fields | {"datasets": sets | shown}
        judge = fields.get("judge")
        is_file = isinstance(judge, str) and judge.lower().endswith(_TABLES)
        return fields | {"judge": LABEL_JUDGE, "labels": judge} if is_file else fields

    @model_validator(mode="after")
    def _check_names(self) -> Self:
        judges = {self.judge, *(check.judge for check in self.judge_checks)} - {RULE_JUDGE}
        if LABEL_JUDGE in judges - self.models.keys() and not self.labels:
            raise ValueError("`judge: labels` needs a file: add `labels: PATH`")
        judges -= {LABEL_JUDGE}
        models = judges | {name for runs in self.runs for name in runs.model}
        models |= {n for own in self.methods.values() for n in (own.witness, own.checker) if n}
        for name, own in self.methods.items():
            if name in METHODS:
                raise ValueError(f"methods.{name}: that is one of fgconf's. Choose another name.")
            OWN_TITLES[name] = own.define(name).title
        sets = {name for runs in self.runs for name in runs.dataset}
        for used, section in ((models, "models"), (sets, "datasets")):
            if unknown := sorted(used - getattr(self, section).keys()):
                raise ValueError(f"{unknown[0]!r} is not listed under `{section}`")
        seen = set()
        for run in self.each_run():
            self.method(run.method)
            if run[:3] in seen:
                raise ValueError(f"{' / '.join(run[:3])} is listed twice under `runs`")
            seen.add(run[:3])
        return self

    def each_run(self) -> Iterator[Run]:
        for runs in self.runs:
            for model in runs.model:
                for dataset in runs.dataset:
                    for method in runs.methods:
                        yield Run(model, dataset, method, runs.size, zero_shot=runs.zero_shot)

    def select(self, methods: Iterable[str], model: str | None, dataset: str | None) -> list[Run]:
        """The study's runs of these methods; for a pair that it does not list, all the methods."""
        wanted = list(methods)
        _check_name("model", model, self.models, is_open=dataset is not None)
        is_open = model is not None and (dataset in _SOURCES or Path(dataset or "").exists())
        _check_name("dataset", None if is_open else dataset, self.datasets, is_open=False)
        runs = [
            run
            for run in self.each_run()
            if run.method in wanted
            and model in (None, run.model)
            and dataset in (None, run.dataset)
        ]
        if not runs and model and dataset:
            return [Run(model, dataset, method) for method in wanted]
        return runs

    def model(self, name: str) -> Model:
        """One of the study's, or any other by the name that `--model` takes."""
        _check_name("model", name, self.models, is_open=True)
        return self.models.get(name) or Model(name=name)

    def method(self, name: str) -> Method:
        return self.methods[name].define(name) if name in self.methods else lookup(name)

    def dataset(self, name: str) -> Dataset:
        return self.datasets.get(name) or Dataset(source=name, context=self.context)

    def judge_named(self, name: str | None = None) -> Judge:
        name = name or self.judge
        faults = self.labels.faults if self.labels else {}
        if name == RULE_JUDGE or (name == LABEL_JUDGE and name not in self.models):
            return Judge(None, faults, by_labels=name == LABEL_JUDGE)
        _check_name(
            "judge", name, {RULE_JUDGE: None, LABEL_JUDGE: None, **self.models}, is_open=True
        )
        return Judge(self.model(name), faults)

    def experiment(self, run: Run) -> Experiment:
        dataset = self.dataset(run.dataset)
        if dataset.context and not any(question.context for question in dataset.questions):
            raise InputError(f"The study says `context: true`, but {run.dataset} has no passages.")
        own = self.methods.get(run.method) or OwnMethod(score=run.method)
        method, recheck = self.method(run.method), None
        if method.witness != "no":
            checker = self.model(own.checker) if own.checker else Model(name=DEFAULT_CHECKER)
            recheck = Recheck(Witness(self.model(own.witness or run.model)), Checker(checker))
        return Experiment(
            self.model(run.model),
            run.method,
            dataset.questions[: run.size],
            samples=run.samples or own.samples or self.samples,
            language=dataset.language,
            exemplars=[] if run.zero_shot else dataset.exemplar_questions,
            with_context=dataset.context,
            recheck=recheck,
            definition=method,
        )


def _check_name(role: str, name: str | None, listed: Mapping[str, Any], is_open: bool) -> None:
    """Where other names are open too, a near miss is still refused: it would go to an endpoint."""
    if name is None or name in listed:
        return
    folded = [known.casefold() for known in listed]
    is_typo = difflib.get_close_matches(name.casefold(), folded, cutoff=0.75) or any(
        len(name) > 3 and known.startswith(name.casefold()) for known in folded
    )
    is_real = name.startswith(LOCAL_PREFIX) or any(
        getattr(v, "name", "") == name for v in listed.values()
    )
    if not is_open or (is_typo and not is_real):
        raise InputError(
            f"The study has no {role} {name!r}. Choose from: {', '.join(listed)}, or another study."
        )


def path_of(name_or_path: str | Path) -> Path:
    path = Path(name_or_path)
    if path.suffix.lower() not in (".yaml", ".yml"):
        path = resources.find("params", f"{name_or_path}.yaml")
    if not path.is_file():
        known = ", ".join(found.stem for found in resources.find_all("params", "*.yaml"))
        raise InputError(f"No study {name_or_path}. Name a YAML file, or one of: {known}.")
    return path


def load(name_or_path: str | Path = "starter") -> Study:
    path = path_of(name_or_path)
    try:
        fields = yaml.load(read_text(path), _TextLoader)
        if not isinstance(fields, dict):
            raise InputError("it must be a mapping with `models`, `datasets` and `runs`")
        named: dict[str, Any] = {str(name): value for name, value in fields.items()}
        named["name"] = path.stem
        return Study(**named)
    except (yaml.YAMLError, InputError, RecursionError) as error:
        raise InputError(f"{path.name}: {error}") from None


class _TextLoader(yaml.SafeLoader):
    """YAML reads 007 as the number 7. Here a whole number with a leading zero stays text."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> Any:
        """Of a repeated key, YAML would keep the last without a word."""
        seen: set[str] = set()
        for key, _ in node.value:
            if isinstance(key, yaml.ScalarNode) and key.value in seen - {"<<"}:
                raise InputError(f"line {key.start_mark.line + 1}: `{key.value}` is given twice")
            seen.add(str(key.value))
        return super().construct_mapping(node, deep)

    def whole_number(self, node: yaml.ScalarNode) -> int | str:
        is_padded = node.value.startswith("0") and node.value != "0"
        return str(node.value) if is_padded else self.construct_yaml_int(node)


_TextLoader.add_constructor("tag:yaml.org,2002:int", _TextLoader.whole_number)
