"""Tokens and money: what a run will use, what it has used, and where it must stop."""

import json
import math
import threading
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from fgconf.core.display import counted
from fgconf.core.errors import InputError
from fgconf.core.model import Model
from fgconf.core.request import Completion, Request, Sample, calls_for, text_of

_BYTES_PER_TOKEN = 3.5  # near enough for English and Japanese on today's tokenizers
_TOKENS_PER_MESSAGE = 4
_UNKNOWN_REPLY_TOKENS = 100
_ROOM_TO_REASON = 2  # times the longest reply so far, once one has passed the cap


@dataclass
class Usage:
    requests: int = 0
    input_tokens: int = 0
    output_tokens: int = 0
    cost: float | None = 0.0  # None once a model without prices has been used
    replies: int = 0  # that came

    def add(self, model: Model, input_tokens: int, output_tokens: int, requests: int = 1) -> None:
        self.requests += requests
        self.input_tokens += input_tokens
        self.output_tokens += output_tokens
        cost = price(model, input_tokens, output_tokens)
        self.cost = None if cost is None or self.cost is None else self.cost + cost

    def __str__(self) -> str:
        text = (
            f"{counted(self.requests, 'request')}, {self.input_tokens:,} input and "
            f"{self.output_tokens:,} output tokens"
        )
        return f"{text}, cost {self.cost:.4f}" if self.cost else text


def price(model: Model, input_tokens: int, output_tokens: int) -> float | None:
    if model.is_local:
        return 0.0
    if model.input_price is None or model.output_price is None:
        return None
    return (input_tokens * model.input_price + output_tokens * model.output_price) / 1e6


def prompt_tokens(request: Request, bytes_per_token: float = _BYTES_PER_TOKEN) -> int:
    texts = [message["content"] for message in request.messages]
    texts += [json.dumps(request.extra)] if request.extra and not request.is_pair else []
    return sum(_tokens(text, bytes_per_token) + _TOKENS_PER_MESSAGE for text in texts)


def _tokens(text: str, bytes_per_token: float = _BYTES_PER_TOKEN) -> int:
    return round(len(text.encode("utf-8", "replace")) / bytes_per_token)


def estimate(missing: Iterable[Sample], use_n: bool) -> Usage:
    """What the samples would use, if replies are as long as the exemplars' replies."""
    usage = Usage()
    for call in calls_for(missing):
        request, count = call[0].request, len(call)
        shown = [_tokens(m["content"]) for m in request.messages if m["role"] == "assistant"]
        length = sum(shown) // len(shown) if shown else _UNKNOWN_REPLY_TOKENS
        calls = 1 if use_n else count
        written = count * (1 if request.is_pair else min(length, request.model.token_cap))
        usage.add(request.model, calls * prompt_tokens(request), written, calls)
    return usage


def describe_estimate(missing: Sequence[Sample], as_batch: bool = False) -> str:
    if not missing:
        return "Every reply is stored: 0 requests to send."
    shared, single = estimate(missing, use_n=True), estimate(missing, use_n=False)
    if as_batch:
        discount = " The Batch API charges half of that." if shared.cost else ""
        return f"Estimate: {shared}.{discount}"
    text = f"The store lacks {counted(len(missing), 'reply')}. Estimate: {shared}."
    if single.requests != shared.requests:
        text += f"\nIf the endpoint takes no `n`: {single}."
    return text


@dataclass
class Budget:
    """A run's account. A request is sent only if the limit covers the most that it could cost."""

    limit: float | None = None
    used: Usage = field(default_factory=Usage)
    _reserved: float = 0.0
    _lock: threading.Lock = field(default_factory=threading.Lock)
    _longest: dict[str, int] = field(default_factory=dict)  # tokens of a reply, by model

    def __post_init__(self) -> None:
        if self.limit is not None and not self.limit >= 0:
            raise InputError("--max-cost must be a number, 0 or more.")

    def reserve(self, request: Request, samples: int) -> float | None:
        """Set aside the worst case (a token a byte, replies at the cap); None if it is too much."""
        if self.limit is None:
            return 0.0
        model = request.model
        longest = self._longest.get(model.name, 0)
        # Some services do not hold reasoning to the cap. Then only past replies are a guide.
        length = _ROOM_TO_REASON * longest if longest > model.token_cap else model.token_cap
        worst = price(model, prompt_tokens(request, 1), samples * length) or 0.0
        with self._lock:
            if (self.used.cost or 0.0) + self._reserved + worst > self.limit:
                return None
            self._reserved += worst
        return worst

    def release(self, reserved: float) -> None:
        with self._lock:
            self._reserved -= reserved

    def book(self, request: Request, replies: Sequence[Completion]) -> None:
        """One response. Where a server reports no usage, it is estimated from the text."""
        model, read = request.model, replies[0].prompt_tokens
        written = sum(r.completion_tokens or _tokens(text_of(r.choice)) for r in replies)
        mean = math.ceil(written / len(replies))
        with self._lock:
            self._longest[model.name] = max(self._longest.get(model.name, 0), mean)
            self.used.add(model, prompt_tokens(request) if read is None else read, written)
