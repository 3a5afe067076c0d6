"""The local sampler beside `transformers.generate`, bare matrix products and Ollama, in one run.

Each side samples ten replies a question in a process of its own, with loading left out of the time.
"""

import argparse
import resource
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from statistics import fmean
from typing import Any

from fgconf import datasets
from fgconf.core.model import Model
from fgconf.core.request import Request
from fgconf.sampling import Sampler
from fgconf.sampling.store import Store
from fgconf.scoring import methods
from fgconf.steps.answer import Experiment

sys.path.append(str(Path(__file__).resolve().parents[1] / "tests"))
import real_servers

Result = dict[str, Any]


def requests(model: Model, count: int) -> list[Request]:
    return Experiment(model, "label_prob", datasets.load("starter-dev")[:count]).first_requests


def ours(hub_id: str, count: int, precision: str | None) -> Result:
    from fgconf.sampling.local import backend

    model = Model(name=f"local:{hub_id}", precision=precision)
    loaded, replies = backend.load(model), {}
    samples = [sample for request in requests(model, count) for sample in request.each_sample()]
    start = time.perf_counter()
    loaded.fetch(samples, lambda sample, reply: replies.update({sample.key: reply.choice}))
    seconds = time.perf_counter() - start
    return {
        "precision": loaded.precision,
        "rate": 60 * count / seconds,
        "tokens a second": loaded.decoder.tokens_computed / seconds,
        "GB": resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6,
        "replies": replies,
    }


def stock(hub_id: str, count: int, precision: str) -> Result:
    """`generate`, then the model's own products alone, by the faster of torch's two kernels."""
    import torch
    import transformers

    from fgconf.sampling.local import cpu_layers

    torch.set_grad_enabled(False)
    tokenizer = transformers.AutoTokenizer.from_pretrained(hub_id)
    network = transformers.AutoModelForCausalLM.from_pretrained(hub_id, dtype=precision)
    start = time.perf_counter()
    for request in requests(Model(name=f"local:{hub_id}"), count):
        prompt = tokenizer.apply_chat_template(
            list(request.messages), add_generation_prompt=True, return_tensors="pt"
        )
        network.generate(
            **prompt,
            do_sample=True,
            temperature=methods.TEMPERATURE,
            top_p=methods.TOP_P,
            top_k=0,
            num_return_sequences=10,
            max_new_tokens=256,
        )
    rate = 60 * count / (time.perf_counter() - start)

    def bare_tokens_a_second() -> float:
        passes = []
        for _ in range(3):
            start = time.perf_counter()
            for name, rows in inputs.items():
                network.get_submodule(name)(rows)
            passes.append(time.perf_counter() - start)
        return 128 / min(passes)

    # Without the last layer, which prompt tokens skip: that errs against us.
    linear = [(n, m) for n, m in network.named_modules() if type(m) is torch.nn.Linear][:-1]
    inputs = {
        name: torch.randn(128, layer.in_features, dtype=network.dtype) for name, layer in linear
    }
    del linear
    bare = bare_tokens_a_second()
    if precision == "float32" and cpu_layers.available():
        cpu_layers.replace_layers(network, precision)
        bare = max(bare, bare_tokens_a_second())
    return {"rate": rate, "bare tokens a second": bare}


def ollama(hub_id: str, count: int) -> Result:
    with (
        tempfile.TemporaryDirectory() as name,
        real_servers.ollama(hub_id, Path(name), parallel=4) as url,
    ):
        model = Model(
            name=real_servers.NAME, base_url=url, max_tokens=256, concurrency=4, timeout=900
        )
        with Store(Path(name) / "replies.sqlite") as store:
            sampler = Sampler(store, progress=False)
            hello = ({"role": "user", "content": "Hi"},)
            sampler.fill(lambda: [Request(model.model_copy(update={"max_tokens": 1}), hello)])
            start = time.perf_counter()
            sampler.fill(lambda: requests(model, count))
            seconds = time.perf_counter() - start
    if sampler.failures:
        raise SystemExit(f"Ollama failed: {next(iter(sampler.failures.values()))}")
    return {"rate": 60 * count / seconds}


def apart(side: Callable[..., Result], *arguments: Any) -> Result:
    with ProcessPoolExecutor(1, mp_context=get_context("spawn")) as pool:
        return pool.submit(side, *arguments).result()


def fidelity(exact: Result, rounded: Result) -> str:
    """Samples have the same seeds, so they can be compared up to the token at which they part."""
    gaps, same = [], 0
    for key, choice in exact["replies"].items():
        other = rounded["replies"][key]
        same += choice["message"] == other["message"]
        for a, b in zip(choice["logprobs"]["content"], other["logprobs"]["content"], strict=False):
            if a["token"] != b["token"]:
                break
            gaps.append(abs(a["logprob"] - b["logprob"]))
    return f"{same} of {len(exact['replies'])} samples identical, mean |Δ log p| {fmean(gaps):.3f}"


if __name__ == "__main__":
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("--model", default="HuggingFaceTB/SmolLM2-1.7B-Instruct")
    options.add_argument("--questions", type=int, default=40)
    options.add_argument("--slow-questions", type=int, default=2, help="0 leaves the peers out")
    given = options.parse_args()

    exact = apart(ours, given.model, given.questions, None)
    rounded = apart(ours, given.model, given.questions, "int8")
    for side in (exact, rounded):
        print(
            f"{side['precision']}: {side['rate']:.1f} questions a minute, {side['GB']:.1f} GB",
            flush=True,
        )
    print(f"int8 against {exact['precision']}: {fidelity(exact, rounded)}", flush=True)
    slow = apart(stock, given.model, given.slow_questions, exact["precision"])
    share = exact["tokens a second"] / slow["bare tokens a second"]
    print(f"{exact['precision']} reaches {share:.0%} of the rate of bare matrix products")
    peers = {"generate": lambda: slow}
    if real_servers.program("ollama"):
        peers["Ollama (q8_0)"] = lambda: apart(ollama, given.model, given.slow_questions)
    for name, measure in peers.items() if given.slow_questions else ():
        rate = measure()["rate"]
        ratios = ", ".join(
            f"{side['precision']} {side['rate'] / rate:.1f}×" for side in (exact, rounded)
        )
        print(f"{name}: {rate:.2f} questions a minute; {ratios}", flush=True)
