"""The in-process back end: a Hugging Face chat model that answers in chat-completion choices."""

import codecs
import datetime
import json
import re
import time
import warnings
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cached_property, lru_cache, partial
from itertools import takewhile
from pathlib import Path
from typing import Any

import jinja2
import torch
import transformers
from huggingface_hub.utils.tqdm import enable_progress_bars
from transformers.utils import cached_file, logging

from fgconf.core.background import cancellation
from fgconf.core.errors import RunStoppedError
from fgconf.core.model import LOCAL_PREFIX, Model
from fgconf.core.request import GIVEN_REPLY, Completion, Deliver, Failure, Message, Sample
from fgconf.sampling.local import cpu_layers, devices, tree_attention
from fgconf.sampling.local.decoding import Conversation, Draw, SharedDecoder, decode_plainly

# Casting a loaded model down would round its rotary frequencies too. For int8, the weights stay
# as they are stored until each is replaced: float32 would take twice the memory.
_LOADED_AS = {"float32": torch.float32, "bfloat16": torch.bfloat16, "int8": "auto"}
# Some templates write today's date, which would put many prompts under one stored key.
TEMPLATE_DATE = datetime.datetime(2026, 1, 1)
_FIELDS = {code: f"{TEMPLATE_DATE:%{code}}" for code in "aAbBcCdDeFgGhHIjmMpRSTuUVwWxXyYzZ"}
_FIELDS |= {f"-{code}": text.lstrip("0 ") or "0" for code, text in _FIELDS.items()}
# transformers passes a template no functions, so a macro hides its own.
_FIXED_CLOCK = (
    "{% macro strftime_now(format) %}{% for part in format.split('%%') %}{{ part"
    + "".join(f" | replace('%{code}', {text!r})" for code, text in _FIELDS.items())
    + " }}{{ '' if loop.last else '%' }}{% endfor %}{% endmacro %}\n"
)


class LocalModel:
    def __init__(
        self, source: str, precision: str | None = None, device: str | None = None
    ) -> None:
        self.source = source
        self.device = devices.choose(device)
        fastest = devices.fastest_precision(self.device)
        self.precision = precision or fastest
        if precision == "int8" and not (self.device == "cpu" and cpu_layers.available("int8")):
            self.precision = fastest
            problem = f"torch {torch.__version__} cannot run int8 on this {self.device}"
            warnings.warn(f"{problem}: using {fastest}.", stacklevel=2)
        with _quietly(), devices.explaining_lack_of_memory(source, self.device):
            network = self._read().to(self.device)
            ends = network.generation_config.eos_token_id
            self.stop_tokens = {*(ends if isinstance(ends, list) else [ends])}
            self.stop_tokens = (self.stop_tokens | {self.tokenizer.eos_token_id}) - {None}
            network.generation_config = transformers.GenerationConfig()  # no penalties of its own
            config = network.config.get_text_config()
            self.limit: int = getattr(config, "max_position_embeddings", None) or 0  # 0: none
            attention = tree_attention.faithful_attention(network, self.limit)
            if self.device == "cpu" and cpu_layers.available(self.precision):
                cpu_layers.replace_layers(network, self.precision)
            if attention:
                network.set_attn_implementation(attention)
            self.network = network.float() if self.precision == "int8" else network
        self.shares_prefixes = attention is not None
        self.decoder = SharedDecoder(self.network, self.stop_tokens)

    def _read(self) -> Any:
        source = self.source
        try:
            self.revision = None if Path(source).is_dir() else _hub_revision(source)
            self.tokenizer: Any = transformers.AutoTokenizer.from_pretrained(source)
            if not self.tokenizer.chat_template:
                raise ValueError("it has no chat template. Use an instruction-tuned model.")
            network, report = transformers.AutoModelForCausalLM.from_pretrained(
                source, dtype=_LOADED_AS[self.precision], output_loading_info=True
            )
            if missing := report["missing_keys"]:  # transformers fills them in at random
                raise ValueError(f"its files lack weights, such as {min(missing)}.")
        except (ImportError, OSError, ValueError) as error:
            reason = str(error).strip().partition("\n")[0]
            raise RunStoppedError(f"Cannot load {LOCAL_PREFIX}{source}: {reason}") from error
        return network

    def fetch(self, samples: Sequence[Sample], deliver: Deliver) -> None:
        with _quietly(), devices.explaining_lack_of_memory(self.source, self.device):
            conversations, prompt_tokens = [], {}
            for conversation in self.conversations(samples):
                length = len(conversation.prefix) + len(conversation.rest)
                if self.limit and length >= self.limit:
                    reason = f"the prompt has {length} tokens, and the model holds {self.limit}"
                    for draw in conversation.draws:
                        deliver(draw.sample, Failure(f"{reason} with its reply"))
                    continue
                for draw in conversation.draws if self.limit else ():
                    draw.room = self.limit - length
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
        return encode_chat(self.tokenizer, messages, template_arguments)

    def conversations(self, samples: Sequence[Sample]) -> Iterator[Conversation]:
        """Group the samples by prompt, and the prompts by their instructions and first exemplar."""
        families: dict[tuple[str, str], dict[str, list[Draw]]] = {}
        for sample in samples:
            messages = sample.request.messages
            arguments = sample.request.decoding.get("chat_template_kwargs", {})
            family = families.setdefault((json.dumps(messages[:-1][:3]), json.dumps(arguments)), {})
            family.setdefault(json.dumps(messages), []).append(self._draw(sample))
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

    def _draw(self, sample: Sample) -> Draw:
        if (text := sample.request.extra.get(GIVEN_REPLY)) is None:
            return Draw(sample)
        # A model's text may spell a special token, and stays text.
        tokens = self.tokenizer.encode(text, add_special_tokens=False, split_special_tokens=True)
        return Draw(sample, script=[*tokens, self._end_of_turn])

    @cached_property
    def _end_of_turn(self) -> int:
        """Of several stop tokens, the one that the template closes a reply with."""
        asked = [{"role": "user", "content": "?"}]
        chat = self.encode([*asked, {"role": "assistant", "content": "!"}, *asked])
        ends = [token for token in chat if token in self.stop_tokens]
        before = sum(token in self.stop_tokens for token in self.encode(asked))
        return ends[before] if len(ends) > before else min(self.stop_tokens)

    def _completion(self, draw: Draw, prompt_tokens: int) -> Completion:
        pieces = token_texts(self.tokenizer, draw.tokens)
        entries = [
            {"token": piece, "logprob": round(logprob, 5)}
            for piece, logprob in zip(pieces, draw.logprobs, strict=True)
        ]
        if draw.script and draw.end_logprob is not None:  # or "19" would be as likely as "1975"
            entries.append({"token": "", "logprob": round(draw.end_logprob, 5)})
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
    return _load(model.bare_name, model.precision, model.device)


@lru_cache(maxsize=1)
def _load(source: str, precision: str | None, device: str | None) -> LocalModel:
    _load.cache_clear()  # two models may not fit side by side
    return LocalModel(source, precision, device)


def encode_chat(
    tokenizer: Any, messages: Sequence[Message], arguments: Mapping[str, Any]
) -> list[int]:
    """Where the template refuses or drops a system turn, that opens the first user turn."""

    def apply(*chat: Message, tokenize: bool = False) -> Any:
        return tokenizer.apply_chat_template(
            list(chat),
            chat_template=_FIXED_CLOCK + tokenizer.get_chat_template(),
            add_generation_prompt=True,
            tokenize=tokenize,
            return_dict=False,
            **{"enable_thinking": False, **arguments},
        )

    first, *rest = messages
    has_system = first["role"] == "system" and rest
    try:
        if not has_system or apply(*messages) != apply({**first, "content": "?"}, *rest):
            return list(apply(*messages, tokenize=True))
    except jinja2.TemplateError as error:
        if not has_system:
            raise RunStoppedError(f"The chat template refuses the prompt: {error}") from error
    merged = {"role": "user", "content": f"{first['content']}\n\n{rest[0]['content']}"}
    return encode_chat(tokenizer, [merged, *rest[1:]], arguments)


def token_texts(tokenizer: Any, tokens: Sequence[int]) -> list[str]:
    """Each token's text. One that ends inside a character has none: the last has it all."""
    decode = partial(tokenizer.decode, clean_up_tokenization_spaces=False)
    # One stray byte token makes a tokenizer blank its whole run, valid characters included.
    # So those are decoded here, and it is shown an "A" for each.
    letter = tokenizer.convert_tokens_to_ids("<0x41>")
    has_bytes = letter is not None and decode([letter]) == "A"
    names = tokenizer.convert_ids_to_tokens(list(tokens))
    raw = [has_bytes and re.fullmatch(r"<0x([0-9A-F]{2})>", name or "") for name in names]
    shown = [letter if byte else token for token, byte in zip(tokens, raw, strict=True)]
    utf8 = codecs.getincrementaldecoder("utf-8")("replace")
    found, start, done = [], 0, 0
    for end, byte in enumerate(raw, 1):
        # After the piece before it, since a text's first token loses its space.
        text = decode(shown[start:end])[len(decode(shown[start:done])) :]
        if text.endswith("\ufffd") and end < len(raw) and not has_bytes:
            text = ""
        elif text:
            start, done = done, end
        pending = utf8.decode(bytes.fromhex(byte[1] if byte else ""), not byte or end == len(raw))
        found.append(pending if byte else pending + text)
    return found


def _hub_revision(source: str) -> str:
    return Path(str(cached_file(source, "config.json"))).parent.name


@contextmanager
def _quietly() -> Iterator[None]:
    """Without transformers' advice and its bar for reading weights.

    A download keeps its bar, unless the call is one that prints nothing.
    """
    verbosity, had_bar = logging.get_verbosity(), logging.is_progress_bar_enabled()
    logging.set_verbosity_error()
    if had_bar:
        logging.disable_progress_bar()  # the Hub's too
        if not cancellation.get():
            enable_progress_bars()
    try:
        yield
    finally:
        logging.set_verbosity(verbosity)
        if had_bar:
            logging.enable_progress_bar()
