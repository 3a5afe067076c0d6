"""Draw triples from a response, a sentence to a request, so that each is tied to its sentence."""

import hashlib
import json
import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from fgconf import prompts
from fgconf.core.model import Model
from fgconf.core.records import Claim, Fact
from fgconf.core.request import Completion, Request
from fgconf.core.status import OK, Status
from fgconf.parsing.claims import NEGATION, content_words, plain
from fgconf.parsing.triples import half_width
from fgconf.parsing.wrappers import without_markup
from fgconf.scoring import text_of
from fgconf.steps.driver import Step, ask_all

_SENTENCES_BEFORE = 2  # shown with the question, for the sake of pronouns
_BULLET = re.compile(r"^ *(?:[-*•] |・|\d{1,2}[.)] )")
_NO_FACT = re.compile(r"\W*(?:none|なし)\W*", re.IGNORECASE)


class Extracted(NamedTuple):
    claims: list[Claim]
    completions: list[Completion]
    status: Status  # "ok", or why there are no claims
    conditions: dict[str, Any]


def extract(
    model: Model, sentences: Sequence[Claim], question: str, language: str
) -> Step[Extracted]:
    """Each whole sentence gives way to its triples, and stays behind them if they miss a word."""
    prompt = prompts.load_judge("extract", language, "extract_exemplars.yaml")
    requests = []
    for at, whole in enumerate(sentences):
        earlier = map(str, sentences[max(at - _SENTENCES_BEFORE, 0) : at])
        before = " ".join([question, *earlier, *whole.leads])
        values = {"before": before.strip(), "sentence": whole.text}
        requests.append(Request(model, prompt.about(values)))
    completions, status = yield from ask_all(requests)
    drawn = map(facts_of, sentences, completions) if status == OK else ()
    blank = Request(model, prompt.about({"before": "?", "sentence": "?"}))
    conditions = {
        "model": model.name,
        "prompt": hashlib.sha256(json.dumps(blank.messages).encode()).hexdigest()[:12],
        "decoding": {name: v for name, v in blank.decoding.items() if name != "max_tokens"},
    }
    return Extracted([claim for own in drawn for claim in own], completions, status, conditions)


def facts_of(whole: Claim, completion: Completion) -> list[Claim]:
    """A triple whose object is not from the sentence is the extractor's claim, and is left out."""
    said = content_words(str(whole))
    triples = [
        replace(whole, triple=fact)
        for fact in dict.fromkeys(_read(completion) or ())
        if len(content_words(fact.object) - said) <= len(content_words(fact.object) & said)
    ]
    return triples if is_covered(whole, triples) else [*triples, whole]


def is_covered(whole: Claim, triples: Sequence[Claim]) -> bool:
    said, drawn = content_words(plain(whole.text)), content_words(" ".join(map(str, triples)))
    return bool(said) and said <= drawn and NEGATION not in drawn - said


def is_readable(completion: Completion) -> bool:
    return _read(completion) is not None


def _read(completion: Completion) -> list[Fact] | None:
    """None if it holds no triple and does not say so. A line that was cut off is not read."""
    text = without_markup(half_width(text_of(completion.choice)))
    if completion.choice.get("finish_reason") in ("length", "content_filter"):
        text = text.rpartition("\n")[0]
    rows = []
    for line in text.splitlines():
        fields = [field.strip(" *`") for field in _BULLET.sub("", line).strip(" |").split("|")]
        if len(fields) >= 3 and all(any(map(str.isalnum, field)) for field in fields):
            rows.append(Fact(fields[0], " ".join(fields[1:-1]), fields[-1]))
    return rows if rows or _NO_FACT.fullmatch(text) else None
