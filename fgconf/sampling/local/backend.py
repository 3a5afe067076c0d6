"""The in-process back end: a Hugging Face chat model that answers in chat-completion choices."""

import json
import time
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import takewhile
from pathlib import Path
from typing import Any

import torch
import transformers
from transformers.utils import cached_file

from fgconf.core.model import LOCAL_PREFIX, Model
from fgconf.core.request import Completion, Deliver, Failure, Message, Sample
from fgconf.errors import RunStoppedError
from fgconf.sampling.local import chat_templates, cpu_layers, tree_attention
from fgconf.sampling.local.decoding import Conversation, Draw, SharedDecoder, decode_plainly


class LocalModel:
    def __init__(self, source: str, precision: str | None = None) -> None:
        self.source = source
        self.precision = precision or _fastest_precision()
        on_x86 = cpu_layers.available() and not torch.cuda.is_available()
        if self.precision == "int8" and not on_x86:  # it only pays there
            self.precision = _fastest_precision()
        try:
            self.revision = None if Path(source).is_dir() else _hub_revision(source)
            self.tokenizer: Any = transformers.AutoTokenizer.from_pretrained(source)
            network: Any = transformers.AutoModelForCausalLM.from_pretrained(
                # Casting the loaded model down would round its rotary frequencies too.
                source,
                dtype=torch.bfloat16 if self.precision == "bfloat16" else "auto",
            )
        except (OSError, ValueError) as error:
            reason = str(error).strip().partition("\n")[0]
            raise RunStoppedError(f"Cannot load {LOCAL_PREFIX}{source}: {reason}") from error
        if not self.tokenizer.chat_template:
            raise RunStoppedError(f"{source} has no chat template: use an instruction-tuned model.")
        ends = network.generation_config.eos_token_id
        self.stop_tokens = {*(ends if isinstance(ends, list) else [ends])}
        self.stop_tokens = (self.stop_tokens | {self.tokenizer.eos_token_id}) - {None}
        self.shares_prefixes = _has_only_full_attention(network)
        if self.shares_prefixes:
            network.set_attn_implementation(tree_attention.NAME)
        if on_x86 and self.precision != "bfloat16":
            cpu_layers.replace_layers(network, self.precision)
        device = "cuda" if torch.cuda.is_available() else "cpu"
        self.network = (network if self.precision == "bfloat16" else network.float()).to(device)
        self.decoder = SharedDecoder(self.network, self.stop_tokens)

    def fetch(self, samples: Sequence[Sample], deliver: Deliver) -> None:
        limit = getattr(self.network.config, "max_position_embeddings", None)
        conversations, prompt_tokens = [], {}
        for conversation in self.conversations(samples):
            length = len(conversation.prefix) + len(conversation.rest)
            if limit and length >= limit:
                for draw in conversation.draws:
                    deliver(draw.sample, Failure(f"the prompt is over the model's {limit} tokens"))
                continue
            conversations.append(conversation)
            prompt_tokens[conversation.draws[0]] = length  # read once, so counted once
        draws = (
            self.decoder.decode(conversations)
            if self.shares_prefixes
            else decode_plainly(self.network, self.stop_tokens, conversations)
        )
        for draw in draws:
            deliver(draw.sample, self._completion(draw, prompt_tokens.get(draw, 0)))

    def encode(self, messages: Sequence[Message], **template_arguments: Any) -> list[int]:
        return chat_templates.encode(self.tokenizer, messages, template_arguments)

    def conversations(self, samples: Sequence[Sample]) -> Iterator[Conversation]:
        """Group the samples by prompt, and the prompts by their instructions and first exemplar."""
        families: dict[tuple[str, str], dict[str, list[Draw]]] = {}
        for sample in samples:
            messages = sample.request.messages
            arguments = sample.request.decoding.get("chat_template_kwargs", {})
            family = families.setdefault((json.dumps(messages[:-1][:3]), json.dumps(arguments)), {})
            family.setdefault(json.dumps(messages), []).append(Draw(sample))
        for (_, switches), family in families.items():
            chats = [draws[0].sample.request.messages for draws in family.values()]
            if len(chats) == 1:  # find where the question starts: the next call can reuse the rest
                chats.append((*chats[0][:-1], {"role": "user", "content": ""}))
            prompts = [self.encode(chat, **json.loads(switches)) for chat in chats]
            # Every prompt keeps a token of its own, whose logits start the reply.
            columns = zip(*(prompt[:-1] for prompt in prompts), strict=False)
            prefix = tuple(c[0] for c in takewhile(lambda c: len(set(c)) == 1, columns))
            for prompt, draws in zip(prompts, family.values(), strict=False):
                yield Conversation(prefix, prompt[len(prefix) :], draws)

    def _completion(self, draw: Draw, prompt_tokens: int) -> Completion:
        pieces = chat_templates.pieces(self.tokenizer, draw.tokens)
        entries = [
            {"token": piece, "logprob": round(logprob, 5)}
            for piece, logprob in zip(pieces, draw.logprobs, strict=True)
        ]
        choice = {
            "message": {"role": "assistant", "content": "".join(pieces)},
            "logprobs": {"content": entries},
            "finish_reason": draw.finish_reason,
        }
        return Completion(
            choice,
            model=self.source,
            created=int(time.time()),
            revision=self.revision,
            precision=self.precision,
            prompt_tokens=prompt_tokens,
            completion_tokens=len(draw.tokens),
        )


def load(model: Model) -> LocalModel:
    """The model, kept in memory until another is asked for."""
    return _load(model.bare_name, model.precision)


@lru_cache(maxsize=1)
def _load(source: str, precision: str | None) -> LocalModel:
    _load.cache_clear()  # two models may not fit side by side
    return LocalModel(source, precision)


def _hub_revision(source: str) -> str:
    return Path(str(cached_file(source, "config.json"))).parent.name


def _fastest_precision() -> str:
    """bfloat16 where the hardware has it; emulated, it is slower than float32."""
    if torch.cuda.is_available():
        return "bfloat16" if torch.cuda.is_bf16_supported() else "float32"
    return "bfloat16" if torch.cpu._is_avx512_bf16_supported() else "float32"


def _has_only_full_attention(network: Any) -> bool:
    config = network.config
    window = getattr(config, "sliding_window", None)
    return (
        bool(network.is_backend_compatible())
        and set(getattr(config, "layer_types", None) or ()) <= {"full_attention", "attention"}
        and not (window and window < config.max_position_embeddings)
    )
