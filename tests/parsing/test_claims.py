import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fgconf.parsing.claims import plain, sentence_spans, split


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
        (
            "開館します。10時です！ iPadは？2台です。",
            ["開館します。", "10時です！", "iPadは？", "2台です。"],
        ),
        ("「はい。2つです。」と言った。", ["「はい。2つです。」と言った。"]),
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


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("12.", ["12."]),
        ("1. Boil it. 2. Add salt.", ["Boil it.", "Add salt."]),
        ("**Yes.** It is `hot`.[1][2]", ["**Yes.**", "It is `hot`."]),
        ("See [it](http://a.b/c.d). Go.", ["See [it](http://a.b/c.d).", "Go."]),
        ("<think>\nIs it? Hm.\n</think>\nIt is.", ["It is."]),
        ("Run it.\n```sh\nls -l\n```\n    Then wait.", ["Run it.", "Then wait."]),
        ("```\nIt is red.\n```", ["It is red."]),
        ("> It is red.\r\n> It is hot.", ["It is red.", "It is hot."]),
        ("|a|b|\n|-|-|\n|x|y \\| z<br>w|\n|x|x|", ["y \\| z", "w", "x"]),
        ("|Moon|\n|-|\n|Io|", ["Io"]),
    ],
)
def test_claims(text, expected):
    assert [claim.text for claim in split(text)] == expected


def test_a_claim_knows_what_it_stands_under():
    text = (
        "# Mars\nIt has:\n- Moons\n  - Phobos\n- Ice\n\nIt is red.\n\n**Lacks**\n- Rings\n# Io\nHot"
    )
    assert {claim.text: claim.leads for claim in split(text) if not claim.is_lead} == {
        "Phobos": ("Mars", "It has:", "Moons"),
        "Ice": ("Mars", "It has:"),
        "It is red.": ("Mars",),
        "Rings": ("Mars", "Lacks"),
        "Hot": ("Io",),
    }


def test_a_cell_has_its_own_place_row_and_column():
    text = "| Plan | Old | New |\n|---|---|---|\n| **Lite** | $5 | $5 |"
    old, new = split(text)
    assert (old.leads, new.leads) == (("Lite, Old",), ("Lite, New",))
    assert (old.span[0], new.span[0]) == (text.index("$5"), text.rindex("$5"))


def test_plain_text_keeps_what_only_looks_like_markup():
    assert plain("**2 * 3** is `max_size` [1], *not* \\$5") == "2 * 3 is max_size, not $5"


MARKS = [
    *"a東 .。:|-*#>`[]()\t\r\0\\",
    "\n",
    "\n\n",
    "1. ",
    "- ",
    "\n|-|-|\n",
    "```",
    "B b",
    "\ud800",
]


@settings(derandomize=True, deadline=None, max_examples=400)
@given(st.lists(st.sampled_from(MARKS), max_size=40).map("".join))
def test_claims_stand_in_order_where_they_say(text):
    claims = split(text)
    assert [claim.text for claim in claims] == [text[slice(*claim.span)] for claim in claims]
    starts = [claim.span[0] for claim in claims]
    assert starts == sorted(set(starts)) and all(plain(claim.text) for claim in claims)
