"""The scoreboard's gaps as they were once looked up."""

from fgconf.analysis.reported import span, table


def gap(number: int, column: str, first: str, second: str) -> str:
    """The range of one method's figure minus another's, over the paper's models and datasets."""
    rows = table(number).assign(all=0)
    runs = [name for name in ("dataset", "model", "all") if name in rows]
    wide = rows.pivot_table(index=runs, columns="method", values=column)
    return span(wide[first] - wide[second])
