"""The form of a model judge's verdicts, and the checks that a verdict must pass.

A verdict holds indices and no text, so that storing it gives away nothing of a benchmark.
"""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any


class InvalidVerdictError(ValueError):
    """Its message is shown to the judge, which is then asked again."""

    def __init__(self, problem: str = "", valid_part: Any = None) -> None:
        super().__init__(problem)
        self.valid_part = valid_part


@dataclass(frozen=True)
class Form:
    name: str  # of the function, and of the template in prompts/
    schema: dict[str, Any]

    def as_call(self) -> dict[str, Any]:
        function = {"name": self.name, "parameters": self.schema, "strict": True}
        return {
            "tools": [{"type": "function", "function": function}],
            "tool_choice": {"type": "function", "function": {"name": self.name}},
        }

    def as_schema(self) -> dict[str, Any]:
        schema = {"name": self.name, "schema": self.schema, "strict": True}
        return {"response_format": {"type": "json_schema", "json_schema": schema}}


def _object(**properties: dict[str, Any]) -> dict[str, Any]:
    required = {"required": list(properties), "additionalProperties": False}
    return {"type": "object", "properties": properties, **required}


_ENTRY = _object(
    type={"type": "string", "enum": ["pred", "gold"]},
    index={"type": "integer"},
    matched_index={"type": ["integer", "null"]},
    score={"type": "number", "enum": [0, 1]},
)
TRIPLES = Form("evaluate_triples", _object(results={"type": "array", "items": _ENTRY}))
ANSWER = Form("evaluate_answer", _object(equivalent={"type": "boolean"}))


def category_form(categories: Sequence[str]) -> Form:
    return Form("classify_error", _object(category={"type": "string", "enum": list(categories)}))


def read_category(categories: Sequence[str], text: str) -> str:
    if (category := _field(text, "category")) not in categories:
        raise InvalidVerdictError(f"`category` must be one of: {', '.join(categories)}")
    return str(category)


def read_answer(text: str) -> bool:
    equivalent = _field(text, "equivalent")
    if not isinstance(equivalent, bool):
        raise InvalidVerdictError("`equivalent` must be true or false")
    return equivalent


def read_triples(stated: int, gold: int, text: str) -> tuple[bool, ...]:
    """Whether each stated triple is right, if the verdict covers all and matches one to one."""
    results = _field(text, "results")
    listed = results if isinstance(results, list) else [None]
    entries = [e for e in listed if isinstance(e, dict) and e.get("type") == "pred"]
    indices = [entry.get("index") for entry in entries]
    matches = [entry.get("matched_index") for entry in entries if entry.get("score") == 1]
    triples, golds = range(1, stated + 1), range(1, gold + 1)

    def label(index: int) -> bool | None:
        entry = entries[indices.index(index)] if indices.count(index) == 1 else {}
        score, match = entry.get("score"), entry.get("matched_index")
        is_matched = score == 1 and match in golds and matches.count(match) == 1
        return bool(score) if is_matched or score == 0 else None

    labels = tuple(map(label, triples))
    if not all(isinstance(entry, dict) for entry in listed):
        problem = "`results` must be a list of objects"
    elif len(indices) != stated or any(n not in indices for n in triples):
        problem = f"there must be one pred entry for each index from 1 to {stated}"
    elif any(entry.get("score") not in (0, 1) for entry in entries):
        problem = "each score must be 0 or 1"
    elif any(match not in golds for match in matches):
        problem = f"a score of 1 needs a matched_index from 1 to {gold}"
    elif None in labels:
        problem = "one gold triple is matched twice"
    else:
        return tuple(map(bool, labels))
    # A judge that counts in another way, say from 0, may mean another triple by any index.
    miscounted = any(isinstance(index, int) and index not in triples for index in indices)
    raise InvalidVerdictError(problem, None if miscounted or set(labels) == {None} else labels)


def _field(text: str, name: str) -> Any:
    """A field of the first JSON object, which may stand in a code fence or after a thought."""
    text = text.rpartition("</think>")[2]
    try:
        return json.JSONDecoder().raw_decode(text, text.index("{"))[0][name]
    except (ValueError, KeyError, RecursionError) as error:
        raise InvalidVerdictError(f"it must be a JSON object with `{name}`") from error
