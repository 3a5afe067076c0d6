"""What an endpoint's error means for the run."""

import os
import re
import time
from collections.abc import Mapping
from dataclasses import dataclass
from email.utils import mktime_tz, parsedate_tz
from enum import Enum, auto
from typing import Any

_SPENT = re.compile(
    "insufficient.(quota|credit|balance|fund)|credit.balance.(exhausted|is too low)"
    "|(organization|project)_(usage|spend)_limit_exceeded|billing.hard.limit"
    "|(out of|no|any|all available) credits",
    re.I,
)
_BAD_KEY = re.compile(
    "(valid|incorrect|wrong|missing).(x-)?api.?key|api.?key.{0,9}(invalid|not valid|expired)"
    "|authentication_error",
    re.I,
)
_FILTERED = re.compile(
    "content_filter|content_policy|invalid_prompt|ResponsibleAI"
    "|(?<!-)moderation|flagged_input|(input|prompt).{0,12}flagged",
    re.I,
)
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
    "top_p": r"top.?p\b",  # first, since some models refuse only the two together
    "temperature": "temperature",
    "chat_template_kwargs": "chat.template.kwargs|enable.thinking",
    "reasoning_effort": "reasoning",
}
_LONGEST_MESSAGE = 500


class Kind(Enum):
    PASSING = auto()  # try again
    THROTTLED = auto()  # try again, patiently
    DISGUISED = auto()  # an error with status 200, of no known cause: try again, warily
    UNREACHABLE = auto()
    TOO_LARGE = auto()  # for the rate limit, however long we wait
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


def read_error(body: Any) -> tuple[str, str, int | None]:
    """An error's text, its codes, and the HTTP status that it states, however it is wrapped."""
    body = body[0] if isinstance(body, list) and body else body
    error = (body.get("error") or body) if isinstance(body, Mapping) else body
    details = error if isinstance(error, Mapping) else {"message": error}
    metadata = details["metadata"] if isinstance(details.get("metadata"), Mapping) else {}
    said = details.get("message") or details.get("detail") or details.get("code") or error
    codes = [details.get(name) or "" for name in ("type", "code", "param")] + list(metadata)
    stated = re.fullmatch("[45][0-9][0-9]", str(details.get("code")))
    # A gateway keeps the provider's own words in `raw`.
    words = f"{said or ''} {metadata.get('raw') or ''}".split()
    return " ".join(words), " ".join(map(str, codes)), int(stated[0]) if stated else None


def fit_to_show(message: str, key: str = "") -> str:
    """Short, printable and without keys: servers quote the one that they refuse."""
    message = "".join(filter(str.isprintable, message))
    others = [v.strip() for name, v in os.environ.items() if re.search("KEY|TOKEN$", name)]
    for secret in [key] * (len(key) > 3) + [other for other in others if len(other) > 7]:
        message = message.replace(secret, "[key]")
    message = re.sub(r"\bsk-[\w*-]{6,}", "[key]", message)
    return message if len(message) <= _LONGEST_MESSAGE else message[:_LONGEST_MESSAGE] + "…"


def classify(status: int, body: Any, headers: Mapping[str, str], sent: Mapping[str, Any]) -> Fault:
    said, codes, stated = read_error(body)
    message, clues = f"HTTP {status}: {said}", f"{codes} {said}"
    if disguised := status == 200:
        status = stated or 400

    if status == 402 or _SPENT.search(clues if status < 500 else codes):
        return Fault(Kind.FATAL, f"The account's quota or credit is spent ({message}).")
    if status in (413, 429) and "request too large" in said.lower():
        return Fault(Kind.TOO_LARGE, f"{message} A lower --max-tokens may help.")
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
    bad_key = status < 500 and _BAD_KEY.search(clues)
    if status in (400, 403, 422, 500, 501) and not bad_key:
        # Old llama-server builds refuse with a 500, but a crash may mention any word.
        refuses = status < 500 or re.search("only one|support|requires|must be", said, re.I)
        for field, pattern in _FIELDS.items():
            if refuses and field in sent and re.search(pattern, clues, re.I):
                return Fault(Kind.FIELD, message, field)
    if status in (401, 403) or bad_key:
        hint = "It is read from OPENAI_API_KEY, or the variable that --api-key-env names."
        return Fault(Kind.FATAL, f"The endpoint refused the API key ({message}). {hint}")
    if disguised and stated not in (400, 422):
        return Fault(Kind.DISGUISED, message, wait=_retry_after(headers))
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
