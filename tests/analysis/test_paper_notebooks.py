"""The notebooks of the paper's tables and figures, on studies that are small or lack gold."""

import csv
import re
from pathlib import Path

import matplotlib.pyplot as plt
import nbformat
import pytest
from fake_endpoint import question_of

from fgconf.core.errors import InputError

TABLES = Path(__file__).resolve().parents[2] / "notebooks" / "tables"
NAMES = sorted(path.stem for path in TABLES.glob("*.ipynb"))
STUDY = """
models: {m: {name: m}}
datasets: {d: {source: q.csv}}
runs: [{model: m, dataset: d, methods: [%s]}]
"""
METHODS = (
    "label_prob, chain, verb_1s, answer_label_prob, answer_verb_1s, no_confidence, verb_answer, "
    "verb_2s, independent"
)


@pytest.fixture
def run(server, capsys):
    """Give what the last cell printed. With `twice`, repeat each cell, as a person might."""
    plt.switch_backend("agg")

    def run_cells(name, twice=False, **given):
        names, parameters = {}, {}
        for cell in nbformat.read(TABLES / f"{name}.ipynb", 4).cells:
            if cell.cell_type != "code":
                continue
            exec(cell.source, names)
            if "parameters" in cell.metadata.get("tags", ()):
                assert {"model", "dataset", "max_replies"} <= names.keys()
                names |= {"study": "mine.yaml", "out": "out", **given}
                parameters = {k: v for k, v in names.items() if k != "__builtins__"}
                continue
            once = capsys.readouterr().out, sizes(names)
            if twice:
                exec(cell.source, names)
                assert (capsys.readouterr().out, sizes(names)) == once
        assert {name: names[name] for name in parameters} == parameters
        return once[0]

    yield run_cells
    plt.close("all")


def sizes(names):
    return {name: len(value) for name, value in names.items() if isinstance(value, list | dict)}


@pytest.mark.filterwarnings("error::RuntimeWarning", "error::UserWarning")
@pytest.mark.parametrize("gold", ["", "Cincinnati"], ids=["no gold", "answers only"])
@pytest.mark.parametrize("name", NAMES)
def test_a_takeaway_claims_nothing_without_gold(run, name, gold):
    Path("mine.yaml").write_text(STUDY % METHODS)
    Path("q.csv").write_text(f"question,answer\nWhere?,{gold}\nAnd then?,{gold}\n")
    said = run(name, twice=bool(gold))
    assert said.strip()
    assert not re.search(r"\b(nan|None|undefined|beats|trails|holds|likely|0 of)\b|: \.", said)


@pytest.fixture
def labelled(server):
    """Four right answers. Of each one's triples (P, Q, R), those of a doubted kind are unsteady."""
    doubted = {"a": "P", "b": "PQ", "c": "Q", "d": ""}
    labels = {"a": "false gold gold", "b": "false gold gold", "c": "offchain gold gold"}

    def reply(body, seed):
        unsteady = doubted[question_of(body)[0]] if seed % 10 < 4 else ""
        lines = [f"({s}, is, {f'v{seed}' if s in unsteady else 'w'})" for s in "PQR"]
        return "\n".join([*lines, "Answer: x"])

    server.reply = reply
    Path("q.csv").write_text("id,question,answer\n" + "".join(f"{q},{q}?,x\n" for q in doubted))
    rows = [
        f"{q},{subject},is,w,{label}\n"
        for q in doubted
        for subject, label in zip("PQR", labels.get(q, "gold gold gold").split(), strict=True)
    ]
    Path("labels.csv").write_text("id,subject,relation,object,label\n" + "".join(rows))
    Path("mine.yaml").write_text(STUDY % "label_prob" + "judge: labels\nlabels: labels.csv")


def test_table_2_scores_both_targets_and_shares_ties(run, labelled, table):
    run("table_02")
    areas = table("out/table_02.csv")
    assert [(row["Target"], float(row["Evidence"])) for row in areas] == [
        ("spurious", 1),
        ("false fact", 0.75),
    ]
    assert "under 15 cases: sound (1), spurious (3)" in areas[0]["Notes"]
    columns = ("Weakest is faulty", "Chance", "Answers")
    assert [[float(row[c]) for c in columns] for row in table("out/table_02_weakest.csv")] == [
        pytest.approx([(1 + 0.5 + 0) / 3, 1 / 3, 3], abs=1e-5),
        pytest.approx([(1 + 0.5) / 2, 1 / 3, 2], abs=1e-5),
    ]


def test_figure_5_has_both_targets(run, labelled, table):
    run("figure_05")
    weakest = [row for row in table("out/figure_05.csv") if row["Score"] == "Weakest triple"]
    assert [float(row["ROC"]) for row in weakest] == [1, 0.75]


def test_a_wrong_id_lists_the_right_ones(run, labelled):
    with pytest.raises(InputError, match=r"No question 'z'\. Choose from: a, b, c, d"):
        run("figure_01", question_id="z")


@pytest.mark.parametrize(
    ("japanese", "verdict"), [("like English", "holds"), ("reversed", "contradicted")]
)
def test_a_claim_across_languages_must_hold_in_each(run, server, table, japanese, verdict):
    def reply(body, seed):
        question = question_of(body) or body["messages"][-1]["content"]
        is_wrong = int(re.search(r"\d+", question)[0]) % 2
        is_doubted = is_wrong != (japanese == "reversed" and not question.isascii())
        value = f"v{seed}" if is_doubted and seed % 10 < 4 else "lily" if is_wrong else "rose"
        return f"(Oz, flower, {value})\nAnswer: x"

    server.reply = reply
    for name, text in (("en", "Number {}?"), ("ja", "{}番はどれですか？")):
        with Path(f"{name}.csv").open("w", encoding="utf-8", newline="") as file:
            rows = [(text.format(n), "x", "(Oz, flower, rose)") for n in range(20)]
            csv.writer(file).writerows([("question", "answer", "evidence"), *rows])
    Path("mine.yaml").write_text(
        "models: {m: {name: m}}\ndatasets: {ja: {source: ja.csv}, en: {source: en.csv}}\n"
        "runs: [{model: m, dataset: [ja, en], methods: label_prob}]"
    )
    run("scoreboard")
    verdicts = {row["Claim"]: row["Verdict"] for row in table("out/scoreboard.csv")}
    claim = "In both languages: Label prob.: evidence beats the {} in ROC-AUC"
    assert (verdicts[claim.format("answer")], verdicts[claim.format("chain")]) == (
        verdict,
        "not run",
    )
