"""The model judge (§4.5, A.1): verdicts by a forced function call, kept in the store."""

import json
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from fgconf import grading, prompts
from fgconf.core.model import Model
from fgconf.core.records import Question, Reply
from fgconf.core.request import Message, Request
from fgconf.grading import Grade
from fgconf.normalization import normalize
from fgconf.parsing.triples import format_triple
from fgconf.sampling import Sampler
from fgconf.scoring import key_of, text_of
from fgconf.steps import verdicts
from fgconf.steps.answer import Outcome
from fgconf.steps.verdicts import Form, InvalidVerdictError

ATTEMPTS = 3


@dataclass
class Hearing:
    """The requests made so far for one verdict, and the verdict once there is a valid one."""

    verdict: Any = None
    requests: list[Request] = field(default_factory=list)


@dataclass(frozen=True)
class Judge:
    """Grades with a model, or by the rules of `grading` when it has none."""

    model: Model | None = None

    def grade(self, question: Question, reply: Reply, sampler: Sampler) -> Grade:
        """From stored verdicts. What has none is unjudged, never wrong."""
        if self.model is None:
            return grading.grade(question, reply)
        answer, triples = _hearings(self.model, question, reply, sampler)
        return Grade(answer.verdict, triples.verdict or (None,) * len(reply.triples))

    def graded(
        self, outcomes: Iterable[Outcome], sampler: Sampler
    ) -> Iterator[tuple[Outcome, Grade]]:
        """A question that got no reply is not graded: it would pass for a wrong answer."""
        for outcome in outcomes:
            if outcome.failed:
                yield outcome, Grade(None, ())
            else:
                yield outcome, self.grade(outcome.question, outcome.reply, sampler)

    def requests(self, question: Question, reply: Reply, sampler: Sampler) -> Iterator[Request]:
        for hearing in _hearings(self.model, question, reply, sampler) if self.model else ():
            yield from hearing.requests


def _hearings(
    model: Model, question: Question, reply: Reply, sampler: Sampler
) -> tuple[Hearing, Hearing]:
    ask = partial(hear, model, sampler, prompts.language_of(question.question))
    answer, triples = Hearing(), Hearing()
    if question.answer is not None:
        golds = question.names(question.answer)
        is_exact = normalize(reply.answer or "") in set(map(normalize, golds)) - {""}
        if is_exact or reply.answer is None or normalize(question.answer) in ("yes", "no"):
            answer = Hearing(is_exact)
        else:
            case = {"question": question.question, "gold": golds, "answer": reply.answer}
            answer = ask(verdicts.ANSWER, case, verdicts.read_answer)
    if question.evidence and reply.triples:
        gold_keys = [tuple(map(normalize, fact)) for fact in question.evidence]
        if list(map(key_of, reply.triples)) == gold_keys:
            triples = Hearing((True,) * len(reply.triples))
        else:
            case = {
                "question": question.question,
                "gold": [format_triple(*fact) for fact in question.evidence],
                "stated": [format_triple(t.subject, t.relation, t.object) for t in reply.triples],
            }
            read = partial(verdicts.read_triples, len(reply.triples), len(question.evidence))
            triples = ask(verdicts.TRIPLES, case, read)
    return answer, triples


def hear(
    model: Model,
    sampler: Sampler,
    language: str,
    form: Form,
    case: dict[str, Any],
    read: Callable[[str], Any],
) -> Hearing:
    """Follow the stored attempts to a valid verdict, or to the next request to make."""
    hearing = Hearing()
    prompt = prompts.load_judge(form.name, language)
    messages: tuple[Message, ...] = prompt.about(case)
    by_call = model.tool_calls and not model.is_local
    attempts = 0
    while attempts < ATTEMPTS:
        by_schema = Request(model, messages, extra=form.as_schema())
        # A stored reply to the schema shows that the call was refused in an earlier run.
        by_call = by_call and not sampler.replies(by_schema)
        request = Request(model, messages, extra=form.as_call()) if by_call else by_schema
        hearing.requests.append(request)
        if not (stored := sampler.replies(request)):
            failure = sampler.failure(request)
            if not (by_call and failure and failure.refused_field):
                break
            by_call = False
            continue
        arguments = _arguments(stored[0].choice["message"])
        said = text_of(stored[0].choice) if arguments is None else arguments
        try:
            hearing.verdict = read(said)
            break
        except InvalidVerdictError as problem:
            if by_call and arguments is None:  # the server ignored the forced call
                by_call = False
                continue
            # The same greedy request would bring the same reply, so say what was wrong.
            messages = (*messages, *prompt.again(said, str(problem)))
            attempts += 1
    return hearing


def _arguments(message: dict[str, Any]) -> str | None:
    try:
        arguments = message["tool_calls"][0]["function"]["arguments"]
    except (LookupError, TypeError):
        return None
    return arguments if isinstance(arguments, str) else json.dumps(arguments)
