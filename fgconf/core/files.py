"""Read and write files: a failed run leaves the old ones whole, and text stays text."""

import json
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

from fgconf.core.errors import InputError

if TYPE_CHECKING:
    import pandas as pd

MAX_BYTES = 200_000_000
OTHER_ENCODINGS = (
    "Save the file as UTF-8, or name its encoding: "
    "--encoding cp932 (Shift-JIS), --encoding utf-16 or --encoding cp1252."
)
_NUMBER = re.compile(r"-[0-9]+(\.[0-9]+)?")


def check_size(path: Path, size: int) -> None:
    if size > MAX_BYTES:
        raise InputError(f"{path} is over the limit of {MAX_BYTES // 10**6} MB. Split it.")


def read_text(path: Path, encoding: str | None = None, limited: bool = True) -> str:
    try:
        check_size(path, path.stat().st_size if limited else 0)
        return path.read_text(encoding=encoding or "utf-8").removeprefix("\ufeff")
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from error
    except LookupError as error:
        raise InputError(f"Unknown --encoding {encoding!r}.") from error
    except UnicodeError as error:
        raise InputError(f"{path} is not {encoding or 'UTF-8'} text. {OTHER_ENCODINGS}") from error


def parse_json(text: str, place: str, **options: Any) -> Any:
    try:
        return json.loads(text, **options)
    except RecursionError as error:
        raise InputError(f"{place} is nested too deeply.") from error
    except ValueError as error:
        raise InputError(f"{place} is not valid JSON: {error}.") from error


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a path to write to, which takes the place of `path` only if nothing goes wrong."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{os.getpid()}.{path.name}")
    try:
        yield draft
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def write_text(path: Path, text: str) -> None:
    with replacing(path) as draft:
        draft.write_text(text, encoding="utf-8", errors="replace", newline="\n")


def spreadsheet_csv(frame: "pd.DataFrame") -> str:
    """CSV that Excel opens as UTF-8, with no cell that it would run as a formula."""
    inert = frame.astype(object).map(_inert, na_action="ignore")
    # With CRLF as the terminator, the writer quotes a cell that holds either character.
    return "\ufeff" + inert.to_csv(index=False, lineterminator="\r\n")


def _inert(cell: object) -> object:
    if isinstance(cell, float):
        return round(cell, 6)
    if not isinstance(cell, str) or _NUMBER.fullmatch(cell):
        return cell
    # pandas keeps text in Arrow where that is installed, and Arrow refuses half a character.
    cell = cell.encode("utf-8", "replace").decode()
    is_formula = cell.lstrip().startswith(tuple("=+-@＝＋－＠")) or cell.startswith(("\t", "\r"))
    return f"'{cell}" if is_formula else cell


def without_formula_guard(cell: Any) -> Any:
    """The text that `spreadsheet_csv` wrote this cell for."""
    is_guarded = isinstance(cell, str) and cell.startswith("'") and _inert(cell[1:]) == cell
    return cell[1:] if is_guarded else cell


def safe_name(text: str) -> str:
    """A file name that every system accepts."""
    return re.sub(r"[^\w.-]+", "--", text).strip(".-")
