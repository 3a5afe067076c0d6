"""Between messages and tokens, by a Hugging Face tokenizer and its chat template."""

import datetime
import re
from collections.abc import Mapping, Sequence
from typing import Any

import jinja2

from fgconf.core.request import Message
from fgconf.errors import RunStoppedError

# Some templates write today's date, which would put many prompts under one stored key.
TEMPLATE_DATE = datetime.datetime(2026, 1, 1)
_TODAY = re.compile(r"""strftime_now\(\s*(["'])(.*?)\1\s*\)""")


def encode(tokenizer: Any, messages: Sequence[Message], arguments: Mapping[str, Any]) -> list[int]:
    """Where the template refuses a system turn, the instructions open the first user turn."""
    # transformers passes a template no functions, so the date is written into its text.
    dated = _TODAY.sub(
        lambda call: repr(f"{TEMPLATE_DATE:{call[2]}}"), tokenizer.get_chat_template()
    )
    try:
        tokens = tokenizer.apply_chat_template(
            list(messages),
            chat_template=dated,
            add_generation_prompt=True,
            return_dict=False,
            **{"enable_thinking": False, **arguments},
        )
    except jinja2.TemplateError as error:
        if messages[0]["role"] != "system":
            raise RunStoppedError(
                f"The model's chat template refuses the prompt: {error}"
            ) from error
        system, first, *rest = messages
        merged = {"role": "user", "content": f"{system['content']}\n\n{first['content']}"}
        return encode(tokenizer, [merged, *rest], arguments)
    return list(tokens)


def pieces(tokenizer: Any, tokens: Sequence[int]) -> list[str]:
    """Each token's text. One that ends inside a character has none: the last has it all."""
    from tokenizers.decoders import DecodeStream

    stream = DecodeStream(skip_special_tokens=False)
    found = []
    for token in tokens:
        try:
            found.append(stream.step(tokenizer.backend_tokenizer, token) or "")
        except Exception:  # no narrower class: a stray byte has spoilt a run of byte tokens
            stream = DecodeStream(skip_special_tokens=False)
            found.append("\ufffd" + tokenizer.decode([token]).strip("\ufffd"))
    return found
