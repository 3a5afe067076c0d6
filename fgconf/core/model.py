"""Which model answers, and how to reach it."""

import os
import re
from typing import Any, Literal, Self
from urllib.parse import urlsplit

from pydantic import Field, model_validator

from fgconf.core.settings import Settings

LOCAL_PREFIX = "local:"
OPENAI_URL = "https://api.openai.com/v1"
OPENAI_KEY = "OPENAI_API_KEY"
PAPER_MAX_TOKENS = 2048
# A small model that starts to repeat itself would hold a CPU for many minutes at the paper's cap.
LOCAL_MAX_TOKENS = 256


class Model(Settings):
    """A model on an OpenAI-compatible endpoint, or `local:HUB_ID_OR_FOLDER` in this process."""

    name: str = Field(min_length=1)

    # These are part of a reply's key in the store.
    base_url: str | None = None
    endpoint: str | None = None  # a name that keeps the keys when the URL changes
    max_tokens: int | None = Field(default=None, ge=1)
    reasoning_effort: str | None = None
    extra_body: dict[str, Any] = Field(default_factory=dict)
    send_temperature: bool = True
    send_top_p: bool = True
    thinking: bool | None = None  # the chat template's switch; a local model's is off unless set

    # These only affect how replies are fetched.
    precision: Literal["float32", "bfloat16", "int8"] | None = None  # of a local model
    device: Literal["cpu", "cuda", "mps"] | None = None  # likewise
    api_key_env: str = OPENAI_KEY
    concurrency: int = Field(default=8, ge=1, le=1024)
    timeout: float = Field(default=120, gt=0)
    retries: int = Field(default=10, ge=0)
    max_n: int | None = Field(default=None, ge=1)
    max_tokens_field: Literal["max_tokens", "max_completion_tokens"] | None = None
    send_seed: bool = True
    send_logprobs: bool = True
    tool_calls: bool = True  # false: as a judge, go straight to a JSON schema

    # Per million tokens, in any currency.
    input_price: float | None = Field(default=None, ge=0)
    output_price: float | None = Field(default=None, ge=0)

    @model_validator(mode="after")
    def _check(self) -> Self:
        address = urlsplit(self.url)
        if not self.is_local and not (address.scheme in ("http", "https") and address.hostname):
            raise ValueError("the base URL must look like http://localhost:11434/v1")
        if (self.input_price is None) != (self.output_price is None):
            raise ValueError("give both the input price and the output price, or neither")
        if not isinstance(self.extra_body.get("options", {}), dict):
            raise ValueError('`options` in the extra body must be an object: {"top_k": 5}')
        return self

    @property
    def is_local(self) -> bool:
        return self.name.startswith(LOCAL_PREFIX)

    @property
    def bare_name(self) -> str:
        return self.name.removeprefix(LOCAL_PREFIX)

    @property
    def url(self) -> str:
        return (self.named_url or OPENAI_URL).rstrip("/")

    @property
    def named_url(self) -> str | None:
        return self.base_url or os.environ.get("OPENAI_BASE_URL")

    @property
    def takes_openai_headers(self) -> bool:
        """The SDK's headers from the environment belong with its key there, and with its URL."""
        return self.api_key_env == OPENAI_KEY or self.url == Model(name="any").url

    @property
    def endpoint_name(self) -> str:
        return "local" if self.is_local else self.endpoint or self.url

    @property
    def token_cap(self) -> int:
        is_brief = self.is_local and not self.thinking
        return self.max_tokens or (LOCAL_MAX_TOKENS if is_brief else PAPER_MAX_TOKENS)

    @property
    def template_arguments(self) -> dict[str, bool] | None:
        """As vLLM and llama-server take them; None where the default is asked for."""
        if self.thinking is None or (self.is_local and not self.thinking):
            return None
        return {"enable_thinking": self.thinking}

    @property
    def title(self) -> str:
        return self.bare_name.rstrip("/").rpartition("/")[2]

    def advise(self, message: str) -> str:
        """The message, naming the flags that reach this model."""
        return message


class WitnessModel(Model):
    """A witness with flags of its own."""

    is_elsewhere: bool = False  # than the answerer

    @property
    def takes_openai_headers(self) -> bool:
        return not self.is_elsewhere and super().takes_openai_headers

    def advise(self, message: str) -> str:
        flags = "|".join(
            name.removeprefix("send_").replace("_", "-") for name in Model.model_fields
        )
        message = re.sub(rf"--(?=(no-)?({flags})\b)", "--witness-", message)
        return message.replace("--model", "--witness").replace(OPENAI_KEY, self.api_key_env)
