"""A benchmark is downloaded once, and nothing is used unchecked."""

import hashlib
import json
import re
import threading
import zipfile
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler
from pathlib import Path

import pytest

from fgconf import datasets
from fgconf.core.errors import DataUnavailableError, InputError
from fgconf.datasets import downloads


@pytest.fixture
def official(folder, monkeypatch):
    """Stands in for a benchmark's official place, serving the current folder."""
    host = HTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=folder))
    threading.Thread(target=host.serve_forever, args=(0.01,), daemon=True).start()
    monkeypatch.delenv("FGCONF_OFFLINE")
    monkeypatch.delenv("FGCONF_DATA", raising=False)
    monkeypatch.setattr("pooch.os_cache", lambda name: folder / "cache")
    yield f"http://127.0.0.1:{host.server_port}"
    host.shutdown()
    host.server_close()


@pytest.fixture
def source(official, monkeypatch):
    row = {"_id": "x", "question": "Q?", "answer": "c", "evidences": [["a", "b", "c"]]}
    with zipfile.ZipFile("data.zip", "w") as archive:
        archive.writestr("data_ids/dev.json", json.dumps([row]))
    checksum = hashlib.sha256(Path("data.zip").read_bytes()).hexdigest()
    pinned = downloads.Source("2wiki/dev.json", f"{official}/data.zip?dl=1", checksum, "dev.json")
    monkeypatch.setitem(downloads.SOURCES, "2wiki", pinned)
    return pinned


def test_every_download_is_pinned():
    assert all(re.fullmatch("[0-9a-f]{64}", s.sha256) for s in downloads.SOURCES.values())


def test_a_benchmark_is_downloaded_once(source):
    assert datasets.load("2wiki")[0].id == "x"
    Path("data.zip").unlink()
    assert datasets.load("2wiki")[0].id == "x"


def test_a_changed_download_is_refused(source, monkeypatch):
    monkeypatch.setitem(downloads.SOURCES, "2wiki", source._replace(sha256="0" * 64))
    with pytest.raises(DataUnavailableError, match=r"checksum.*FGCONF_DATA"):
        datasets.load("2wiki")


@pytest.mark.parametrize("damaged", ["*.zip", "*.json"])
def test_a_damaged_cache_is_made_good(source, damaged):
    datasets.load("2wiki")
    (path,) = Path("cache").glob(damaged)
    whole = path.read_bytes()
    path.write_bytes(whole.replace(b'"x"', b'"y"'))
    assert datasets.load("2wiki")[0].id == "x"
    assert path.read_bytes() == whole


@pytest.mark.parametrize("content", [b'[{"_id": ', b"\xff\xfe"])
def test_a_damaged_copy_of_ones_own_is_named(folder, monkeypatch, content):
    monkeypatch.setenv("FGCONF_DATA", str(folder))
    Path("2wiki").mkdir()
    Path("2wiki/dev.json").write_bytes(content)
    with pytest.raises(InputError, match=r"dev\.json is not"):
        datasets.load("2wiki")
