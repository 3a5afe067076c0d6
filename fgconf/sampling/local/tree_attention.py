"""Attention that lets many continuations share the keys and values of what they have in common.

One forward pass carries a flat row of tokens from many conversations. Each token attends to two
caches: the few-shot prefix that all conversations share, and its own ancestors in the cache of
its conversation. No token's keys are computed or stored twice. It is right only for
some models, so `faithful_attention` tries it against a plain forward pass.
"""

from collections.abc import Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Any

import numpy as np
import torch
from transformers import AttentionInterface

NAME = "fgconf_tree"
FLOAT32_NAME = "fgconf_tree_float32"  # for models whose scores are too large to round to 16 bits
# A product copies a slice of a cache before it starts, so caches are read whole, with a mask.
# They grow by this many slots, which also keeps the shapes few: each is compiled once.
_GROWTH = 32
_HARMLESS = {"cache_position", "is_causal", "position_ids", "sliding_window"}  # or tried at load
_PREFIX, _LENGTH = 6, 12
# Relative error in one layer. Rounding to 16 bits gives about 0.01.
_TOLERANCE = {torch.float32: 1e-3, torch.bfloat16: 0.03, torch.float16: 0.03}


@dataclass(eq=False)
class Cache:
    """Keys and values of a tree of tokens that continues `prefix`, written in place."""

    prefix: "Cache | None" = None
    expected_size: int = 0
    size: int = 0
    layers: dict[int, torch.Tensor] = field(default_factory=dict)  # (2, kv heads, slots, dim)

    @property
    def capacity(self) -> int:
        return self.size + -self.size % _GROWTH

    @property
    def slot_bytes(self) -> int:
        """What one token takes in all layers; 0 until the first is written."""
        layers = (self.prefix or self).layers.values()
        return sum(layer.nbytes // layer.shape[2] for layer in layers)

    def write(self, layer: int, new: torch.Tensor) -> None:
        """Fill the last slots, which `size` already counts."""
        start = self.size - new.shape[2]
        old = self.layers.get(layer)
        if old is None or old.shape[2] < self.size:
            self.layers[layer] = new.new_zeros(2, new.shape[1], self.capacity, new.shape[3])
            if old is not None:
                self.layers[layer][:, :, :start] = old[:, :, :start]
        self.layers[layer][:, :, start : self.size] = new


@dataclass(eq=False)
class Path:
    """One line of descent in a cache: the slots it has been through, and the tokens to add."""

    cache: Cache
    pending: list[int]
    slots: list[int] = field(default_factory=list)


# Who reads what in a forward pass. By prefix and then by cache: 0 or -inf for each of the cache's
# rows, over the prefix's slots and then its own.
_Masks = dict[Cache | None, dict[Cache, torch.Tensor]]


def advance(network: Any, paths: Sequence[Path]) -> torch.Tensor:
    """Feed each path its pending tokens, and return its next-token logits: (paths, vocabulary).

    Paths of one cache, and caches of one prefix, must be adjacent.
    """
    tokens: list[int] = []
    positions: list[int] = []
    last_rows = []
    readers: dict[Cache, list[tuple[list[int], int]]] = {}
    for path in paths:
        cache, count = path.cache, len(path.pending)
        depth = len(path.slots) + (cache.prefix.size if cache.prefix else 0)
        tokens += path.pending
        positions += range(depth, depth + count)
        last_rows.append(len(tokens) - 1)
        path.slots += range(cache.size, cache.size + count)
        path.pending = []
        cache.size += count
        readers.setdefault(cache, []).append((path.slots, count))

    device, dtype = network.device, network.dtype
    masks: _Masks = {}
    for cache, lines in readers.items():
        masks.setdefault(cache.prefix, {})[cache] = _mask(cache, lines).to(device, dtype)
    return network(
        input_ids=torch.tensor([tokens], device=device),
        position_ids=torch.tensor([positions], device=device),
        logits_to_keep=torch.tensor(last_rows, device=device),
        use_cache=False,
        tree_masks=masks,
    ).logits[0]


def _mask(cache: Cache, lines: list[tuple[list[int], int]]) -> torch.Tensor:
    """Each line is a path's slots, and how many of them are new."""
    prefix = cache.prefix or Cache()
    mask = np.full((sum(new for _, new in lines), prefix.capacity + cache.capacity), -np.inf)
    mask[:, : prefix.size] = 0
    own, row = mask[:, prefix.capacity :], 0
    for slots, new in lines:
        own[row : row + new, slots] = np.triu(
            np.full((new, len(slots)), -np.inf), len(slots) - new + 1
        )
        row += new
    return torch.from_numpy(mask).float()[:, None]


def _attend(
    module: Any,
    query: torch.Tensor,  # (1, heads, rows, dim)
    key: torch.Tensor,  # (1, kv heads, rows, dim)
    value: torch.Tensor,
    attention_mask: None,
    *,
    tree_masks: _Masks,
    scaling: float,
    dtype: torch.dtype | None = None,
    **more: Any,
) -> tuple[torch.Tensor, None]:
    for name, setting in {"mask": attention_mask, **more}.items():
        # Soft caps, sinks and sparse indices may change nothing in a short trial.
        if name not in _HARMLESS and (torch.is_tensor(setting) or setting):
            raise NotImplementedError(f"tree attention with {name}")
    layer, kv_heads, dim = module.layer_idx, key.shape[1], key.shape[3]
    group = query.shape[1] // kv_heads
    new = torch.cat([key, value]).to(dtype)
    # Heads that share keys become extra rows, so that no cache is repeated for them.
    queries = (
        (query[0].to(dtype) * scaling).unflatten(0, (kv_heads, -1)).transpose(1, 2).flatten(1, 2)
    )
    outputs, row = [], 0
    for prefix, masks in tree_masks.items():
        sizes = [mask.shape[0] * group for mask in masks.values()]
        asked = queries[:, row * group : row * group + sum(sizes)].contiguous()
        common = prefix.layers[layer] if prefix else new[:, :, :0]
        shared = torch.bmm(asked, common[0].mT)  # scores, then weights
        width, own = shared.shape[2], []
        parts = zip(masks.items(), asked.split(sizes, 1), shared.split(sizes, 1), strict=True)
        for (cache, mask), mine, early in parts:
            start, row = row, row + mask.shape[0]
            cache.write(layer, new[:, :, start:row])
            keys, values = cache.layers[layer]
            scores = torch.cat([early, torch.bmm(mine, keys.mT)], -1)
            scores.view(kv_heads, row - start, group, -1).add_(mask)
            weights = scores.softmax(-1)
            early.copy_(weights[..., :width])
            own.append(torch.bmm(weights[..., width:], values))
        outputs.append(torch.bmm(shared, common[1]).add_(torch.cat(own, 1)))
    output = torch.cat(outputs, 1).view(kv_heads, -1, group, dim).to(query.dtype)
    return output.transpose(0, 1).flatten(1, 2)[None], None


AttentionInterface.register(NAME, _attend)
AttentionInterface.register(FLOAT32_NAME, partial(_attend, dtype=torch.float32))


def faithful_attention(network: Any, limit: int | None) -> str | None:
    """The fastest tree attention that is right for prompts of up to `limit` tokens, if any is."""
    config = network.config.get_text_config()
    longest = limit or 100_000
    if (  # what only a prompt of thousands of tokens would be sure to show
        set(getattr(config, "layer_types", None) or ()) - {"full_attention", "attention"}
        or (getattr(config, "sliding_window", None) or longest) < longest
        or "longrope" in str(getattr(config, "rope_parameters", None))
    ):
        return None
    with suppress(Exception):  # other kinds of attention fail in all kinds of ways
        names = (NAME, FLOAT32_NAME)
        return next((name for name in names if _agrees(network, name, longest)), None)
    return None


@torch.inference_mode()
def _agrees(network: Any, attention: str, longest: int) -> bool:
    """A dozen tokens, half at the first positions and half at the last.

    Each linear layer's input is compared with the plain pass's and then replaced by it. Rounding
    so cannot build up from layer to layer, and a fault in a single layer stands out.
    """
    plain: dict[Any, torch.Tensor] = {}
    errors: list[float] = []
    rows: list[int] = []  # of the plain pass, that the shared pass now repeats

    def compare(found: torch.Tensor, expected: torch.Tensor) -> None:
        gaps = (found.float() - expected).norm(dim=-1) / (expected.float().norm(dim=-1) + 1e-20)
        errors.append(float(gaps.mean()))

    def align(layer: Any, inputs: tuple[torch.Tensor]) -> torch.Tensor | None:
        flat = inputs[0].flatten(0, -2)
        if not rows and len(flat) == _LENGTH:  # an expert sees only some tokens
            plain[layer] = flat.clone()
        elif layer in plain:
            compare(flat, plain[layer][rows])
            return plain[layer][rows].view(inputs[0].shape)
        return None

    def stretch(_: Any, __: Any, arguments: dict[str, Any]) -> None:
        near = arguments["position_ids"]
        arguments["position_ids"] = near + (near >= _PREFIX) * (longest - _LENGTH)

    tokens = torch.linspace(3, network.config.get_text_config().vocab_size // 2, _LENGTH).long()
    ids, head = tokens[None].to(network.device), network.get_output_embeddings()
    with ExitStack() as undo:
        undo.enter_context(network.register_forward_pre_hook(stretch, with_kwargs=True))
        for layer in network.modules():
            if isinstance(layer, torch.nn.Linear) and layer is not head:
                undo.enter_context(layer.register_forward_pre_hook(align))
        ones = torch.ones_like(ids)
        logits = network(ids, attention_mask=ones, position_ids=ones.cumsum(1) - 1).logits[0]
        undo.callback(network.set_attn_implementation, network.config._attn_implementation)
        network.set_attn_implementation(attention)
        prefix, rows = Cache(), [*range(_PREFIX)]
        advance(network, [Path(prefix, tokens[rows].tolist())])
        rests = [[*range(_PREFIX, end)] for end in (_LENGTH, _LENGTH - 2)]  # two, side by side
        rows = rests[0] + rests[1]
        paths = [Path(Cache(prefix), tokens[rest].tolist()) for rest in rests]
        compare(advance(network, paths), logits[[rest[-1] for rest in rests]])
    return all(error < _TOLERANCE[network.dtype] for error in errors)
