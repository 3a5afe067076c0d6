"""A result table in its formats."""

from pathlib import Path

import pytest

from fgconf.analysis.tables import Table
from fgconf.core.errors import InputError
from fgconf.metrics.intervals import Estimate


def test_a_table_keeps_text_as_text_in_every_format(folder):
    rows = [
        {"Model": "=a|b_<i>$", "ROC": Estimate(0.5, 0.25, 0.75)},
        {"Model": "n", "ROC": Estimate(note="no case")},
    ]
    table = Table(rows, "100%").save(".", "t")
    assert Path("t.csv").read_text(encoding="utf-8-sig").splitlines() == [
        "Model,ROC,ROC low,ROC high,Notes", "'=a|b_<i>$,0.5,0.25,0.75,", "n,,,,ROC: no case",
    ]  # fmt: skip
    assert r"| =a\|b\_\<i\>\$ | 0.500 [0.250, 0.750] |" in Path("t.md").read_text()
    assert r"=a$|$b\_$<$i$>$\$ & 0.500" in Path("t.tex").read_text()
    assert "<i>" not in table._repr_html_()


def test_an_empty_table_is_an_error_and_no_file(folder):
    with pytest.raises(InputError, match="table_03 would be empty"):
        Table([], "Table 3.").save(".", "table_03")
    assert not list(folder.glob("table_03.*"))


def test_a_rows_own_note_joins_those_of_its_estimates():
    rows = [{"Notes": "small", "ROC": Estimate(note="no case")}, {"Notes": "no labels"}, {"n": 1}]
    shown = Table(rows).shown()
    assert list(shown) == ["ROC", "n", "Notes"]
    assert shown["Notes"] == ["ROC: no case; small", "no labels", ""]
