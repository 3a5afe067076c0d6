"""From a file of any format, a DataFrame or a list, to a grid of cells."""

import csv
import io
import re
import zipfile
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import closing, suppress
from decimal import ROUND_HALF_UP, Decimal
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from fgconf.core.errors import InputError
from fgconf.core.files import MAX_BYTES, check_size, parse_json, read_text
from fgconf.datasets.cells import plain, turns, typed, whole

MAX_ROWS = 1_048_576  # all that a sheet can have
HEADING_WITHIN = 30  # rows from the top, blank ones aside
_QUOTED = re.compile(r'\s*+"(?:[^"]|"")*+"\s*')
_NESTS = ("paragraphs", "qas", "testCases", "conversationalTestCases")  # SQuAD's and deepeval's

Grid = list[tuple[str, Sequence[Any]]]  # where each row is, and its cells


class Wanted(NamedTuple):
    """What tells a heading from a title or from data."""

    recognize: Callable[[str], str | None]  # from a `plain` heading to its column's name
    required: str

    def name(self, cell: Any) -> str | None:
        return self.recognize(plain(cell)) if isinstance(cell, str) else None

    def rank(self, cells: Sequence[Any]) -> tuple[bool, bool, int]:
        """Whether the row heads several columns, has the required one, and how many it names."""
        names, filled = {*map(self.name, cells)} - {None}, [*filter(None, map(typed, cells))]
        # `Input, output or both?` is a question with a comma in it.
        is_wide = len(names) == 1 and len(filled) > 1 and str(filled[-1])[-1] not in "?？"
        return is_wide or len(names) > 1, self.required in names, len(names)


def read_grids(source: Any, wanted: Wanted, encoding: str | None) -> dict[str, Grid]:
    """By the sheet's title. Only a workbook has more than one."""
    if hasattr(source, "columns"):
        cells = source.astype(object).to_numpy(copy=True)
        cells[source.isna().to_numpy(dtype=bool)] = None
        return {"": [("heading", list(source.columns)), *_numbered("row", cells.tolist())]}
    if not isinstance(source, str | Path):
        if not isinstance(source, Iterable):
            raise InputError(f"Give a path, a DataFrame or a list of dicts, not {source!r:.60}.")
        data = source if isinstance(source, dict) else list(source)
        return {"": _of_records(_numbered("item", _items(data, wanted)), wanted)}
    suffix = (path := Path(source)).suffix.lower()
    if suffix in (".xls", ".ods", ".numbers"):
        raise InputError(f"Cannot read {suffix} files. Save {path.name} as .xlsx or CSV.")
    if suffix not in (".xlsx", ".xlsm", ".parquet", ".pq"):
        reader = _json if suffix in (".json", ".jsonl", ".ndjson") else _delimited
        # What is copied from a chat comes in a code fence.
        text = re.sub(r"(?s)\A```\w*(\n.*)\n```\s*\Z", r"\1", read_text(path, encoding))
        return {"": reader(path, text, wanted)}
    kind, read = ("a workbook", _workbook) if "xls" in suffix else ("Parquet", _parquet)
    try:
        return read(path)
    except Exception as error:  # damage surfaces as any error of zlib, XML, Thrift or the reader
        reason = str(error).strip().rstrip(".")
        raise InputError(f"Cannot read {path} as {kind}: {reason}.") from error


def _numbered(unit: str, rows: Iterable[Any]) -> list[tuple[str, Any]]:
    return [(f"{unit} {number}", row) for number, row in enumerate(rows, 1)]


def _delimited(path: Path, text: str, wanted: Wanted) -> Grid:
    """The separator is the heading's. With one column there is none: a comma is then text."""
    csv.field_size_limit(max(csv.field_size_limit(), MAX_BYTES))
    lines = io.StringIO(text).readlines()
    loose = csv.reader(re.sub("[;\t|]", ",", line) for line in lines)
    ranks = {}
    for cells in islice(filter(any, loose), HEADING_WITHIN):
        start = loose.line_num - 1 - "".join(cells).count("\n")
        ranks["".join(lines[max(start, 0) : loose.line_num])] = wanted.rank(cells)
    heading = whole(max(ranks, key=ranks.__getitem__, default=""), f"{path}: the heading")
    if path.suffix.lower() == ".txt" and ranks and not all(ranks[heading]):
        # Only a line that is quoted from end to end is a spreadsheet's; other quotes are text.
        rows = [next(csv.reader([t.strip()])) if _QUOTED.fullmatch(t) else [t] for t in lines]
        is_headed = wanted.name(next(iter(ranks))) == wanted.required
        return [("heading", [None if is_headed else wanted.required]), *_numbered("line", rows)]
    separator, sniffer = "\x1f", csv.Sniffer()  # for one column, a mark that no text holds
    sniffer.preferred = [*"\t;,|"]  # beside a tab or semicolon, a heading's comma is text
    with suppress(csv.Error):
        separator = sniffer.sniff(heading, ",;\t|").delimiter
    return list(_split(path, lines, separator))


def _split(path: Path, lines: list[str], separator: str) -> Iterator[tuple[str, Sequence[str]]]:
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    while (start := reader.line_num) < len(lines):
        place = f"line {start + 1}"
        try:
            yield place, next(reader)
        except csv.Error as error:
            if reader.line_num > start + 1 or lines[start].count('"') % 2:
                problem = "a quotation mark is out of place or never closed"
                raise InputError(f"{path}, {place}: {problem}.") from error
            # Google Sheets' TSV quotes nothing, so these are text: "Jaws" was made by whom?
            yield place, lines[start].split(separator)


def _json(path: Path, text: str, wanted: Wanted) -> Grid:
    as_typed = {"parse_float": str, "parse_int": str, "parse_constant": lambda _: None}
    lines = [(at, line) for at, line in _numbered("line", text.split("\n")) if line.strip()]
    whole(text[:20], str(path))  # a parser would blame the syntax
    # JSON Lines, whatever the file is called: the first line is a whole object, and more follow.
    if len(lines) != 1 and all(re.fullmatch(r"\s*\{.*\}\s*", line) for _, line in lines[:1]):
        items = [(at, parse_json(line, f"{path}, {at}", **as_typed)) for at, line in lines]
    else:
        items = _numbered("item", _items(parse_json(text, str(path), **as_typed), wanted))
    return _of_records(items, wanted)


def _of_records(items: Iterable[tuple[str, Any]], wanted: Wanted) -> Grid:
    records = [pair for at, item in items for pair in _records(at, item, wanted)]
    keys = list(dict.fromkeys(key for _, record in records for key in record))
    return [("heading", keys), *((at, [*map(record.get, keys)]) for at, record in records)]


def _items(data: Any, wanted: Wanted) -> list[Any]:
    """Of a list, one record, columns side by side, or a wrapper such as {"data": [...]}."""
    if not isinstance(data, dict):
        return data if isinstance(data, list) else [data]
    if any(map(turns, data.values())) or "testRunData" in data:  # deepeval's latest run
        return [data.get("testRunData", data)]
    own = next((value for key, value in data.items() if wanted.name(key) == wanted.required), None)
    if isinstance(own, dict) and all(isinstance(c, dict) and [*c] == [*own] for c in data.values()):
        return [{key: column.get(at) for key, column in data.items()} for at in own]
    lists = {key: value for key, value in data.items() if isinstance(value, list)}
    if isinstance(own, list) and len(lists) > 1 and {*map(len, lists.values())} == {len(own)}:
        return [dict(zip(lists, row, strict=True)) for row in zip(*lists.values(), strict=True)]
    if len(lists) == 1 and not isinstance(own, str):
        ((key, items),) = lists.items()
        holds_records = key not in _NESTS and any(isinstance(item, dict) for item in items)
        if holds_records or own or key in ("data", "items") or (len(data) == 1 and key != "qas"):
            return items
    return [data]


def _records(place: str, item: Any, wanted: Wanted) -> list[tuple[str, Mapping[str, Any]]]:
    """A bare value is the required one. Nested records share their parent's fields."""
    if not isinstance(item, Mapping):
        return [(place, {wanted.required: item})]
    nests = [key for key in _NESTS if isinstance(item.get(key), list)]
    parts = [part for key in nests for part in _numbered(f"{place}, {key}", item[key])]
    is_nest = nests and all(isinstance(part, dict) for _, part in parts)
    if not is_nest or wanted.required in map(wanted.name, item):
        return [(place, item)]
    shared = {key: value for key, value in item.items() if key not in nests}
    return [pair for at, part in parts for pair in _records(at, shared | part, wanted)]


def _parquet(path: Path) -> dict[str, Grid]:
    from pyarrow.parquet import ParquetFile

    check_size(path, path.stat().st_size)
    with ParquetFile(path) as file:
        if file.metadata.num_rows > MAX_ROWS:
            raise ValueError(f"it has over {MAX_ROWS:,} rows")
        table = file.read()
    rows = zip(*(column.to_pylist() for column in table.columns), strict=True)
    return {"": [("heading", table.column_names), *_numbered("row", rows)]}


def _workbook(path: Path) -> dict[str, Grid]:
    """A hidden sheet counts as empty."""
    import openpyxl

    with zipfile.ZipFile(path) as archive:
        check_size(path, sum(part.file_size for part in archive.infolist()))
    with closing(openpyxl.load_workbook(path, read_only=True, data_only=True)) as book:
        return {s.title: _sheet(s) if s.sheet_state == "visible" else [] for s in book.worksheets}


def _sheet(sheet: Any) -> Grid:
    sheet.reset_dimensions()  # the stated size counts cells that are only formatted, or is wrong
    rows = {}
    for number, row in enumerate(sheet.iter_rows(), 1):
        if number > MAX_ROWS:
            raise ValueError(f"it has over {MAX_ROWS:,} rows")
        if row and (filled := {c.column: _shown(c) for c in row if c.value is not None}):
            rows[f"sheet {sheet.title}, row {number}"] = filled
    columns = sorted({column for filled in rows.values() for column in filled})
    return [(at, [*map(filled.get, columns)]) for at, filled in rows.items()]


def _shown(cell: Any) -> Any:
    """007, 25% and August 1961 as the sheet shows them, where it stores 7, 0.25 and a day."""
    if hasattr(cell.value, "month") and re.fullmatch("(?i)(?=.*y)(?=.*m)[^d]*", cell.number_format):
        return f"{cell.value:%B %Y}"
    if type(cell.value) not in (int, float):
        return cell.value
    if type(cell.value) is int and re.fullmatch("00+", cell.number_format):
        return str(cell.value).zfill(len(cell.number_format))
    # A % in quotes or after a backslash is mere text, and does not multiply by 100.
    form = re.sub(r'"[^"]*"|\\.', "", cell.number_format)
    if percent := re.search(r"(?:\.([0#]+))?\s*%", form):
        step = Decimal(10) ** -len(percent[1] or "")
        return f"{(Decimal(str(cell.value)) * 100).quantize(step, ROUND_HALF_UP):f}%"
    return cell.value
