"""Check a chat-completion response and split it into one stored reply a choice."""

import math
import time
from collections.abc import Mapping
from typing import Any

from fgconf.core.request import Completion


class BrokenResponseError(ValueError):
    """A 200 whose body is no chat completion. The SDK does not check this."""


def completions(body: Any, precision: str | None = None) -> list[Completion]:
    """The prompt's tokens are booked on the first choice, so that sums are what was billed."""
    choices = body.get("choices") if isinstance(body, Mapping) else None
    if not choices or not isinstance(choices, list):
        raise BrokenResponseError("the response holds no choices")
    choices = [_checked(choice) for choice in choices]
    usage = body.get("usage") if isinstance(body.get("usage"), Mapping) else {}
    read, written = _count(usage.get("prompt_tokens")), _count(usage.get("completion_tokens"))
    revision = body.get("system_fingerprint")
    return [
        Completion(
            choice,
            model=str(body.get("model") or ""),
            created=_count(body.get("created")) or int(time.time()),
            revision=revision if isinstance(revision, str) else None,
            precision=precision,
            prompt_tokens=read and (0 if number else read),
            completion_tokens=written and (written + number) // len(choices),
        )
        for number, choice in enumerate(choices)
    ]


def _count(value: Any) -> int | None:
    return value if isinstance(value, int) and 0 <= value < 2**53 else None


def _checked(choice: Any) -> dict[str, Any]:
    message = choice.get("message") if isinstance(choice, Mapping) else None
    if not isinstance(message, Mapping) or not isinstance(message.get("content"), str | None):
        raise BrokenResponseError("a choice holds no message")
    finish_reason = choice.get("finish_reason")
    if finish_reason in ("error", "abort"):
        raise BrokenResponseError("the server gave up halfway through the reply")
    # No text is a real reply only when something explains it.
    explained = message.get("refusal") or message.get("tool_calls") or finish_reason
    if message.get("content") is None and not explained:
        raise BrokenResponseError("a choice holds no text")
    kept = {"message": dict(message), "finish_reason": finish_reason}
    logprobs = choice.get("logprobs")
    entries = logprobs.get("content") if isinstance(logprobs, Mapping) else None
    if entries:
        if not isinstance(entries, list):
            raise BrokenResponseError("the log-probabilities are no list")
        kept["logprobs"] = {"content": [_compact(entry) for entry in entries]}
    return kept


def _compact(entry: Any) -> dict[str, Any]:
    """Keep `bytes` only where it says more than `token`: it would triple the store's size."""
    try:
        token, logprob = str(entry["token"]), float(entry["logprob"])
        spelling = bytes(list(entry.get("bytes") or ()))
    except (KeyError, TypeError, ValueError) as error:
        raise BrokenResponseError("a log-probability is malformed") from error
    if math.isnan(logprob):
        raise BrokenResponseError("a log-probability is not a number")
    if spelling and spelling != token.encode("utf-8", "surrogatepass"):
        return {"token": token, "logprob": logprob, "bytes": list(spelling)}
    return {"token": token, "logprob": logprob}
