"""Messages to tokens and tokens to text, with tiny tokenizers."""

import random

import pytest

from fgconf.core.errors import RunStoppedError

pytestmark = pytest.mark.live
CHAT = [{"role": "system", "content": "Be brief."}, {"role": "user", "content": "Why?"}]
TURNS = "{% for m in messages %}[{{ m.role }}]{{ m.content }}{% endfor %}"


@pytest.fixture(autouse=True, scope="module")
def _imports():
    """Not at the top: the file is collected where torch is not installed, too."""
    global tiny_models, backend
    import tiny_models

    from fgconf.sampling.local import backend


def rendered(template, chat=CHAT[1:], **arguments):
    tokenizer = tiny_models.byte_level(template)
    return tokenizer.decode(backend.encode_chat(tokenizer, chat, arguments))


@pytest.mark.parametrize(
    ("template", "expected"),
    [
        ("{{ strftime_now('%d %B %Y') }}", "01 January 2026"),
        ("{% set f = '%Y-' ~ '%m-%d %H:%M' %}{{ strftime_now(f) }}", "2026-01-01 00:00"),
        ("{{ strftime_now('%d %b %Y') if strftime_now is defined else 'July' }}", "01 Jan 2026"),
        ("{% set now = strftime_now %}{{ now('%A, %-d. %%d') + '!' }}", "Thursday, 1. %d!"),
        ("{% macro top() %}{{ strftime_now('%F') }}{% endmacro %}{{ top() }}", "2026-01-01"),
        ("{{ strftime_now('%Y') | int - 1 }}", "2025"),
        ("\n No clock", "\n No clock"),
        ("  {% if true %}No clock{% endif %}", "No clock"),
    ],
)
def test_the_date_is_fixed_and_nothing_else_changes(template, expected):
    assert rendered(template) == expected


def test_thinking_is_off_unless_asked_for():
    template = "{{ 'think' if enable_thinking is not defined or enable_thinking else 'answer' }}"
    assert (rendered(template), rendered(template, enable_thinking=True)) == ("answer", "think")


@pytest.mark.parametrize(
    "template",
    [
        "{{ raise_exception('No system') if messages[0].role == 'system' }}" + TURNS,
        TURNS.replace("in messages", "in messages if m.role != 'system'"),
    ],
)
def test_a_system_turn_that_is_refused_or_dropped_opens_the_first_user_turn(template):
    assert rendered(template, CHAT) == "[user]Be brief.\n\nWhy?"
    assert rendered(TURNS, CHAT) == "[system]Be brief.[user]Why?"


def test_a_template_that_refuses_everything_gives_its_reason():
    with pytest.raises(RunStoppedError, match="refuses the prompt: Tools only"):
        rendered("{{ raise_exception('Tools only') }}", CHAT)


def pieces(tokenizer, names):
    return backend.token_texts(tokenizer, tokenizer.convert_tokens_to_ids(names))


def test_a_split_character_belongs_to_its_last_token():
    east = ["<0xE6>", "<0x9D>", "<0xB1>"]
    found = pieces(tiny_models.byte_fallback(), ["▁to", *east, "<0x80>", *east, "▁to", "<0xE6>"])
    assert found == ["to", "", "", "東", "\ufffd", "", "", "東", " to", "\ufffd"]
    assert pieces(tiny_models.byte_level(), ["aÃ", "©", "aÃ"]) == ["", "aé", "a\ufffd"]


def test_any_byte_fallback_sequence_keeps_exactly_its_valid_text():
    tokenizer, draw = tiny_models.byte_fallback(), random.Random(0)
    parts = [[f"<0x{byte:02X}>" for byte in text.encode()] for text in ("東", "😀", "é", "\n", "A")]
    parts += [parts[0][:2], parts[1][1:], ["<0xFF>"], ["▁"], ["▁to"], ["京"], ["\ufffd"], ["</s>"]]
    for _ in range(300):
        names = ["京", *(name for part in draw.choices(parts, k=6) for name in part)]
        spelt = b"".join(
            bytes.fromhex(name[3:5]) if name[:3] == "<0x" else name.replace("▁", " ").encode()
            for name in names
        )
        assert "".join(pieces(tokenizer, names)) == spelt.decode(errors="replace"), names


def test_any_byte_level_sequence_spells_what_the_tokenizer_decodes():
    tokenizer, draw = tiny_models.byte_level(), random.Random(0)
    likely = [*tokenizer.encode("東😀é a"), 0, 257, 999]  # a model's vocabulary may be larger
    for _ in range(300):
        tokens = draw.choices(likely, k=draw.randrange(10))
        assert "".join(backend.token_texts(tokenizer, tokens)) == tokenizer.decode(tokens), tokens


def test_a_call_that_prints_nothing_shows_no_bar_for_a_download():
    from huggingface_hub.utils import are_progress_bars_disabled

    from fgconf.core import background
    from fgconf.sampling.local.backend import _quietly

    with background.quietly(), _quietly():
        assert are_progress_bars_disabled()
    with _quietly():
        assert not are_progress_bars_disabled()
