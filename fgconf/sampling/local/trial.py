"""Whether shared-prefix decoding computes what a plain forward pass does, tried on the model."""

from contextlib import ExitStack, suppress
from typing import Any

import torch

from fgconf.sampling.local import tree_attention
from fgconf.sampling.local.tree_attention import Cache, Path, advance

_PREFIX, _LENGTH = 6, 12
# Relative error in one layer. Rounding to 16 bits gives about 0.01.
_TOLERANCE = {torch.float32: 1e-3, torch.bfloat16: 0.03, torch.float16: 0.03}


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
        names = (tree_attention.NAME, tree_attention.FLOAT32_NAME)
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
