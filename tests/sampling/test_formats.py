"""What users have stored must open in every later release: keys, the store, recordings."""

import gzip
import json
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

from fgconf.analysis.calibrator import Calibrator
from fgconf.app.cli import main
from fgconf.core.errors import InputError
from fgconf.core.model import Model
from fgconf.core.request import Completion, Request
from fgconf.runs import planning, study
from fgconf.sampling import Sampler, recordings
from fgconf.sampling.store import Store

KEY = "0" * 32 + "-0"
REPLY = Completion(
    {"message": {"content": "回答: \ud800"}, "finish_reason": "stop"}, "m", 5, "r", "int8", 3, 2
)


def key(temperature=0.7, content="Hi", **model):
    settings = {"name": "m", "base_url": "http://127.0.0.1:1/v1"} | model
    messages = ({"role": "user", "content": content},)
    return Request(Model(**settings), messages, temperature, 0.95, samples=4).each_sample()[3].key


def test_the_key_is_pinned():
    assert key() == "b3c7f29b4810cb1a42b84e8dfbfe4572-3"


def test_the_key_covers_what_shapes_a_reply_and_nothing_else():
    same = [
        key(concurrency=2),
        key(timeout=1),
        key(precision="int8"),
        key(max_n=1),
        key(base_url="http://127.0.0.1:1/v1/"),
    ]
    other = [
        key(0.0),
        key(content="Ho"),
        key(name="n"),
        key(max_tokens=9),
        key(endpoint="e"),
        key(extra_body={"top_k": 0}),
    ]
    assert set(same) == {key()}
    assert len({key(), *other}) == 7
    assert key(endpoint="e") == key(endpoint="e", base_url="http://127.0.0.1:2")


def test_the_prompts_still_make_the_keys_of_the_recordings(folder):
    with Store() as store:
        sampler = Sampler(store)
        plan, starter = planning.StudyPlan(sampler), study.load("starter")
        plan.add(starter, starter.each_run())
        assert sampler.missing(plan()) == []


def test_recordings_are_small_and_hold_no_prompts():
    paths = list((Path(__file__).parents[2] / "data" / "recordings").rglob("*.gz"))
    assert 0 < sum(path.stat().st_size for path in paths) < 25e6
    assert not any(b'"messages"' in gzip.decompress(path.read_bytes()) for path in paths)


def test_a_recording_round_trips(folder):
    with Store("a.sqlite") as first, Store("b.sqlite") as second:
        first.put([(KEY, REPLY)])
        recordings.export([KEY], first, Path("r.jsonl.gz"))
        assert recordings.import_file("r.jsonl.gz", second).added == 1
        assert second.get([KEY]) == {KEY: REPLY}


def test_the_first_reply_under_a_key_stays(folder):
    with Store() as store:
        assert store.put([(KEY, REPLY)]) == 1
        assert store.put([(KEY, Completion({"message": {"content": "other"}}, "m", 6))]) == 0
        assert store.get([KEY]) == {KEY: REPLY}


def test_newer_formats_and_foreign_databases_are_refused(folder):
    with Store("new.sqlite") as store:
        Path("r.jsonl").write_text(
            json.dumps({"custom_id": KEY, "response": {}, "fgconf": {"version": 2}})
        )
        with pytest.raises(InputError, match="newer fgconf"):
            recordings.import_file("r.jsonl", store)
    for name, statement, words in (
        ("new.sqlite", "PRAGMA user_version = 2", "newer fgconf"),
        ("other.db", "CREATE TABLE t (x)", "another program"),
    ):
        with closing(sqlite3.connect(name)) as database:
            database.execute(statement)
        with pytest.raises(InputError, match=words):
            Store(name)


def test_each_reply_is_on_disk_when_its_thread_goes_on(folder):
    def add(key):
        store.hold(key, Completion({"message": {"content": key}}, "m", 1))
        store.commit()
        return other.get([key])[key].choice["message"]["content"]

    keys = [str(number) for number in range(64)]
    with Store() as store, Store() as other, ThreadPoolExecutor(16) as pool:
        assert list(pool.map(add, keys)) == keys


@pytest.mark.parametrize("slope", ["NaN", "Infinity"])
def test_a_calibrator_with_no_finite_curve_is_refused(folder, slope):
    curve = f'{{"kind": "platt", "slope": {slope}}}'
    Path("c.json").write_text(
        f'{{"model": "m", "method": "auto", "samples": 1, "triples": {curve}}}'
    )
    with pytest.raises(InputError, match=r"triples.slope: .*finite"):
        Calibrator.load("c.json")


@pytest.mark.parametrize("mark", [{"version": 2}, {"version": "1"}, "text"])
def test_a_recording_of_an_unknown_version_is_refused(folder, capsys, mark):
    Path("r.jsonl").write_text(
        json.dumps({"custom_id": "0" * 32 + "-0", "error": 1, "fgconf": mark})
    )
    assert main(["import", "r.jsonl"]) == 2
    assert "newer fgconf" in capsys.readouterr().err
