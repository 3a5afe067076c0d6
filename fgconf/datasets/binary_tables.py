"""The cells of a workbook or a Parquet file."""

import re
import zipfile
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from decimal import ROUND_HALF_UP, Decimal
from pathlib import Path
from typing import Any

from fgconf.core.errors import InputError
from fgconf.core.files import check_size

MAX_ROWS = 1_048_576  # all that a sheet can have


def workbook(path: Path) -> tuple[dict[str, list[tuple[str, Sequence[Any]]]], list[str]]:
    """The filled rows of each visible sheet, and the names of the hidden sheets."""
    import openpyxl

    with _opening(path, "a workbook"):
        with zipfile.ZipFile(path) as archive:
            check_size(path, sum(part.file_size for part in archive.infolist()))
        with closing(openpyxl.load_workbook(path, read_only=True, data_only=True)) as book:
            shown = {s.title: list(_rows(s)) for s in book.worksheets if s.sheet_state == "visible"}
            return shown, [sheet.title for sheet in book.worksheets if sheet.title not in shown]


def parquet(path: Path) -> tuple[list[str], list[Any]]:
    """The headings and the rows."""
    from pyarrow.parquet import ParquetFile

    with _opening(path, "Parquet"), ParquetFile(path) as file:
        check_size(path, path.stat().st_size)
        if file.metadata.num_rows > MAX_ROWS:
            raise ValueError(f"it has over {MAX_ROWS:,} rows")
        table = file.read()
        return table.column_names, [*zip(*(c.to_pylist() for c in table.columns), strict=True)]


@contextmanager
def _opening(path: Path, kind: str) -> Iterator[None]:
    try:
        yield
    except InputError:
        raise
    except Exception as error:  # damage surfaces as any error of zlib, XML, Thrift or the reader
        raise InputError(
            f"Cannot read {path} as {kind}: {str(error).strip().rstrip('.')}."
        ) from error


def _rows(sheet: Any) -> Iterator[tuple[str, Sequence[Any]]]:
    sheet.reset_dimensions()  # the stated size counts cells that are only formatted, or is wrong
    for number, row in enumerate(sheet.iter_rows(), 1):
        if number > MAX_ROWS:
            raise ValueError(f"it has over {MAX_ROWS:,} rows")
        if row and (filled := [cell.column for cell in row if cell.value is not None]):
            yield f"sheet {sheet.title}, row {number}", [*map(_shown, row[: filled[-1]])]


def _shown(cell: Any) -> Any:
    """007 and 25% as the sheet shows them, where it stores 7 and 0.25."""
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
