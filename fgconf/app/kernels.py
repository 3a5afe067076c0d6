"""Run notebooks with papermill, side by side."""

import logging
import os
import threading
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from pathlib import Path
from typing import Any, NamedTuple

import papermill
from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import AsyncKernelManager
from jupyter_core.utils import run_sync
from papermill.exceptions import PapermillExecutionError

from fgconf.app.jobs import Job
from fgconf.core import files
from fgconf.core.errors import DataUnavailableError

_MOST_AT_ONCE = 8
_OPTIONS = ["--HistoryManager.enabled=False", "--log-level=ERROR"]
# What is left then is modules and their caches, which the garbage collector need not walk again.
_FORGET = "get_ipython().reset(); __import__('gc').freeze()"


class Ending(NamedTuple):
    job: Job
    state: str  # done, skipped or failed
    reason: str = ""


class ThisPython(AsyncKernelManager):
    """Ignores the user's kernels, one of which may be called python3 and lack fgconf."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**options, kernel_spec_manager=KernelSpecManager(kernel_dirs=[]))

    def client(self, **options: Any) -> Any:
        self.latest = super().client(**options)
        return self.latest

    def forget(self) -> None:
        """Drop a notebook's variables and connection, and keep its imports for the next."""
        run_sync(self.latest.execute_interactive)(_FORGET, silent=True)
        self.latest.stop_channels()

    def stop(self) -> None:
        if hasattr(self, "latest"):
            self.latest.stop_channels()
        if self.has_kernel:
            run_sync(self.shutdown_kernel)(now=True)


def run_all(
    listed: Sequence[Job], executed: Path, variables: Mapping[str, str], at_once: int | None = None
) -> Iterator[Ending]:
    """Yield each notebook's ending as it comes. One that fails does not stop the others.

    Starting a kernel takes longer than most notebooks do, so a thread passes its kernel on. It
    does not after a user's notebook, which may have changed what it imported.
    """
    logging.getLogger("papermill").setLevel(logging.ERROR)
    environment = {"OMP_NUM_THREADS": "1", **os.environ, **variables}  # a notebook for each core
    kernels: dict[int, ThisPython] = {}

    def run(job: Job) -> Ending:
        copy, thread = executed / f"{files.safe_name(job.title)}.ipynb", threading.get_ident()
        kernel = kernels[thread] = kernels.get(thread) or ThisPython()
        ending = _execute(job, copy, kernel, environment)
        if ending.state == "done" and job.is_unedited:
            kernel.forget()
        else:
            kernels.pop(thread).stop()
        return ending

    pool = ThreadPoolExecutor(at_once or min(os.cpu_count() or 1, _MOST_AT_ONCE))
    try:
        yield from (each.result() for each in as_completed([pool.submit(run, j) for j in listed]))
    finally:
        pool.shutdown(cancel_futures=True)
        for kernel in kernels.values():
            kernel.stop()


def _execute(job: Job, copy: Path, kernel: ThisPython, environment: dict[str, str]) -> Ending:
    quiet = {"progress_bar": False, "request_save_on_cell_execute": False}
    try:
        if not kernel.has_kernel:
            run_sync(kernel.start_kernel)(env=environment, extra_arguments=_OPTIONS)
        papermill.execute_notebook(
            job.path, copy, job.parameters, kernel_name="python3", km=kernel, **quiet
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
