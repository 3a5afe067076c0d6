"""Audit one answer: find its facts, and check each against its passages."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from fgconf import prompts
from fgconf.core.display import counted
from fgconf.core.model import Model
from fgconf.core.records import Fact, Reply, Triple
from fgconf.datasets.answer_files import Answer
from fgconf.parsing.claims import content_words, declines, is_aside
from fgconf.parsing.sentences import sentence_spans
from fgconf.steps import extract
from fgconf.steps.answer import OK, Outcome
from fgconf.steps.driver import Step
from fgconf.steps.recheck import Witness
from fgconf.steps.support import NO_PASSAGES, Checker

METHOD = "audit"
EMPTY, DECLINED = "empty answer", "declined to answer"


class Audited(Outcome):
    """Its completions are the extractor's."""

    @property
    def readable(self) -> list[bool]:
        return list(map(extract.is_readable, self.completions))


@dataclass(frozen=True)
class Auditor:
    checker: Checker
    extractor: Model | None = None  # without one, sentences are checked whole
    language: str | None = None  # of the extractor's prompt; by default each response's own
    witness: Witness | None = None  # for rows without passages; it draws their triples if need be

    def step(self, answer: Answer) -> Step[Outcome]:
        question, response, claims = answer
        spans = sentence_spans(response)
        sentences = [Triple("", "", "", span=at, sentence=response[slice(*at)]) for at in spans]
        facts = _placed(claims, sentences) if claims else _stating(sentences)
        if not facts:
            return Audited(question, Reply(answer=response), DECLINED if sentences else EMPTY)
        extractor, witness = self.extractor, None if question.context else self.witness
        if witness:
            extractor = extractor or witness.model
        elif not question.context:  # nothing to check against, so nothing is paid for
            return Audited(question, Reply(tuple(facts), response), NO_PASSAGES)

        language = prompts.language_of(response)
        unit = "given claims" if claims else "triples" if extractor else "sentences"
        conditions = {"method": METHOD, "unit": unit, "language": language, "passages": not witness}
        found = extract.Extracted(facts, [], OK, {})
        if extractor and not claims:
            found = yield from extract.extract(
                extractor, facts, question.question, self.language or language
            )
        facts, status = found.facts, found.status
        if status == OK and witness:
            known = conditions | found.conditions
            outcome = Audited(question, Reply(tuple(facts), response), OK, found.completions, known)
            return (yield from _witnessed(outcome, witness, self.language or language))
        if status == OK:
            facts, status = yield from self.checker.step(facts, question.context, question.question)
        if status != OK:  # a fact that has no score might be the weakest
            facts = [replace(fact, confidence=None) for fact in facts]
        reply = Reply(tuple(facts), response)
        reply = replace(reply, confidence=reply.evidence_confidence)
        conditions |= found.conditions | self.checker.conditions
        return Audited(question, reply, status, found.completions, conditions)


def _witnessed(outcome: Outcome, witness: Witness, language: str) -> Step[Outcome]:
    """A whole sentence cannot be asked again. It has no score, and so neither has its answer."""
    facts = outcome.reply.triples
    found = yield from witness.step([fact for fact in facts if fact.object], language)
    scored, status = iter(found.facts), found.status
    reply = replace(outcome.reply, triples=tuple(next(scored) if f.object else f for f in facts))
    if status == OK and (whole := len(facts) - len(found.facts)):
        extent = "checked in part" if found.facts else "no confidence"
        status = f"{extent}: no triple to ask again for {counted(whole, 'sentence')}"
    reply = replace(reply, confidence=reply.evidence_confidence if status == OK else None)
    known = {**outcome.conditions, **found.conditions}
    return replace(outcome, reply=reply, status=status, conditions=known, probes=found.completions)


def _stating(sentences: list[Triple]) -> list[Triple]:
    """Less refusals and courtesies, unless a courtesy is the whole answer, as in "Certainly."."""
    stating = [whole for whole in sentences if not is_aside(str(whole))]
    return stating if stating or any(declines(str(whole)) for whole in sentences) else sentences


def _placed(claims: Sequence[Fact], sentences: Sequence[Triple]) -> list[Triple]:
    """Each with the one sentence that has the most of its words, if it has half of them."""
    vocabularies = [content_words(str(whole)) for whole in sentences]
    facts = []
    for claim in claims:
        words = content_words(" ".join(claim))
        shared = [len(words & vocabulary) for vocabulary in vocabularies]
        most = max(shared, default=0)
        is_clear = shared.count(most) == 1 and 2 * most >= len(words) > 0
        whole = sentences[shared.index(most)] if is_clear else Triple("", "", "", sentence="")
        facts.append(Triple(*claim, span=whole.span, sentence=whole.sentence))
    return facts
