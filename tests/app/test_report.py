"""What report.html shows in a real browser, and a Reply in a notebook or a terminal."""

import json
import re
from dataclasses import replace
from pathlib import Path

import pandas as pd
import pytest
import yaml

import fgconf
from fgconf.analysis import exercises
from fgconf.analysis.calibrator import Calibrator
from fgconf.analysis.threshold import Threshold
from fgconf.app.report import outputs
from fgconf.core.records import Audit, Claim, Question
from fgconf.core.status import Note, Status, Wording
from fgconf.metrics.curves import Curve
from fgconf.runs.results import Results
from fgconf.runs.rows import joined, of_audit
from fgconf.steps.outcome import Audited

MARKUP = "<img src=x onerror=alert> & <b>bold</b></article></script><!--"
SURE = ["(a, r, b)\nAnswer: b"] * 2
CURIUM = [
    *["(Cm, element, curium)\n(curium, atomic number, 98)\nAnswer: 98"] * 2,
    "(Cm, element, curium)\n(curium, number of protons, 96)\nAnswer: 96",
    "(Cm, element, curium)\n(curium, has atomic number, 98)\nAnswer: 98",
]


def checked(*rows):
    return fgconf.check(pd.DataFrame(rows), out="out")


def counts(page):
    labels = page.locator("#filters button").all_inner_texts()
    return {name: int(n) for name, _, n in (label.rpartition(" ") for label in labels)}


def questions(page):
    return page.locator("main h2").all_inner_texts()


def test_a_reply_shows_its_weakest_triple_and_keeps_markup_as_text():
    said = [f"(a, r, {MARKUP})\n(c, s, d)\nAnswer: \x1b[2J"] * 2 + ["(a, r, x<u>y)\n(c, s, d)"]
    reply = fgconf.score(said)
    html = reply._repr_html_()
    assert "weakest" in html and "x&lt;u&gt;y (0.33)" in html and "<img" not in html
    assert "<- weakest" in str(reply) and "\x1b" not in str(reply)


def test_no_display_names_a_weakest_triple_when_all_tie():
    reply = fgconf.score(["(a, r, b)\n(b, s, c)\nAnswer: c"] * 2)
    assert (reply.weakest, reply.evidence_confidence) == (reply.triples[0], 1.0)
    assert "weakest" not in str(reply) + reply._repr_html_()
    assert reply.to_dict()["weakest"] is None


@pytest.mark.parametrize("method", ["label_prob", "auto"])
def test_rivals_are_found_whatever_the_wording_and_for_answers(folder, method):
    results = fgconf.check(
        pd.DataFrame([{"id": "q", "question": "Q?", "replies": CURIUM}]), method=method
    )
    for reply in (fgconf.score(CURIUM, method), results.reply("q")):
        element, number = reply.triples
        assert number.variants == (("(curium, number of protons, 96)", 0.25),)
        assert number.rewordings == (("(curium, has atomic number, 98)", 0.25),)
        assert number.rivals == element.variants == element.rewordings == ()
        assert reply.to_dict()["rivals"] == [{"answer": "96", "share": 0.25}]
        assert "protons, 96) (0.25)]" in str(reply) and "98  [other samples: 96" in str(reply)


def test_a_chain_that_went_elsewhere_still_gives_a_rival():
    reply = fgconf.score(["(uranium, symbol, U)", "(curium, symbol, Cm)", "(96, mass, 247)"])
    assert reply.triples[0].variants == (("(curium, symbol, Cm)", 1 / 3),)


def test_a_triple_stated_beside_another_is_not_its_rival():
    reply = fgconf.score(["(a, mass, 1)"] * 2 + ["(a, mass, 1)\n(a, colour, red)"])
    assert reply.triples[0].variants == ()


@pytest.mark.parametrize(
    ("got", "says"), [(..., "Not attempted"), (0.33, "✓"), (0.3, "✗"), ("x", "✗")]
)
def test_exercises_mark_themselves(capsys, got, says):
    exercises.sealed(exercises.seal(1 / 3))(got)
    assert capsys.readouterr().out.startswith(says)


def words_in(language):
    path = Path(outputs.__file__).parent / f"templates/words.{language}.yaml"
    return yaml.safe_load(path.read_bytes())


def fields_of(words):
    if isinstance(words, dict):
        return {name: fields_of(value) for name, value in words.items()}
    return set(re.findall(r"\{\w+", words))


def test_both_languages_have_the_same_words_and_fields():
    english, japanese = words_in("en"), words_in("ja")
    for words in (english, japanese):
        words |= {"notes": "", "key": {k: "{x" + str(len(v)) for k, v in words["key"].items()}}
    assert fields_of(english) == fields_of(japanese)


def test_every_code_has_its_japanese_with_the_same_fields():
    assert not Note.english.keys() & Status.english.keys()
    assert fields_of(Note.english | Status.english) == fields_of(words_in("ja")["notes"])


def test_a_note_is_worded_through_and_through_and_other_text_is_left():
    status = Status("failed", reason="2 replies {ok}: ok")
    note = Note("questions", count=1200, tally=[Note("tally", count=2, status=status)] * 2)
    japanese = Wording(words_in("ja")["notes"])
    assert str(note) == "1,200 questions: 2 failed, 2 failed."
    assert japanese(note) == "質問 1,200 件：失敗 2 件、失敗 2 件。"
    assert japanese(status) == "失敗：2 replies {ok}: ok"
    assert japanese(Note("sentences", parts=["As stored.", Note("flat")])).startswith(
        "As stored.ス"
    )


@pytest.mark.parametrize(
    ("sure_is_right", "says"),
    [
        ([True, False], "The scores find wrong answers better than chance (ROC-AUC 1.00"),
        ([False, True], "The scores find wrong answers worse than chance (ROC-AUC 0.00"),
        ([True, True, False, False], "does not show that the scores find wrong answers better"),
        ([True, True], "no telling whether the scores find wrong answers"),
    ],
)
def test_a_plot_says_how_it_stands_against_chance(folder, sure_is_right, says):
    replies = [SURE, [*SURE, "(a, r, c)\nAnswer: c"]]
    cases = enumerate(sure_is_right * 12)
    checked(
        *({"question": f"Q{n}?", "replies": replies[n % 2], "gold": "xb"[ok]} for n, ok in cases)
    )
    assert says in Path("out/report.html").read_text(encoding="utf-8")


@pytest.mark.slow
def test_the_report_sorts_pages_and_searches_the_content_alone(report):
    split = ["(Łódź, poet, O’Neill Ángel)\nAnswer: 三島", f"(Łódź, poet, {MARKUP})"]
    rows = [{"question": f"Question {n}?", "replies": SURE, "answer": "b"} for n in range(250)]
    checked(*rows, {"question": f"Who? {MARKUP}", "replies": split, "answer": "川端"})
    page = report()
    assert questions(page)[0] == f"Who? {MARKUP}" and len(questions(page)) == 100
    assert page.locator("article").first.bounding_box()["y"] < 250
    page.click("text=Raw replies")
    assert page.locator(".source").last.inner_text() == split[1]
    assert page.locator("main img, .source b").count() == 0
    page.click("#more")
    assert page.inner_text("#count") == "Showing 200 of 251"
    page.fill("#search", "question")
    assert 0 < page.locator("article").first.bounding_box()["y"] < 250
    for words in ("ＱＵＥＳＴＩＯＮ 249?", "三島", "lodz o'neill angel", "川端"):
        page.fill("#search", words)
        assert len(questions(page)) == counts(page)["All"] == 1
    for label in ("gold", "wrong answer", "samples"):
        page.fill("#search", label)
        assert questions(page) == []

    page.fill("#search", "lodz")
    page.click("[data-filter=unscored]")
    page.goto("about:blank")
    page.go_back()
    assert (page.input_value("#search"), questions(page)) == ("lodz", [])
    page.go_back()
    assert (page.input_value("#search"), len(questions(page))) == ("lodz", 1)
    page.set_viewport_size({"width": 390, "height": 800})
    page.click("#plots summary")
    assert page.evaluate("document.documentElement.scrollWidth") == 390


FOUND = """() => [...CSS.highlights.get('found')].map(found => {
    const range = new Range();
    range.setStart(found.startContainer, found.startOffset);
    range.setEnd(found.endContainer, found.endOffset);
    return range.toString() })"""


@pytest.mark.slow
def test_search_prefers_whole_words_and_highlights_them(report):
    asked = ["Oman?", "Romania?", "Niger?", "Nigeria?", "Straße in Łódź?", "有給**休暇**とC++は?"]
    checked(*({"question": question, "replies": SURE} for question in asked))
    page = report()
    for typed, cards, found in [
        ("oman", [0], ["Oman"]),
        ("mania", [], []),
        ("niger", [2], ["Niger"]),
        ("nige", [2, 3], ["Nige", "Nige"]),
        ("strasse lodz", [4], ["Straße", "Łódź"]),
        ("給休暇 c++", [5], ["給**休暇", "C++"]),
    ]:
        page.fill("#search", typed)
        assert (questions(page), page.evaluate(FOUND)) == ([asked[at] for at in cards], found)


@pytest.mark.slow
def test_filters_count_and_cards_say_why(report, table):
    evidence = "(Cm, element, curium); (curium, atomic number, 96)"
    flat = ["(x, r, y)\n(y, s, z)\nAnswer: z"] * 2 + ["(x, r, y)", "(q, t, u)"]
    raw = checked(
        {"question": "Spurious?", "replies": CURIUM, "gold": "98", "evidence": evidence},
        {"question": "Wrong?", "replies": flat, "gold": "w"},
        {"question": "Sure?", "replies": ["(a, r, b)\n(b, s, c)\nAnswer: c"] * 4, "gold": "c"},
        {"question": "Unparsed?", "replies": [""] * 4},
        {"question": "Failed?", "replies": []},
    )
    tally = {"All": 5, "Spurious": 1, "Wrong": 1, "Unscored": 2, "Marked": 0}
    assert counts(report()) == tally | {"To review": 2}

    steps = Curve("isotonic", knots=(0.0, 0.8, 1.0), values=(0.3, 0.3, 0.9))
    promise = {"triples": steps, "threshold": Threshold(0.9, 0.2, 0.1, 200)}
    conditions = [json.loads(raw.questions["conditions"][0])]
    fitted = Calibrator(model="m", method="label_prob", samples=4, conditions=conditions, **promise)
    calibrated = fitted.apply_to(raw)
    triples = calibrated.triples.assign(suggestion=[None, "ninety-six", *[None] * 4])
    outputs.write(replace(calibrated, triples=triples), "out")
    page = report()
    assert counts(page) == tally | {"To review": 4, "Accepted": 1}
    assert "weakest" not in page.inner_text("main")
    page.click("[data-filter=review]")
    assert questions(page) == ["Spurious?", "Wrong?", "Unparsed?", "Failed?"]
    right, wrong, answer, *_ = (" ".join(t.split()) for t in page.locator(".row").all_inner_texts())
    assert right.startswith("0.90 raw 1.00 Cm –element→ curium ✓ right (gold: curium) Right")
    assert wrong.startswith(
        "0.30 raw 0.50 curium –atomic number→ 98 verify this ✗ wrong (gold: 96) The witness "
        "prefers: ninety-six Other samples: (curium, number of protons, 96) (1/4) Linked otherwise:"
    )
    assert answer.startswith("0.75 Answer: 98 ✓ right (gold: 98) Other samples: 96 (1/4)")
    # The curve gives both facts of "Wrong?" 0.30.
    assert table()[1]["verify"] == "(y, s, z)"
    assert page.locator(".row:has-text('verify this') .claim").last.inner_text() == "y –s→ z"


@pytest.mark.slow
def test_a_japanese_run_gets_a_japanese_page(report):
    said = ["(金閣寺, 作者, 三島)\n回答: 三島"] * 2
    raw = checked(
        {"id": "1", "question": "金閣寺の作者は？", "replies": said, "gold": "三島"},
        {"id": "2", "question": "雪国の作者は？", "replies": ["", ""], "gold": "川端"},
        {"id": "3", "question": "こころの作者は？", "replies": ["回答: 漱石"] * 2, "gold": "漱石"},
    )
    too_few = Threshold(None, 0.2, 0.1, 9, labels_needed=50, alpha_supported=0.4)
    for threshold in (Threshold(0.5, 0.2, 0.1, 200), too_few):
        fitted = Calibrator.fit(raw).model_copy(update={"threshold": threshold})
        outputs.write(fitted.apply_to(raw), "out")
        page = report()
        assert page.get_attribute("html", "lang") == "ja"
        shown = " ".join(page.locator("#summary, nav, main, footer").all_inner_texts())
        assert set(re.findall("[A-Za-z.]{2,}", shown)) <= {"reviews.csv", "id", "alpha"}


@pytest.mark.slow
def test_an_audit_shows_the_rendered_answer_and_the_queue_hides_its_findings(report):
    passages = ("<i>金星</i>は熱い。", "はじめに。月額料金は980円です。")
    response = f"🔴こんにちは！\n\n- 月額**料金：**1,980円です。\n- 解約は自由です。\n\n{MARKUP}"

    def span(words):
        return response.index(words), response.index(words) + len(words)

    def audited(out, *findings):
        said = ("月額**料金：**1,980円です。", "解約は自由です。")
        pairs = zip(said, findings, strict=True)
        claims = tuple(Claim(text, span(text), **found) for text, found in pairs)
        audits = Audit(response, claims, confidence=0.1), Audit("", status=Status("empty"))
        rows = [
            of_audit(Audited(Question(str(n), "料金は？", context=passages), audit, (), {}))
            for n, audit in enumerate(audits)
        ]
        outputs.write(Results.of([(("m", "d", "audit"), joined(rows))]), out)
        return report(out)

    wrong = {"doubted": span("1,980"), "quote": "月額料金は980円です。", "passage": 2}
    page = audited(
        "out",
        {"confidence": 0.1, "verdict": "contradicted"} | wrong,
        {"confidence": 0.2, "verdict": "not found", "quote": passages[0], "passage": 1},
    )
    assert page.inner_text("#summary") == (
        "質問 2 件：正常 1 件、応答なし 1 件。照合した事実 2 件：矛盾 1 件、記載なし 1 件。"
    )
    assert page.locator(".response li").all_inner_texts() == [
        "月額料金：1,980円です。\n1,980: 矛盾 · 文書 2： 月額料金は980円です。",
        "解約は自由です。\n参照文書に記載なし",
    ]
    assert page.locator(".unchecked").all_inner_texts() == ["🔴こんにちは！", MARKUP]
    assert "金星" not in page.inner_text("main") and page.locator("main img").count() == 0
    page.click(".response .doubted")
    assert page.inner_text(".row:focus .claim") == "月額料金：1,980円です。"
    assert page.inner_text(".row:focus .why") == "最も疑わしい 矛盾 文書 2： 月額料金は980円です。"
    page.fill("#search", "月額料金：1,980")
    assert page.evaluate(FOUND) == ["月額料金：1,980"] * 2

    other = audited("other", *[{"confidence": 0.9, "verdict": "supported", "quote": "他"}] * 2)
    for each in (other, page):
        each.click("[data-queue=random]")
    assert page.inner_html("main") == other.inner_html("main")
    assert page.locator(".why").all_inner_texts() == [
        "語句が最も近い箇所（文書 2）： 月額料金は980円です。"
    ]
    assert page.inner_text(".source") == f"文書 1： {passages[0]}"
    for width in (1280, 390):
        page.set_viewport_size({"width": width, "height": 800})
        assert page.evaluate("document.documentElement.scrollWidth") == width
        assert 0 < page.locator(".source").last.bounding_box()["y"] < 750


@pytest.mark.slow
def test_without_scripts_the_most_doubtful_are_still_listed(browser, folder):
    checked({"question": f"Who? {MARKUP}", "replies": CURIUM})
    page = browser.new_page(java_script_enabled=False)
    page.goto((folder / "out" / "report.html").as_uri())
    assert page.inner_text("h2") == f"Who? {MARKUP}" and not page.is_visible("nav")
    assert "<td" in page.inner_html("article")
