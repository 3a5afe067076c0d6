"""Where a model runs, and how much memory it may take there."""

import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager

import psutil
import torch

from fgconf.core.errors import RunStoppedError

# Only CUDA's allocator has an exception class of its own.
_NO_MEMORY = re.compile(r"(?i)(out of|allocate|not enough) memory|bad_alloc|invalid buffer size")


def choose(wanted: str | None) -> str:
    device = wanted or ("cuda" if torch.cuda.is_available() else "cpu")
    if not getattr(torch, device).is_available():
        raise RunStoppedError(
            f"torch {torch.__version__} finds no {device} here: use --device cpu."
        )
    try:  # torch finds a GPU even if it has no kernels for one so old
        torch.ones(1, device=device).add(1).item()
    except RuntimeError as error:
        reason = str(error).strip().partition("\n")[0]
        problem = f"torch {torch.__version__} cannot run on this {device} device ({reason})"
        if wanted:
            raise RunStoppedError(f"{problem}: use --device cpu.") from error
        warnings.warn(f"{problem}: using the CPU.", stacklevel=2)
        return "cpu"
    return device


def fastest_precision(device: str) -> str:
    """bfloat16 where the hardware has it; emulated, it is slower than float32."""
    if device == "cuda":
        return "bfloat16" if torch.cuda.is_bf16_supported(including_emulation=False) else "float32"
    return "bfloat16" if device == "cpu" and torch.cpu._is_avx512_bf16_supported() else "float32"


def free_bytes(device: str) -> int:
    if device == "cuda":  # what torch holds unused is free too
        unused = torch.cuda.memory_reserved() - torch.cuda.memory_allocated()
        return torch.cuda.mem_get_info()[0] + unused
    if device == "mps":
        return torch.mps.recommended_max_memory() - torch.mps.current_allocated_memory()
    return psutil.virtual_memory().available


@contextmanager
def explaining_lack_of_memory(source: str, device: str) -> Iterator[None]:
    try:
        yield
    except (MemoryError, RuntimeError) as error:
        if not (isinstance(error, MemoryError) or _NO_MEMORY.search(str(error))):
            raise
        smaller = "--precision int8" if device == "cpu" else "--device cpu"
        raise RunStoppedError(
            f"{source} ran out of memory on the {device}. Free some, or try {smaller}, "
            "shorter prompts or a smaller model."
        ) from error
