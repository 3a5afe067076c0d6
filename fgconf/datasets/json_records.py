"""The records of a JSON or JSON Lines file, however a tool has wrapped or nested them."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

from fgconf.core.files import parse_json

Record = dict[str, Any]


def read(
    path: Path, text: str, required: str, is_required: Callable[[str], bool]
) -> list[tuple[str, Record]]:
    """Each record and where it is. A bare string is the required value."""
    as_typed = {"parse_float": str, "parse_int": str, "parse_constant": lambda _: None}
    lines = [(f"line {n}", line) for n, line in enumerate(text.split("\n"), 1) if line.strip()]
    # JSON Lines, whatever the file is called: the first line is a whole object, and more follow.
    if len(lines) != 1 and all(re.fullmatch(r"\s*\{.*\}\s*", line) for _, line in lines[:1]):
        items = [(at, parse_json(line, f"{path}, {at}", **as_typed)) for at, line in lines]
    else:
        whole = _items(parse_json(text, str(path), **as_typed), is_required)
        items = [(f"item {n}", item) for n, item in enumerate(whole, 1)]
    records = [(at, item if isinstance(item, dict) else {required: item}) for at, item in items]
    for key in ("paragraphs", "qas"):
        records = [(at, part) for at, record in records for part in _unnested(record, key)]
    for _, record in records:  # FlashRAG keeps a benchmark's passages here
        if isinstance(extras := record.get("metadata"), dict) and "context" in extras:
            record["metadata.context"] = extras["context"]
    return records


def _items(whole: Any, is_required: Callable[[str], bool]) -> list[Any]:
    """Of a list, one record, columns side by side, or a wrapper such as {"data": [...]}."""
    if not isinstance(whole, dict):
        return whole if isinstance(whole, list) else [whole]
    own = next((value for key, value in whole.items() if is_required(key)), None)
    if isinstance(own, dict) and all(isinstance(column, dict) for column in whole.values()):
        return [{key: column.get(at) for key, column in whole.items()} for at in own]
    lists = {key: value for key, value in whole.items() if isinstance(value, list)}
    if isinstance(own, list) and len(lists) > 1 and {*map(len, lists.values())} == {len(own)}:
        return [dict(zip(lists, row, strict=True)) for row in zip(*lists.values(), strict=True)]
    if len(lists) == 1 and not isinstance(own, str):
        ((key, items),) = lists.items()
        holds_records = key != "qas" and any(isinstance(item, dict) for item in items)
        if holds_records or own or key in ("data", "items") or len(whole) == 1:
            return items
    return [whole]


def _unnested(record: Record, key: str) -> list[Record]:
    """SQuAD keeps its questions in `qas`, and those in `paragraphs`, beside their context."""
    parts = record.get(key)
    if not parts or not isinstance(parts, list):
        return [] if parts == [] and key == "qas" else [record]
    if not all(isinstance(part, dict) and (key == "qas" or "qas" in part) for part in parts):
        return [record]
    shared = {name: value for name, value in record.items() if name != key}
    return [shared | part for part in parts]
