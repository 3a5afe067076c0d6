"""Ask a witness for each triple's object again, with nothing of the question or the chain."""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from typing import Any, NamedTuple

from fgconf import prompts
from fgconf.core.model import Model
from fgconf.core.records import Reply, Triple
from fgconf.core.request import GIVEN_REPLY, Completion, Request
from fgconf.grading import answer_matches
from fgconf.scoring import testimony
from fgconf.steps.answer import FAILED, NOT_ASKED, OK, Outcome
from fgconf.steps.driver import Step
from fgconf.steps.support import DEFAULT_CHECKER, NO_PASSAGES, Checker

PROBE_TOKENS = 24  # an object is short. An endpoint keeps its own cap, since it may reason first.
SILENT = "no confidence: the witness gave no answer"


class Witnessed(NamedTuple):
    facts: list[Triple]  # each with the witness's belief as its confidence
    status: str
    completions: list[Completion]
    conditions: dict[str, Any]


@dataclass(frozen=True)
class Witness:
    model: Model
    direct: bool = True  # where it can, read the object's probability, and not only the answer's

    @cached_property
    def _asked(self) -> Model:
        brief = {"max_tokens": PROBE_TOKENS, "thinking": None}
        return self.model.model_copy(update=brief) if self.model.is_local else self.model

    @cached_property
    def _prompt(self) -> Any:
        return cache(lambda code: prompts.load_judge("recheck", code, "recheck_exemplars.yaml"))

    def requests(self, triple: Triple, language: str) -> list[Request]:
        """The first does not hold the object, so that rival triples share it."""
        probe = self._prompt(language).about(
            {"subject": triple.subject, "relation": triple.relation}
        )
        requests = [Request(self._asked, probe, logprobs="if offered")]
        if self.direct and self.model.is_local:
            requests.append(Request(self._asked, probe, extra={GIVEN_REPLY: triple.object}))
        return requests

    def step(self, triples: Sequence[Triple], language: str) -> Step[Witnessed]:
        """Every probe is yielded though one is missing, so that they make a single round."""
        status, replies = OK, []
        for triple in triples:
            replies.append(own := list[Completion]())
            for request in self.requests(triple, language):
                heard = yield request
                own += heard.completions
                if heard.failure:
                    status = f"failed: the witness: {heard.failure.reason}"
                elif not heard.complete and status == OK:
                    status = NOT_ASKED
        if status != OK:
            return Witnessed([replace(t, confidence=None) for t in triples], status, [], {})
        facts = list(map(_testify, triples, replies))
        completions = [completion for own in replies for completion in own]
        wording = [r.messages for r in self.requests(Triple("", "", ""), language)]
        conditions = {
            "witness": self.model.name,
            "probe": hashlib.sha256(json.dumps(wording).encode()).hexdigest()[:12],
            "witness_logprobs": not any(completion.lacks_logprobs for completion in completions),
        }
        is_whole = all(fact.confidence is not None for fact in facts)
        return Witnessed(facts, OK if is_whole else SILENT, completions, conditions)


def agree(said: str, stated: str) -> bool:
    return answer_matches(said, stated) or answer_matches(stated, said)


def _testify(triple: Triple, replies: Sequence[Completion]) -> Triple:
    answer = testimony.said(replies[0].choice)
    direct = testimony.probability_of(replies[1].choice) if len(replies) > 1 else None
    return testimony.testify(triple, answer, agree(answer.text, triple.object), direct)


@dataclass(frozen=True)
class Recheck:
    """A triple's confidence from the samples, times that of the witness or the passages."""

    witness: Witness
    checker: Checker = field(default_factory=lambda: Checker(Model(name=DEFAULT_CHECKER)))

    def step(self, outcome: Outcome, passages: Sequence[str], alone: bool) -> Step[Outcome]:
        """With `alone`, the witness's belief is the confidence."""
        reply, question = outcome.reply, outcome.question
        found = yield from self.witness.step(reply.triples, outcome.conditions["language"])
        facts, statuses = found.facts, [outcome.status, found.status]
        conditions = {**outcome.conditions, **found.conditions}
        if passages and not alone:
            checked = yield from self.checker.step(reply.triples, passages, question.question)
            if checked.status != NO_PASSAGES:
                facts = list(map(testimony.with_support, facts, checked.facts))
                statuses.append(checked.status)
                conditions |= self.checker.conditions
        if failed := next((status for status in statuses if status.startswith(FAILED)), None):
            # The samples' score alone would be on another scale.
            return Outcome(question, Reply(), failed, outcome.completions)
        status = next((status for status in statuses if status != OK), OK)
        triples = tuple(facts if alone else map(_weighed, facts, reply.triples))
        reply = replace(reply, triples=triples)
        return Outcome(question, reply, status, outcome.completions, conditions, found.completions)


def _weighed(witnessed: Triple, sampled: Triple) -> Triple:
    """One reply without log-probabilities has no score of its own, and leaves it to the witness."""
    if witnessed.confidence is None or sampled.confidence is None:
        return witnessed
    return replace(witnessed, confidence=witnessed.confidence * sampled.confidence)
