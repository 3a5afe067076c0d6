"""Marks in a real browser: in the page, in reviews.csv, and on to a calibrator."""

import csv
import io
import re
import shlex
import shutil
from pathlib import Path

import pandas as pd
import pytest
from fake_endpoint import error, question_of

import fgconf
from fgconf.app.cli import main
from fgconf.app.report import outputs
from fgconf.app.review import marks as reviews
from fgconf.core import files

pytestmark = pytest.mark.slow
MODEL = "local:HuggingFaceTB/SmolLM2-1.7B-Instruct"
SAID = ["(a, r, b)\n(b, s, c)\nAnswer: c"] * 2


def checked(count=3, out="out", said=SAID):
    rows = [{"id": f"00{n}", "question": f"Question {n}?", "replies": said} for n in range(count)]
    return fgconf.check(pd.DataFrame(rows), out=out)


def marks_shown(page):
    pressed = "rows => rows.map(row => row.querySelector('[aria-pressed=true]')?.dataset.mark)"
    return page.locator(".row").evaluate_all(pressed)


def save(page):
    with page.expect_download() as download:
        page.click("#save")
    download.value.save_as(download.value.suggested_filename)


def load(page, content):
    page.evaluate("document.getElementById('message').hidden = true")
    page.set_input_files("#file", {"name": "r.csv", "mimeType": "text/csv", "buffer": content})
    page.wait_for_selector("#message")
    return page.inner_text("#message")


def as_csv(rows, delimiter=","):
    writer = csv.DictWriter(text := io.StringIO(), list(rows[0]), delimiter=delimiter)
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue().encode()


def test_marks_by_mouse_and_keys_survive_a_reload_and_belong_to_what_was_marked(report):
    checked()
    page, second_tab = report(), report()
    page.keyboard.type("jwakuj2")
    page.keyboard.press("k")
    page.keyboard.press("Backspace")
    for mark in ("right", "wrong", "wrong", "unsure"):
        page.locator(f"[data-mark={mark}]").last.click()
    page.locator("#search").press_sequentially("wru")
    page.fill("#search", "")
    expected = ["wrong", "right", "unsure", *[None] * 5, "unsure"]
    page.reload()
    assert marks_shown(page) == expected and page.inner_text("[data-filter=marked]") == "Marked 2"
    second_tab.wait_for_selector("[data-filter=marked]:has-text('2')")
    assert marks_shown(second_tab) == expected

    checked(said=["(a, r, b)\n(b, s, d)\nAnswer: d"] * 2)  # the same questions, in the same place
    page.reload()
    assert marks_shown(page) == [None] * 9 and "set aside: 2." in page.inner_text("#message")
    checked()
    page.reload()
    assert marks_shown(page) == expected and not page.is_visible("#message")


def test_mark_retry_calibrate(server, report, table, capsys):
    Path("q.txt").write_text("".join(f"Q{n}?\n" for n in range(21)))
    command = ["check", "q.txt", "--model", "m", "--samples", "2", "--out", "my results"]
    server.fault = lambda body, _: error(500, "oops") if question_of(body) == "Q7?" else None
    assert main(command) == 1
    page = report("my results")
    page.click("[data-queue=random]")
    page.keyboard.type("a" * 20)
    save(page)
    shutil.copy("reviews.csv", "my results")

    server.fault = lambda *_: None
    Path("q.txt").write_text("Added?\n" + Path("q.txt").read_text())  # so every id shifts
    assert main(command) == 0
    calibrate = ["calibrate", "my results", "--reviews", "reviews.csv", "--out", "calibrator.json"]
    assert main(calibrate) == 2 and "mark 2 more" in capsys.readouterr().err
    page.reload()
    assert "2 more needed" in page.inner_text("#progress") and not page.is_visible("#unsaved")
    page.evaluate("localStorage.clear()")
    page.reload()
    assert load(page, Path("reviews.csv").read_bytes()).startswith("Marks loaded: 60.")
    page.keyboard.type("aa")
    assert shlex.split(page.inner_text("#progress").partition("fgconf ")[2]) == calibrate
    save(page)
    assert main(calibrate) == 0 and "Used: 22," in capsys.readouterr().out


def test_the_released_pages_marks_come_along_in_the_browser_and_in_their_file(report, table):
    shutil.copytree(Path(__file__).parents[1] / "stored" / "3982b73" / "check", "out")
    page = report()
    page.fill("#search", page.locator(".id").last.inner_text().removeprefix("id "))  # the surest
    page.keyboard.press("Enter")
    page.keyboard.type("wu")
    fgconf.check(pd.DataFrame(table())[["id", "question"]][1:], MODEL, out="out")
    page.reload()
    assert page.is_visible("#undo") and marks_shown(page)[:3] == ["wrong", "unsure", None]
    page.locator(".row").first.press("Backspace")
    page.reload()
    assert marks_shown(page)[:2] == [None, "unsure"]
    assert "set aside: " in load(page, Path("out/reviews.csv").read_bytes())
    save(page)
    results = outputs.read("out")
    assert (
        reviews.read("reviews.csv", results).items()
        < reviews.read("out/reviews.csv", results).items()
    )
    assert all(marks_shown(page))


def test_a_double_click_counts_once_and_undo_takes_back_each_action(report):
    checked(12)
    page = report()
    page.click("[data-queue=random]")
    for done in range(8):  # far enough for the next answer to scroll under the pointer
        page.locator(".rest").nth(done).dblclick()
        assert marks_shown(page).count("right") == 3 * (done + 1)
    page.locator("[data-mark=wrong]").first.dblclick()
    assert marks_shown(page)[0] == "wrong"
    page.click("#undo")
    assert marks_shown(page).count("right") == 24
    page.keyboard.press("Control+z")
    page.keyboard.type("zw")
    assert marks_shown(page)[17:20] == ["right", "wrong", None]


def test_a_double_tap_counts_once(browser, folder):
    checked()
    page = browser.new_page(has_touch=True, viewport={"width": 390, "height": 800})
    page.goto((folder / "out" / "report.html").as_uri())
    tap = """(button, times) => { while (times--) {
        dispatchEvent(new PointerEvent('pointerdown', {pointerType: 'touch'}));
        button.click() } }"""
    page.locator("[data-mark=wrong]").first.evaluate(tap, 2)
    assert marks_shown(page)[0] == "wrong"
    page.close()


def test_a_reload_keeps_the_place_and_the_sign_of_unsaved_marks(report):
    checked(110)
    page = report()
    page.click("#more")
    page.locator(".row").nth(320).press("w")
    top = page.locator(".row:focus").bounding_box()["y"]
    page.reload()
    assert page.locator(".row:focus").bounding_box()["y"] == pytest.approx(top, abs=1)
    assert page.is_visible("#unsaved")
    save(page)
    page.reload()
    assert not page.is_visible("#unsaved")
    page.keyboard.type("u")
    assert marks_shown(page)[320:322] == ["wrong", "unsure"] and page.is_visible("#unsaved")
    page.keyboard.type("z")
    assert not page.is_visible("#unsaved")


def test_the_keys_go_on_marking_after_a_save(report):
    checked()
    page = report()
    page.keyboard.type("jw")
    save(page)
    page.keyboard.type("u")
    assert marks_shown(page)[:3] == ["wrong", "unsure", None]


def test_a_browser_that_keeps_nothing_says_so_and_still_saves(report, table):
    checked()
    page = report()
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full') } }")
    page.keyboard.type("jw")
    assert "not keeping marks" in page.inner_text("#message")
    save(page)
    assert [row["mark"] for row in table("reviews.csv")].count("wrong") == 1


def test_the_random_queue_shows_nothing_of_the_scores_and_counts_its_unbroken_start(report):
    results = checked(4)
    rows = results.questions[["id", "question"]].assign(gold="x", evidence="(a, r, x)")
    doubtful = [*SAID, "(a, r, z)\n(b, s, c)\nAnswer: z"]
    fgconf.check(rows.assign(replies=[doubtful, SAID, doubtful, SAID]), out="other")
    page, other = report(), report("other")
    for each in (page, other):
        each.click("[data-queue=random]")
    assert page.inner_html("main") == other.inner_html("main")
    assert page.inner_text("body") == other.inner_text("body")
    order = [f"{n}. {results.question(id)}" for n, id in enumerate(reviews.queue(results), 1)]
    assert page.locator("main h2").all_inner_texts() == order

    page.locator("article").nth(1).locator(".claim").first.click()
    page.keyboard.type("a")  # the second answer, after which the page leads back to the first
    assert page.inner_text("#progress").startswith(
        "0 of 4 marked in order; 3 more needed. Answer 1"
    )
    page.keyboard.type("wu")
    assert page.inner_text("#progress").startswith("0 of 4")
    page.keyboard.type("r")
    assert page.inner_text("#progress") == "2 of 4 marked in order; 2 more needed."
    page.keyboard.type("aa")
    assert page.inner_text("#progress").startswith("All 4 are marked")


def test_text_stays_text_in_reviews_csv_and_a_spreadsheet_can_fill_it(report, table):
    texts = ["=1+1", "+cmd|x", "-2+3", "@SUM(A1)", "＝A1", 'a;=b, "c"\nd', "-40", "<b>三島</b>"]
    rows = [{"id": t, "question": t, "replies": [f"(a, r, b)\nAnswer: ={t}"] * 2} for t in texts]
    results = fgconf.check(pd.DataFrame(rows), out="out")
    page = report()
    page.keyboard.type("jw")
    save(page)
    saved = table("reviews.csv")
    assert tuple(saved[0]) == reviews.COLUMNS and len(saved) == 2 * len(texts)
    stated = results.questions.set_index("id", drop=False).loc[reviews.numbered(results)]
    Path("guarded.csv").write_bytes(files.spreadsheet_csv(stated).encode())
    assert [(row["id"], row["question"], row["text"]) for row in saved[1::2]] == [
        (row["id"], row["question"], row["answer"]) for row in table("guarded.csv")
    ]
    assert reviews.read("reviews.csv", results) == {("=1+1", 1): "wrong"}

    filled = [
        row | {"id": "7", "mark": " Ｒｉｇｈｔ" if row["position"] else ""} for row in saved[::-1]
    ]
    for delimiter, changed in ((";", 1), ("\t", 0), (",", 0)):
        said = load(page, as_csv(filled, delimiter))
        assert said.strip() == f"Marks loaded: 8. Earlier marks that they changed: {changed}."
    assert marks_shown(page) == ["right", None] * len(texts)


def test_a_faulty_file_is_named_and_loads_nothing(report, table):
    checked()
    page = report()
    save(page)
    good, other, *_, last = (row | {"mark": "right"} for row in table("reviews.csv"))
    for content, says in [
        (as_csv([good, other | {"key": "v3-0"}]), "In row 3, the key is missing"),
        (as_csv([good, other | {"mark": "ok"}]), 'Row 3 has the mark "ok"'),
        (as_csv([good, other | {"position": "3"}]), "does not have"),
        (as_csv([good, other | {"key": last["key"]}]), "marks another question"),
        (as_csv([good, good | {"mark": "wrong"}]), "contradicts"),
        (as_csv([good]) + b'"open', "Row 3 has a quotation mark"),
        (as_csv([good]).decode().encode("utf-16"), "not UTF-8"),
        (Path("out/questions.csv").read_bytes(), "needs the headings"),
        (b"", "needs the headings"),
    ]:
        assert says in load(page, content)
        assert not any(marks_shown(page))


def test_the_whole_loop_as_the_manual_gives_it(server, report, table, capsys):
    def reply(body, seed):
        """Every fourth question is a guess, and wrong."""
        is_guess = int(question_of(body).strip("Q?")) % 4 == 0
        value = f"guess {seed % 3}" if is_guess else "truth"
        return f"Triple 1: (a, r, {value})\nAnswer: {value}"

    manual = (Path(__file__).resolve().parents[2] / "docs" / "review.md").read_text("utf-8")
    check, calibrate, check_again, monitor = map(str.split, re.findall("\nfgconf (.*)", manual))
    for name, numbers in (("questions.csv", range(220)), ("new.csv", range(300, 380))):
        Path(name).write_text("question\n" + "".join(f"Q{n}?\n" for n in numbers))
    server.reply = reply
    assert main(check) == 0
    page = report("results")
    page.keyboard.type("j" + "ww" * 55)  # the doubtful first, some of them beyond the target
    page.click("[data-queue=random]")
    page.keyboard.type("a" * int(re.search(r"(\d+) more needed", page.inner_text("#progress"))[1]))
    assert re.match("All 200 .* it will use the first 220", page.inner_text("#progress"))
    save(page)
    asked = len(server.bodies)
    assert main(calibrate) == 0
    assert "Used: 200," in capsys.readouterr().out and len(server.bodies) == asked

    assert main(check_again) == main(monitor) == 0
    page = report("later")
    decisions = [row["decision"] for row in table("later/questions.csv")]
    assert decisions == ["review", "accept", "accept", "accept"] * 20
    assert "at most 20% wrong or spurious with confidence 90%" in page.inner_text("#summary")
    page.click("text=To review 20")
    assert page.locator("main h2").all_inner_texts() == [f"Q{n}?" for n in range(300, 380, 4)]
