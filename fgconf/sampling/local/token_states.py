"""A DeBERTa classifier's hidden states for each token of a hypothesis, scored by fitted heads.

Its completion is JSON: where each token ends, and each head's scores in hundredths. Given no heads,
it is the classifier's own logits. Heads may name an adapter: low-rank changes to some layers.
"""

import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from functools import lru_cache, partial
from typing import Any, NamedTuple

import numpy as np
import torch

from fgconf.core import resources
from fgconf.core.model import Model
from fgconf.core.request import HEADS, Deliver, Sample
from fgconf.sampling.local import cpu_layers, devices, entailment


class States(NamedTuple):
    ends: np.ndarray  # of each token, in the hypothesis
    values: torch.Tensor  # [token, width], the layers side by side
    length: int  # of the whole input


class Reader(entailment.Classifier):
    def __init__(self, source: str, precision: str | None, device: str | None) -> None:
        self.source, self.device = source, devices.choose(device)
        has_int8 = self.device == "cpu" and cpu_layers.available("int8")
        self.precision = "int8" if has_int8 and precision in (None, "int8") else "float32"
        # The files hold 16 bits. The words' table stays so, and the layers change one at a time.
        whole = self._read("float16")
        self.network, self.layers = whole.deberta, whole.deberta.encoder.layer
        self.verdict = torch.nn.Sequential(whole.pooler, whole.classifier).float()
        words, encoder = self.network.embeddings.word_embeddings, self.network.encoder
        words.register_forward_hook(lambda _, __, rows: rows.float())
        for part in (self.network.embeddings.LayerNorm, encoder.rel_embeddings, encoder.LayerNorm):
            part.float()
        kind = cpu_layers.Int8Linear if self.precision == "int8" else cpu_layers.PackedLinear
        for layer in self.layers:
            entailment._speed_up_attention(layer.float(), encoder)
            self._pack(layer, kind)

    @contextmanager
    def adapted(self, adapter: Mapping[str, Any]) -> Iterator[None]:
        """Beside the layers, not merged into them: the classifier's own logits need those."""
        with ExitStack() as hooks:
            for name in dict.fromkeys(key.rpartition(".")[0] for key in adapter):
                pair = (adapter[f"{name}.{side}"].to(self.device) for side in ("down", "up"))
                layer = self.layers.get_submodule(name)
                hooks.enter_context(layer.register_forward_hook(partial(_add_product, *pair)))
            yield

    def read(self, premise: str, hypothesis: str, layers: Sequence[int]) -> States:
        encoded, states = self._pass(premise, hypothesis, max(layers))
        own = [at for at, side in enumerate(encoded.sequence_ids()) if side == 1]
        kept = torch.hstack([states[layer][0, own] for layer in layers])
        return States(np.array(encoded["offset_mapping"])[own, 1], kept, states[0].shape[1])

    def logits(self, premise: str, hypothesis: str) -> tuple[dict[str, float], int]:
        """By label, and the input's length."""
        last = self._pass(premise, hypothesis, len(self.layers))[1][-1]
        row = (round(logit, 3) for logit in self.verdict(last)[0].tolist())
        return dict(zip(self.labels, row, strict=True)), last.shape[1]

    def _pass(self, premise: str, hypothesis: str, depth: int) -> tuple[Any, Any]:
        self.network.encoder.layer = self.layers[:depth]
        encoded = self.tokenizer(
            premise,
            hypothesis,
            split_special_tokens=True,
            return_offsets_mapping=True,
            verbose=False,
        )
        tokens = torch.tensor([encoded["input_ids"]], device=self.device)
        with devices.explaining_lack_of_memory(self.source, self.device):
            return encoded, self.network(tokens, output_hidden_states=True).hidden_states

    def fetch(self, samples: Sequence[Sample], deliver: Deliver) -> None:
        for sample in samples:
            heads = json.loads(sample.request.extra[HEADS])
            premise, hypothesis = (message["content"] for message in sample.request.messages)
            if not heads:
                deliver(sample, self._completion(*self.logits(premise, hypothesis)))
                continue
            with self.adapted(adapter(heads.get("adapter"))):
                ends, states, length = self.read(premise, hypothesis, heads["layers"])
            scores = np.array(heads["weights"]) @ states.half().cpu().numpy().T
            scores += np.array(heads["offsets"])[:, None]
            whole = [[round(x) if np.isfinite(x) else x for x in row] for row in scores * 100]
            steps = np.diff(ends, prepend=0).tolist()
            deliver(sample, self._completion({"steps": steps, "scores": whole}, length))


def _add_product(down: torch.Tensor, up: torch.Tensor, _: Any, given: Any, output: Any) -> Any:
    return output + given[0] @ down @ up


@lru_cache(maxsize=2)
def adapter(name: str | None) -> dict[str, torch.Tensor]:
    """What experiments/audit_tuning wrote. The name holds a digest, so a request pins the file."""
    if name is None:
        return {}
    with np.load(resources.find("data", "checker", f"{name}.npz")) as arrays:
        return {key: torch.tensor(values).float() for key, values in arrays.items()}


def load(model: Model) -> Reader:
    """The English and the multilingual one both stay in memory."""
    return _load(model.bare_name, model.precision, model.device)


_load = lru_cache(maxsize=2)(Reader)
