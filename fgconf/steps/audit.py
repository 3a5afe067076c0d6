"""Audit one answer: find its claims, and check each against its passages."""

import heapq
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from fgconf import prompts
from fgconf.core.model import Model
from fgconf.core.records import Audit, Claim, Fact, Triple
from fgconf.core.status import OK, Status
from fgconf.datasets.corpus import Corpus
from fgconf.datasets.user_files import Answer
from fgconf.parsing.claims import content_words, split
from fgconf.scoring.kinds import ASIDE, ASSENT, FACT, kind_of, splitting
from fgconf.scoring.support import CONTRADICTED, SUPPORTED
from fgconf.steps import extract
from fgconf.steps.driver import Step
from fgconf.steps.lookup import Lookup
from fgconf.steps.outcome import Audited
from fgconf.steps.recheck import Witness
from fgconf.steps.support import NO_PASSAGES, Checked, Checker

METHOD = "audit"
_SURE = 0.25


@dataclass(frozen=True)
class Auditor:
    checker: Checker
    extractor: Model | None = None  # without one, sentences are checked whole
    language: str | None = None  # of the extractor's prompt; by default each response's own
    witness: Witness | None = None  # for rows without passages; it draws their triples if need be
    corpus: Corpus | None = None  # or where they are looked up

    def step(self, answer: Answer) -> Step[Audited]:
        question, response, given = answer
        sentences = split(response)
        kinds = {whole: kind_of(whole) for whole in sentences}
        stated = FACT if FACT in kinds.values() else ASSENT  # "Certainly." may be the whole answer
        stating = [whole for whole in sentences if kinds[whole] == stated]
        claims = _placed(given, sentences, stating) if given else stating
        # These count only if the passages contradict them. Heads have learned what an aside is.
        unread = None if self.checker.has_heads else ASIDE
        others = {c: kind for c, kind in kinds.items() if kind not in (unread, stated)}
        if not claims and not (others and (question.context or self.corpus)):
            status = Status("declined" if sentences else "empty")
            return Audited(question, Audit(response, (), status))
        extractor, witness = self.extractor, None if question.context else self.witness
        if witness:
            extractor = extractor or witness.model
        elif not (question.context or self.corpus):  # with nothing to check by, nothing is paid
            return Audited(question, Audit(response, tuple(claims), NO_PASSAGES))

        language = prompts.language_of(response)
        unit = "given claims" if given else "triples" if extractor else "sentences"
        conditions = {"method": METHOD, "unit": unit, "language": language, "passages": not witness}
        conditions["splitting"] = splitting()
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
        read = partial(self.checker.step, passages=question.context, question=question.question)
        if self.corpus and not question.context:
            lookup = Lookup(self.corpus, self.checker)
            hits = lookup.behind(claims or [*others], question.question)
            read = partial(lookup.read, found=hits, question=question.question)
            question = replace(question, context=tuple(hit.text for hit in hits))  # for a reviewer
            conditions |= lookup.conditions
        if status == OK:
            claims, status = yield from self._checked(claims, others, read)
        audit = _audit(response, claims, status)
        return Audited(question, audit, found.completions, conditions | self.checker.conditions)

    def _checked(
        self, claims: list[Claim], others: dict[Claim, str], read: Callable[..., Step[Checked]]
    ) -> Step[Checked]:
        every = list(heapq.merge(claims, others, key=lambda claim: claim.span or (0, 0)))
        checked, status = yield from read(every)
        kept = []
        for stated, claim in zip(every, checked, strict=True):
            if claim.verdict not in (None, SUPPORTED):
                claim = replace(claim, doubted=claim.doubted or claim.span)
            # Beside facts, a courtesy or a hedge is seldom the fault: it needs more than a doubt.
            is_sure = status == OK and (claim.confidence or 0) < _SURE
            is_denied = claim.verdict == CONTRADICTED and (is_sure or not claims)
            if stated not in others or (is_sure if others[stated] == ASIDE else is_denied):
                # A claim that has no score might be the weakest.
                kept.append(claim if status == OK else replace(claim, confidence=None))
        return Checked(kept, Status("declined") if status == OK and not kept else status)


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


def _placed(given: Sequence[Fact], sentences: list[Claim], stating: list[Claim]) -> list[Claim]:
    """Each with the one sentence that has the most of its words, if it has half of them.

    After them come the sentences that say more than their triples do.
    """
    vocabularies = [content_words(whole.text) for whole in sentences]
    claims = []
    for triple in given:
        words = content_words(" ".join(triple))
        shared = [len(words & vocabulary) for vocabulary in vocabularies]
        most = max(shared, default=0)
        is_clear = shared.count(most) == 1 and 2 * most >= len(words) > 0
        whole = sentences[shared.index(most)] if is_clear else Claim("")
        claims.append(replace(whole, triple=triple))
    return claims + [
        whole
        for whole in stating
        if not extract.is_covered(whole, [claim for claim in claims if claim.span == whole.span])
    ]
