"""One model, one method, some questions: what to ask, and what the stored replies come to."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from fgconf import prompts
from fgconf.core.model import Model
from fgconf.core.records import Question, Reply
from fgconf.core.request import Choice, Completion, Failure, Message, Request
from fgconf.errors import InputError
from fgconf.parsing import parse_confidences
from fgconf.sampling import Sampler
from fgconf.scoring import methods, parsed, text_of
from fgconf.steps.driver import Heard, Step, replay, requests_of

MAX_SAMPLES = 1000
MAX_CONTEXT = 200_000  # characters of one question's passages
GIVEN_REPLIES = "given replies"
OK = "ok"
NOT_ASKED = "not asked"
# A status that starts with one of these means that the model gave no reply to score.
FAILED = ("failed", "refused", "filtered", NOT_ASKED)


@dataclass(frozen=True)
class Outcome:
    """A question, its scored reply and the raw replies. `status` is "ok" or the reason why not."""

    question: Question
    reply: Reply
    status: str
    completions: Sequence[Completion] = ()

    @property
    def failed(self) -> bool:
        return self.status.startswith(FAILED)

    @property
    def readable(self) -> list[bool]:
        """For each raw reply, whether it held a triple, an answer or a second turn's rating."""
        texts = [text_of(completion.choice) for completion in self.completions]
        return [
            parsed(text) != Reply() or parse_confidences(text, self.reply).confidence is not None
            for text in texts
        ]


@dataclass(frozen=True)
class Experiment:
    model: Model
    method: str
    questions: Sequence[Question] = field(repr=False)
    samples: int = methods.SAMPLES
    language: str | None = None  # by default each question's own
    exemplars: Sequence[Question] | None = field(default=None, repr=False)  # by default ours
    with_context: bool = False  # show each question's passages
    _prompts: dict[tuple[str, str, bool], prompts.Prompt] = field(
        default_factory=dict, init=False, repr=False
    )

    def __post_init__(self) -> None:
        methods.lookup(self.method)
        if not (isinstance(self.samples, int) and 1 <= self.samples <= MAX_SAMPLES):
            raise InputError(f"samples must be a whole number from 1 to {MAX_SAMPLES}.")

    @property
    def replies_each(self) -> int:
        method = methods.lookup(self.method)
        return self.samples if self.samples >= method.sampled_from else 1 + bool(method.follow_up)

    @cached_property
    def first_requests(self) -> list[Request]:
        return [self._first_request(question) for question in self.questions]

    def converse(self, question: Question) -> Step[Heard]:
        """The samples of the first turn, and the second turn's reply if the method has one."""
        if self.with_context and (size := sum(map(len, question.context))) > MAX_CONTEXT:
            reason = f"its passages have {size:,} characters, over the limit of {MAX_CONTEXT:,}"
            return Heard([], False, Failure(reason))
        first = yield self._first_request(question)
        follow_up = methods.lookup(self.method).follow_up
        if not (follow_up and first.complete and (text := text_of(first.completions[0].choice))):
            return first
        second = yield Request(self.model, self._messages(follow_up, question, text))
        return second._replace(completions=first.completions + second.completions)

    def answer(self, question: Question) -> Step[Outcome]:
        heard = yield from self.converse(question)
        if heard.complete:
            return scored(question, heard.completions, self.method)
        # Agreement among fewer samples would pass for agreement among all.
        status = f"failed: {heard.failure.reason}" if heard.failure else NOT_ASKED
        return Outcome(question, Reply(), status, heard.completions)

    def requests(self, sampler: Sampler) -> Iterator[Request]:
        """Every request that can be made yet: a second turn waits for its first."""
        return requests_of(map(self.converse, self.questions), sampler)

    def outcomes(self, sampler: Sampler) -> Iterator[Outcome]:
        """Score what is stored, one question at a time; nothing is sent."""
        return (replay(self.answer(question), sampler).value for question in self.questions)

    def _first_request(self, question: Question) -> Request:
        method = methods.lookup(self.method)
        sampled = self.samples >= method.sampled_from
        return Request(
            self.model,
            self._messages(method.prompt, question),
            temperature=methods.TEMPERATURE if sampled else 0.0,
            top_p=methods.TOP_P if sampled else None,
            samples=self.samples if sampled else 1,
            logprobs=method.logprobs,
        )

    def _messages(
        self, name: str, question: Question, earlier_reply: str | None = None
    ) -> tuple[Message, ...]:
        passages = question.context if self.with_context else ()
        language = self.language or prompts.language_of(question.question)
        key = name, language, bool(passages)
        if key not in self._prompts:
            self._prompts[key] = prompts.load(name, language, self.exemplars, bool(passages))
        return self._prompts[key].messages(question.question, earlier_reply, passages)


@dataclass(frozen=True)
class Given:
    """Stands in for an Experiment where the user has the replies already."""

    method: str
    questions: Sequence[Question] = field(repr=False)
    replies: Mapping[str, Sequence[Any]] = field(repr=False)  # by question id

    def answer(self, question: Question) -> Step[Outcome]:
        yield from ()  # a step that asks for nothing
        if not (replies := self.replies[question.id]):
            return Outcome(question, Reply(), "failed: no reply given")
        completions = [Completion(methods.as_choice(reply), GIVEN_REPLIES, 0) for reply in replies]
        return scored(question, completions, self.method)


def scored(question: Question, completions: Sequence[Completion], method: str) -> Outcome:
    choices = [completion.choice for completion in completions]
    entry = methods.lookup(method)
    reply = entry.score(choices)
    return Outcome(question, reply, _status(reply, choices, entry), completions)


def _status(reply: Reply, choices: Sequence[Choice], method: methods.Method) -> str:
    endings = {choice.get("finish_reason") for choice in choices}
    if reply.answer is None and not reply.triples:
        if any(choice["message"].get("refusal") for choice in choices):
            return "refused by the model"
        if "content_filter" in endings:
            return "filtered by the service"
    if reply.answer is None:
        if endings == {"length"}:
            return "cut off at the token cap"
        return "no answer" if reply.triples else "unparsed"
    if method.evidence and not reply.triples:
        return "no triples"
    unscored = reply.confidence is None and method.rates_answer
    if unscored or (method.rates_triples and any(t.confidence is None for t in reply.triples)):
        return "no confidence"
    return OK
