"""`fgconf.audit` with the default checker: beside bare forward passes, and as its input grows.

Times are processor time, with loading left out. An audit runs from a DataFrame and an empty store
to the written report. The bare passes get the same pairs, tokenized and batched beforehand.
"""

import contextlib
import io
import random
import resource
import tempfile
import time
from collections.abc import Callable
from typing import Any

import pandas as pd
import torch
import transformers

import fgconf
from fgconf.core.model import Model
from fgconf.sampling.local import entailment
from fgconf.steps.support import DEFAULT_CHECKER

PLACES = "bridge library harbour museum tower station mill chapel market theatre".split()
DEEDS = "opened closed rebuilt painted sold flooded enlarged surveyed".split()
NAMES = "Orla Tane Marlow Skerry Eastfield Calloway Brandt Finch Harlow Ellis".split()


def invented(count: int, characters: int, sentences: int) -> pd.DataFrame:
    """Distinct answers that reword their passages, half of the time with another year."""
    draw, rows = random.Random(count + characters), []
    for _ in range(count):
        events = [
            (f"{draw.choice(NAMES)} {draw.choice(PLACES)}", draw.choice(DEEDS), year)
            for year in draw.sample(range(1000, 2000), characters // 57)
        ]
        told = ["The {} was {} by the council in {}.".format(*event) for event in events]
        said = [
            f"In {year + draw.randrange(2)}, the {place} was {deed}."
            for place, deed, year in draw.sample(events, sentences)
        ]
        passages = [" ".join(told[at : at + 8]) for at in range(0, len(told), 8)]
        rows.append({"response": " ".join(said), "context": passages})
    return pd.DataFrame(rows)


def seconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def audit(answers: pd.DataFrame) -> tuple[float, float]:
    """Its time, and that of a second run, which finds every output in the store."""
    with tempfile.TemporaryDirectory() as folder, contextlib.redirect_stdout(io.StringIO()):

        def run() -> None:
            results = fgconf.audit(answers, out=f"{folder}/out", store=f"{folder}/s.sqlite")
            if results is None or set(results.questions["status"]) != {"ok"}:
                raise SystemExit("the audit failed")

        return seconds(run), seconds(run)


def bare(network: Any, batches: list[Any]) -> float:
    with torch.inference_mode():
        network(**batches[0])
        return seconds(lambda: [network(**batch) for batch in batches])


def compare(title: str, small: pd.DataFrame, large: pd.DataFrame) -> None:
    (first, stored), (second, stored_second) = audit(small), audit(large)
    ratios = f"{second / first:.1f}× the time; {stored_second / stored:.1f}× without the model"
    print(f"{title}: {ratios}", flush=True)


if __name__ == "__main__":
    torch.set_num_threads(1)  # idle threads spin, and would count as processor time
    loaded = entailment.load(Model(name=DEFAULT_CHECKER))
    audit(invented(2, 2000, 3))  # imports and kernels

    batches: list[Any] = []
    hook = loaded.network.register_forward_pre_hook(
        lambda _, __, inputs: batches.append(inputs), with_kwargs=True
    )
    ours, _ = audit(invented(30, 2000, 3))
    hook.remove()
    print(f"{ours / bare(loaded.network, batches):.2f}× its bare forward passes", flush=True)

    compare("1,000 answers against 100", invented(100, 120, 1), invented(1000, 120, 1))
    compare("20,000 characters against 2,000", invented(20, 2000, 3), invented(20, 20_000, 3))
    print(f"Peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6:.2f} GB")

    stock = transformers.AutoModelForSequenceClassification.from_pretrained(
        loaded.source, dtype=getattr(torch, loaded.precision)
    )
    print(f"{ours / bare(stock.to(loaded.device), batches):.2f}× those of transformers' own model")
    tokens = sum(int(batch["attention_mask"].sum()) for batch in batches)
    print(f"{tokens / ours:,.0f} tokens and {90 / ours:.1f} facts a second, in {loaded.precision}")
