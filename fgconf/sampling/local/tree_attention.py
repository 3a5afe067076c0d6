"""Attention that lets many continuations share the keys and values of what they have in common.

One forward pass carries a flat row of tokens from many conversations. Each token attends to two
caches: the few-shot prefix that all conversations share, and its own ancestors in the cache of
its conversation. No token's keys are computed or stored twice.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import torch
from transformers import AttentionInterface

NAME = "fgconf_tree"


@dataclass(eq=False)
class Cache:
    """Keys and values of a tree of tokens that continues `prefix`, written in place."""

    prefix: "Cache | None" = None
    expected_size: int = 0
    size: int = 0
    layers: dict[int, torch.Tensor] = field(default_factory=dict)  # (2, kv heads, slots, dim)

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
            slots = max(self.expected_size, self.size + start // 3)
            self.layers[layer] = new.new_empty(2, new.shape[1], slots, new.shape[3])
            if old is not None:
                self.layers[layer][:, :, :start] = old[:, :, :start]
        self.layers[layer][:, :, start : self.size] = new


@dataclass(eq=False)
class Path:
    """One line of descent in a cache: the slots it has been through, and the tokens to add."""

    cache: Cache
    pending: list[int]
    slots: list[int] = field(default_factory=list)


@dataclass
class _Layout:
    """Which rows of a forward pass read, and write, which cache."""

    mask: torch.Tensor  # (rows, columns), 0 or -inf: prefix columns, then the row's own cache
    own_column: int
    owners: dict[Cache, slice]
    prefixes: dict[Cache, slice]

    def reads(self) -> list[tuple[Cache, slice, slice]]:
        return [
            (cache, rows, slice(first, first + cache.size))
            for first, caches in ((0, self.prefixes), (self.own_column, self.owners))
            for cache, rows in caches.items()
        ]


def advance(network: Any, paths: Sequence[Path]) -> torch.Tensor:
    """Feed each path its pending tokens, and return its next-token logits: (paths, vocabulary).

    Paths of one cache, and caches of one prefix, must be adjacent.
    """
    tokens: list[int] = []
    positions: list[int] = []
    path_rows = []
    owners: dict[Cache, slice] = {}
    prefixes: dict[Cache, slice] = {}
    for path in paths:
        cache, count = path.cache, len(path.pending)
        rows = slice(len(tokens), len(tokens) + count)
        depth = len(path.slots) + (cache.prefix.size if cache.prefix else 0)
        tokens += path.pending
        positions += range(depth, depth + count)
        path.slots += range(cache.size, cache.size + count)
        path.pending = []
        cache.size += count
        path_rows.append(rows)
        owners[cache] = slice(owners.get(cache, rows).start, rows.stop)
        if cache.prefix:
            prefixes[cache.prefix] = slice(prefixes.get(cache.prefix, rows).start, rows.stop)

    own_column = max((prefix.size for prefix in prefixes), default=0)
    visible = torch.zeros(len(tokens), own_column + max(c.size for c in owners), dtype=torch.bool)
    for prefix, rows in prefixes.items():
        visible[rows, : prefix.size] = True
    for path, rows in zip(paths, path_rows, strict=True):
        count, length = rows.stop - rows.start, len(path.slots)
        causal = torch.ones(count, length, dtype=torch.bool).tril(length - count)
        visible[rows, own_column + torch.tensor(path.slots)] = causal

    device = network.device
    mask = torch.where(visible, 0.0, -torch.inf).to(device)
    return network(
        input_ids=torch.tensor([tokens], device=device),
        position_ids=torch.tensor([positions], device=device),
        logits_to_keep=torch.tensor([rows.stop - 1 for rows in path_rows], device=device),
        use_cache=False,
        tree_layout=_Layout(mask, own_column, owners, prefixes),
    ).logits[0]


def _attend(
    module: Any,
    query: torch.Tensor,  # (1, heads, rows, dim)
    key: torch.Tensor,  # (1, kv heads, rows, dim)
    value: torch.Tensor,
    attention_mask: None,
    *,
    tree_layout: _Layout,
    scaling: float,
    **_: Any,
) -> tuple[torch.Tensor, None]:
    layer = module.layer_idx
    new = torch.cat([key, value])
    for cache, rows in tree_layout.owners.items():
        cache.write(layer, new[:, :, rows])

    # Heads that share keys become extra rows, so that no cache is repeated for them.
    query = (query[0] * scaling).unflatten(0, (key.shape[1], -1)).transpose(1, 2).contiguous()
    kv_heads, _rows, group, dim = query.shape
    scores = tree_layout.mask[None, :, None].repeat(kv_heads, 1, group, 1).flatten(1, 2)
    query = query.flatten(1, 2)
    reads = [
        (cache.layers[layer][:, :, : cache.size], slice(r.start * group, r.stop * group), columns)
        for cache, r, columns in tree_layout.reads()
    ]
    for stored, rows, columns in reads:
        scores[:, rows, columns].add_(torch.bmm(query[:, rows], stored[0].mT))
    weights = scores.softmax(-1).to(query.dtype)
    output = torch.zeros_like(query)
    for stored, rows, columns in reads:
        output[:, rows].add_(torch.bmm(weights[:, rows, columns], stored[1]))
    return output.view(kv_heads, -1, group, dim).transpose(0, 1).flatten(1, 2)[None], None


AttentionInterface.register(NAME, _attend)
