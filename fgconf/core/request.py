"""What is asked of a model, the key that it is stored under, and what comes back."""

import hashlib
import json
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

if TYPE_CHECKING:  # pydantic stays out of `import fgconf`
    from fgconf.core.model import Model

Message = Mapping[str, str]
Choice = Mapping[str, Any]  # one entry of a chat completion's `choices`
# In `Request.extra`: a local model is made to give this reply, to learn how likely it is.
GIVEN_REPLY = "given_reply"
# Likewise: a classifier gives the scores of these heads for each token, and not its logits.
HEADS = "heads"
STOPPED_FROM_OUTSIDE = ("length", "content_filter")
_MOST_N = 128  # OpenAI's limit


@dataclass(frozen=True, eq=False)
class Request:
    """One conversation at one decoding setting, to be answered `samples` times."""

    model: "Model"
    messages: tuple[Message, ...]
    temperature: float = 0.0
    top_p: float | None = None
    samples: int = 1
    # Not in the key: asking for log-probabilities does not change the text.
    logprobs: Literal["no", "if offered", "required"] = "no"
    extra: Mapping[str, Any] = field(default_factory=dict)  # tools, response_format

    @property
    def decoding(self) -> dict[str, Any]:
        """Every setting that shapes the reply. Unset ones are left out: keys survive new ones."""
        settings = {
            "temperature": float(self.temperature) if self.model.send_temperature else None,
            "top_p": self.top_p if self.model.send_temperature and self.model.send_top_p else None,
            "max_tokens": self.model.token_cap,
            "reasoning_effort": self.model.reasoning_effort,
            "chat_template_kwargs": self.model.template_arguments,
            **self.extra,
            **self.model.extra_body,
        }
        return {name: value for name, value in settings.items() if value is not None}

    @property
    def is_pair(self) -> bool:
        """A premise and a hypothesis for a local classifier, and not a conversation."""
        return self.messages[0]["role"] == "premise"

    @cached_property
    def digest(self) -> str:
        """Changing how this is computed would make users pay again for stored replies."""
        identity = [self.model.endpoint_name, self.model.name, self.messages, self.decoding]
        canonical = json.dumps(identity, sort_keys=True, separators=(",", ":"))
        return hashlib.sha256(canonical.encode()).hexdigest()[:32]

    def each_sample(self) -> list["Sample"]:
        return [Sample(self, number) for number in range(self.samples)]


class Sample(NamedTuple):
    """One of a request's replies. The count is not in its key: three are the first three of ten."""

    request: Request
    number: int

    @property
    def key(self) -> str:
        return f"{self.request.digest}-{self.number}"

    @property
    def seed(self) -> int:
        """Consecutive within a request, as vLLM seeds `n` choices; unrelated between requests."""
        return int(self.request.digest[:7], 16) + self.number

    def body(self, model: "Model", n: int = 1, cap_field: str = "max_tokens") -> dict[str, Any]:
        """The chat-completion request for this sample and the n - 1 after it.

        Nothing is sent that need not be, since some model refuses each field: even `n` = 1.
        """
        body = {"model": model.bare_name, "messages": self.request.messages}
        body |= self.request.decoding
        if "max_tokens" in body:  # `extra_body` may take it out
            body.setdefault(model.max_tokens_field or cap_field, body.pop("max_tokens"))
        optional: dict[str, Any] = {"n": n} if n > 1 else {}
        if model.send_seed:
            optional["seed"] = self.seed
        wanted = self.request.logprobs
        if wanted == "required" or (wanted == "if offered" and model.send_logprobs):
            optional |= {"logprobs": True, "top_logprobs": 1}  # llama-server takes 0 to mean none
        return body | optional


def calls_for(samples: Iterable[Sample]) -> Iterator[list[Sample]]:
    """The samples of each call with `n`: consecutive, as a server seeds choice i with seed + i."""
    for _, pairs in groupby(
        enumerate(samples), lambda p: (p[1].request.digest, p[1].number - p[0])
    ):
        run = [sample for _, sample in pairs]
        step = run[0].request.model.max_n or _MOST_N
        yield from (run[start : start + step] for start in range(0, len(run), step))


def text_of(choice: Choice) -> str:
    return (choice.get("message") or {}).get("content") or ""


def logprobs_of(choice: Choice) -> Sequence[Mapping[str, Any]]:
    """An entry for each token; none if the server gave none."""
    return (choice.get("logprobs") or {}).get("content") or ()


@dataclass(frozen=True, slots=True)
class Completion:
    """A raw reply, with where it came from."""

    choice: Choice
    model: str
    created: int  # Unix time
    revision: str | None = None
    precision: str | None = None
    prompt_tokens: int | None = None
    completion_tokens: int | None = None

    @property
    def version(self) -> str:
        """Of the model, as its server or its files name it."""
        return "@".join(filter(None, (self.model, self.revision)))

    @property
    def lacks_logprobs(self) -> bool:
        """It has text but no log-probabilities; a refusal needs none."""
        return bool(text_of(self.choice)) and not logprobs_of(self.choice)

    @property
    def worth(self) -> int:
        """0 for an empty reply; 1 if something explains that; 2 with text; 3 with its logprobs."""
        message = self.choice["message"]
        if text_of(self.choice).strip():
            return 2 if self.lacks_logprobs else 3
        was_stopped = self.choice.get("finish_reason") in STOPPED_FROM_OUTSIDE
        return int(bool(was_stopped or message.get("refusal") or message.get("tool_calls")))


@dataclass(frozen=True, slots=True)
class Failure:
    """A request that gave no reply. It is never stored, so the next run asks again."""

    reason: str
    refused_field: str | None = None


# A back end calls this once for each sample, as soon as its outcome is known.
Deliver = Callable[[Sample, Completion | Failure], None]
