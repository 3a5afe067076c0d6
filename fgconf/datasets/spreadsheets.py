"""Read a user's table, however it was saved, into rows of named cells. Text stays as typed."""

import csv
import datetime
import io
import re
import unicodedata
import zipfile
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from fgconf.core.files import parse_json, read_text
from fgconf.errors import InputError

_HEADER_WITHIN = 30  # rows from the top, blank ones aside
_SEPARATORS = ",;\t|"

Grid = list[tuple[str, Sequence[Any]]]  # where each row is, and its cells
# Maps a heading (lower case, without spaces) to the name of the column it stands for, if any.
Recognize = Callable[[str], str | None]


class Row(NamedTuple):
    place: str  # "questions.csv, line 4"
    cells: dict[str, Any]  # only the cells that are filled


def read_rows(source: Any, recognize: Recognize, required: str, encoding: str | None) -> list[Row]:
    """From a DataFrame, or a CSV, TSV, xlsx, JSON, JSON Lines or one-value-a-line text file."""

    def name_of(heading: Any) -> str | None:
        plain = unicodedata.normalize("NFKC", str(heading)).casefold()
        return recognize(re.sub(r"[\W_]+", "", plain))

    if hasattr(source, "columns"):
        name = "the DataFrame"
        cells = source.astype(object).where(source.notna(), None).to_numpy().tolist()
        grids = [[("heading", list(source.columns)), *_numbered("row", cells)]]
    else:
        name, grids = str(source), _grids(Path(source), name_of, required, encoding)
    grids = [[row for row in grid if any(map(_filled, row[1]))] for grid in grids]
    if not any(grids):
        raise InputError(f"{name} is empty.")

    # The heading is the row that names the most columns, under whichever separator or sheet.
    headings = [
        (len({*filter(None, names)}), len(names), -number, position, names)
        for number, grid in enumerate(grids)
        for position, (_, cells) in enumerate(grid[:_HEADER_WITHIN])
        if required in (names := [name_of(cell) for cell in cells])
    ]
    if not headings:
        first = ", ".join(str(cell) for cell in next(filter(None, grids))[0][1])[:100]
        raise InputError(f"{name} has no `{required}` column. Its first row is: {first}")
    *_, number, position, names = max(headings, key=lambda heading: heading[:4])
    if twice := [column for column in names if column and names.count(column) > 1]:
        raise InputError(f"{name} has two columns that both mean `{twice[0]}`. Keep one.")
    body = grids[-number][position + 1 :]
    rows = [_row(f"{name}, {place}", names, cells) for place, cells in body]
    if not (rows := [row for row in rows if row.cells]):
        raise InputError(f"{name} is empty below its heading.")
    return rows


def _filled(cell: Any) -> bool:
    return cell is not None and bool(str(cell).strip())


def _numbered(unit: str, rows: Sequence[Any]) -> list[tuple[str, Any]]:
    return [(f"{unit} {number}", row) for number, row in enumerate(rows, 1)]


def _row(place: str, names: Sequence[str | None], cells: Sequence[Any]) -> Row:
    if isinstance(cells, _Malformed):
        raise InputError(f"{place}: a quotation mark is out of place or never closed.")
    if any(map(_filled, cells[len(names) :])):
        raise InputError(
            f"{place} has more cells than the heading. Quote any cell that holds the separator."
        )
    pairs = zip(names, cells, strict=False)
    return Row(place, {name: _typed(cell) for name, cell in pairs if name and _filled(cell)})


def _typed(cell: Any) -> Any:
    """What the user saw in the cell: 7 and not 7.0, a date without midnight."""
    if hasattr(cell, "tolist"):
        cell = cell.tolist()
    if isinstance(cell, list | tuple | Mapping):
        return cell
    if isinstance(cell, float) and cell.is_integer():
        return str(int(cell))
    if isinstance(cell, datetime.datetime):
        return str(cell).removesuffix(" 00:00:00")
    return str(cell).replace("\xa0", " ").strip()  # text pasted from the web has no-break spaces


def _grids(path: Path, name_of: Recognize, required: str, encoding: str | None) -> list[Grid]:
    suffix = path.suffix.lower()
    if suffix in (".xlsx", ".xlsm"):
        return _sheets(path)
    if suffix in (".xls", ".ods", ".numbers", ".parquet"):
        raise InputError(f"Cannot read {suffix} files. Save {path.name} as .xlsx or CSV.")
    text = read_text(path, encoding)
    if suffix in (".json", ".jsonl", ".ndjson"):
        return [_as_grid(_json_items(path, text, required, name_of), required, name_of)]
    grids = [list(_separated(text, separator)) for separator in _SEPARATORS]
    heads = [cells for grid in grids for _, cells in grid[:_HEADER_WITHIN] if len(cells) > 1]
    if any(required in map(name_of, cells) for cells in heads):
        return grids
    # One column: a comma belongs to the text, whether or not the line is quoted.
    if suffix != ".txt" and all(len(row) < 2 and type(row) is list for _, row in grids[0]):
        return grids[:1]
    heading: Grid = [("heading", [required])] if suffix == ".txt" else []
    return [heading + _numbered("line", [[_unquoted(line)] for line in text.split("\n")])]


class _Malformed(list[str]):
    """A line that cannot be split. That matters only if its separator is the right one."""


def _separated(text: str, separator: str) -> Iterator[tuple[str, Sequence[str]]]:
    lines = io.StringIO(text).readlines()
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


def _json_items(path: Path, text: str, required: str, name_of: Recognize) -> list[tuple[str, Any]]:
    as_typed = {"parse_float": str, "parse_int": str, "parse_constant": lambda _: None}
    lines = [(at, line) for at, line in _numbered("line", text.split("\n")) if line.strip()]
    # JSON Lines, whatever the file is called: the first line is a whole object, and more follow.
    if len(lines) != 1 and all(re.fullmatch(r"\s*\{.*\}\s*", line) for _, line in lines[:1]):
        return [(at, parse_json(line, f"{path}, {at}", **as_typed)) for at, line in lines]
    whole = parse_json(text, str(path), **as_typed)
    if isinstance(whole, dict):  # one record, or a wrapper such as {"data": [...]}
        lists = [value for value in whole.values() if isinstance(value, list)]
        is_record = any(name_of(k) == required and isinstance(v, str) for k, v in whole.items())
        whole = lists[0] if len(lists) == 1 and not is_record else whole
    return _numbered("item", whole if isinstance(whole, list) else [whole])


def _as_grid(items: list[tuple[str, Any]], required: str, name_of: Recognize) -> Grid:
    """Records may spell their keys differently; a bare string is the required value."""
    records = [(at, item if isinstance(item, dict) else {required: item}) for at, item in items]
    named = [(at, {name_of(k) or k: v for k, v in record.items()}) for at, record in records]
    headings = list(dict.fromkeys(key for _, record in named for key in record))
    return [("heading", headings), *((at, [r.get(h) for h in headings]) for at, r in named)]


def _sheets(path: Path) -> list[Grid]:
    import openpyxl

    def shown(cell: Any) -> Any:
        is_padded = isinstance(cell.value, int) and re.fullmatch("00+", cell.number_format)
        return str(cell.value).zfill(len(cell.number_format)) if is_padded else cell.value

    try:
        book = openpyxl.load_workbook(path, data_only=True)
    except (OSError, KeyError, ValueError, zipfile.BadZipFile) as error:
        raise InputError(f"Cannot read {path} as a workbook: {error}.") from error
    return [
        _numbered(f"sheet {sheet.title}, row", [list(map(shown, row)) for row in sheet.iter_rows()])
        for sheet in book.worksheets
        if sheet.sheet_state == "visible"
    ]
