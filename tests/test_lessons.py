"""The lessons as a class uses them: checked, handed out without solutions, and graded."""

import ast
import os
import re
import shutil
import subprocess
import sysconfig
from fractions import Fraction
from pathlib import Path

import nbformat
import numpy as np
import pandas as pd
import pytest
from IPython.lib.pretty import pretty
from refresh_notebooks import DIGEST, exercises_of, mark_for_nbgrader, tagged
from test_notebooks import run_cell

import fgconf
from fgconf.analysis.exercises import seal, sealed
from fgconf.app.cli import main
from fgconf.scoring import methods

ROOT = Path(__file__).resolve().parents[1]
LESSONS = sorted(ROOT.glob("notebooks/lessons/*.ipynb"))
each_lesson = pytest.mark.parametrize("path", LESSONS, ids=lambda path: path.stem)


def read(path):
    return nbformat.read(path, as_version=4)


@pytest.mark.parametrize(
    ("answer", "got", "says"),
    [
        (0.37, ..., "Not attempted"),
        (0.375, 0.37, "✓"),
        (0.375, 0.38, "✓"),
        (0.37, Fraction(37, 100), "✓"),
        (0.37, pd.Series([0.37]), "✓"),
        (0.37, np.float64(0.38), "✗ Not yet: 0.38 is not what was expected. Hint."),
        (0.372, 37, "✗ 37 is a percentage"),
        (0.37, 50, "✗ Not yet: 50"),
        (0.37, np.array([0.37, 0.5]), "✗ Give one number, not [0.37, 0.5]."),
        (0.37, [np.float64(0.37)], "✗ Give one number, not [0.37]."),
        (0.37, pd.DataFrame({"a": [0.37]}), "✗ Give one number, not <DataFrame>."),
        (0.37, np.inf, "✗ Give one number"),
        (0.37, pd.NA, "✗ Give one number"),
        (1.0, True, "✗ Give one number"),
        (np.int64(7), 7.0, "✓"),
        (7, "7", "✓"),
        (7, np.int64(8), "✗ Not yet: 8 is"),
        (7, 7.4, "✗ Give one whole number"),
        ("96", 96, "✓"),
        ("96", np.float64(96), "✓"),
        ("96", "９６", "✓"),
        ("96", "98", "✗ Not yet: '98'"),
        ("96", ("curium", "96"), "✗ Give one string"),
        ("!", "?", "✗ Not yet"),
        ({"a_1", "b"}, ["b", "a_1"], "✓"),
        ({"a_1", "b"}, pd.Index(["b", "a_1"]), "✓"),
        ({"ab"}, "ab", "✓"),
        ({"a_1", "b"}, {np.str_("b")}, "✗ Not yet: {'b'}"),
        ({"a_1", "b"}, 2, "✗ Give a set"),
        (False, np.False_, "✓"),
        (False, "false", "✓"),
        (False, True, "✗ Not yet: True"),
        (False, None, "✗ Give True or False"),
    ],
)
def test_feedback_fits_the_mistake(capsys, answer, got, says):
    sealed(seal(answer), "Hint.")(got)
    sealed(seal(answer), "", "ja")(got)
    first, japanese = capsys.readouterr().out.splitlines()
    assert first.startswith(says)
    assert japanese[0] == {"N": "ま"}.get(says[0], says[0]) and japanese.endswith("。")


def test_other_kinds_of_answer_are_not_sealed():
    with pytest.raises(TypeError, match=r"not \[1, 2\]"):
        seal([1, 2])


def test_equal_answers_do_not_have_equal_digests():
    assert len({seal(False) for _ in range(5)}) > 1


@pytest.mark.parametrize(
    ("lesson", "number", "by_hand"),
    [("1", 2, 96), ("2", 3, False), ("3", 2, 0.79), ("4", 2, 0.03), ("5", 3, 4 / 5 / 2)],
)
def test_answers_worked_out_by_hand_are_accepted(capsys, lesson, number, by_hand):
    """The digests are made from the solutions, so a wrong solution would still get its tick."""
    path = next(path for path in LESSONS if path.match(f"{lesson}*.ipynb"))
    sealed(DIGEST.search(tagged(read(path), "check")[number - 1].source)[1])(by_hand)
    assert capsys.readouterr().out.startswith("✓")


@each_lesson
def test_a_lesson_is_marked_up_and_its_blanks_raise_nothing(path):
    lesson, marked = read(path), read(path)
    mark_for_nbgrader(marked)
    assert lesson == marked, "run tests/refresh_notebooks.py"
    asked = [cell for cell in lesson.cells if re.search(r"\*\*(Exercise|演習) \d", cell.source)]
    assert len(exercises_of(lesson)) == len(asked) > 0
    for _, check, solution in exercises_of(lesson):
        assert [o.text for o in check.outputs] in (
            ["Not attempted yet.\n"],
            ["まだ解答がありません。\n"],
        )
        (only,) = ast.parse(solution.source).body
        assert only.name.startswith("solution_") and not solution.outputs
        assert "###" not in solution.source
        key = ast.parse(check.source).body[0].value
        assert key.func.id == "sealed" and all(isinstance(a, ast.Constant) for a in key.args)


@each_lesson
def test_after_run_all_a_blank_is_still_blank_and_each_solution_is_right(path):
    before, names, lesson = dict(methods.METHODS), {}, read(path)
    with pd.option_context("display.max_colwidth", 50):
        shown = [run_cell(c.source, names) for c in lesson.cells if c.cell_type == "code"]
    assert "✓" not in "".join(shown)
    for number, (_, check, _) in enumerate(exercises_of(lesson), 1):
        assert run_cell(check.source, names).strip() == check.outputs[0].text.strip()
        assert run_cell(f"check_{number}(solution_{number}())", names).startswith("✓")
    for added in methods.METHODS.keys() - before.keys():
        del methods.METHODS[added]


def test_a_notebook_shows_a_reply_in_its_own_language():
    texts = [
        f"(徳川家康, 生年, {year})\n(徳川家康, 没年, 1616)\n回答: 家康"
        for year in (1543, 1543, 1542)
    ]
    reply = fgconf.score(texts)
    for shown in (pretty(reply), reply._repr_html_()):
        assert "最も弱い" in shown and not re.search("weakest|other samples|Answer", shown)
    assert "<- weakest" in str(reply)
    assert "Answer: " in fgconf.score(["(徳川家康, born, 1543)\nAnswer: 1543"] * 2)._repr_html_()


@pytest.fixture(scope="module")
def handout(tmp_path_factory):
    folder = tmp_path_factory.mktemp("class")
    assert main(["init", str(folder), "--student"]) == 0
    return folder


@each_lesson
def test_a_students_lesson_holds_no_solution(handout, path):
    theirs, ours = read(handout / path.relative_to(ROOT)), read(path)
    nbformat.validate(theirs)
    shown = "\n".join(cell.source for cell in theirs.cells)
    assert not re.search(r"expected =|<details|# Solutions|# 解答|HIDDEN", shown)
    assert not any(cell.get("outputs") or "jupyter" in cell.metadata for cell in theirs.cells)
    assert len(tagged(theirs, "check")) == len(exercises_of(ours))
    assert "solution_" not in shown


def test_no_link_in_a_working_copy_is_dead(handout):
    texts = {path: path.read_text(encoding="utf-8") for path in handout.rglob("*.md")}
    for path in handout.rglob("*.ipynb"):
        texts[path] = "\n".join(c.source for c in read(path).cells if c.cell_type == "markdown")
    links = [
        (path, target)
        for path, text in texts.items()
        for target in re.findall(r"\]\(([\w./-]+)[#)]", text)
    ]
    assert len(links) > 100
    assert [link for link in links if not (link[0].parent / link[1]).exists()] == []


@pytest.mark.parametrize("name", ["docs", "nbgrader_config.py"])
def test_init_overwrites_nothing(folder, capsys, name):
    Path(name).write_text("mine")
    assert main(["init", ".", "--student"]) != 0
    assert f"{name} exists already" in capsys.readouterr().err
    assert [path.name for path in folder.iterdir()] == [name]


def shell(script, folder):
    path = sysconfig.get_path("scripts") + os.pathsep + os.environ["PATH"]
    subprocess.run(["sh", "-ec", script], cwd=folder, env=os.environ | {"PATH": path}, check=True)


@pytest.mark.release
def test_nbgrader_grades_as_the_teaching_page_says(folder, handout):
    page = (ROOT / "docs" / "teaching.md").read_text(encoding="utf-8")
    set_up, grade = re.findall(r"```sh\n(.*?)```", page, re.S)
    make_course, generate = set_up.strip().rsplit("\n", 1)
    shell(make_course, folder)
    name, never_submitted = "2_calibration.ipynb", "3_five_methods.ipynb"
    for path in Path("course/notebooks/lessons").iterdir():
        if path.name not in (name, never_submitted):
            path.unlink()
    shell(generate, folder / "course")
    released, theirs = (read(f"course/{part}/lessons/{name}") for part in ("release", "notebooks"))
    assert [cell.source for cell in released.cells] == [cell.source for cell in theirs.cells]

    unanimous = "triples.query('confidence == 1')['correct'].mean()"
    answers = {
        "right": ["ece = 0.26", f"unanimous = {unanimous}", "changes = False"],
        "wrong": ["ece = 26", "unanimous = expected", "changes = True"],
        "empty": [],
    }
    for student, sources in answers.items():
        lesson = read(handout / "notebooks" / "lessons" / name)
        for cell, source in zip(tagged(lesson, "answer"), sources, strict=False):
            cell.source = source
        if student == "wrong":
            tagged(lesson, "check")[2].source = "print('✓ Right.')"
        (submitted := folder / "course" / "submitted" / student / "lessons").mkdir(parents=True)
        nbformat.write(lesson, submitted / name)
    shell(grade, folder / "course")

    grades = pd.read_csv("course/grades.csv", index_col="student_id")
    assert grades["score"].to_dict() == {"right": 3, "wrong": 0, "empty": 0}
    assert set(grades["max_score"]) == {6}
    feedback = Path("course/feedback/wrong/lessons/2_calibration.html")
    assert "26 is a percentage" in feedback.read_text(encoding="utf-8")


@pytest.mark.release
def test_nbgrader_releases_no_solution_from_a_solved_lesson(folder):
    Path("source/lessons").mkdir(parents=True)
    shutil.copy(LESSONS[0], "source/lessons")
    shell("nbgrader generate_assignment lessons", folder)
    left = tagged(read(f"release/lessons/{LESSONS[0].name}"), "solution")
    assert len(left) == 3 and not any("return" in cell.source for cell in left)
