import csv
from pathlib import Path

import pytest
from fake_endpoint import FakeEndpoint

from fgconf.app.cli import main
from fgconf.sampling import dispatch


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """An empty current directory, outside the checkout, with a store of its own."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("FGCONF_WORK", str(tmp_path / ".fgconf"))
    return tmp_path


@pytest.fixture
def server(folder, monkeypatch):
    endpoint = FakeEndpoint()
    monkeypatch.delenv("FGCONF_OFFLINE")
    monkeypatch.setenv("OPENAI_BASE_URL", endpoint.url)
    monkeypatch.setattr(dispatch, "FIRST_BACKOFF", 0.001)
    monkeypatch.setattr(dispatch, "LONGEST_BACKOFF", 0.004)
    yield endpoint
    endpoint.stop()


@pytest.fixture
def check(server):
    """Run `fgconf check` on some numbered questions, and return its exit status."""

    def run(*flags, questions=4):
        Path("q.txt").write_text("".join(f"Question number {n}?\n" for n in range(questions)))
        return main(["check", "q.txt", "--out", "out", "--model", "m", *flags])

    return run


@pytest.fixture
def table():
    def read(path="out/questions.csv"):
        with Path(path).open(encoding="utf-8-sig", newline="") as file:
            return list(csv.DictReader(file))

    return read
