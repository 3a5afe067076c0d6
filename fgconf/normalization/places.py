"""Countries and regions under their other names, in English and Japanese (places.txt)."""

import re
from functools import cache
from pathlib import Path

from fgconf.normalization.spelling import fold

_TRIMMINGS = re.compile(
    r"^(kingdom|republic) of (the )?| (citizen(ship)?|national(ity)?)$|(人|国籍|共和国|王国|大陸)$"
)


def named(folded: str, by_people: bool) -> set[int]:
    """The lines of the table that a whole phrase names: "Indian Ocean" is not India."""
    table, name = _table(by_people), folded.removeprefix("the ").removesuffix("です")
    return table.get(name) or table.get(_TRIMMINGS.sub("", name), set())


@cache
def _table(by_people: bool) -> dict[str, set[int]]:
    table: dict[str, set[int]] = {}
    lines = Path(__file__).with_suffix(".txt").read_text(encoding="utf-8").splitlines()
    for number, line in enumerate(line for line in lines if not line.startswith("#")):
        for name in re.findall("[^,|]+", line if by_people else line.partition("|")[0]):
            table.setdefault(fold(name), set()).add(number)
    return table
