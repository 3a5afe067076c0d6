"""`fgconf check` against a loopback server with a fixed latency, beside the floor that it sets."""

import random
import sys
import tempfile
import time
from pathlib import Path

import pandas as pd

from fgconf.app.api import check
from fgconf.runs.results import Results
from fgconf.sampling import (
    endpoint,  # noqa: F401  (imported here, so that start-up is not timed)
)

sys.path.append(str(Path(__file__).resolve().parents[1] / "tests"))
from fake_endpoint import PASSING_FAULTS, FakeEndpoint

QUESTIONS, SAMPLES, LATENCY, CONCURRENCY = 200, 10, 0.2, 32
TIMEOUT = 2.0


def run(server: FakeEndpoint, store: Path) -> tuple[Results, int, float]:
    questions = pd.DataFrame({"question": [f"Question {n}?" for n in range(QUESTIONS)]})
    sent, start = len(server.bodies), time.perf_counter()
    results = check(
        questions, "m", server.url, store=store, concurrency=CONCURRENCY, timeout=TIMEOUT
    )
    return results, len(server.bodies) - sent, time.perf_counter() - start


def flaky(chance: random.Random) -> object:
    """Three requests in ten fail, in one of the passing ways or by hanging."""
    if chance.random() >= 0.3:
        return None
    return chance.choice([*PASSING_FAULTS.values(), None]) or time.sleep(TIMEOUT + 1)


if __name__ == "__main__":
    server = FakeEndpoint(LATENCY)
    server.honours_n = False
    floor = QUESTIONS * SAMPLES * LATENCY / CONCURRENCY
    with tempfile.TemporaryDirectory() as folder:
        clean, sent, seconds = run(server, Path(folder) / "clean.sqlite")
        print(f"clean: {sent} requests in {seconds:.1f} s, {seconds / floor:.2f}× the floor")
        print(f"rerun: {run(server, Path(folder) / 'clean.sqlite')[1]} requests")
        chance = random.Random(0)
        server.fault = lambda *_: flaky(chance)
        faulty, sent, seconds = run(server, Path(folder) / "faulty.sqlite")
    server.stop()
    same = faulty.questions.equals(clean.questions) and faulty.triples.equals(clean.triples)
    print(f"30% failing: {sent} requests, {seconds / floor:.2f}× the floor, ", end="")
    print(f"{faulty.counts()['failed']} questions failed, same scores: {same}")
