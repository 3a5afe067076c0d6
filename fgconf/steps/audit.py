"""Audit one answer: find its claims, and check each against its passages."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from fgconf import prompts
from fgconf.core.model import Model
from fgconf.core.records import Audit, Claim, Fact, Triple
from fgconf.core.status import OK, Status
from fgconf.datasets.user_files import Answer
from fgconf.parsing.claims import content_words, declines, is_aside
from fgconf.parsing.sentences import sentence_spans
from fgconf.steps import extract
from fgconf.steps.driver import Step
from fgconf.steps.outcome import Audited
from fgconf.steps.recheck import Witness
from fgconf.steps.support import NO_PASSAGES, Checker

METHOD = "audit"


@dataclass(frozen=True)
class Auditor:
    checker: Checker
    extractor: Model | None = None  # without one, sentences are checked whole
    language: str | None = None  # of the extractor's prompt; by default each response's own
    witness: Witness | None = None  # for rows without passages; it draws their triples if need be

    def step(self, answer: Answer) -> Step[Audited]:
        question, response, given = answer
        sentences = [Claim(response[slice(*span)], span) for span in sentence_spans(response)]
        claims = _placed(given, sentences) if given else _stating(sentences)
        if not claims:
            status = Status("declined" if sentences else "empty")
            return Audited(question, Audit(response, (), status))
        extractor, witness = self.extractor, None if question.context else self.witness
        if witness:
            extractor = extractor or witness.model
        elif not question.context:  # nothing to check against, so nothing is paid for
            return Audited(question, Audit(response, tuple(claims), NO_PASSAGES))

        language = prompts.language_of(response)
        unit = "given claims" if given else "triples" if extractor else "sentences"
        conditions = {"method": METHOD, "unit": unit, "language": language, "passages": not witness}
        found = extract.Extracted(claims, [], OK, {})
        if extractor and not given:
            found = yield from extract.extract(
                extractor, claims, question.question, self.language or language
            )
        claims, status, conditions = found.claims, found.status, conditions | found.conditions
        if status == OK and witness:
            audited = Audited(
                question, Audit(response, tuple(claims)), found.completions, conditions
            )
            return (yield from _witnessed(audited, witness, self.language or language))
        if status == OK:
            passages = question.context
            claims, status = yield from self.checker.step(claims, passages, question.question)
        if status != OK:  # a claim that has no score might be the weakest
            claims = [replace(claim, confidence=None) for claim in claims]
        audit = _audit(response, claims, status)
        return Audited(question, audit, found.completions, conditions | self.checker.conditions)


def _audit(response: str, claims: Sequence[Claim], status: Status) -> Audit:
    audit = Audit(response, tuple(claims), status)
    return replace(audit, confidence=audit.evidence_confidence) if status == OK else audit


def _witnessed(audited: Audited, witness: Witness, language: str) -> Step[Audited]:
    """A whole sentence cannot be asked again. It has no score, and so neither has its answer."""
    claims = list(audited.audit.claims)
    asked = {at: Triple(*c.triple) for at, c in enumerate(claims) if c.triple and c.triple.object}
    found = yield from witness.step(list(asked.values()), language)
    for at, fact in zip(asked, found.facts, strict=True):
        claims[at] = replace(claims[at], confidence=fact.confidence, suggestion=fact.suggestion)
    status = found.status
    if status == OK and (whole := len(claims) - len(asked)):
        status = Status("checked_in_part" if asked else "nothing_to_ask", count=whole)
    audit = _audit(audited.audit.response, claims, status)
    known = {**audited.conditions, **found.conditions}
    return replace(audited, audit=audit, conditions=known, probes=found.completions)


def _stating(sentences: list[Claim]) -> list[Claim]:
    """Less refusals and courtesies, unless a courtesy is the whole answer, as in "Certainly."."""
    stating = [whole for whole in sentences if not is_aside(whole.text)]
    return stating if stating or any(declines(whole.text) for whole in sentences) else sentences


def _placed(given: Sequence[Fact], sentences: Sequence[Claim]) -> list[Claim]:
    """Each with the one sentence that has the most of its words, if it has half of them."""
    vocabularies = [content_words(whole.text) for whole in sentences]
    claims = []
    for triple in given:
        words = content_words(" ".join(triple))
        shared = [len(words & vocabulary) for vocabulary in vocabularies]
        most = max(shared, default=0)
        is_clear = shared.count(most) == 1 and 2 * most >= len(words) > 0
        whole = sentences[shared.index(most)] if is_clear else Claim("")
        claims.append(replace(whole, triple=triple))
    return claims
