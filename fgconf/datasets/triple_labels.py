"""Labels that say what, if anything, is the matter with a stated triple (docs/labels.md)."""

import hashlib
import re
import unicodedata
from pathlib import Path

from fgconf.core.errors import InputError
from fgconf.core.records import Fact, Triple
from fgconf.datasets.cells import WORDS
from fgconf.datasets.tables import Row, read_rows
from fgconf.parsing import parse_reply

_FAULTS = WORDS.meanings("faults")
_COLUMNS = {name: name for name in ("id", "key", "triple", "label", *Fact._fields)}


def triple_key(triple: Triple) -> str:
    """Names a triple without showing it. Not by `normalize`, whose changes would orphan labels."""
    fields = (" ".join(getattr(triple, name).casefold().split()) for name in Fact._fields)
    text = unicodedata.normalize("NFKC", "\n".join(fields))
    # The letter keeps a spreadsheet from reading the key as a number.
    return "t" + hashlib.sha256(text.encode("utf-8", "replace")).hexdigest()[:10]


def load(path: str | Path, encoding: str | None = None) -> dict[tuple[str, str], str]:
    """The fault of each labelled triple, by question id and `triple_key`."""
    faults: dict[tuple[str, str], str] = {}
    for row in read_rows(path, _COLUMNS.get, "label", encoding):
        typed = row.text("label") if "label" in row.cells else "unsure"
        if (word := re.sub(r"[\s_-]", "", typed.casefold())) not in _FAULTS:
            raise InputError(
                f"{row.place}: the label {typed!r} is none of gold, off chain, false and malformed."
            )
        fault, key = _FAULTS[word], (row.text("id"), _key(row))
        if fault != "unsure" and faults.setdefault(key, fault) != fault:
            raise InputError(f"{row.place}: this triple has another label further up.")
    return faults


def stated_triple(row: Row) -> Triple:
    if len(triples := parse_reply(row.text("triple")).triples) != 1:
        raise InputError(f"{row.place}: write `triple` as (subject, relation, object).")
    return triples[0]


def _key(row: Row) -> str:
    if "key" in row.cells:
        return row.text("key").lower()
    if "triple" not in row.cells:
        # A cell of triples.csv that could pass for a formula was written with a leading quote.
        s, r, o = (re.sub("^'(?=[-=+@＝＋－＠])", "", row.text(name)) for name in Fact._fields)
        return triple_key(Triple(s, r, o))
    return triple_key(stated_triple(row))
