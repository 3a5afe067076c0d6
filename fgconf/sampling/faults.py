"""What an endpoint's error means for the run."""

import re
import time
from collections.abc import Mapping
from dataclasses import dataclass
from email.utils import mktime_tz, parsedate_tz
from enum import Enum, auto
from typing import Any

_SPENT = re.compile(
    "insufficient_quota|credit_balance_exhausted|(organization|project)_(usage|spend)_limit_exceeded"
)
_FILTERED = re.compile("content_filter|content_policy|invalid_prompt|ResponsibleAI", re.I)
_NO_SUCH_MODEL = re.compile(
    "model_not_found|DeploymentNotFound|(unknown|invalid).model|model.{0,80}not (found|exist)",
    re.I,
)
_TOO_LONG = re.compile("context.(length|size|window)|too long|too large", re.I)
# A request field, and how servers name it when they refuse it.
_FIELDS = {
    "logprobs": "logprob|log.probabilit",
    "n": r"""(^|[\s'"`(\[])n([\s'"`=:>)\],.]|$)|n_cmpl|candidate|completion choice""",
    "tools": "tool|function",
    "response_format": "response_format|json.schema",
    "max_tokens": "max_tokens.*max_completion_tokens|(unsupported|unknown).*max_tokens",
    "seed": r"\bseed\b",
    "temperature": "temperature|top_p",
    "reasoning_effort": "reasoning",
}


class Kind(Enum):
    PASSING = auto()  # try again
    THROTTLED = auto()  # try again, patiently
    UNREACHABLE = auto()
    FIELD = auto()  # the server does not take one field of the request
    QUESTION = auto()  # this prompt will never be answered
    REJECTED = auto()  # a bad request, for no reason that we know
    FATAL = auto()  # no request will be answered


@dataclass(frozen=True)
class Fault:
    kind: Kind
    message: str
    field: str | None = None
    wait: float = 0.0


def classify(status: int, body: Any, headers: Mapping[str, str], sent: Mapping[str, Any]) -> Fault:
    error = body.get("error", body) if isinstance(body, Mapping) else body
    details = error if isinstance(error, Mapping) else {"message": error}
    said = " ".join(str(details.get("message") or details.get("detail") or error or "").split())
    codes = " ".join(str(details.get(name) or "") for name in ("type", "code", "param"))
    message, clues = f"HTTP {status}: {said}", f"{codes} {said}"

    if status == 402 or _SPENT.search(codes):
        return Fault(Kind.FATAL, f"The account's quota or credit is spent ({message}).")
    if status == 429:
        return Fault(Kind.THROTTLED, message, wait=_retry_after(headers))
    if status < 500 and _FILTERED.search(clues):
        return Fault(Kind.QUESTION, f"filtered by the service ({message})")
    about_n = "n" in sent and re.search(_FIELDS["n"], clues)
    if status == 413 or (status < 500 and _TOO_LONG.search(clues) and not about_n):
        return Fault(Kind.QUESTION, message)
    if status == 404 or (status < 500 and _NO_SUCH_MODEL.search(clues)):
        hint = "check --model, and that --base-url ends as the server expects (usually in /v1)"
        return Fault(Kind.FATAL, f"Unknown model {sent['model']!r} or path: {hint} ({message}).")
    if status in (400, 403, 422, 500, 501):
        # Old llama-server builds refuse with a 500, but a crash may mention any word.
        refuses = status < 500 or re.search("only one|support|requires|must be", said, re.I)
        for field, pattern in _FIELDS.items():
            if refuses and field in sent and re.search(pattern, clues, re.I):
                return Fault(Kind.FIELD, message, field)
    if status in (401, 403):
        hint = "It is read from OPENAI_API_KEY, or the variable that --api-key-env names."
        return Fault(Kind.FATAL, f"The endpoint refused the API key ({message}). {hint}")
    if status in (408, 409, 425) or status >= 500:
        return Fault(Kind.PASSING, message, wait=_retry_after(headers))
    return Fault(Kind.REJECTED, message)


def _retry_after(headers: Mapping[str, str]) -> float:
    for name, unit in (("retry-after-ms", 0.001), ("retry-after", 1.0)):
        value = headers.get(name, "").strip()
        if re.fullmatch(r"[0-9]+(\.[0-9]*)?", value):
            return float(value) * unit
        if date := parsedate_tz(value):
            return mktime_tz(date) - time.time()
    return 0.0
