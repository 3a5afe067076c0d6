"""`fgconf check` on 10,000 stored questions beside 1,000: time, and peak memory."""

import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from fgconf.core.model import Model
from fgconf.core.records import Question
from fgconf.core.request import Completion
from fgconf.runs import study
from fgconf.runs.run import RunName
from fgconf.sampling import Sampler
from fgconf.sampling.store import Store
from fgconf.scoring.methods import lookup
from fgconf.steps.answer import Answerer

NOWHERE = "http://127.0.0.1:9/v1"  # every reply is stored, so nothing is sent


def replies(questions: list[Question], store: Store) -> Iterator[tuple[str, Completion]]:
    """Recorded replies with their log-probabilities, made distinct so that no cache can help."""
    starter = study.load("starter")
    real = starter.run(RunName("SmolLM2-1.7B", "dev", "label_prob")).outcomes(Sampler(store))
    answerer = Answerer(Model(name="m", base_url=NOWHERE), "label_prob", lookup("label_prob"))
    for number, request in enumerate(map(answerer.first_request, questions)):
        for sample, reply in zip(
            request.each_sample(), real[number % len(real)].completions, strict=True
        ):
            text = re.sub(r"\)$", f" {number})", reply.choice["message"]["content"], flags=re.M)
            yield sample.key, replace(reply, choice={**reply.choice, "message": {"content": text}})


def measure(folder: Path, count: int) -> tuple[float, float]:
    (folder / "q.txt").write_text("".join(f"Question {n}?\n" for n in range(count)))
    command = [sys.executable, "-m", "fgconf", "check", "q.txt", "--out", "out", "--model", "m"]
    start = time.perf_counter()
    process = subprocess.Popen([*command, "--base-url", NOWHERE, "--store", "s.sqlite"], cwd=folder)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit("fgconf check failed")
    return time.perf_counter() - start, usage.ru_maxrss / 1e6


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        with Store(folder / "recorded.sqlite") as recorded, Store(folder / "s.sqlite") as store:
            store.put(
                replies([Question(str(n), f"Question {n}?") for n in range(10_000)], recorded)
            )
        (small, _), (large, memory) = measure(folder, 1_000), measure(folder, 10_000)
    print(
        f"10,000 questions: {large:.1f} s, {memory:.2f} GB, {large / small:.1f}× the time of 1,000"
    )
