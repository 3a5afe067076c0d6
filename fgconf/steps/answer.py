"""One model, one method, some questions: what to ask, and what the stored replies come to."""

import hashlib
import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

from fgconf import prompts
from fgconf.core.model import Model
from fgconf.core.records import Question, Reply
from fgconf.core.request import Choice, Completion, Failure, Message, Request
from fgconf.errors import InputError
from fgconf.parsing import parse_confidences
from fgconf.sampling import Sampler
from fgconf.scoring import methods, parsed, text_of, votes
from fgconf.steps.driver import Heard, Step, replay, requests_of

if TYPE_CHECKING:
    from fgconf.steps.recheck import Recheck

MAX_SAMPLES = 1000
MAX_CONTEXT = 200_000  # characters of one question's passages
GIVEN_REPLIES = "given replies"
OK = "ok"
NOT_ASKED = "not asked"
ONE_REPLY = "one reply: a vote needs two or more"
NO_LOGPROBS = "no log-probabilities: the other questions have them, so its score would not compare"
# A status that starts with one of these means that the model gave no reply to score.
FAILED = ("failed", "refused", "filtered", NOT_ASKED)


@dataclass(frozen=True)
class Outcome:
    """A question, its scored reply and the raw replies. `status` is "ok" or the reason why not."""

    question: Question
    reply: Reply
    status: str
    completions: Sequence[Completion] = ()
    # All that shaped its scores, as far as it is known. A calibrator holds only under the same.
    conditions: Mapping[str, Any] = field(default_factory=dict, repr=False)
    probes: Sequence[Completion] = field(default=(), repr=False)  # a witness's raw replies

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
    recheck: "Recheck | None" = None  # for a method with a witness; by default `model` is that
    definition: methods.Method | None = field(default=None, repr=False)  # by default `method`'s
    _prompts: dict[tuple[str, str, bool], prompts.Prompt] = field(
        default_factory=dict, init=False, repr=False
    )
    _known: dict[tuple[str, bool], dict[str, Any]] = field(
        default_factory=dict, init=False, repr=False
    )

    def __post_init__(self) -> None:
        if self.entry.witness != "no" and self.recheck is None:
            from fgconf.steps.recheck import Recheck, Witness  # it builds on this module

            object.__setattr__(self, "recheck", Recheck(Witness(self.model)))
        if not (isinstance(self.samples, int) and 1 <= self.samples <= MAX_SAMPLES):
            raise InputError(f"samples must be a whole number from 1 to {MAX_SAMPLES}.")

    @cached_property
    def entry(self) -> methods.Method:
        return self.definition or methods.lookup(self.method)

    @property
    def replies_each(self) -> int:
        method = self.entry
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
        follow_up = self.entry.follow_up
        if not (follow_up and first.complete and (text := text_of(first.completions[0].choice))):
            return first
        second = yield Request(self.model, self._messages(follow_up, question, text))
        return second._replace(completions=first.completions + second.completions)

    def answer(self, question: Question) -> Step[Outcome]:
        heard = yield from self.converse(question)
        if heard.complete:
            outcome = scored(question, heard.completions, self.method, self.entry)
            known = {**outcome.conditions, **self._conditions(question)}
            outcome = replace(outcome, conditions=known)
            passages = question.context if self.with_context else ()
            return (yield from _rechecked(outcome, self.entry, self.recheck, passages))
        # Agreement among fewer samples would pass for agreement among all.
        status = f"failed: {heard.failure.reason}" if heard.failure else NOT_ASKED
        return Outcome(question, Reply(), status, heard.completions)

    def requests(self, sampler: Sampler) -> Iterator[Request]:
        """Every request that can be made yet: a second turn waits for its first."""
        step = self.answer if self.recheck else self.converse  # scoring takes time
        return requests_of(map(step, self.questions), sampler)

    def outcomes(self, sampler: Sampler) -> Iterator[Outcome]:
        """Score what is stored, one question at a time; nothing is sent."""
        return (replay(self.answer(question), sampler).value for question in self.questions)

    def _first_request(self, question: Question) -> Request:
        method = self.entry
        sampled = self.samples >= method.sampled_from
        return Request(
            self.model,
            self._messages(method.prompt, question),
            temperature=method.temperature if sampled else 0.0,
            top_p=methods.TOP_P if sampled else None,
            samples=self.samples if sampled else 1,
            logprobs=method.logprobs,
        )

    def _conditions(self, question: Question) -> dict[str, Any]:
        language, has_passages = self._prompt_kind(question)
        if (language, has_passages) not in self._known:
            blank = Question("", "", context=("",) * has_passages)
            twin = replace(self, language=language)
            turns = filter(None, (self.entry.follow_up,))
            first = twin._first_request(blank)
            wording = json.dumps([first.messages, *(twin._messages(t, blank, "?") for t in turns)])
            # The cap shapes no score: a reply that reaches it is marked.
            decoding = {name: v for name, v in first.decoding.items() if name != "max_tokens"}
            self._known[language, has_passages] = {
                "model": self.model.name,
                "language": language,
                "passages": has_passages,
                "prompt": hashlib.sha256(wording.encode()).hexdigest()[:12],
                "temperature": decoding.pop("temperature", None),
                "decoding": decoding,
            }
        return self._known[language, has_passages]

    def _prompt_kind(self, question: Question) -> tuple[str, bool]:
        language = self.language or prompts.language_of(question.question)
        return language, self.with_context and bool(question.context)

    def _messages(
        self, name: str, question: Question, earlier_reply: str | None = None
    ) -> tuple[Message, ...]:
        language, has_passages = self._prompt_kind(question)
        if (key := (name, language, has_passages)) not in self._prompts:
            self._prompts[key] = prompts.load(name, language, self.exemplars, has_passages)
        passages = question.context if has_passages else ()
        return self._prompts[key].messages(question.question, earlier_reply, passages)


@dataclass(frozen=True)
class Given:
    """Stands in for an Experiment where the user has the replies already."""

    method: str
    questions: Sequence[Question] = field(repr=False)
    replies: Mapping[str, Sequence[Any]] = field(repr=False)  # by question id
    recheck: "Recheck | None" = None

    def answer(self, question: Question) -> Step[Outcome]:
        if not (replies := self.replies[question.id]):
            return Outcome(question, Reply(), "failed: no reply given")
        entry = methods.lookup(self.method)
        if entry.witness != "no" and self.recheck is None:
            raise InputError("To recheck given replies, name a --witness.")
        completions = [Completion(methods.as_choice(reply), GIVEN_REPLIES, 0) for reply in replies]
        outcome = scored(question, completions, self.method, entry)
        return (yield from _rechecked(outcome, entry, self.recheck))


def _rechecked(
    outcome: Outcome,
    method: methods.Method,
    recheck: "Recheck | None",
    passages: Sequence[str] = (),
) -> Step[Outcome]:
    if recheck is None or outcome.failed:
        return outcome
    return (yield from recheck.step(outcome, passages, alone=method.witness == "alone"))


def scored(
    question: Question,
    completions: Sequence[Completion],
    method: str,
    entry: methods.Method | None = None,
) -> Outcome:
    choices = [completion.choice for completion in completions]
    entry = entry or methods.lookup(method)
    reply = entry.score(choices)
    status = _status(reply, choices, entry)
    if status.startswith(FAILED):
        reply = Reply()
    elif len(choices) == 1 and entry.score is votes.label_prob:
        triples = tuple(replace(triple, confidence=None) for triple in reply.triples)
        reply, status = Reply(triples, reply.answer), ONE_REPLY if status == OK else status
    conditions = {
        "model": GIVEN_REPLIES,
        "method": method,
        "samples": len(choices),
        "language": prompts.language_of(question.question),
    }
    if entry.code:
        conditions["code"] = entry.code
    if entry.weighs_tokens:
        conditions["logprobs"] = any(votes.tokens_of_all(choices))
    return Outcome(question, reply, status, completions, conditions)


def _status(reply: Reply, choices: Sequence[Choice], method: methods.Method) -> str:
    cut = [choice["finish_reason"] for choice in choices if votes.is_cut_short(choice)]
    is_empty = reply.answer is None and not reply.triples
    if is_empty and any(choice["message"].get("refusal") for choice in choices):
        return "refused by the model"
    if "content_filter" in cut and (is_empty or len(cut) == len(choices)):
        return "filtered by the service"
    if len(cut) == len(choices):
        return "cut off at the token cap"
    if cut:
        cause = "the service's filter" if "content_filter" in cut else "the token cap"
        return f"cut off in part: {len(cut)} of {len(choices)} replies, by {cause}"
    if reply.answer is None:
        return "no answer" if reply.triples else "unparsed"
    if method.evidence and not reply.triples:
        return "no triples"
    if method.witness != "no":  # it is yet to speak
        return OK
    unscored = reply.confidence is None and method.rates_answer
    if unscored or (method.rates_triples and any(t.confidence is None for t in reply.triples)):
        return "no confidence"
    return OK
