"""Run a study's notebooks with papermill, side by side."""

import logging
import os
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from pathlib import Path
from typing import Any, NamedTuple

import papermill
from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import AsyncKernelManager
from papermill.exceptions import PapermillExecutionError

from fgconf.analysis.notebook import check_parameters
from fgconf.analysis.tables import SIGNATURE
from fgconf.core import files, resources
from fgconf.core.errors import DataUnavailableError, InputError
from fgconf.runs.study import Study
from fgconf.scoring.methods import OWN

_MOST_AT_ONCE = 8
_COMPARISON = f"experiments/{OWN}"
# Our LaTeX tables, now and as they were first written.
_TABLE_MARKS = (SIGNATURE.encode(), b"\\resizebox{\\textwidth}{!}{%\n\\begin{tabular}{l")


class Job(NamedTuple):
    notebook: str  # under notebooks/, without .ipynb
    parameters: dict[str, Any]
    detail: str = ""

    @property
    def path(self) -> Path:
        return resources.find("notebooks", f"{self.notebook}.ipynb")

    @property
    def title(self) -> str:
        return f"{self.notebook} ({self.detail})" if self.detail else self.notebook


class Ending(NamedTuple):
    job: Job
    state: str  # done, skipped or failed
    reason: str = ""


class ThisPython(AsyncKernelManager):
    """Ignores the user's kernels, one of which may be called python3 and lack fgconf."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**options, kernel_spec_manager=KernelSpecManager(kernel_dirs=[]))


def jobs(study: Study, study_path: Path, out: Path) -> list[Job]:
    """Experiments first, since they leave the tidy tables that the others read."""
    found = {}
    for run in study.each_run():
        name, pair = (
            f"experiments/{study.method(run.method).notebook}",
            {"model": run.model, "dataset": run.dataset},
        )
        found[name, *run[:2]] = Job(name, pair, f"{run.model}, {run.dataset}")
    listed = [job for job in found.values() if job.notebook != _COMPARISON]
    if study.judge_checks:
        listed.append(Job("experiments/judge", {}))
    for entry in study.notebooks:
        for name, parameters in ({entry: {}} if isinstance(entry, str) else entry).items():
            detail = ", ".join(f"{key}={value}" for key, value in parameters.items())
            listed.append(Job(name.removesuffix(".ipynb"), parameters, detail))
    kept = [job.parameters.get("suffix") for job in listed if job.notebook == _COMPARISON]
    if len(set(map(str, kept))) < len(kept):
        raise InputError(f"Give each {_COMPARISON} a `suffix` of its own: it names the files.")
    if None not in kept and any(job.notebook == _COMPARISON for job in found.values()):
        listed.append(Job(_COMPARISON, {}))  # one for all of the study's own methods
    return [
        _checked(job, {"study": str(study_path.resolve()), "out": str(out.resolve())})
        for job in listed
    ]


def _checked(job: Job, common: dict[str, str]) -> Job:
    if not job.path.is_file():
        raise InputError(f"The study lists {job.notebook}, but there is no {job.path}.")
    known = list(papermill.inspect_notebook(str(job.path)))
    check_parameters(list(job.parameters), known, job.notebook)
    return job._replace(parameters={k: v for k, v in common.items() if k in known} | job.parameters)


def check_folder(out: Path, listed: Sequence[Job]) -> None:
    """Refuse to replace a user's file. Our tables come in three formats, and figures with them."""
    stems = tuple(Path(job.notebook).name for job in listed)
    ours = {
        path.stem
        for path in out.glob("*.tex")
        if any(mark in path.read_bytes() for mark in _TABLE_MARKS)
        and all(path.with_suffix(suffix).exists() for suffix in (".csv", ".md"))
    }
    for path in sorted(path for path in out.glob("*.*") if path.stem.startswith(stems)):
        is_table = path.suffix in (".csv", ".md", ".tex") and path.stem not in ours
        # Our figures name no software, as matplotlib's otherwise do.
        is_figure = path.suffix == ".png" and (not ours or b"Software" in path.read_bytes()[:200])
        is_pdf = path.suffix == ".pdf" and b"/Creator (fgconf)" not in path.read_bytes()
        if is_table or is_figure or is_pdf:
            raise InputError(
                f"{path} is not fgconf's, and could be replaced. Choose another --out."
            )


def run_all(listed: Sequence[Job], executed: Path, at_once: int | None = None) -> Iterator[Ending]:
    """Yield each notebook's ending as it comes. One that fails does not stop the others."""
    logging.getLogger("papermill").setLevel(logging.ERROR)
    executed.mkdir(parents=True, exist_ok=True)
    pool = ThreadPoolExecutor(at_once or min(os.cpu_count() or 1, _MOST_AT_ONCE))
    try:
        started = [
            pool.submit(run, job, executed / f"{files.safe_name(job.title)}.ipynb")
            for job in listed
        ]
        yield from (future.result() for future in as_completed(started))
    finally:
        pool.shutdown(cancel_futures=True)


def run(job: Job, copy: Path) -> Ending:
    try:
        papermill.execute_notebook(
            str(job.path),
            str(copy),
            job.parameters,
            kernel_name="python3",
            kernel_manager_class=ThisPython,
            progress_bar=False,
            request_save_on_cell_execute=False,
            shutdown_kernel="immediate",
            extra_arguments=["--HistoryManager.enabled=False", "--log-level=ERROR"],
        )
    except PapermillExecutionError as error:
        if error.ename == DataUnavailableError.__name__:
            return Ending(job, "skipped", error.evalue)
        line = error.source.strip().partition("\n")[0]
        where = f"cell [{error.exec_count}] ({line})"
        return Ending(job, "failed", f"{where}: {error.ename}: {error.evalue}\n    See {copy}")
    except Exception as error:  # a kernel that died or never started
        return Ending(job, "failed", f"{type(error).__name__}: {error}\n    See {copy}")
    return Ending(job, "done")
