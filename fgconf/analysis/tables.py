"""A result table: shown in a notebook, and saved as CSV, Markdown and LaTeX."""

import html
import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

import pandas as pd

from fgconf.analysis import latex
from fgconf.core import files
from fgconf.core.errors import InputError
from fgconf.metrics.intervals import Estimate

COUNTS = ["Failed", "Incomplete", "Unparsed", "Cut off", "Unjudged"]
_SIGNATURE = "% Written by fgconf. Needs the booktabs and graphicx packages."


class Table:
    """Rows of cells. An Estimate shows with its interval, and its note joins the row's `Notes`.

    Rows compete for LaTeX's bold when their texts differ only in the columns of `compare`. The
    columns of each group in `rivals` compete within their row instead.
    """

    def __init__(
        self,
        rows: Iterable[Mapping[str, Any]],
        caption: str = "",
        columns: Sequence[str] = (),
        compare: Sequence[str] = ("Method", "Step", "Score", "Calibration"),
        rivals: Sequence[Sequence[str]] = (),
    ) -> None:
        self.rows = [dict(row) for row in rows]
        self.caption, self.compare, self.rivals = caption, compare, rivals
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
            for part in ("value", "low", "high"):
                numbers = pd.Series([getattr(cell, part, None) for cell in cells], dtype=float)
                if part == "value" or numbers.notna().any():
                    columns[name if part == "value" else f"{name} {part}"] = numbers
        return pd.DataFrame(columns | self._notes())

    def shown(self) -> dict[str, list[str]]:
        """The text, by column."""
        cells = {name: [_text(row.get(name)) for row in self.rows] for name in self.columns}
        return cells | self._notes()

    def save(self, folder: str | Path | None, name: str) -> "Table":
        """Write NAME.csv, NAME.md and NAME.tex; with no folder, nothing."""
        if not self.rows:
            raise InputError(f"{name} would be empty: the study lacks the runs that it compares.")
        if folder is not None:
            csv = files.spreadsheet_csv(self.frame())
            for suffix, text in (("csv", csv), ("md", self.markdown()), ("tex", self.latex(name))):
                files.write_text(Path(folder) / f"{name}.{suffix}", text)
        return self

    def markdown(self) -> str:
        header, *body = self._lines()
        lines = [header, ["---"] * len(header), *body]
        table = "".join(f"| {' | '.join(map(_as_markdown, line))} |\n" for line in lines)
        return f"{_as_markdown(self.caption)}\n\n{table}".lstrip()

    def latex(self, name: str = "") -> str:
        """Labelled tab:NAME, with the best values in bold. Needs booktabs and graphicx."""
        best = self.best()
        # LaTeX gives it a number of its own, and the paper's would mislead.
        caption = re.sub(r"^Figure \d+", "The figure", re.sub(r"^Table \d+\. *", "", self.caption))
        caption += " Bold marks the best comparable value, not significance." * bool(best)
        return f"{_SIGNATURE}\n{latex.table(self.shown(), best, caption.strip(), name)}"

    def best(self) -> set[tuple[int, str]]:
        """The row and column of each value that leads its rivals, as rounded. Ties share the lead.

        A value with a note, or on fewer questions than a rival, takes no part.
        """
        contests: dict[object, list[tuple[int, float, tuple[int, str]]]] = {}
        settings = [c for c in self.columns if c not in self.compare and not c.startswith("Paper")]
        for number, row in enumerate(self.rows):
            setting = [
                row.get(c) for c in settings if isinstance(row.get(c), str) or c == "Replies"
            ]
            for name in self.columns:
                cell = row.get(name)
                if not isinstance(cell, Estimate) or cell.note or cell.signed or not cell.better:
                    continue
                group = next((tuple(each) for each in self.rivals if name in each), None)
                is_across = not group and row.keys() & self.compare
                contest = (name, *setting) if is_across else (number, group or name)
                size, merit = row.get("Questions") or 0, cell.better * round(cell.value, 3)
                contests.setdefault(contest, []).append((size, merit, (number, name)))
        best: set[tuple[int, str]] = set()
        for entries in contests.values():
            merits = {place: merit for size, merit, place in entries if size == max(entries)[0]}
            if (top := max(merits.values())) > min(merits.values()):
                best |= {place for place, merit in merits.items() if merit == top}
        return best

    def _lines(self) -> list[list[str]]:
        shown = self.shown()
        return [list(shown), *map(list, zip(*shown.values(), strict=True))]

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
