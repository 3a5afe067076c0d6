"""Replies are kept through interrupts, and damaged files are named and left alone."""

import gzip
import json
import signal
import sqlite3
import subprocess
import sys
import threading
from contextlib import closing
from pathlib import Path

import pytest

from fgconf.app.cli import main
from fgconf.core.errors import InputError, MissingRepliesError
from fgconf.core.model import Model
from fgconf.core.request import Completion, Failure, Request
from fgconf.runs.allowance import COLLECTED, open_sampler
from fgconf.sampling import Sampler, recordings
from fgconf.sampling import store as stores
from fgconf.sampling.store import Store

REPLY = Completion({"message": {"content": "Answer: a"}}, "m", 1)
KEYS = [f"{number:032}-0" for number in range(200)]
STORE = Path(".fgconf/replies.sqlite")


def request(name, samples=10):
    return Request(Model(name=name), ({"role": "user", "content": "Hi"},), samples=samples)


def stored_count():
    with closing(sqlite3.connect(STORE)) as database:
        return database.execute("SELECT count(*) FROM replies").fetchone()[0]


@pytest.mark.skipif(sys.platform == "win32", reason="POSIX signals")
def test_a_second_interrupt_abandons_only_what_has_not_arrived(server):
    """Request 1 is answered at once, 2 after the first Ctrl-C, 3 and 4 not while the run lives."""
    arrived, release = threading.Event(), {2: threading.Event(), 3: threading.Event()}

    def hold(_, count):
        if count == 4:
            arrived.set()
        if count > 1:
            release[min(count, 3)].wait(300)

    server.fault = hold
    script = """
import signal, sys
from fgconf.core.model import Model
from fgconf.core.request import Request
from fgconf.sampling import Sampler
from fgconf.sampling.dispatch import Dispatcher
from fgconf.sampling.store import Store

signal.signal(signal.SIGINT, signal.default_int_handler)
work = Dispatcher._serve
Dispatcher._serve = lambda self: (work(self), print("worker ended", file=sys.stderr))
model = Model(name="m", concurrency=3, timeout=300)
requests = [Request(model, ({"role": "user", "content": str(n)},)) for n in range(9)]
with Store() as store:
    Sampler(store).fill(lambda: requests)
"""
    with subprocess.Popen([sys.executable, "-c", script], stderr=subprocess.PIPE, text=True) as run:
        try:
            assert arrived.wait(120)
            run.send_signal(signal.SIGINT)
            assert "Waiting for 3 requests" in next(filter(str.strip, run.stderr))
            release[2].set()
            assert "worker ended" in run.stderr.readline()
            run.send_signal(signal.SIGINT)
            run.wait(60)
            assert "2 requests in flight were abandoned" in run.stderr.read()
        finally:
            run.kill()
            release[3].set()
    assert (stored_count(), len(server.bodies)) == (2, 4)


def test_local_replies_share_a_commit_and_outlive_an_interrupt(folder, monkeypatch):
    def backend(samples, deliver):
        for sample in samples[:7]:
            deliver(sample, REPLY)
        raise KeyboardInterrupt

    monkeypatch.setattr(stores, "_SECONDS_BETWEEN_COMMITS", 300)
    monkeypatch.setattr(Sampler, "_backend", lambda *_: backend)
    statements = []
    with Store() as store, pytest.raises(KeyboardInterrupt):
        store._db.set_trace_callback(statements.append)
        Sampler(store).fill(lambda: [request("local:m")])
    assert (stored_count(), statements.count("COMMIT")) == (7, 1)


def test_a_gathered_reply_does_not_wait_for_the_next(folder, monkeypatch):
    monkeypatch.setattr(stores, "_SECONDS_BETWEEN_COMMITS", 0.01)
    committed = threading.Event()
    with Store() as store, store.gathering() as add:
        store._db.set_trace_callback(lambda statement: statement == "COMMIT" and committed.set())
        add(KEYS[0], REPLY)
        assert committed.wait(60)


def test_a_notebook_gets_the_recorded_failures_and_no_unplanned_run(server, monkeypatch):
    planned = request("m", 1)
    failure = {"reason": "HTTP 400: no tools", "refused_field": "tools"}
    Path("failed.json").write_text(json.dumps({planned.each_sample()[0].key: failure}))
    monkeypatch.setenv(COLLECTED, "failed.json")
    with open_sampler() as sampler:
        sampler.fill(lambda: [planned])
        assert sampler.failure(planned) == Failure(**failure)
        with pytest.raises(MissingRepliesError, match=r"10 replies of other .* under `runs`"):
            sampler.fill(lambda: [planned, request("other")])
    assert not server.bodies


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: data[:50],
        lambda data: data[:8192],
        lambda data: data[:-100],
        lambda data: data[:4096] + b"\xa5" * (len(data) - 4096),
        lambda data: data.replace(b'{"message"', b'?"message"'),
        lambda data: data.replace(b'"message"', b'"massage"'),
        lambda data: data.replace(b"Spielberg", b"Spiel\xffer\xff"),
    ],
)
def test_a_damaged_store_is_named_and_left_alone(server, check, capsys, damage):
    assert check() == 0
    STORE.write_bytes(damaged := damage(STORE.read_bytes()))
    results = Path("out/questions.csv").read_bytes()
    assert check() == 2
    assert "replies.sqlite as a reply store" in capsys.readouterr().err
    assert (STORE.read_bytes(), Path("out/questions.csv").read_bytes()) == (damaged, results)
    assert len(server.bodies) == 4


def test_damage_met_while_writing_is_named(folder):
    with Store() as store:
        store.put((key, REPLY) for key in KEYS)
    STORE.write_bytes(STORE.read_bytes()[:4096].ljust(STORE.stat().st_size, b"\xa5"))
    with Store() as store:
        with pytest.raises(InputError, match="damaged"):
            store.put([("new", REPLY)])
        with pytest.raises(InputError, match="damaged"), store.gathering() as add:
            add("new", REPLY)


@pytest.mark.parametrize(
    "damage",
    [lambda data: data[:-30], lambda data: data[:10] + b"\xff" * 9 + data[19:],
     lambda data: data[:-8] + bytes(8), gzip.decompress],
)  # fmt: skip
def test_nothing_is_taken_from_a_corrupt_recording(folder, capsys, monkeypatch, damage):
    path = Path("r.jsonl.gz")
    with Store("whole.sqlite") as store:
        store.put((key, REPLY) for key in KEYS)
        recordings.export(KEYS, store, path)
    path.write_bytes(damage(path.read_bytes()))
    assert main(["import", str(path)]) == 2
    assert "Cannot read r.jsonl.gz" in capsys.readouterr().err
    monkeypatch.setattr("fgconf.core.resources.find_all", lambda *_: [path])
    with Store() as store, pytest.raises(InputError, match=r"Cannot read r\.jsonl\.gz"):
        recordings.replay(Model(name="m"), store)
    assert stored_count() == 0


def test_a_deeply_nested_line_is_counted_or_warned_of(folder, capsys, monkeypatch):
    Path("r.jsonl").write_text("[" * 100_000)
    assert main(["import", "r.jsonl"]) == 2
    assert "nested too deeply" in capsys.readouterr().err
    monkeypatch.setattr("fgconf.core.resources.find_all", lambda *_: [Path("r.jsonl")])
    with Store() as store, pytest.warns(UserWarning, match="damaged"):
        recordings.replay(Model(name="m"), store)
