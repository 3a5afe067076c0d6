"""The figures that Ishii, Inoue, Suzuki and Sekine report, to stand beside ours as theirs."""

import pandas as pd

from fgconf.core import resources


def table(number: int) -> pd.DataFrame:
    """Tables 3 and 8 to 15. Table 1 is a part of Table 8, and Table 2 a part of Table 9."""
    return pd.read_csv(resources.find("data", "paper", f"table_{number:02}.csv"), encoding="utf-8")


def span(values: "pd.Series[float]") -> str:
    """The range over the paper's models: "0.096 to 0.190"."""
    ends = [] if values.dropna().empty else [f"{values.min():.3f}", f"{values.max():.3f}"]
    return " to ".join(dict.fromkeys(ends))


def beside(number: int, *columns: str, **where: str) -> dict[str, str]:
    """Cells such as {"Paper's ECE": "0.096 to 0.190"}, over the rows that fit `where`."""
    rows = table(number)
    for column, value in where.items():
        rows = rows[rows[column] == value]
    return {f"Paper's {column}": span(rows[column]) for column in columns}
