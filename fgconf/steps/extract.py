"""Draw triples from a response, a sentence to a request, so that each is tied to its sentence."""

import hashlib
import json
import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from fgconf import prompts
from fgconf.core.model import Model
from fgconf.core.records import Triple
from fgconf.core.request import Completion, Request
from fgconf.parsing.claims import NEGATION, content_words
from fgconf.parsing.triples import half_width
from fgconf.parsing.wrappers import without_markup
from fgconf.scoring import text_of
from fgconf.steps.answer import NOT_ASKED, OK
from fgconf.steps.driver import Step

_SENTENCES_BEFORE = 2  # shown with the question, for the sake of pronouns
_BULLET = re.compile(r"^ *(?:[-*•] |・|\d{1,2}[.)] )")
_NO_FACT = re.compile(r"\W*(?:none|なし)\W*", re.IGNORECASE)


class Extracted(NamedTuple):
    facts: list[Triple]
    completions: list[Completion]
    status: str  # "ok", or why there are no facts
    conditions: dict[str, Any]


def extract(
    model: Model, sentences: Sequence[Triple], question: str, language: str
) -> Step[Extracted]:
    """Each whole sentence gives way to its triples, and stays behind them if they miss a word."""
    prompt = prompts.load_judge("extract", language, "extract_exemplars.yaml")
    facts, completions, status = [], [], OK
    for at, whole in enumerate(sentences):
        before = " ".join([question, *map(str, sentences[max(at - _SENTENCES_BEFORE, 0) : at])])
        values = {"before": before.strip(), "sentence": whole.sentence}
        heard = yield Request(model, prompt.about(values))
        completions += heard.completions
        if heard.complete:
            facts += facts_of(whole, heard.completions[0])
        elif heard.failure or status == OK:
            status = f"failed: {heard.failure.reason}" if heard.failure else NOT_ASKED
    blank = Request(model, prompt.about({"before": "?", "sentence": "?"}))
    conditions = {
        "model": model.name,
        "prompt": hashlib.sha256(json.dumps(blank.messages).encode()).hexdigest()[:12],
        "decoding": {name: v for name, v in blank.decoding.items() if name != "max_tokens"},
    }
    return Extracted(facts if status == OK else [], completions, status, conditions)


def facts_of(whole: Triple, completion: Completion) -> list[Triple]:
    """A triple whose object is not from the sentence is the extractor's claim, and is left out."""
    said = content_words(str(whole))
    triples = [
        replace(whole, subject=subject, relation=relation, object=object_)
        for subject, relation, object_ in dict.fromkeys(_read(completion) or ())
        if len(content_words(object_) - said) <= len(content_words(object_) & said)
    ]
    drawn = content_words(" ".join(map(str, triples)))
    is_covered = said and said <= drawn and NEGATION not in drawn - said
    return triples if is_covered else [*triples, whole]


def is_readable(completion: Completion) -> bool:
    return _read(completion) is not None


def _read(completion: Completion) -> list[tuple[str, str, str]] | None:
    """None if it holds no triple and does not say so. A line that was cut off is not read."""
    text = without_markup(half_width(text_of(completion.choice)))
    if completion.choice.get("finish_reason") in ("length", "content_filter"):
        text = text.rpartition("\n")[0]
    rows = []
    for line in text.splitlines():
        fields = [field.strip(" *`") for field in _BULLET.sub("", line).strip(" |").split("|")]
        if len(fields) >= 3 and all(any(map(str.isalnum, field)) for field in fields):
            rows.append((fields[0], " ".join(fields[1:-1]), fields[-1]))
    return rows if rows or _NO_FACT.fullmatch(text) else None
