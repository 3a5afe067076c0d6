"""One question in a service: awaited, many at once, and as plain data."""

import asyncio
import inspect
import json
import logging
import subprocess
import sys
import threading
from functools import partial

import pytest
from fake_endpoint import FakeEndpoint, error, question_of

import fgconf
from fgconf.app.cli import main
from fgconf.core.request import Completion
from fgconf.sampling import Sampler, dispatch, sampler

PATIENCE = 120  # seconds; only a failing test waits this long


def together(questions, model="m", **options):
    async def gathered():
        return await asyncio.gather(*(fgconf.ask_async(q, model, **options) for q in questions))

    return asyncio.run(gathered())


def test_it_takes_the_arguments_of_ask_and_raises_its_errors(server):
    assert inspect.signature(fgconf.ask_async) == inspect.signature(fgconf.ask)
    assert inspect.iscoroutinefunction(fgconf.ask_async)
    assert together(["Who?"], samples=5) == [fgconf.ask("Who?", "m", samples=5)]
    server.fault = lambda *_: error(401, "bad key")
    with pytest.raises(fgconf.FgconfError, match="bad key"):
        together(["Why?"] * 3)


def test_a_hundred_are_in_flight_at_once_and_each_gets_its_own_reply(server):
    all_there = threading.Barrier(100, timeout=PATIENCE)
    server.fault = lambda *_: (all_there.wait(), None)[1]
    server.reply = lambda body, _: f"Triple 1: (a, b, c)\nAnswer: {question_of(body)[:-1]}"
    replies = together([f"Item {n}?" for n in range(100)], samples=2, retries=0)
    assert [reply.answer for reply in replies] == [f"Item {n}" for n in range(100)]
    assert (server.most_in_flight, len(server.bodies)) == (100, 100)
    assert together(["Item 7?"], samples=2) == [replies[7]]
    assert len(server.bodies) == 100


def test_one_question_many_times_at_once_is_paid_for_once(server):
    server.latency = 0.2
    replies = together(["Who?", "Where?"] * 10)
    assert {reply.evidence_confidence for reply in replies} == {0.7}
    assert len(server.bodies) == 2


def test_connections_are_reused_and_a_new_key_or_url_is_respected(server, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "first")
    for question in ("A?", "B?", "C?"):
        together([question])
    assert (len(server.bodies), len(server.connections)) == (3, 1)
    monkeypatch.setenv("OPENAI_API_KEY", "second")
    together(["D?"])
    assert server.keys == {"Bearer first", "Bearer second"}
    other = FakeEndpoint()
    monkeypatch.setenv("OPENAI_BASE_URL", other.url)
    together(["E?"])
    other.stop()
    assert (len(server.bodies), len(other.bodies)) == (4, 1)


def test_what_ask_prints_is_logged_instead(server, capfd, caplog, monkeypatch):
    bar = sampler.tqdm
    monkeypatch.setattr(sampler, "tqdm", lambda **options: bar(**options | {"delay": 0}))
    server.fault = lambda _, count: error(500, "oops") if count % 4 else None
    server.reply = lambda *_: "Sorry."
    with caplog.at_level(logging.INFO, "fgconf"):
        together(["Who?"])
    assert capfd.readouterr() == ("", "")
    fgconf.ask("Why?", "m")
    printed = capfd.readouterr().err
    assert "reply/s" in printed
    for words in ("trying again", "Used ", "Status: unparsed"):
        assert words in printed
        assert words in caplog.text


def test_a_local_model_is_entered_by_one_thread_at_a_time(folder, monkeypatch):
    inside, company = threading.Lock(), threading.Event()

    def backend(samples, deliver):
        if not inside.acquire(blocking=False):
            company.set()
        assert not company.wait(0.1)
        for sample in samples:
            deliver(sample, Completion({"message": {"content": "Answer: x"}}, "m", 0))
        inside.release()

    monkeypatch.setattr(Sampler, "_backend", lambda *_: backend)
    assert [r.answer for r in together([f"{n}?" for n in "ABCDE"], "local:m")] == ["x"] * 5


def test_a_cancelled_call_stores_the_reply_in_flight_and_sends_no_more(server, monkeypatch):
    arrived, wound_down = threading.Event(), threading.Event()
    wind_down = dispatch.Dispatcher._wind_down

    def hold(*_):
        arrived.set()
        wound_down.wait(PATIENCE)

    async def cancel():
        task = asyncio.create_task(fgconf.ask_async("Who?", "m", max_n=1, concurrency=1))
        await asyncio.to_thread(arrived.wait, PATIENCE)
        task.cancel()

    server.fault = hold
    monkeypatch.setattr(
        dispatch.Dispatcher, "_wind_down", lambda self: (wound_down.set(), wind_down(self))
    )
    asyncio.run(cancel())
    assert fgconf.ask("Who?", "m").evidence_confidence == 0.7
    assert [body.get("n", 1) for body in server.bodies] == [1, 9]


@pytest.mark.slow
def test_the_loop_imports_nothing_heavy_and_an_exit_keeps_a_cancelled_calls_reply(server):
    script = """
import asyncio, sys, fgconf
call = fgconf.ask_async("Who?", "m")
assert not {"pydantic", "openai", "jinja2", "tqdm", "pandas", "numpy"} & set(sys.modules)
async def leave():
    task = asyncio.create_task(call)
    await asyncio.to_thread(input)
asyncio.run(leave())
print("left", flush=True)
"""
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([sys.executable, "-c", script], text=True, **pipes) as run:

        def answer_once_it_has_left(*_):
            print(file=run.stdin, flush=True)
            run.stdout.readline()

        server.fault = answer_once_it_has_left
        assert (run.stderr.read(), run.wait()) == ("", 0)
    assert fgconf.ask("Who?", "m").answer == "Cincinnati"
    assert len(server.bodies) == 1


def test_a_reply_as_plain_data_is_what_json_prints(server, capsys):
    assert main(["ask", "Who?", "--model", "m", "--json"]) == 0
    data = json.loads(capsys.readouterr().out)
    assert data == fgconf.ask("Who?", "m").to_dict()
    weakest = data["triples"][data["weakest"]]
    assert (data["answer"], data["evidence_confidence"]) == ("Cincinnati", 0.7)
    assert (weakest["object"], weakest["confidence"]) == ("Cincinnati", 0.7)
    assert weakest["rivals"] == [{"object": "Phoenix", "share": 0.3}]
    nothing = fgconf.Reply().to_dict()
    assert nothing.pop("status") == "ok"
    assert (nothing.pop("triples"), nothing.pop("rivals"), {*nothing.values()}) == ([], [], {None})


def test_when_the_first_caller_is_cancelled_one_other_takes_over(server):
    arrived, go_on = threading.Event(), threading.Event()
    server.fault = lambda *_: (arrived.set(), go_on.wait(PATIENCE), None)[2]
    server.latency = 0.1

    async def callers():
        call = partial(fgconf.ask_async, "Who?", "m", method="recheck")
        first = asyncio.create_task(call())
        await asyncio.to_thread(arrived.wait, PATIENCE)
        others = [asyncio.create_task(call()) for _ in range(50)]
        await asyncio.sleep(0.5)
        first.cancel()
        await asyncio.wait([first])
        go_on.set()
        return await asyncio.gather(*others)

    assert {reply.answer for reply in asyncio.run(callers())} == {"Cincinnati"}
    assert len(server.bodies) == 3


def test_cancelled_duplicates_hold_up_no_other_call(server):
    arrived, go_on = threading.Event(), threading.Event()
    server.fault = lambda _, count: (
        None if count > 1 else (arrived.set(), go_on.wait(PATIENCE), None)[2]
    )

    async def callers():
        first = asyncio.create_task(fgconf.ask_async("Who?", "m"))
        await asyncio.to_thread(arrived.wait, PATIENCE)
        duplicates = [asyncio.create_task(fgconf.ask_async("Who?", "m")) for _ in range(130)]
        await asyncio.sleep(0.5)  # they now fill every thread
        for duplicate in duplicates:
            duplicate.cancel()
        other = asyncio.create_task(fgconf.ask_async("Why?", "m"))
        done, _ = await asyncio.wait([other], timeout=PATIENCE / 4)
        go_on.set()
        await first
        return done

    assert asyncio.run(callers())
