"""Check a chat-completion response and split it into one stored reply a choice."""

import math
import time
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from fgconf.core.display import printable
from fgconf.core.request import Completion
from fgconf.sampling.faults import read_error

_GAVE_UP = ("error", "abort", "insufficient_system_resource")
_DEEPEST = 30  # what can just be parsed here could not be read back from the store


class BrokenResponseError(ValueError):
    """A 200 whose body is no chat completion. The SDK does not check this."""


def completions(body: Any, precision: str | None = None) -> list[Completion]:
    """The prompt's tokens are booked on the first choice, so that sums are what was billed."""
    choices = body.get("choices") if isinstance(body, Mapping) else None
    if not choices or not isinstance(choices, list):
        raise BrokenResponseError("the response holds no choices")
    choices = [_checked(choice) for choice in choices]
    read, written = _billed(_mapping(body.get("usage")))
    revision = body.get("system_fingerprint")
    return [
        Completion(
            choice,
            model=printable(str(body.get("model") or "")),
            created=_count(body.get("created")) or int(time.time()),
            revision=printable(revision) if isinstance(revision, str) else None,
            precision=precision,
            prompt_tokens=read and (0 if number else read),
            completion_tokens=written and (written + number) // len(choices),
        )
        for number, choice in enumerate(choices)
    ]


def _billed(usage: Mapping[str, Any]) -> tuple[int | None, int | None]:
    """Tokens read and written. Some services leave reasoning out of `completion_tokens`."""
    read, written = _count(usage.get("prompt_tokens")), _count(usage.get("completion_tokens"))
    total = _count(usage.get("total_tokens"))
    reasoning = _count(_mapping(usage.get("completion_tokens_details")).get("reasoning_tokens"))
    if reasoning and reasoning > (written or 0):
        written = (written or 0) + reasoning
    return read, max(written or 0, total - read) if total and read else written


def _count(value: Any) -> int | None:
    return value if isinstance(value, int) and 0 <= value < 2**53 else None


def _mapping(value: Any) -> Mapping[str, Any]:
    return value if isinstance(value, Mapping) else {}


def _depth(value: Any) -> int:
    inner = list(value.values()) if isinstance(value, dict) else value
    return 1 + max(map(_depth, inner), default=0) if isinstance(inner, list) else 0


def _checked(choice: Any) -> dict[str, Any]:
    choice = _mapping(choice)
    message, finish_reason = dict(_mapping(choice.get("message"))), choice.get("finish_reason")
    if finish_reason in _GAVE_UP or choice.get("error"):
        reason = read_error(choice)[0] if choice.get("error") else finish_reason
        raise BrokenResponseError(f"the server gave up halfway through the reply ({reason})")
    if _depth(message) > _DEEPEST:
        raise BrokenResponseError("its JSON is nested too deeply")
    if isinstance(parts := message.get("content"), list):
        with suppress(KeyError, TypeError):  # thoughts are parts of other types
            texts = [part["text"] for part in parts if part["type"] in ("text", "output_text")]
            message |= {"content": "".join(texts) or None, "parts": parts}
    are_text = all(isinstance(v, str | None) for v in (message.get("content"), finish_reason))
    if not message or not are_text:
        raise BrokenResponseError("a choice holds no message")
    # No text is a real reply only when something explains it.
    explained = message.get("refusal") or message.get("tool_calls") or finish_reason
    if message.get("content") is None and not explained:
        raise BrokenResponseError("a choice holds no text")
    kept = {"message": message, "finish_reason": finish_reason}
    logprobs = _mapping(choice.get("logprobs"))
    if (entries := logprobs.get("content") or _paired(logprobs)) or logprobs:
        if not isinstance(entries, list):
            raise BrokenResponseError("the log-probabilities are no list")
        kept["logprobs"] = {"content": [_compact(entry) for entry in entries]}
    return kept


def _paired(logprobs: Mapping[str, Any]) -> list[dict[str, Any]]:
    """Together's two lists as entries; none unless each token has a log-probability."""
    try:
        pairs = list(zip(logprobs["tokens"], logprobs["token_logprobs"], strict=True))
        valid = all(logprob <= 1e-3 for _, logprob in pairs)
    except (KeyError, TypeError, ValueError):
        return []
    return [{"token": token, "logprob": logprob} for token, logprob in pairs if valid]


def _compact(entry: Any) -> dict[str, Any]:
    """Keep `bytes` only where it says more than `token`: it would triple the store's size."""
    try:
        token, logprob = str(entry["token"]), float(entry["logprob"])
        spelling = bytes(list(entry.get("bytes") or ()))
    except (KeyError, TypeError, ValueError, OverflowError) as error:
        raise BrokenResponseError("a log-probability is malformed") from error
    if math.isnan(logprob):
        raise BrokenResponseError("a log-probability is not a number")
    if spelling and spelling != token.encode("utf-8", "surrogatepass"):
        return {"token": token, "logprob": logprob, "bytes": list(spelling)}
    return {"token": token, "logprob": logprob}
