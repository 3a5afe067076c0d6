"""LaTeX tables and PDF figures."""

import re
import shutil
import subprocess
from dataclasses import replace
from pathlib import Path

import matplotlib_fontja
import pytest
from matplotlib.figure import Figure

from fgconf.analysis import latex, plots, style
from fgconf.analysis.tables import Table
from fgconf.metrics.intervals import Estimate

ENGINES = {
    "pdflatex": ["-halt-on-error", "-interaction=batchmode"],
    "xelatex": ["-halt-on-error", "-interaction=batchmode"],
    "xetex": ["-halt-on-error", "-interaction=batchmode", "-fmt=xelatex"],
    "tectonic": ["--keep-logs"],
}


def bold(rows, *arguments, **options):
    return re.findall(r"\\textbf\{(.*?)\}", Table(rows, *arguments, **options).latex())


def measure(value, better=1):
    value = Estimate(value) if isinstance(value, float) else value
    return value and replace(value, better=better)


def methods(column, *values, better=1, **shared):
    return [
        {**shared, "Method": f"m{n}", column: measure(value, better)}
        for n, value in enumerate(values)
    ]


def drawn():
    figure = Figure(figsize=(3, 2))
    figure.subplots().plot([0, 1], **style.look("mine"))
    return figure


@pytest.mark.parametrize(("better", "expected"), [(1, ["0.900"]), (-1, ["0.100"]), (0, [])])
def test_bold_follows_the_direction_of_the_measure(better, expected):
    assert bold(methods("Any name", Estimate(0.1, 0, 0.2), 0.9, 0.5, better=better)) == expected


def test_bold_ties_as_shown_and_needs_something_to_beat():
    assert bold(methods("ROC", 0.8001, 0.8004, 0.7)) == ["0.800", "0.800"]
    assert (
        bold(methods("ROC", 0.8, 0.8))
        == bold(methods("ROC", 0.8, Estimate(note="no case"), None))
        == []
    )


def test_bold_is_only_among_comparable_values():
    for setting in ("Model", "Dataset", "Target"):
        rows = methods("ROC", 0.6, 0.7, **{setting: "a"}) + methods("ROC", 0.9, **{setting: "b"})
        assert bold(rows) == ["0.700"]
    for count in ("Replies", "Questions"):
        rows = methods("ROC", 0.6, 0.7, **{count: 10}) + methods("ROC", 0.9, **{count: 3})
        assert bold(rows) == ["0.700"]
    assert bold(methods("ROC", 0.6, 0.7, Estimate(1.0, note="too few"))) == ["0.700"]
    models = [{"Model": "a", "Acc": measure(0.5)}, {"Model": "b", "Acc": measure(0.6)}]
    assert (bold(models), bold(models, compare=["Model"])) == ([], ["0.600"])


def test_columns_that_are_rivals_compete_within_a_row_and_never_with_the_papers():
    row = {"Answer": measure(0.5), "Evidence": measure(0.7), "Paper's Evidence": "0.900"}
    row |= {"ECE only": measure(0.2, -1), "ECE joint": measure(0.1, -1)}
    assert bold([row]) == []
    rivals = [("Answer", "Evidence"), ("ECE only", "ECE joint")]
    assert bold([row], rivals=rivals) == ["0.700", "0.100"]


def test_a_table_has_a_label_and_no_number_and_shrinks_only_if_wide(folder):
    Table(methods("ROC", 0.5), "Table 12. Answers.").save(".", "table_12")
    written = Path("table_12.tex").read_text()
    assert r"\caption{Answers.}\label{tab:table_12}" in written
    assert "resizebox" not in written
    assert "resizebox" in Table([{"Method": "a long name " * 9}]).latex()


def wide():
    counts = {"Model": "a model with a long name", "Failed": 0}
    rows = methods("ROC", Estimate(0.6, 0.5, 0.7), Estimate(0.8, 0.7, 0.9), **counts)
    rows.append({**counts, "Method": "m2", "ROC": Estimate(0.9, 0.1, 1, note="too few")})
    return Table(rows)


def test_a_minus_is_no_hyphen():
    made = latex.table({"SmolLM2-1.7B": ["-0.04 [-0.07, -0.01]"]}, (), "", "")
    assert "SmolLM2-1.7B" in made and "$-$0.04 {[}$-$0.07, $-$0.01{]}" in made


def test_a_wide_table_loses_nothing_and_moves_what_it_can_underneath():
    inside, _, under = wide().latex().partition(r"\end{tabular}")
    assert "In every row: Model a model with a long name; Failed 0. (1)~ROC: too few." in under
    assert r"m2~\textsuperscript{(1)} & 0.900 {[}0.100, 1.000{]}" in inside
    assert not re.search("resizebox|Failed|too few", inside)
    rows = [row | dict.fromkeys("ABC", replace(row["ROC"], better=0)) for row in wide().rows]
    stacked = (
        r"\textbf{0.800} & 0.800 & 0.800 & 0.800 \\" "\n" r" & {\scriptsize {[}0.700, 0.900{]}}"
    )
    assert stacked in Table(rows).latex()


def compiled(engines, tables, preamble=""):
    if not (engine := next(filter(shutil.which, engines), None)):
        pytest.skip(f"needs {' or '.join(engines)}")
    if engine == "xetex":  # a small TeX Live has the engine, but has not built LaTeX for it
        subprocess.run(
            [engine, "-ini", "-etex", "-interaction=batchmode", "xelatex.ini"], check=True
        )
    body = "\\clearpage\n".join(tables)
    Path("all.tex").write_text(
        rf"\documentclass{{article}}\usepackage{{booktabs,graphicx}}{preamble}"
        f"\\begin{{document}}\n{body}\\end{{document}}",
        encoding="utf-8",
    )
    status = subprocess.run([engine, *ENGINES[engine], "all.tex"], capture_output=True).returncode
    log = Path("all.log").read_text(encoding="utf-8", errors="replace")
    assert (status, re.findall("(?m)^(?:!|Overfull|Missing char|.*Float too large).*", log)) == (
        0,
        [],
    )
    assert f"({len(tables)} page" in log


@pytest.mark.release
def test_tall_wide_and_awkward_tables_compile_and_stay_on_the_page(folder):
    row = {"Notes": "ROC: too few to mean much"} | dict.fromkeys("ABCDEFGH", wide().rows[0]["ROC"])
    tables = [Table([row | {"Method": f"m{n}"} for n in range(rows)]).latex() for rows in (18, 36)]
    awkward = [{"Method": text, "ROC": 0.1 * n} for n, text in enumerate("[*&%$#_{}\\~^<|α≥÷√")]
    tables += [Table(awkward, "100% & more").latex("a b%"), wide().latex()]
    for letter in "0mMW":  # the widest of each that is not shrunk
        texts = (Table([{"A": letter * n, "B": letter}]).latex() for n in range(99, 0, -1))
        tables.append(next(text for text in texts if "resizebox" not in text))
    compiled(["pdflatex", "tectonic"], tables)


@pytest.mark.release
def test_japanese_tables_and_figures_compile(folder):
    shutil.copy(next(Path(matplotlib_fontja.__file__).parent.rglob("ipaexg.ttf")), ".")
    tables = [Table(methods("ROC", 0.5, 0.6, モデル="七人の侍"), "確信度の比較").latex("ja")]
    plots.finish(drawn(), "確信度", ".", "ja.pdf")
    font = r"\usepackage{fontspec}\setmainfont{ipaexg.ttf}[AutoFakeBold]"
    compiled(["xelatex", "xetex", "tectonic"], [*tables, r"\includegraphics{ja.pdf}"], font)


def test_a_pdf_embeds_truetype_fonts_and_is_the_same_each_time(folder, monkeypatch):
    for name, date in (("a.pdf", "0"), ("b.pdf", "1000000000")):
        monkeypatch.setenv("SOURCE_DATE_EPOCH", date)
        plots.finish(drawn(), "ROC 確信度", "out", name)
    assert sorted(path.name for path in Path("out").iterdir()) == ["a.pdf", "b.pdf"]
    pdf = Path("out/a.pdf").read_bytes()
    assert pdf == Path("out/b.pdf").read_bytes()
    assert (pdf.count(b"/FontFile2"), b"IPAexGothic" in pdf, b"/Type3" in pdf) == (2, True, False)


def test_a_pdf_leaves_its_number_to_the_paper_that_prints_it(folder):
    plots.finish(figure := drawn(), "Figure 2. Triples.", "numbered", "a_v1.2")
    plots.finish(drawn(), "Triples.", "plain", "a_v1.2")
    numbered, plain = (sorted(Path(name).iterdir()) for name in ("numbered", "plain"))
    assert [path.name for path in numbered] == ["a_v1.2.pdf", "a_v1.2.png"]
    assert [a.read_bytes() == b.read_bytes() for a, b in zip(numbered, plain, strict=True)] == [
        True,
        False,
    ]
    assert figure.get_supxlabel() == "Figure 2. Triples."


def test_a_users_method_has_a_lasting_look_that_no_listed_series_has():
    listed = [look for name, look in style._LOOKS.items() if name != "recheck"]
    colors, markers = map(set, zip(*listed, strict=True))
    for name in ("recheck", *(f"mine_{n}" for n in range(50))):
        assert style.look(name)["color"] not in colors
        assert style.look(name)["marker"] not in markers
    assert style.look("mine") == {"color": "#999933", "marker": (6, 1, 0)} != style.look("yours")


def test_a_series_is_labelled_by_its_methods_title():
    names = ["mine", "label_prob", "myFile.py:score", "evidence", "platt"]
    labels = (plots.label(name, {"mine": "my k-NN"}) for name in names)
    assert [*labels] == ["my k-NN", "Label prob.", "myFile.py:score", "Weakest triple", "Platt"]
