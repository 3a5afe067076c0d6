"""Read a user's table, however it was saved, into rows of named cells. Text stays as typed."""

import csv
import datetime
import io
import re
import sys
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from fgconf.core import display
from fgconf.core.errors import InputError
from fgconf.core.files import MAX_BYTES, read_text
from fgconf.datasets import binary_tables, json_records

_HEADER_WITHIN = 30  # rows from the top, blank ones aside
_SEPARATORS = ",;\t|"

Grid = list[tuple[str, Sequence[Any]]]  # where each row is, and its cells
# Maps a heading (lower case, without spaces) to the name of the column it stands for, if any.
Recognize = Callable[[str], str | None]


class Row(NamedTuple):
    place: str  # "questions.csv, line 4"
    cells: dict[str, Any]  # only the cells that are filled


class Table(NamedTuple):
    name: str
    headings: list[str]
    body: Grid
    cautions: list[str]  # what was left out

    def column(self, position: int) -> list[Any]:
        """Its filled cells."""
        return [c for _, cells in self.body for c in cells[position : position + 1] if _filled(c)]

    def labelled(self, names: Sequence[str | None]) -> list[tuple[str, str | None]]:
        """Each heading with its name. A column without one counts if it holds anything."""
        used = {at for _, cells in self.body for at, cell in enumerate(cells) if _filled(cell)}
        pairs = enumerate(zip(self.headings, names, strict=True))
        return [(h or f"column {at + 1}", name) for at, (h, name) in pairs if h or at in used]

    def rows(self, names: Sequence[str | None], advice: str = "") -> list[Row]:
        """Columns may share a name, as keys do that records spell differently, but not a row."""
        rows = []
        for at, cells in self.body:
            row = Row(f"{self.name}, {at}", {})
            if isinstance(cells, _Malformed):
                raise InputError(f"{row.place}: a quotation mark is out of place or never closed.")
            if any(map(_filled, cells[len(names) :])):
                raise InputError(
                    f"{row.place} has more cells than the heading. "
                    "Quote any cell that holds the separator."
                )
            for name, cell in zip(names, cells, strict=False):
                if name and _filled(cell):
                    if name in row.cells:
                        both = listed(h for i, h in enumerate(self.headings) if names[i] == name)
                        raise InputError(
                            f"{self.name} has two columns that both mean `{name}`: {both}. "
                            f"Keep one. {advice.format(name)}".strip()
                        )
                    row.cells[name] = _typed(cell)
            rows.append(row)
        if not (rows := [row for row in rows if row.cells]):
            raise InputError(f"{self.name} is empty below its heading.")
        return rows


def read_rows(source: Any, recognize: Recognize, required: str, encoding: str | None) -> list[Row]:
    """From a DataFrame, or a CSV, TSV, xlsx, Parquet, JSON, JSON Lines or one-value-a-line file."""
    table = read_table(source, recognize, required, encoding)
    say(table.cautions)
    return table.rows([recognize(plain(heading)) for heading in table.headings])


def read_table(
    source: Any, recognize: Recognize, required: str, encoding: str | None, advice: str = ""
) -> Table:
    def name_of(heading: Any) -> str | None:
        return recognize(plain(heading)) if isinstance(heading, str | int) else None

    hidden: list[str] = []
    sheets: dict[str, Grid]
    if hasattr(source, "columns"):
        name = "the DataFrame"
        cells = source.astype(object).to_numpy(copy=True)
        cells[source.isna().to_numpy(dtype=bool)] = None
        sheets = {"": [("heading", list(source.columns)), *_numbered("row", cells.tolist())]}
    elif (path := Path(name := str(source))).suffix.lower() in (".xlsx", ".xlsm"):
        sheets, hidden = binary_tables.workbook(path)
    else:
        sheets = {"": _grid(path, name_of, required, encoding)}
    sheets = {title: rows for title, grid in sheets.items() if (rows := list(_in_use(grid)))}
    if not sheets:
        raise InputError(f"{name} is empty.")

    found = {title: _heading(grid, name_of, required) for title, grid in sheets.items()}
    title = max(found, key=lambda title: (found[title].has_required, found[title].known))
    position = found[title].position if found[title].known else 0
    (_, heading), *body = sheets[title][position:]
    # A lone `Questions` over a wider row is a title, and that row is the heading.
    is_lone = _filled(heading[0]) and not any(map(_filled, heading[1:]))
    is_title = is_lone and body and sum(map(_filled, body[0][1])) > 1
    if is_title or not found[title].has_required:
        shown = listed(body[0][1] if is_title else heading)
        shown += f", under the title `{heading[0]}`" if is_title else ""
        raise InputError(
            f"{name} has no `{required}` column. Its headings seem to be: {shown}. "
            f"{advice.format(required)}".strip()
        )
    headings = [str(cell).strip() if _filled(cell) else "" for cell in heading]
    if title:  # in a workbook, cells beyond the heading are no sign of a stray separator
        headings += [""] * (max((len(cells) for _, cells in body), default=0) - len(headings))
    others = [other for other in (*sheets, *hidden) if other != title]
    left_out = f"Of {name}, only the sheet `{title}` was read. Left out: {listed(others)}."
    return Table(name, headings, body, [left_out] if others else [])


def plain(heading: Any) -> str:
    """A heading without its case, spaces and punctuation, unless that is all there is to it."""
    text = unicodedata.normalize("NFKC", str(heading)).casefold()
    return re.sub(r"[\W_]+", "", text) or text.strip()


def listed(headings: Iterable[Any]) -> str:
    return ", ".join(f"`{str(heading)[:60]}`" for heading in headings if _filled(heading))


def say(lines: Iterable[str]) -> None:
    for line in lines:
        print(display.printable(line), file=sys.stderr)


class _Heading(NamedTuple):
    """The heading is the row that names the most columns."""

    known: int = 0
    has_required: bool = False
    width: int = 0
    position: int = 0


def _heading(grid: Grid, name_of: Recognize, required: str) -> _Heading:
    best, best_names = _Heading(), None
    for position, (_, cells) in enumerate(grid[:_HEADER_WITHIN]):
        names = [*map(name_of, cells)]
        row = _Heading(len({*filter(None, names)}), required in names, sum(map(_filled, cells)))
        # Of equals, the later is a heading under a title, unless another column holds the word.
        is_data = row[:2] == best[:2] and best.width > 1 and names != best_names
        if row[:2] >= best[:2] and not is_data:
            best, best_names = row._replace(position=position), names
    return best


def _filled(cell: Any) -> bool:
    if isinstance(cell, str | float):
        return cell == cell and bool(str(cell).strip())  # NaN differs from itself
    return cell is not None


def _in_use(grid: Iterable[tuple[str, Any]]) -> Iterator[tuple[str, Any]]:
    return (row for row in grid if any(map(_filled, row[1])))


def _numbered(unit: str, rows: Iterable[Any]) -> list[tuple[str, Any]]:
    return [(f"{unit} {number}", row) for number, row in enumerate(rows, 1)]


def _typed(cell: Any) -> Any:
    """What the user saw in the cell: 7 and not 7.0, a date without midnight."""
    if hasattr(cell, "tolist"):
        cell = cell.tolist()
    if isinstance(cell, list | tuple | Mapping | bytes):
        return cell
    if isinstance(cell, float) and cell.is_integer():
        return str(int(cell))
    if isinstance(cell, datetime.datetime):
        return str(cell).removesuffix(" 00:00:00")
    return str(cell).replace("\xa0", " ").strip()  # text pasted from the web has no-break spaces


def _grid(path: Path, name_of: Recognize, required: str, encoding: str | None) -> Grid:
    suffix = path.suffix.lower()
    if suffix in (".parquet", ".pq"):
        headings, rows = binary_tables.parquet(path)
        return [("heading", headings), *_numbered("row", rows)]
    if suffix in (".xls", ".ods", ".numbers"):
        raise InputError(f"Cannot read {suffix} files. Save {path.name} as .xlsx or CSV.")
    text = read_text(path, encoding)
    if suffix in (".json", ".jsonl", ".ndjson"):
        records = json_records.read(path, text, required, lambda key: name_of(key) == required)
        keys = list(dict.fromkeys(key for _, record in records for key in record))
        return [("heading", keys), *((at, [*map(record.get, keys)]) for at, record in records)]
    csv.field_size_limit(max(csv.field_size_limit(), MAX_BYTES))
    lines = io.StringIO(text).readlines()
    found = {}
    for mark in _SEPARATORS:
        top = islice(_in_use(_separated(lines, mark)), _HEADER_WITHIN)
        found[mark] = _heading([row for row in top if len(row[1]) > 1], name_of, required)
    best = found[separator := max(found, key=lambda mark: found[mark][:3])]
    if best.has_required or (best.known and best.position == 0 and suffix != ".txt"):
        return list(_separated(lines, separator))
    # One column: a comma belongs to the text, whether or not the line is quoted.
    grid = list(_separated(lines, ","))
    if suffix != ".txt" and all(len(row) < 2 and type(row) is list for _, row in grid):
        return grid
    heading: Grid = [("heading", [required])] if suffix == ".txt" else []
    return heading + _numbered("line", [[_unquoted(line)] for line in text.split("\n")])


class _Malformed(list[str]):
    """A line that cannot be split. That matters only if its separator is the right one."""


def _separated(lines: list[str], separator: str) -> Iterator[tuple[str, Sequence[str]]]:
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    while True:
        start = reader.line_num
        place = f"line {start + 1}"
        try:
            yield place, next(reader)
        except StopIteration:
            return
        except csv.Error:
            # Quotes that pair up within the line were typed as text: "Jaws" was made by whom?
            is_text = reader.line_num == start + 1 and lines[start].count('"') % 2 == 0
            yield (
                place,
                [*map(_unquoted, lines[start].split(separator))] if is_text else _Malformed("?"),
            )


def _unquoted(line: str) -> str:
    quoted = re.fullmatch(r'\s*"((?:[^"]|"")*+)"\s*', line)
    return quoted[1].replace('""', '"') if quoted else line
