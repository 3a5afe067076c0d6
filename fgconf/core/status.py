"""What fgconf says of a question or a run: a code with its values, and words only at the end."""

import re
from collections.abc import Mapping
from functools import cache, lru_cache
from pathlib import Path
from string import Formatter
from typing import Any, ClassVar, Self

import yaml

from fgconf.core.display import counted

_NOTES = Path(__file__).with_name("templates") / "notes.yaml"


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

    english: ClassVar[Mapping[str, str]] = yaml.safe_load(_NOTES.read_bytes())
    code: str
    values: dict[str, Any]

    def __new__(cls, code: str, /, **values: Any) -> Self:
        note = super().__new__(cls, Wording({}).format(cls.english[code], **values))
        note.code, note.values = code, values
        return note

    def __getnewargs_ex__(self) -> tuple[tuple[str], dict[str, Any]]:
        return (self.code,), self.values


# The model gave no reply to score, so the question is not graded either.
_FAILURES = {
    "not_asked": "not asked",
    "no_reply_given": "failed: no reply given",
    "witness_failed": "failed: the witness: {reason}",
    "failed": "failed: {reason}",
    "refused": "refused by the model",
    "filtered": "filtered by the service",
}


class Status(Note):
    """What became of one question or audited answer. Results hold it in English."""

    english: ClassVar[Mapping[str, str]] = {
        "ok": "ok",
        **_FAILURES,
        "unparsed": "unparsed",
        "no_answer": "no answer",
        "no_triples": "no triples",
        "no_confidence": "no confidence",
        "cut_off": "cut off at the token cap",
        "cut_in_part": "cut off in part: {cut} of {replies} replies, by the token cap",
        "filtered_in_part": "cut off in part: {cut} of {replies} replies, by the service's filter",
        "one_reply": "one reply: a vote needs two or more",
        "no_logprobs": "no log-probabilities: the other questions have them, "
        "so its score would not compare",
        "silent_witness": "no confidence: the witness gave no answer",
        "unsettled_witness": "no confidence: the witness neither confirmed nor denied a fact",
        "witness_cut_off": "no confidence: the witness was cut off at its cap of {cap} tokens "
        "(--witness-max-tokens)",
        "empty": "empty answer",
        "declined": "declined to answer",
        "no_passages": "no passages",
        "checked_in_part": "checked in part: no triple to ask again for {count:sentence}",
        "nothing_to_ask": "no confidence: no triple to ask again for {count:sentence}",
        "other": "{text}",  # a stored status that has no code of its own
    }

    @property
    def failed(self) -> bool:
        return self.code in _FAILURES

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
