"""Read a user's table, however it was saved, into rows of named cells. Text stays as typed."""

import sys
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from fgconf.core import display
from fgconf.core.errors import InputError
from fgconf.datasets.cells import typed
from fgconf.datasets.grids import HEADING_WITHIN, Grid, Wanted, read_grids


class Row(NamedTuple):
    place: str  # "questions.csv, line 4"
    cells: dict[str, Any]  # only the cells that are filled

    def text(self, name: str) -> str:
        if not isinstance(cell := self.cells.get(name), str):
            fault = "empty" if cell is None else "not text"
            raise InputError(f"{self.place}: `{name}` is {fault}.")
        return cell


class Table(NamedTuple):
    name: str
    headings: list[str]
    body: list[tuple[str, list[Any]]]  # each row is as wide as the heading, with None if empty
    cautions: list[str]  # what was left out

    def column(self, position: int) -> list[Any]:
        """Its filled cells."""
        return [cells[position] for _, cells in self.body if cells[position] is not None]

    def leave_out(self, reason: str, places: Sequence[str]) -> None:
        """No row goes in silence."""
        if places:
            more = f" and {len(places) - 5:,} more" if places[5:] else ""
            self.cautions.append(f"Left out, {reason}: {'; '.join(places[:5])}{more}.")

    def labelled(self, names: Sequence[str | None]) -> list[tuple[str, str | None]]:
        """Each heading with its name. A column without one counts if it holds anything."""
        pairs = enumerate(zip(self.headings, names, strict=True))
        return [(h or f"column {at + 1}", name) for at, (h, name) in pairs if h or self.column(at)]

    def rows(self, names: Sequence[str | None], advice: str = "") -> list[Row]:
        """Columns may share a name, as keys do that records spell differently, but not a row."""
        rows = []
        for at, cells in self.body:
            rows.append(row := Row(f"{self.name}, {at}", {}))
            for name, cell in zip(names, cells, strict=True):
                if name in row.cells and cell is not None:
                    both = listed(h for h, other in self.labelled(names) if other == name)
                    problem = f"{self.name} has two columns that both mean `{name}`: {both}."
                    raise InputError(f"{problem} Keep one. {advice.format(name)}".strip())
                if name and cell is not None:
                    row.cells[name] = cell
        self.leave_out("with no cell that is read", [row.place for row in rows if not row.cells])
        if not (rows := [row for row in rows if row.cells]):
            raise InputError(f"{self.name} is empty below its heading.")
        return rows


def read_rows(
    source: Any, recognize: Callable[[str], str | None], required: str, encoding: str | None
) -> list[Row]:
    """The cells of the columns that `recognize` names."""
    wanted = Wanted(recognize, required)
    table = read_table(source, wanted, encoding)
    rows = table.rows([*map(wanted.name, table.headings)])
    say(table.cautions)
    return rows


def read_table(source: Any, wanted: Wanted, encoding: str | None, advice: str = "") -> Table:
    """Of a file, a DataFrame or a list. The heading is the first of the rows that rank highest."""
    held = "the DataFrame" if hasattr(source, "columns") else "the list"
    name = str(source) if isinstance(source, str | Path) else held
    sheets = read_grids(source, wanted, encoding)
    found = {title: _at_heading(grid, wanted) for title, grid in sheets.items()}
    if not (filled := [title for title in found if found[title][1]]):
        raise InputError(f"{name} is empty.")
    title = max(filled, key=lambda title: wanted.rank(found[title][1][0][1])[1:])
    above, ((_, heading), *body) = found[title]
    # A lone `Questions` over a wider row is a title, and that row is the heading.
    is_title = heading[0] and not any(heading[1:]) and body and sum(map(bool, body[0][1])) > 1
    if is_title or wanted.required not in map(wanted.name, heading):
        shown = listed(body[0][1] if is_title else heading)
        problem = f"{name} has no `{wanted.required}` column. Its headings seem to be: {shown}."
        raise InputError(f"{problem} {advice.format(wanted.required)}".strip())
    table, repeats = Table(name, [str(cell or "") for cell in heading], [], []), []
    for at, cells in body:
        if any(cells[len(heading) :]):
            problem = f"{name}, {at} has more cells than the heading."
            raise InputError(f"{problem} Quote any cell that holds the separator.")
        cells = [*cells, *[None] * len(heading)][: len(heading)]
        if _repeats(cells, heading, wanted, f"{name}, {at}"):
            repeats.append(f"{name}, {at}")
        else:
            table.body.append((at, cells))
    table.leave_out("above the heading", [f"{name}, {at} ({listed(row)})" for at, row in above])
    table.leave_out("as a heading again", repeats)
    others = [f"`{other}`" for other in sheets if other != title]
    table.leave_out(f"as only the sheet `{title}` is read", others)
    return table


def listed(headings: Iterable[Any]) -> str:
    return ", ".join(f"`{str(heading)[:60]}`" for heading in headings if heading)


def say(lines: Iterable[str]) -> None:
    for line in lines:
        print(display.printable(line), file=sys.stderr)


def _at_heading(grid: Grid, wanted: Wanted) -> tuple[Grid, Grid]:
    """The filled rows above the heading, and those from it on."""
    rows: Grid = [(at, [*map(typed, cells)]) for at, cells in grid]
    rows = [(at, cells) for at, cells in rows if any(cells)]
    ranks = [wanted.rank(cells) for _, cells in rows[:HEADING_WITHIN]]
    position = ranks.index(max(ranks)) if rows else 0
    return rows[:position], rows[position:]


def _repeats(cells: Sequence[Any], heading: Sequence[Any], wanted: Wanted, place: str) -> bool:
    """Files that were joined have a heading each."""
    if not all(wanted.name(cell) or cell in heading for cell in cells if cell):
        return False
    names, first = ([str(wanted.name(c) or c) for c in row] for row in (cells, heading))
    if names != first and sorted(names) == sorted(first) and wanted.rank(cells)[0]:
        raise InputError(f"{place} repeats the heading in another order. Align the columns.")
    return names == first
