"""A study's notebooks: which to run with what parameters, and what each says that it needs."""

import ast
import re
from pathlib import Path
from typing import Any, NamedTuple

from fgconf.analysis.notebook import assigned, check_parameters
from fgconf.app.written import digest, is_outdated
from fgconf.core import files, resources
from fgconf.core.errors import InputError
from fgconf.runs.study import Study

_COMPARISON = "experiments/comparison"


class Job(NamedTuple):
    notebook: str  # under notebooks/, without .ipynb
    parameters: dict[str, Any]
    detail: str = ""

    @property
    def installed(self) -> Path:
        return resources.installed_files() / "notebooks" / f"{self.notebook}.ipynb"

    @property
    def path(self) -> Path:
        """The working copy's, unless that is an earlier release's and holds no edit."""
        found = resources.find("notebooks", f"{self.notebook}.ipynb")
        return self.installed if is_outdated(found, self.installed) else found

    @property
    def is_unedited(self) -> bool:
        return self.installed.is_file() and digest(self.path) == digest(self.installed)

    @property
    def title(self) -> str:
        return f"{self.notebook} ({self.detail})" if self.detail else self.notebook

    def plan(self) -> dict[str, Any]:
        """What its cells tagged `plan` bind. They and its parameters run here, in no kernel."""
        names: dict[str, Any] = {}
        if plan := _code(self.path, "plan"):
            exec(_code(self.path, "parameters"), names)
            exec(plan, names := names | self.parameters)
        return names


def jobs(study: Study, study_path: Path, out: Path) -> list[Job]:
    """An experiment for each model and dataset with a method that it shows; then those listed."""
    experiments = {
        method: f"experiments/{path.stem}"
        for path in resources.installed_files().glob("notebooks/experiments/*.ipynb")
        for method in ast.literal_eval(assigned(_code(path, "parameters")).get("shows", "[]"))
    }
    found = {}
    for model, dataset, method, *_ in study.each_run():
        if not study.is_own(method):
            name = experiments[study.methods[method].score if method in study.methods else method]
            pair = {"model": model, "dataset": dataset}
            found[name, model, dataset] = Job(name, pair, f"{model}, {dataset}")
    listed = [*found.values(), *[Job("experiments/judge", {})] * bool(study.judge_checks)]
    for entry in study.notebooks:
        for name, parameters in ({entry: {}} if isinstance(entry, str) else entry).items():
            if parameters.get("base_url"):
                raise InputError(f"{name}: in a study, `base_url` goes under `models`.")
            detail = ", ".join(f"{key}={value}" for key, value in parameters.items())
            listed.append(Job(name.removesuffix(".ipynb"), parameters, detail))
    kept = [job.parameters.get("suffix") for job in listed if job.notebook == _COMPARISON]
    if len(set(map(str, kept))) < len(kept):
        raise InputError(f"Give each {_COMPARISON} a `suffix` of its own: it names the files.")
    if None not in kept and any(study.is_own(run.method) for run in study.each_run()):
        listed.append(Job(_COMPARISON, {}))  # one for all of the study's own methods
    common = {"study": str(study_path.resolve()), "out": str(out.resolve())}
    return [_checked(job, common) for job in listed]


def _checked(job: Job, common: dict[str, str]) -> Job:
    if not job.path.is_file():
        raise InputError(f"The study lists {job.notebook}, but there is no {job.path}.")
    known = assigned(_code(job.path, "parameters"))
    check_parameters(job.parameters, known, job.notebook)
    return job._replace(parameters={k: v for k, v in common.items() if k in known} | job.parameters)


def _code(path: Path, tag: str) -> str:
    cells = files.parse_json(files.read_text(path), str(path))["cells"]
    code = "\n".join("".join(c["source"]) for c in cells if tag in c["metadata"].get("tags", ()))
    return re.sub(r"(?m)^[%!].*", "", code)  # IPython's own lines are no Python
