import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fgconf.parsing.sentences import sentence_spans


def sentences(text):
    return [text[start:end] for start, end in sentence_spans(text)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("", []),
        ("1889.", ["1889."]),
        (
            "Dr. Ito paid $3.50 😀. J. K. Rowling didn't.",
            ["Dr. Ito paid $3.50 😀.", "J. K. Rowling didn't."],
        ),
        (
            "Steps:\r\n1. Boil it. Add salt\r\n  - wait\r\n\r\n---\n",
            ["Steps:", "Boil it.", "Add salt", "wait"],
        ),
        ("This line is\nwrapped. Next\nline", ["This line is\nwrapped.", "Next\nline"]),
        ("-5 is cold.\n3.5 is not.", ["-5 is cold.", "3.5 is not."]),
        (
            "𠮷田さんは「はい。そうだ。」と言った。高さは３．５mです！",
            ["𠮷田さんは「はい。そうだ。」と言った。", "高さは３．５mです！"],
        ),
        ("・東京\n・大阪\n1.京都です。It is old.", ["東京", "大阪", "京都です。", "It is old."]),
    ],
)
def test_sentences(text, expected):
    assert sentences(text) == expected


@pytest.mark.parametrize("sentence", ["東京は首都です。", "The cat is big. "])
def test_a_long_line_is_parted_only_between_sentences(sentence):
    assert sentences(sentence * 1000) == [sentence.strip()] * 1000


@settings(derandomize=True, deadline=None)
@given(st.lists(st.sampled_from('aB 。.\n\r-「」"1東😀\ud800\u2028')).map("".join))
def test_every_letter_is_in_exactly_one_sentence(text):
    letters = [c for c in "".join(sentences(text)) if c.isalpha()]
    assert letters == [c for c in text if c.isalpha()]
