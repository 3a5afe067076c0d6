"""A Hugging Face NLI classifier in this process. Its completion is the logits by label, as JSON."""

import json
import math
import time
from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from pathlib import Path
from typing import Any

import torch
import transformers

from fgconf.core.errors import RunStoppedError
from fgconf.core.model import LOCAL_PREFIX, Model
from fgconf.core.request import Completion, Deliver, Failure, Sample
from fgconf.sampling.local import backend, cpu_layers, devices

_BATCH_TOKENS = {"cpu": 768, "cuda": 16384, "mps": 4096}  # on a CPU, what stays in its cache
_SORTED_TOGETHER = 2048  # pairs; their tokens are held in memory
_RELATIVE_LIMIT = 2048  # tokens, for a model that has no table of positions to run out of


class Classifier:
    def __init__(
        self, source: str, precision: str | None = None, device: str | None = None
    ) -> None:
        self.source = source
        self.device = devices.choose(device)
        # int8 is for chat models: here it would move the scores and gain little.
        exact = precision if precision != "int8" else None
        self.precision = exact or devices.fastest_precision(self.device)
        with backend._quietly(), devices.explaining_lack_of_memory(source, self.device):
            self.network = self._read().to(self.device).requires_grad_(False)
        config = self.network.config
        self.limit = min(self.tokenizer.model_max_length, config.max_position_embeddings)
        if config.model_type == "deberta-v2" and not config.position_biased_input:
            self.limit = _RELATIVE_LIMIT
            _speed_up_attention(self.network.deberta.encoder)
        if self.device == "cpu" and cpu_layers.available(self.precision):
            for name, layer in list(self.network.named_modules()):
                if type(layer) is torch.nn.Linear:
                    packed = cpu_layers.PackedLinear(layer.weight, layer.bias)
                    self.network.set_submodule(name, packed)

    def _read(self) -> Any:
        source = self.source
        try:
            self.revision = None if Path(source).is_dir() else backend._hub_revision(source)
            named = transformers.AutoConfig.from_pretrained(source).id2label
            self.labels = [named[place].lower() for place in range(len(named))]
            if "entailment" not in self.labels or len(named) < 2:
                raise ValueError(
                    "a local checker is an NLI classifier, and this has no label `entailment`. "
                    "Serve a chat model on an endpoint to check with it."
                )
            self.tokenizer: Any = transformers.AutoTokenizer.from_pretrained(source)
            network, report = transformers.AutoModelForSequenceClassification.from_pretrained(
                source, dtype=getattr(torch, self.precision), output_loading_info=True
            )
            if missing := report["missing_keys"]:  # transformers fills them in at random
                raise ValueError(f"its files lack weights, such as {min(missing)}.")
        except (ImportError, OSError, ValueError) as error:
            reason = str(error).strip().partition("\n")[0]
            raise RunStoppedError(f"Cannot load {LOCAL_PREFIX}{source}: {reason}") from error
        return network

    def fetch(self, samples: Sequence[Sample], deliver: Deliver) -> None:
        with backend._quietly(), devices.explaining_lack_of_memory(self.source, self.device):
            for batch, inputs in self.batches(samples, deliver):
                rows = self.network(**inputs).logits.tolist()
                lengths = inputs["attention_mask"].sum(1).tolist()
                for sample, row, length in zip(batch, rows, lengths, strict=True):
                    if not all(map(math.isfinite, row)):
                        deliver(sample, Failure("the checker gave no number: try float32"))
                        continue
                    logits = {name: round(x, 3) for name, x in zip(self.labels, row, strict=True)}
                    message = {"role": "assistant", "content": json.dumps(logits)}
                    choice = {"message": message, "finish_reason": "stop"}
                    origin = (self.source, int(time.time()), self.revision, self.precision)
                    deliver(sample, Completion(choice, *origin, length, completion_tokens=1))

    def batches(
        self, samples: Sequence[Sample], deliver: Deliver
    ) -> Iterator[tuple[list[Sample], Any]]:
        """Pairs of like length, padded. One that the model cannot hold fails: none is cut."""
        for start in range(0, len(samples), _SORTED_TOGETHER):
            waiting = []
            for sample in samples[start : start + _SORTED_TOGETHER]:
                texts = (message["content"] for message in sample.request.messages)
                # A "</s>" in a passage stays text: BART would take it for an end.
                encoded = self.tokenizer(*texts, split_special_tokens=True)
                if (length := len(encoded["input_ids"])) <= self.limit:
                    waiting.append((length, sample, encoded))
                else:
                    reason = f"a fact and its passage have {length} tokens, and the checker holds"
                    deliver(sample, Failure(f"{reason} {self.limit}"))
            waiting.sort(key=lambda entry: entry[0])
            while waiting:
                size = max(1, _BATCH_TOKENS[self.device] // waiting[-1][0])
                _, batch, encodings = zip(*waiting[-size:], strict=True)
                del waiting[-size:]
                inputs = self.tokenizer.pad(list(encodings), return_tensors="pt")
                yield list(batch), inputs.to(self.device)


def load(model: Model) -> Classifier:
    """The classifier, kept in memory until another is asked for."""
    return _load(model.bare_name, model.precision, model.device)


_load = lru_cache(maxsize=1)(Classifier)


def _speed_up_attention(encoder: Any) -> None:
    """DeBERTa-v3 projects its table of distances anew for each batch. Here that is done once."""
    for attention in (layer.attention.self for layer in encoder.layer):
        if getattr(attention, "share_att_key", False) and len(attention.pos_att_type) == 2:
            table = encoder.get_rel_embedding()
            tables = [project(table) for project in (attention.key_proj, attention.query_proj)]
            attention.forward = partial(_attend, attention, *tables)


def _attend(
    layer: Any, keys: Any, queries: Any, states: Any, mask: Any, *_: Any, **given: Any
) -> tuple[torch.Tensor, None]:
    """The same sums as transformers', with a strided view where it copies and gathers."""
    batch, length, width = states.shape
    heads, span, distances = layer.num_attention_heads, layer.pos_ebd_size, 2 * length - 1
    scale = (3 * width / heads) ** -0.5
    buckets = given["relative_pos"][0]  # [i, j] depends on i - j alone
    rising = (torch.cat([buckets[0].flip(0), buckets[1:, 0]]) + span).clamp(0, 2 * span - 1)
    query, key, value = (
        project(states).view(batch, length, heads, -1).permute(2, 0, 1, 3).contiguous()
        for project in (layer.query_proj, layer.key_proj, layer.value_proj)
    )  # [heads, batch, length, head width]

    def by_distance(tokens: torch.Tensor, table: torch.Tensor) -> torch.Tensor:
        """[.., i, j] is token i times row length - 1 - i + j of the table."""
        table = (table * scale).view(distances, heads, -1).permute(1, 2, 0).contiguous()
        scores = tokens.flatten(1, 2) @ table
        strides = (batch * length * distances, length * distances, distances - 1, 1)
        return scores.as_strided((heads, batch, length, length), strides, length - 1)

    bias = by_distance(key, queries[rising]).mT.contiguous()
    bias += by_distance(query, keys[rising.flip(0)])
    bias += torch.where(mask[:, 0, :1].bool(), 0, -1e4).to(bias.dtype)  # padding
    mixed = torch.nn.functional.scaled_dot_product_attention(query, key, value, bias, scale=scale)
    return mixed.permute(1, 2, 0, 3).reshape(states.shape), None
