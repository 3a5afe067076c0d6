"""An audited answer as HTML: the right words are marked, and a user's text stays text."""

import random
import re
from html import unescape

import pytest

from fgconf.core import prose
from fgconf.core.records import Audit, Claim


def doubting(response, start, end):
    claim = Claim(response, (0, len(response)), None, 0.1, "contradicted", doubted=(start, end))
    return prose.marked(Audit(response, (claim,)))


def doubted(html):
    return unescape("".join(re.findall('<mark class="doubted"[^>]*>([^<]*)', html)))


@pytest.mark.parametrize(
    "before",
    [
        "🔴 It is 12, **not** ",
        "# 12\r\n\r\n> 12\r\n> - 12\r\n>   and ",
        "[**See**](https://a.example/ or 12) or ",
        "![12](12.png)",
        "[a](/12)",
        "AT&amp;T \\*12\\* `12` ",
        "| a | 12 |\n|---|---|\n| a\\|b | ",
        "12. a\n\n```sh\n12\n",
        "<think>12</think>\n\n    ",
        "\0\tx\n\n[1]: ",
    ],
)
def test_the_doubted_words_are_found_among_their_like(before):
    html = doubting(f"{before}12 or 12", len(before), len(before) + 2)
    assert doubted(html) == "12" and "> or 12<" in html.partition('class="doubted"')[2]


@pytest.mark.parametrize("text", ["**料金：**月額", "値は**「50%」**です", "**a** and 2**3"])
def test_bold_is_rendered_in_japanese_too(text):
    html = prose.marked(Audit(text))
    assert html.count("<strong>") == 1 and html.count("**") == text.count("**") - 2


def test_no_markdown_brings_in_an_element_or_an_address_of_its_own():
    pieces = "<script> <img\tsrc=x> [a](javascript:x) ![b](//x/y\t'\"t') <http://x> ** * ` ```\"x"
    pieces = [*pieces.split(" "), "\n", "\n\n", "- ", "7. ", "> ", "# ", "|a|\n|-|\n|", "---", "語"]
    allowed = "div span mark small b q u i em strong code br hr ul ol li blockquote table thead"
    generator = random.Random(0)
    for _ in range(300):
        response = "".join(generator.choices(pieces, k=12))
        html = doubting(response, *sorted(generator.sample(range(len(response)), 2)))
        tags = re.findall(r"<(/?)(\w+)([^>]*)>", html)
        assert {name for _, name, _ in tags} <= {*allowed.split(), "tbody", "tr", "th", "td"}
        attributes = {found for *_, rest in tags for found in re.findall(r"([\w-]+)=", rest)}
        assert attributes <= {"style", "class", "data-claims", "start"}
        paired = [slash for slash, name, _ in tags if name not in ("br", "hr")]
        assert paired.count("/") == paired.count("")


def test_a_notebook_shows_the_same_answer_and_what_was_not_checked():
    claims = (
        Claim("Fine.", (4, 9), None, 0.4, "supported"),
        Claim("Odd.", (10, 14), None, 0.2, suggestion="<even>"),
        Claim("Lost.", (15, 20)),
    )
    audit = Audit("Hi! Fine. Odd. Lost.", claims)
    html = audit._repr_html_()
    assert prose.marked(audit) in html and "<style" not in html
    assert re.findall("<mark[^>]*>([^<]*)", html) == ["Odd."]
    assert "".join(re.findall('"unchecked"[^>]*>([^<]*)', html)).split() == ["Hi!", "Lost."]
    assert "The witness prefers: <b>&lt;even&gt;" in html and "was not checked" in html
