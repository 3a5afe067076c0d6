"""Between messages and tokens, by a Hugging Face tokenizer and its chat template."""

import codecs
import datetime
import re
from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

import jinja2

from fgconf.core.errors import RunStoppedError
from fgconf.core.request import Message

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


def encode(tokenizer: Any, messages: Sequence[Message], arguments: Mapping[str, Any]) -> list[int]:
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
    return encode(tokenizer, [merged, *rest[1:]], arguments)


def pieces(tokenizer: Any, tokens: Sequence[int]) -> list[str]:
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
