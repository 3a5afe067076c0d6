"""report.html in a real browser, and a Reply in a notebook or a terminal."""

import shutil

import pandas as pd
import pytest

import fgconf
from fgconf.analysis import exercises

MARKUP = "<img src=x onerror=alert> & <b>bold</b></article></script>"


def test_a_reply_shows_its_weakest_triple_and_keeps_markup_as_text():
    reply = fgconf.score([f"(a, r, {MARKUP})\nAnswer: \x1b[2J"] * 2 + ["(a, r, x<u>y)"])
    html = reply._repr_html_()
    assert "weakest" in html and "x&lt;u&gt;y (0.33)" in html and "<img" not in html
    assert "<- weakest" in str(reply) and "\x1b" not in str(reply)


@pytest.mark.parametrize(
    ("got", "says"), [(..., "Not attempted"), (0.33, "✓"), (0.3, "✗"), ("x", "✗")]
)
def test_exercises_mark_themselves(capsys, got, says):
    exercises.checker(1 / 3)(got)
    assert capsys.readouterr().out.startswith(says)


@pytest.mark.slow
def test_the_report_sorts_pages_and_searches_offline(folder):
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if not chromium:
        pytest.skip("needs Chromium on PATH")
    from playwright.sync_api import sync_playwright

    sure, split = (
        ["(a, r, b)\nAnswer: b"] * 2,
        ["(金閣寺, 作者, 三島)\n回答: 三島", f"(金閣寺, 作者, {MARKUP})"],
    )
    rows = [{"question": f"Question {n}?", "replies": sure, "answer": "b"} for n in range(250)]
    rows.append({"question": f"金閣寺の作者は？ {MARKUP}", "replies": split, "answer": "川端"})
    fgconf.check(pd.DataFrame(rows), out="out")
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium).new_page(offline=True)
        requested = []
        page.on("request", lambda request: requested.append(request.url))
        page.goto((folder / "out" / "report.html").as_uri())
        cards = page.locator("article:visible")
        assert cards.first.locator("h2").inner_text() == rows[-1]["question"]
        assert "weakest" in cards.first.inner_text() and MARKUP in cards.first.inner_text()
        assert page.locator("img").count() == 1  # the plots
        assert page.locator("img").get_attribute("alt").startswith("Reliability diagram")
        assert cards.count() == 100
        page.click("#more")
        assert page.inner_text("#count") == "Showing 200 of 251"
        for words in ("ＱＵＥＳＴＩＯＮ 249?", "三島"):
            page.fill("#search", words)
            assert cards.count() == 1
    assert all(url.startswith(("file:", "data:")) for url in requested)


def test_the_roc_legend_names_the_class_that_is_missing(folder, monkeypatch):
    figures = []
    monkeypatch.setattr("fgconf.plots.finish", lambda figure, _: figures.append(figure))
    rows = pd.DataFrame(
        {"question": ["Q?"], "answer": "b", "replies": [["(a, r, b)\nAnswer: b"] * 2]}
    )
    fgconf.check(rows, out="out")
    legends = [text for axes in figures[0].axes for text in axes.get_legend_handles_labels()[1]]
    assert "Answer: ROC-AUC undefined (no wrong case)" in legends
