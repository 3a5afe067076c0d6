"""A result table: shown in a notebook, and saved as CSV, Markdown and LaTeX."""

import html
import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

import pandas as pd

from fgconf.core import files
from fgconf.errors import InputError
from fgconf.metrics.intervals import Estimate

COUNTS = ["Failed", "Incomplete", "Unparsed", "Cut off", "Unjudged"]
_LATEX = {character: rf"\{character}" for character in "&%$#_{}"} | {
    "\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}",
    "<": "$<$", ">": "$>$", "|": "$|$", "−": "$-$", "–": "--", "≥": r"$\geq$", "≤": r"$\leq$",
    "α": r"$\alpha$", "δ": r"$\delta$", "§": r"\S{}", "×": r"$\times$", "\n": " ",
    "[": "{[}", "]": "{]}",
}  # fmt: skip


class Table:
    """Rows of cells. An Estimate shows with its interval, and its note joins the row's `Notes`."""

    def __init__(
        self, rows: Iterable[Mapping[str, Any]], caption: str = "", columns: Sequence[str] = ()
    ) -> None:
        self.rows = [dict(row) for row in rows]
        self.caption = caption
        names = columns or dict.fromkeys(name for row in self.rows for name in row)
        self.columns = [name for name in names if name != "Notes"]

    def frame(self) -> pd.DataFrame:
        """The numbers: a column with intervals becomes `X`, `X low` and `X high`."""
        columns: dict[str, Any] = {}
        for name in self.columns:
            cells = [row.get(name) for row in self.rows]
            if not any(isinstance(cell, Estimate) for cell in cells):
                columns[name] = pd.Series(cells, dtype=object).convert_dtypes()
                continue
            for part, heading in (
                ("value", name),
                ("low", f"{name} low"),
                ("high", f"{name} high"),
            ):
                numbers = pd.Series([getattr(cell, part, None) for cell in cells], dtype=float)
                if part == "value" or numbers.notna().any():
                    columns[heading] = numbers
        return pd.DataFrame(columns | self._notes())

    def shown(self) -> pd.DataFrame:
        """The text."""
        cells = {name: [_text(row.get(name)) for row in self.rows] for name in self.columns}
        return pd.DataFrame(cells | self._notes(), dtype=object)

    def save(self, folder: str | Path | None, name: str) -> "Table":
        """Write NAME.csv, NAME.md and NAME.tex; with no folder, nothing."""
        if not self.rows:
            raise InputError(f"{name} would be empty: the study lacks the runs that it compares.")
        if folder is not None:
            csv = files.spreadsheet_csv(self.frame())
            for suffix, text in (("csv", csv), ("md", self.markdown()), ("tex", self.latex())):
                files.write_text(Path(folder) / f"{name}.{suffix}", text)
        return self

    def markdown(self) -> str:
        header, *body = self._lines()
        lines = [header, ["---"] * len(header), *body]
        table = "".join(f"| {' | '.join(map(_as_markdown, line))} |\n" for line in lines)
        return f"{_as_markdown(self.caption)}\n\n{table}".lstrip()

    def latex(self) -> str:
        """Needs the booktabs and graphicx packages."""
        escape = str.maketrans(_LATEX)
        header, *body = (
            " & ".join(c.translate(escape) for c in line) + r" \\" for line in self._lines()
        )
        lines = [
            r"\begin{table*}",
            rf"\caption{{{self.caption.translate(escape)}}}",
            r"\resizebox{\textwidth}{!}{%",
            rf"\begin{{tabular}}{{{'l' * len(self._lines()[0])}}}",
            *(r"\toprule", header, r"\midrule", *body, r"\bottomrule"),
            r"\end{tabular}}",
            r"\end{table*}",
        ]
        return "\n".join(lines) + "\n"

    def _lines(self) -> list[list[str]]:
        shown = self.shown()
        return [list(shown.columns), *shown.to_numpy().tolist()]

    def _notes(self) -> dict[str, list[str]]:
        notes = []
        for row in self.rows:
            by_note: dict[str, list[str]] = {}
            for name in self.columns:
                if isinstance(cell := row.get(name), Estimate) and cell.note:
                    by_note.setdefault(cell.note, []).append(name)
            said = [f"{', '.join(names)}: {note}" for note, names in by_note.items()]
            notes.append("; ".join(filter(None, [*said, _text(row.get("Notes"))])))
        return {"Notes": notes} if any(notes) else {}

    def __repr__(self) -> str:
        return self.markdown()

    def _repr_html_(self) -> str:
        # The two classes stop JupyterLab from typesetting $...$ in a model's text.
        style = "tex2jax_ignore mathjax_ignore"
        header, *body = ([_as_html(cell) for cell in line] for line in self._lines())
        rows = "\n".join(f"<tr><td>{'</td><td>'.join(line)}</td></tr>" for line in body)
        return (
            f'<div class="{style}"><p>{html.escape(self.caption)}</p><table>\n'
            f"<thead><tr><th>{'</th><th>'.join(header)}</th></tr></thead>\n"
            f"<tbody>{rows}</tbody></table></div>"
        )


def _text(cell: Any) -> str:
    if isinstance(cell, Estimate):
        return f"{cell:.3f}"
    if cell is None or cell is pd.NA or cell != cell:  # NaN
        return ""
    return f"{cell:.3f}" if isinstance(cell, float) else str(cell)


def _as_markdown(text: str) -> str:
    # Brackets alone are harmless; a link or an image needs "](" or "][".
    return re.sub(r"[\\`*_|<>&$~]|(?<=\])[(\[]", r"\\\g<0>", " ".join(text.split()))


def _as_html(text: str) -> str:
    """An interval stays on one line, under its value."""
    if estimate := re.fullmatch(r"([-+]?[0-9.]+) (\[[-+0-9., ]+\])", text):
        return f"{estimate[1]}<br><small>{estimate[2].replace(' ', '&nbsp;')}</small>"
    return html.escape(text)
