"""One model and one method: what to ask about a question, and what its replies come to."""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from fgconf import prompts
from fgconf.core.errors import InputError
from fgconf.core.model import Model
from fgconf.core.records import Question, Reply
from fgconf.core.request import Choice, Completion, Failure, Message, Request
from fgconf.core.status import OK, Status
from fgconf.parsing import parse_confidences
from fgconf.scoring import methods, parsed, text_of, votes
from fgconf.steps.driver import Heard, Step
from fgconf.steps.outcome import Outcome
from fgconf.steps.recheck import Recheck

MAX_SAMPLES = 1000
GIVEN_REPLIES = "given replies"


@dataclass(frozen=True)
class Answerer:
    model: Model
    method: str
    entry: methods.Method = field(repr=False)  # what that name comes to
    samples: int = methods.SAMPLES
    language: str | None = None  # by default each question's own
    exemplars: Sequence[Question] | None = field(default=None, repr=False)  # by default ours
    with_context: bool = False  # show each question's passages
    recheck: Recheck | None = None  # for a method with a witness
    jointly: bool = False  # see `methods.jointly`; a study keeps the paper's two votes
    _prompts: dict[tuple[str, str, bool], prompts.Prompt] = field(
        default_factory=dict, init=False, repr=False
    )
    _known: dict[tuple[str, bool], dict[str, Any]] = field(
        default_factory=dict, init=False, repr=False
    )

    def __post_init__(self) -> None:
        if not (isinstance(self.samples, int) and 1 <= self.samples <= MAX_SAMPLES):
            raise InputError(f"samples must be a whole number from 1 to {MAX_SAMPLES}.")

    def step(self, question: Question) -> Step[Outcome]:
        heard = yield from self.converse(question)
        if not heard.complete:  # agreement among fewer samples would pass for agreement among all
            return Outcome(question, Reply(), heard.status, heard.completions)
        outcome = scored(question, heard.completions, self.method, self.entry, self.jointly)
        outcome = replace(outcome, conditions={**outcome.conditions, **self._conditions(question)})
        passages = question.context if self.with_context else ()
        return (yield from self.recheck.step(outcome, passages)) if self.recheck else outcome

    def converse(self, question: Question) -> Step[Heard]:
        """The samples of the first turn, and the second turn's reply if the method has one."""
        if self.with_context and (reason := prompts.too_long(question.context)):
            return Heard([], False, Failure(reason))
        first = yield self.first_request(question)
        follow_up = self.entry.follow_up
        if not (follow_up and first.complete and (text := text_of(first.completions[0].choice))):
            return first
        second = yield Request(self.model, self._messages(follow_up, question, text))
        return second._replace(completions=first.completions + second.completions)

    def first_request(self, question: Question) -> Request:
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
            first = twin.first_request(blank)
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
    """Stands in for an Answerer where the user has the replies already."""

    method: str
    entry: methods.Method = field(repr=False)
    recheck: Recheck | None = None

    def step(self, given: tuple[Question, Sequence[Any]]) -> Step[Outcome]:
        question, replies = given
        if not replies:
            return Outcome(question, Reply(), Status("no_reply_given"))
        completions = [Completion(methods.as_choice(reply), GIVEN_REPLIES, 0) for reply in replies]
        outcome = scored(question, completions, self.method, self.entry, jointly=True)
        return (yield from self.recheck.step(outcome)) if self.recheck else outcome


def readable(outcome: Outcome) -> list[bool]:
    """For each raw reply, whether it held a triple, an answer or a second turn's rating."""
    texts = [text_of(completion.choice) for completion in outcome.completions]
    return [
        parsed(text) != Reply() or parse_confidences(text, outcome.reply).confidence is not None
        for text in texts
    ]


def scored(
    question: Question,
    completions: Sequence[Completion],
    method: str,
    entry: methods.Method,
    jointly: bool,
) -> Outcome:
    choices = [completion.choice for completion in completions]
    reply = (methods.jointly(entry.score) if jointly else entry.score)(choices)
    status = _status(reply, choices, entry)
    if status.failed:
        reply = Reply()
    elif len(choices) == 1 and entry.score is votes.label_prob:
        triples = tuple(replace(triple, confidence=None) for triple in reply.triples)
        reply = Reply(triples, reply.answer)
        status = Status("one_reply") if status == OK else status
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


def _status(reply: Reply, choices: Sequence[Choice], method: methods.Method) -> Status:
    cut = [choice["finish_reason"] for choice in choices if votes.is_cut_short(choice)]
    is_empty = reply.answer is None and not reply.triples
    if is_empty and any(choice["message"].get("refusal") for choice in choices):
        return Status("refused")
    if "content_filter" in cut and (is_empty or len(cut) == len(choices)):
        return Status("filtered")
    if len(cut) == len(choices):
        return Status("cut_off")
    if cut:
        code = "filtered_in_part" if "content_filter" in cut else "cut_in_part"
        return Status(code, cut=len(cut), replies=len(choices))
    if reply.answer is None:
        return Status("no_answer" if reply.triples else "unparsed")
    if method.evidence and not reply.triples:
        return Status("no_triples")
    if method.witness != "no":  # it is yet to speak
        return OK
    unscored = reply.confidence is None and method.rates_answer
    if unscored or (method.rates_triples and any(t.confidence is None for t in reply.triples)):
        return Status("no_confidence")
    return OK
