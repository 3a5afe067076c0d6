"""Shared by the tests and by nbval: no test reaches a model or a host that it did not start."""

import os
import shutil
import tempfile
from pathlib import Path

import pytest

from fgconf.core.errors import DataUnavailableError
from fgconf.datasets import downloads, support_labels

# Looking for doctests imports a module, and these need torch. tests/live covers them.
collect_ignore = ["fgconf/sampling/local", "tests/live/tiny_models.py", "tests/stored"]
collect_ignore_glob = ["*/conftest.py"]  # they share a module name, and hold no doctest


def pytest_configure(config: pytest.Config) -> None:
    for name in ("OPENAI_API_KEY", "OPENAI_BASE_URL", "FGCONF_STORE"):
        os.environ.pop(name, None)
    os.environ["FGCONF_OFFLINE"] = "1"
    if not hasattr(config, "workerinput"):  # xdist's workers inherit it
        # A store of their own shows that the notebooks need nothing but the committed recordings.
        work = os.environ["FGCONF_WORK"] = tempfile.mkdtemp(prefix="fgconf-")
        config.add_cleanup(lambda: shutil.rmtree(work, ignore_errors=True))
    if folder := os.environ.get(downloads.DATA_FOLDER):
        os.environ[downloads.DATA_FOLDER] = str(Path(folder).resolve())


def pytest_collection_modifyitems(items: list[pytest.Item]) -> None:
    for item in items:
        if item.path.name == "audit.ipynb":
            item.add_marker(pytest.mark.needs_data(*support_labels.FILES))
        if item.path.name == "lookup.ipynb":
            item.add_marker(pytest.mark.needs_data("2wiki", "2wiki-train"))
        if item.path.name in ("audit_choice.ipynb", "audit_tuning.ipynb"):
            reason = "it needs torch and about an hour of forward passes: run it with papermill"
            item.add_marker(pytest.mark.skip(reason=reason))
        for name in (name for mark in item.iter_markers("needs_data") for name in mark.args):
            try:
                (support_labels if name in support_labels.FILES else downloads).locate(name)
            except DataUnavailableError as error:
                item.add_marker(pytest.mark.skip(reason=str(error)))
