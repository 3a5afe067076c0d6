"""Faster linear layers for x86 processors without bfloat16. They are nearly all of the work."""

import math
from typing import Any

import torch
from scipy.linalg import hadamard

_USUAL_ROWS = 128
_ROTATION_BLOCK = 128
_INPUT_LEVELS = 127
# AVX2 adds products in pairs in 16 bits; with all 127 levels, overflow is the larger error.
_WEIGHT_LEVELS = 96
_ZERO = 128  # inputs are unsigned
_EXACT_LOGITS = 32


class Float32Linear(torch.nn.Module):
    """The same product in oneDNN's own layout: up to twice as fast on AMD at our batch sizes."""

    def __init__(self, weight: torch.Tensor, bias: torch.Tensor | None = None) -> None:
        super().__init__()
        self.packed = torch.ops.mkldnn._reorder_linear_weight(weight.float(), _USUAL_ROWS)
        self.offset = None if bias is None else bias.float()

    def forward(self, rows: torch.Tensor) -> torch.Tensor:
        return torch.ops.mkldnn._linear_pointwise(rows, self.packed, self.offset, "none", [], "")


class Int8Linear(torch.nn.Module):
    """An 8-bit product: twice the rate of float32 in a quarter of the memory, but not exact.

    A few huge activations would take up the whole 8-bit range, which is why torch's own dynamic
    quantization ruins these models. Turning inputs and weights by the same Hadamard matrix spreads
    them out and leaves the product as it is; each token and each output then gets its own scale.
    """

    def __init__(self, weight: torch.Tensor, bias: torch.Tensor | None = None) -> None:
        super().__init__()
        self.block = math.gcd(weight.shape[1], _ROTATION_BLOCK)
        # Random signs keep a constant input from landing on one coordinate.
        signs = torch.randint(2, (self.block,), generator=torch.Generator().manual_seed(0)) * 2 - 1
        self.rotation = Float32Linear(torch.tensor(hadamard(self.block)) * signs / self.block**0.5)
        self.offset = None if bias is None else bias.float()
        levels, scales = self._rotated_levels(weight.float(), _WEIGHT_LEVELS)
        self.scales = scales.flatten()
        self.zeros = torch.zeros(len(weight), dtype=torch.long)
        self.packed = torch.ops.onednn.qlinear_prepack(levels.round_().char(), None)

    def _rotated_levels(self, rows: torch.Tensor, top: int) -> tuple[torch.Tensor, torch.Tensor]:
        rows = self.rotation(rows.reshape(-1, self.block)).view(rows.shape)
        scales = rows.abs().amax(-1, keepdim=True).clamp_min_(1e-12) / top
        return rows.div_(scales), scales

    def forward(self, rows: torch.Tensor) -> torch.Tensor:
        levels, scales = self._rotated_levels(rows, _INPUT_LEVELS)
        product = torch.ops.onednn.qlinear_pointwise(
            levels.add_(_ZERO + 0.5).byte(), 1.0, _ZERO, self.packed, self.scales, self.zeros,
            None, 1.0, 0, torch.float32, "none", [], "",
        ).mul_(scales)  # fmt: skip
        return product if self.offset is None else product.add_(self.offset)


class Int8Head(Int8Linear):
    """Rounding here would go straight into the log-probabilities, so the top logits are redone."""

    def __init__(self, weight: torch.Tensor, bias: torch.Tensor | None = None) -> None:
        super().__init__(weight, bias)
        self.exact = weight

    def forward(self, rows: torch.Tensor) -> torch.Tensor:
        logits = super().forward(rows)
        top = logits.topk(min(_EXACT_LOGITS, len(self.exact)), sorted=False).indices
        redone = (self.exact[top].float() @ rows[..., None])[..., 0]
        return logits.scatter_(
            -1, top, redone if self.offset is None else redone + self.offset[top]
        )


def available() -> bool:
    is_x86 = torch.backends.cpu.get_cpu_capability().startswith("AVX")
    return bool(is_x86 and torch.backends.mkldnn.is_available())


def replace_layers(network: Any, precision: str) -> None:
    """Layer by layer, so that two full copies of the weights never exist at once."""
    # Off the mapped file first: it would stay in memory, whole, until its last layer had gone.
    for parameter in network.parameters():
        parameter.data = parameter.data.clone()
    head = network.get_output_embeddings()
    for name in [n for n, layer in network.named_modules() if type(layer) is torch.nn.Linear]:
        layer = network.get_submodule(name)
        rounded = Int8Head if layer is head else Int8Linear
        kind = rounded if precision == "int8" else Float32Linear
        bias = None if layer.bias is None else layer.bias.detach()
        network.set_submodule(name, kind(layer.weight.detach(), bias))
