"""What fgconf says of a question or a run: a code with its values, and words only at the end."""

import re
from collections.abc import Mapping
from functools import cache, lru_cache
from string import Formatter
from typing import Any, ClassVar, Self

from fgconf.core.display import counted
from fgconf.core.vocabulary import Vocabulary

_STATUSES = Vocabulary("core/templates/statuses.yaml")


class Wording(Formatter):
    """Puts notes into the language of its templates. One that has none stays in English."""

    def __init__(self, templates: Mapping[str, str]) -> None:
        self.templates = templates

    def __call__(self, text: Any) -> Any:
        if isinstance(text, Note) and text.code in self.templates:
            return self.format(self.templates[text.code], **text.values)
        return text

    def convert_field(self, value: Any, conversion: str | None) -> Any:
        if conversion == "b":
            return re.split("[:：]", self(value))[0]
        return super().convert_field(self(value), conversion)

    def format_field(self, value: Any, spec: str) -> str:
        if isinstance(value, list):
            return spec.join(map(self, filter(None, value)))
        return counted(value, spec) if spec.isalpha() and len(spec) > 1 else format(value, spec)


class Note(str):
    """It reads as its English, and keeps its `code` and `values` for other languages."""

    english: ClassVar[Mapping[str, str]] = Vocabulary("core/templates/notes.yaml")
    code: str
    values: dict[str, Any]

    def __new__(cls, code: str, /, **values: Any) -> Self:
        note = super().__new__(cls, Wording({}).format(cls.english[code], **values))
        note.code, note.values = code, values
        return note

    def __getnewargs_ex__(self) -> tuple[tuple[str], dict[str, Any]]:
        return (self.code,), self.values


class Status(Note):
    """What became of one question or audited answer. Results hold it in English."""

    english = _STATUSES["failures"] | _STATUSES["others"]

    @property
    def failed(self) -> bool:
        return self.code in _STATUSES["failures"]

    @classmethod
    @lru_cache(maxsize=1024)
    def parse(cls, text: str) -> "Status":
        """The status that a table or a stored result shows.

        >>> Status.parse("checked in part: no triple to ask again for 2 sentences").values
        {'count': 2}
        """
        matches = ((code, _pattern(words).fullmatch(text)) for code, words in cls.english.items())
        code, values = next((code, match.groupdict()) for code, match in matches if match)
        if "count" in values:
            values["count"] = int(values["count"].replace(",", ""))
        return cls(code, **values)


@cache
def _pattern(template: str) -> re.Pattern[str]:
    pattern = ""
    for literal, name, noun, _ in Formatter().parse(template):
        field = rf"(?P<{name}>[\d,]+) \w+" if noun else f"(?P<{name}>.*)"
        pattern += re.escape(literal) + (field if name else "")
    return re.compile(pattern, re.DOTALL)


OK, NOT_ASKED = Status("ok"), Status("not_asked")
