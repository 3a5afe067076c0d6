"""An answer without its flagged claims. In each case, what is between ⟦ and ⟧ is flagged."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fgconf.core.trimming import without

TABLE = "| Plan | Fee |\n|---|---|\n"
CASES = [
    ("A is b. ⟦C is d.⟧ E is f.", "A is b. E is f."),
    ("⟦A is b.⟧ C is d.", "C is d."),
    ("⟦A is b.⟧ ⟦C is d.⟧", ""),
    ("A is b. [1] ⟦C is d.⟧ [2] E is f.", "A is b. [1] E is f."),
    ("一つです。⟦二つです。⟧三つです。", "一つです。三つです。"),
    ("One.\n\n⟦Two.⟧\n\nThree.", "One.\n\nThree."),
    ("One.\r\n\r\n⟦Two.⟧\r\n\r\nThree.", "One.\r\n\r\nThree."),
    ("It has:\n- a lid\n- ⟦a cord⟧\n\nEnjoy.", "It has:\n- a lid\n\nEnjoy."),
    ("It has:\n- ⟦a lid⟧\n- ⟦a cord⟧\n\nEnjoy.", "Enjoy."),
    ("Ask Dr. Ito. It has:\n\n1. ⟦a lid⟧\n\nEnjoy.", "Ask Dr. Ito.\n\nEnjoy."),
    ("**Parts**\n\n- ⟦a lid⟧\n\n**Care**\n\n- wipe it", "**Care**\n\n- wipe it"),
    ("**Parts:**\n⟦A lid.⟧\n\nEnjoy.", "Enjoy."),
    ("Do this:\n1. ⟦Hold it.⟧\n2. Wait.\n3. Go.", "Do this:\n1. Wait.\n2. Go."),
    ("9) Hold it.\n10) ⟦Wait.⟧\n11) Go.", "9) Hold it.\n10) Go."),
    ("内容：\n・⟦ふた⟧\n・コード", "内容：\n・コード"),
    ("軽いです。内容：\n・⟦ふた⟧\n・⟦コード⟧", "軽いです。"),
    ("# K3\n## Parts\n⟦A lid.⟧\n## Care\nWipe it.", "# K3\n## Care\nWipe it."),
    ("# K3\n## Parts\n⟦A lid.⟧", ""),
    ("- Parts:\n  - ⟦a lid⟧\n- Care:\n  - wipe it", "- Care:\n  - wipe it"),
    ("- ⟦A is b.⟧\n  C is d.\n- E", "- C is d.\n- E"),
    ("> ⟦A is b.⟧\n> C is d.", "> C is d."),
    # Without its lead-in, the item would be advice.
    ("Cool it.\n\n⟦Never do this:⟧\n- Put butter on it.", "Cool it."),
    ("## ⟦Not included⟧\n- a lid\n\n## Care\nWipe it.", "## Care\nWipe it."),
    (f"{TABLE}| A | ⟦$1⟧ |\n| B | $2 |", f"{TABLE}| B | $2 |"),
    (f"Fees:\n\n{TABLE}| A | ⟦$1⟧ |\n\nEnjoy.", "Enjoy."),
    ("⟦**A is b.⟧ C is d.** E.", "**C is d.** E."),
    ("**A is b. ⟦C is d.**⟧ E.", "**A is b.** E."),
    ("⟦**A is b.⟧ ⟦C is d.**⟧ E.", "E."),
    ("A. ⟦It is 2 * 3, or **6**.⟧ B.", "A. B."),
    ("⟦Run it.⟧\n\n```\na\n\n\nb\n```", "```\na\n\n\nb\n```"),
    ("  Nothing is flagged:\n", "  Nothing is flagged:\n"),
]


@pytest.mark.parametrize(("marked", "expected"), CASES)
def test_what_is_left(marked, expected):
    found = enumerate(re.finditer("⟦.*?⟧", marked))
    spans = [(match.start() - 2 * n, match.end() - 2 * n - 2) for n, match in found]
    assert without(re.sub("[⟦⟧]", "", marked), spans) == expected


PIECES = [
    "BAD",
    "fine.",
    "it:",
    "\n",
    "\n\n",
    " ",
    "- ",
    "1. ",
    "# ",
    "> ",
    "**",
    "|",
    TABLE,
    "```",
]


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=14).map("".join))
def test_no_flagged_word_is_ever_left(text):
    assert "BAD" not in without(text, [found.span() for found in re.finditer("BAD", text)])
