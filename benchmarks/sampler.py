"""The local sampler beside `transformers.generate`, bare matrix products and Ollama, in one run.

Each side samples ten replies a question in a process of its own, with loading left out of the time.

The share of the bare rate is the time that the run's linear layers would take alone, over the time
of the whole run. Every token that was computed counts once for each layer, though ten samples share
it; the output layer counts only the rows whose logits were taken. Each shape is timed in the run's
dtype and gets its best rate: of torch's plain and packed kernels, at 128 and 256 rows, in three
tries. Attention's products are not in the bare work, so they count against the sampler.
"""

import argparse
import resource
import sys
import tempfile
import time
import timeit
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from statistics import fmean
from typing import Any

from fgconf import datasets
from fgconf.core.background import quietly
from fgconf.core.model import Model
from fgconf.core.request import Request
from fgconf.sampling import Sampler
from fgconf.sampling.store import Store
from fgconf.scoring import methods
from fgconf.scoring.methods import lookup
from fgconf.steps.answer import Answerer

sys.path.append(str(Path(__file__).resolve().parents[1] / "tests"))
import real_servers

Result = dict[str, Any]


def requests(model: Model, count: int) -> list[Request]:
    answerer = Answerer(model, "label_prob", lookup("label_prob"))
    return list(map(answerer.first_request, datasets.load("starter-dev")[:count]))


def ours(hub_id: str, count: int, precision: str) -> Result:
    from fgconf.sampling.local import backend

    model = Model(name=f"local:{hub_id}", precision=precision, device="cpu")
    loaded, replies = backend.load(model), {}
    samples = [sample for request in requests(model, count) for sample in request.each_sample()]
    start = time.perf_counter()
    loaded.fetch(samples, lambda sample, reply: replies.update({sample.key: reply.choice}))
    seconds = time.perf_counter() - start
    return {
        "precision": loaded.precision,
        "rate": 60 * count / seconds,
        "seconds": seconds,
        "rows": (loaded.decoder.tokens_computed, loaded.decoder.tokens_decoded),
        "GB": resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6,
        "replies": replies,
    }


def bare(hub_id: str, precision: str, computed: int, decoded: int) -> Result:
    import torch
    import transformers

    from fgconf.sampling.local import cpu_layers

    with torch.device("meta"):
        config = transformers.AutoConfig.from_pretrained(hub_id)
        network = transformers.AutoModelForCausalLM.from_config(config)
    work: Counter[tuple[int, ...]] = Counter()  # rows, by the shape of the weights
    for layer in network.modules():
        if type(layer) is torch.nn.Linear:
            is_head = layer is network.get_output_embeddings()
            work[layer.weight.shape] += decoded if is_head else computed
    seconds = operations = 0.0
    for shape, rows in work.items():
        weight = torch.rand(shape, dtype=getattr(torch, precision))
        kernels = [partial(torch.nn.functional.linear, weight=weight)]
        if cpu_layers.available(precision):
            kernels.append(cpu_layers.PackedLinear(weight))
        inputs = [torch.rand(count, shape[1], dtype=weight.dtype) for count in (128, 256)]
        seconds += rows * min(
            min(timeit.repeat(partial(kernel, batch), number=1, repeat=3)) / len(batch)
            for kernel in kernels
            for batch in inputs
        )
        operations += 2 * rows * weight.numel()
    return {"seconds": seconds, "GFLOPS": operations / seconds / 1e9}


def stock(hub_id: str, count: int, precision: str) -> Result:
    import torch
    import transformers

    transformers.logging.disable_progress_bar()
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
    return {"rate": 60 * count / (time.perf_counter() - start)}


def ollama(hub_id: str, count: int) -> Result:
    with (
        tempfile.TemporaryDirectory() as name,
        real_servers.ollama(hub_id, Path(name), parallel=4) as url,
    ):
        model = Model(
            name=real_servers.NAME, base_url=url, max_tokens=256, concurrency=4, timeout=900
        )
        with Store(Path(name) / "replies.sqlite") as store, quietly():
            sampler = Sampler(store)
            hello = ({"role": "user", "content": "Hi"},)
            sampler.fill(lambda: [Request(model.model_copy(update={"max_tokens": 1}), hello)])
            start = time.perf_counter()
            sampler.fill(lambda: requests(model, count))
            seconds = time.perf_counter() - start
    if sampler.failures:
        raise SystemExit(f"Ollama failed: {next(iter(sampler.failures.values()))}")
    return {"rate": 60 * count / seconds}


def hardware() -> Result:
    from fgconf.sampling.local import devices

    return {"precision": devices.fastest_precision("cpu")}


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
    options.add_argument("--questions", type=int, default=32)
    options.add_argument("--slow-questions", type=int, default=2, help="0 leaves the peers out")
    given = options.parse_args()

    usual = apart(hardware)["precision"]
    sides: dict[str, Result] = {}
    for precision in dict.fromkeys(["float32", usual, "int8"]):
        side = apart(ours, given.model, given.questions, precision)
        if side["precision"] != precision:  # it fell back, and said so
            continue
        sides[precision] = side
        print(f"{precision}: {side['rate']:.1f} questions a minute, {side['GB']:.1f} GB")
        if precision != "int8" and side["rows"][0]:
            floor = apart(bare, given.model, precision, *side["rows"])
            share = floor["seconds"] / side["seconds"]
            print(f"  {share:.0%} of the rate of bare products ({floor['GFLOPS']:.0f} GFLOPS)")
        if precision != "float32":
            print(f"  against float32: {fidelity(sides['float32'], side)}")
        sys.stdout.flush()

    # `generate` keeps nothing from one question for the next, so it needs fewer.
    peers = {f"generate ({usual})": (stock, (given.slow_questions + 1) // 2, usual)}
    if real_servers.program("ollama"):
        peers["Ollama (q8_0)"] = (ollama, given.slow_questions)
    for name, (peer, count, *more) in peers.items() if given.slow_questions else ():
        rate = apart(peer, given.model, count, *more)["rate"]
        ratios = ", ".join(f"{kind} {side['rate'] / rate:.1f}×" for kind, side in sides.items())
        print(f"{name} on {count}: {rate:.2f} questions a minute; {ratios}", flush=True)
