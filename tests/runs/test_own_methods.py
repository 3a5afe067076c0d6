"""A researcher's own method: from its file to the paper's tables and a paired comparison."""

from pathlib import Path

import matplotlib.pyplot as plt
import pytest
from fake_endpoint import question_of
from test_notebooks import NAMES, run

import fgconf
from fgconf.analysis import plots, style, summaries
from fgconf.app.cli import main
from fgconf.app.jobs import jobs
from fgconf.core.errors import InputError
from fgconf.runs import study

FLAT = """
from dataclasses import replace
import numpy as np
import fgconf

def score(choices):
    reply = fgconf.score(choices)
    return replace(reply, triples=[replace(t, confidence=np.float32(LEVEL)) for t in reply.triples])
"""
STUDY = """
models: {m: {name: m}, n: {name: n}}
datasets: {d: {source: q.csv}}
methods:
  mine: {score: mine.py:score, title: Flat & simple}
  answer_mine: {score: mine.py:score, prompt: answer_plain}
  aside: {score: label_prob, temperature: 1.0, in_tables: false}
  again: {score: recheck, samples: 3}
runs: [{model: m, dataset: d, methods: [%s]}]
"""
GOLD = 'Cincinnati,"(Jaws, director, Spielberg); (Spielberg, born in, Cincinnati)"'
LADDERS = "answer_verb_1s, no_confidence, verb_answer, verb_1s, verb_2s, independent"


def write(methods="label_prob, mine", folder=".", more=""):
    Path(folder).mkdir(exist_ok=True)
    rows = "".join(f"Where {n}?,{GOLD}\n" for n in range(4))
    Path(folder, "q.csv").write_text(f"question,answer,evidence\n{rows}")
    Path(folder, "mine.py").write_text(FLAT.replace("LEVEL", "0.25"))
    Path(folder, "mine.yaml").write_text(STUDY % methods + more)


def confidences(path="mine.yaml"):
    return set(fgconf.load_results(path, "mine").triples["confidence"])


@pytest.mark.parametrize("edited", ["mine.py", "levels.py"])
def test_an_edit_makes_the_results_stale_and_costs_nothing(server, edited):
    write()
    Path("mine.py").write_text(f"from levels import LEVEL\nLEVEL *= 1 or 0.25\n{FLAT}")
    Path("levels.py").write_text("LEVEL = 0.25")
    assert confidences() == confidences() == {0.25}
    path = Path(edited)
    path.write_text(path.read_text().replace("1 or 0.25", "2").replace("= 0.25", "= 0.50"))
    assert confidences() == {0.5}
    assert len(server.bodies) == 4


def test_a_change_in_data_that_it_reads_shows_at_once(server):
    write()
    Path("mine.py").write_text(FLAT.replace("LEVEL", "np.loadtxt('level.txt')"))
    for level in (0.25, 0.5):
        Path("level.txt").write_text(str(level))
        assert confidences() == {level}


def test_a_calibrator_does_not_outlive_an_edit(server):
    write()
    flags = ["q.csv", "--model", "m", "--method", "mine.py:score"]
    Path("q.csv").write_text("question,gold\n" + "".join(f"Q{n}?,Cincinnati\n" for n in range(30)))
    assert main(["calibrate", *flags, "--out", "fit.json"]) == 0
    options = {"model": "m", "method": "mine.py:score", "calibrator": "fit.json"}
    assert "does not hold" not in fgconf.check("q.csv", **options).promise
    Path("mine.py").write_text(FLAT.replace("LEVEL", "0.5"))
    with pytest.warns(UserWarning, match="fitted on code score@"):
        assert "does not hold" in fgconf.check("q.csv", **options).promise


def test_an_entry_sets_the_prompt_temperature_and_samples(server):
    main(["init", "."])
    write("mine")
    plain = Path("prompts/en/plain.j2").read_text()
    Path("prompts/en/terse.j2").write_text(plain.replace("Use this layout", "Be terse"))
    text = Path("mine.yaml").read_text()
    entry = "prompt: terse, temperature: 1.2, samples: 4, title:"
    Path("mine.yaml").write_text(text.replace("title:", entry))
    assert confidences() == {0.25}
    assert {(body["temperature"], body["n"]) for body in server.bodies} == {(1.2, 4)}
    assert "Be terse" in server.bodies[0]["messages"][0]["content"]


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("mine.py:score, title", "gone.py:score, title", "no file gone.py"),
        ("mine.py:score, title", "mine.py:scor, title", "no function 'scor'"),
        ("  aside:", "  auto:", "one of fgconf's"),
        ("Flat & simple", "Label prob.", "another method has the title"),
        ("label_prob, mine", "mien", "Choose from: mine,"),
        ("label_prob, mine", "mine.py:score", "name it first"),
        ("title:", "prompt: gone, title:", "gone.j2"),
    ],
)
def test_a_bad_entry_is_refused_before_any_request(server, capsys, old, new, words):
    write()
    Path("mine.yaml").write_text(Path("mine.yaml").read_text().replace(old, new))
    assert main(["reproduce", "mine.yaml"]) == 2
    assert words in capsys.readouterr().err and not server.bodies


@pytest.mark.parametrize(
    ("code", "words"),
    [
        (FLAT.replace("LEVEL", "25"), "from 0 to 1, not 25"),
        (FLAT.replace("LEVEL", "'nan'"), "from 0 to 1, not nan"),
        ("def score(choices):\n    return 0.5", "must return an fgconf.Reply"),
        ("def score(choices):\n    return choices[99]", "line 2, in score"),
    ],
)
def test_a_faulty_function_is_named_and_loses_no_reply(server, code, words):
    write()
    Path("mine.py").write_text(code)
    with pytest.raises(InputError, match=words):
        confidences()
    write()
    assert confidences() == {0.25} and len(server.bodies) == 4


def test_paths_are_taken_from_the_study_and_then_from_the_working_folder(server):
    write(folder="sub")
    assert confidences("sub/mine.yaml") == {0.25}
    Path("mine.py").write_text(FLAT.replace("LEVEL", "0.5"))
    with pytest.warns(UserWarning, match="reads sub.mine.py, not"):
        assert confidences("sub/mine.yaml") == {0.25}
    Path("sub/mine.py").unlink()
    assert confidences("sub/mine.yaml") == {0.5}


def test_a_second_study_leaves_the_first_ones_titles(server):
    write("mine")
    first = fgconf.load_results("mine.yaml")
    Path("other.yaml").write_text(Path("mine.yaml").read_text().replace("Flat & simple", "Other"))
    second = fgconf.load_results("other.yaml")
    titles = [summaries.title(*next(results.by("method"))) for results in (first, second)]
    assert titles == ["Flat & simple", "Other"]


def test_only_methods_with_evidence_and_no_witness_join_the_tables_unasked(folder):
    write("aside, again, answer_mine, mine")
    assert study.load("mine.yaml").with_own("chain") == ["chain", "mine"]
    text = Path("mine.yaml").read_text().replace("samples: 3", "in_tables: true")
    Path("mine.yaml").write_text(text)
    assert study.load("mine.yaml").with_own() == ["mine", "again"]


@pytest.mark.parametrize("name", [name for name in NAMES if name.startswith("tables/")])
def test_an_own_method_stands_in_every_table_and_figure(server, monkeypatch, name):
    write(f"label_prob, mine, answer_mine, aside, again, {LADDERS}")
    figures = []

    def finish(figure, caption, *_):
        figure.supxlabel(caption)
        figures.append(figure)

    monkeypatch.setattr(plots, "finish", finish)
    run(name, study="mine.yaml", out="out")
    shown = [path.read_text(encoding="utf-8-sig") for path in Path("out").glob("*.csv")]
    shown += [" ".join(text.get_text() for text in each.findobj(plt.Text)) for each in figures]
    assert shown
    for text in shown:
        assert "Flat & simple" in text and "aside" not in text and "again" not in text
    if name in ("tables/figure_02", "tables/figure_04"):
        colours = {line.get_color() for axes in figures[0].axes for line in axes.lines}
        assert style.look("mine")["color"] in colours


@pytest.mark.slow
def test_reproduce_gives_a_paired_table_and_a_pdf_unasked(server, table):
    """By hand: all triples are right, so Label prob.'s 1 and 0.7 have an ECE of 0.15."""
    write("mine", "sub")
    Path("sub/mine.yaml").write_text(STUDY % "mine, plain")
    text = (
        Path("sub/mine.yaml").read_text().replace("  aside:", "  plain: {score: label_prob}\n  a:")
    )
    Path("sub/mine.yaml").write_text(text)
    assert main(["reproduce", "sub/mine.yaml", "--out", "out"]) == 0
    (gap,) = table("out/comparison_gaps.csv")
    assert (gap["Run"], gap["Baseline"]) == ("plain", "Flat & simple")
    assert float(gap["ECE"]) == pytest.approx(0.15 - 0.75)
    assert r"Flat \& simple" in Path("out/comparison_gaps.tex").read_text()
    assert Path("out/comparison_gaps.pdf").read_bytes().startswith(b"%PDF")


def test_two_models_are_paired_on_the_questions_that_they_share(server, table):
    write()
    text = Path("mine.yaml").read_text()
    other = "}, {model: n, dataset: d, methods: label_prob, size: 3}]\n"
    Path("mine.yaml").write_text(text.removesuffix("}]\n") + other)

    def reply(body, seed):
        is_right = body["model"] == "n" or question_of(body) in ("Where 0?", "Where 3?")
        return f"(Jaws, director, Spielberg)\nAnswer: {'Cincinnati' if is_right else 'Phoenix'}"

    server.reply = reply
    runs = [[model, "d", "label_prob"] for model in "mn"]
    run("experiments/comparison", study="mine.yaml", runs=runs, suffix="models", out="out")
    rows = table("out/comparison_models.csv")
    assert [(row["Questions"], row["Left out"]) for row in rows] == [("3", "1"), ("3", "0")]
    (gap,) = table("out/comparison_models_gaps.csv")
    assert (gap["Run"], float(gap["Answer acc"])) == ("n", pytest.approx(2 / 3, abs=1e-5))


@pytest.mark.parametrize(("asked", "is_shared"), [("どこですか？", True), ("Who?", False)])
def test_an_id_is_shared_by_a_translation_and_not_by_another_question(
    server, capsys, asked, is_shared
):
    runs = [["m", "d", "label_prob"], ["m", "other.csv", "label_prob"]]
    write(more=f"notebooks: [experiments/comparison: {{runs: {runs}}}]")
    Path("other.csv").write_text(f"question\n{asked}\n", encoding="utf-8")
    assert main(["reproduce", "mine.yaml", "--dry-run"]) == 0
    said = capsys.readouterr().out
    assert ("lacks 50 replies" in said) == ("would fail" not in said) == is_shared
    if is_shared:
        assert "on 1 questions" in run("experiments/comparison", study="mine.yaml", runs=runs)
    else:
        with pytest.raises(InputError, match="questions that all of its `runs` share"):
            run("experiments/comparison", study="mine.yaml", runs=runs)


def test_no_comparison_replaces_the_files_of_another(folder):
    def names(listed):
        write(more=f"notebooks: [{listed}]")
        found = jobs(study.load("mine.yaml"), Path("mine.yaml"), Path())
        return [job.parameters.get("suffix") for job in found if "comparison" in job.notebook]

    assert names("experiments/comparison") == [None]
    assert names("experiments/comparison: {suffix: a}") == ["a", None]
    with pytest.raises(InputError, match="a `suffix` of its own"):
        names("experiments/comparison, experiments/comparison: {baseline: mine}")
