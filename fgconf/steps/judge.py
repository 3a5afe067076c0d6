"""Grading as a step: by rules, by labels from a file, or by a model's verdicts (§4.5, A.1)."""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import chain
from typing import Any

from fgconf import prompts
from fgconf.core.model import Model
from fgconf.core.records import Question, Reply
from fgconf.core.request import Message, Request
from fgconf.datasets.triple_labels import triple_key
from fgconf.normalization import fold, names, normalize
from fgconf.parsing.triples import format_triple
from fgconf.scoring import grading, key_of, text_of
from fgconf.scoring.grading import Grade
from fgconf.steps import verdicts
from fgconf.steps.driver import Peek, Step, T
from fgconf.steps.outcome import Outcome
from fgconf.steps.verdicts import Form, InvalidVerdictError

ATTEMPTS = 3


@dataclass(frozen=True)
class Judge:
    """Grades with a model, or by the rules of `grading` when it has none.

    `labels` say what is the matter with a triple, whoever grades. With `by_labels` they grade the
    triples too, and the answer is left to the rules.
    """

    model: Model | None = None
    labels: Mapping[tuple[str, str], str] = field(default_factory=dict, hash=False, repr=False)
    by_labels: bool = False

    def step(self, question: Question, reply: Reply) -> Step[Grade]:
        """What has no valid verdict, or no label, is unjudged and never wrong."""
        if self.model:
            grade = yield from _by_model(self.model, question, reply)
        else:
            grade = grading.grade(question, reply)
        faults = tuple(self.labels.get((question.id, triple_key(t))) for t in reply.triples)
        if self.by_labels:
            grade = replace(grade, triples=tuple(None if f is None else not f for f in faults))
        return replace(grade, faults=faults)

    def of_outcome(self, outcome: Outcome) -> Step[Grade]:
        """A question that got no reply is not graded: it would pass for a wrong answer."""
        if outcome.status.failed:
            return Grade(None, ())
        return (yield from self.step(outcome.question, outcome.reply))


def _by_model(model: Model, question: Question, reply: Reply) -> Step[Grade]:
    ask = partial(verdict, model, prompts.language_of(question.question))
    answer, triples = None, None
    if question.answer is not None:
        golds = question.names(question.answer)
        said = reply.answer or ""
        is_exact = normalize(said) in map(normalize, golds) and names.matches(said, golds)
        is_verdict = normalize(question.answer) in ("yes", "no") and names.is_verdict(golds[0])
        if is_exact or reply.answer is None or is_verdict:
            answer = is_exact
        else:
            case = {"question": question.question, "gold": golds, "answer": reply.answer}
            answer = yield from ask(verdicts.ANSWER, case, verdicts.read_answer)
    if question.evidence and reply.triples:
        gold_keys = [tuple(map(fold, fact)) for fact in question.evidence]
        fields = (field for t in reply.triples for field in (t.subject, t.relation, t.object))
        is_alike = not any(map(names.differ, fields, chain(*question.evidence)))
        if list(map(key_of, reply.triples)) == gold_keys and is_alike:
            triples = (True,) * len(reply.triples)
        else:
            case = {
                "question": question.question,
                "gold": [format_triple(*fact) for fact in question.evidence],
                "stated": [format_triple(t.subject, t.relation, t.object) for t in reply.triples],
            }
            read = partial(verdicts.read_triples, len(reply.triples), len(question.evidence))
            triples = yield from ask(verdicts.TRIPLES, case, read)
    return Grade(answer, triples or (None,) * len(reply.triples))


def verdict(
    model: Model, language: str, form: Form, case: dict[str, Any], read: Callable[[str], T]
) -> Step[T | None]:
    """Ask until `read` takes the reply. If it never does: the latest valid part, or None."""
    prompt = prompts.load_judge(form.name, language)
    messages: tuple[Message, ...] = prompt.about(case)
    by_call = model.tool_calls and not model.is_local
    attempts = 0
    valid_part: T | None = None
    while attempts < ATTEMPTS:
        by_schema = Request(model, messages, extra=form.as_schema())
        # A stored reply to the schema shows that the call was refused in an earlier run.
        by_call = by_call and not (yield Peek(by_schema)).complete
        request = Request(model, messages, extra=form.as_call()) if by_call else by_schema
        stored, _, failure = yield request
        if not stored:
            if not (by_call and failure and failure.refused_field):
                return None
            by_call = False
            continue
        arguments = _arguments(stored[0].choice["message"])
        said = text_of(stored[0].choice) if arguments is None else arguments
        try:
            return read(said)
        except InvalidVerdictError as problem:
            if by_call and arguments is None:  # the server ignored the forced call
                by_call = False
                continue
            # The same greedy request would bring the same reply, so say what was wrong.
            messages = (*messages, *prompt.again(said, str(problem)))
            attempts, valid_part = attempts + 1, problem.valid_part or valid_part
    return valid_part


def _arguments(message: dict[str, Any]) -> str | None:
    try:
        arguments = message["tool_calls"][0]["function"]["arguments"]
    except (LookupError, TypeError):
        return None
    return arguments if isinstance(arguments, str) else json.dumps(arguments)
