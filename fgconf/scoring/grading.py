"""The rule judge: grades an answer and its triples against gold, with no model."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from fgconf.core.records import Fact, Question, Reply, Triple
from fgconf.normalization import fold, names
from fgconf.normalization.relations import inverse_relation, other_kind, same_relation

# French may stand for France as a nationality, but never as a language.
_OF_LANGUAGE = re.compile(r"language|tongue|speak|spoken|語", re.IGNORECASE)
_MOST_COMMAS = 6


@dataclass(frozen=True)
class Grade:
    """None is "not known": there is no gold, or the judge gave no valid verdict."""

    answer: bool | None
    triples: tuple[bool | None, ...]
    # Of each triple, by its label: "" (it states a gold step), "off chain", "malformed" or "false".
    faults: tuple[str | None, ...] = ()

    @property
    def evidence(self) -> bool | None:
        """Whether every stated triple is right. One wrong triple settles it."""
        if False in self.triples:
            return False
        return True if self.triples and None not in self.triples else None

    @property
    def spurious(self) -> bool | None:
        """Among right answers with triples: whether the answer rests on a wrong one."""
        return not self.evidence if self.answer and self.evidence is not None else None

    @property
    def false_fact(self) -> bool | None:
        """Whether a triple is labelled false. It takes a label on each to say that none is."""
        if "false" in self.faults:
            return True
        return False if self.faults and None not in self.faults else None


def grade(question: Question, reply: Reply) -> Grade:
    answer, by_people = None, not _OF_LANGUAGE.search(question.question)
    if question.answer is not None:
        answer = names.matches(reply.answer or "", question.names(question.answer), by_people)
    if not question.evidence:
        return Grade(answer, (None,) * len(reply.triples))
    return Grade(answer, tuple(match_triples(reply.triples, question)))


def match_triples(triples: Sequence[Triple], question: Question) -> list[bool]:
    """Which triples are right, when each gold triple can vouch for one; earlier triples first."""
    from scipy.optimize import linear_sum_assignment  # slow to import, and `ask` never grades

    if not triples:
        return []
    # A pair is worth 1, plus a little that is too small to cost another pair.
    worth = [
        [states(triple, fact, question) * (1 + 0.01 / (row + 1)) for fact in question.evidence]
        for row, triple in enumerate(triples)
    ]
    pairs = zip(*linear_sum_assignment(worth, maximize=True), strict=True)
    matched = {row for row, column in pairs if worth[row][column]}
    return [row in matched for row in range(len(triples))]


def states(triple: Triple, fact: Fact, question: Question) -> bool:
    """Whether the triple says what the gold triple says, in either direction."""
    return any(_states(reading, fact, question) for reading in _readings(triple, question))


def _readings(triple: Triple, question: Question) -> Iterator[Triple]:
    """As parsed; with more of it as the subject; with "Jaws's director" as whom it describes."""
    yield triple
    pieces = f"{triple.relation}, {triple.object}".split(", ", _MOST_COMMAS)
    for cut in range(1, len(pieces) - 1):
        subject = ", ".join([triple.subject, *pieces[:cut]])
        yield Triple(subject, pieces[cut], ", ".join(pieces[cut + 1 :]))
    role, _, owner = triple.subject.partition(" of ")
    if not owner:
        owner, _, role = re.sub("['’]s ", "の", triple.subject).rpartition("の")
    for step in question.evidence if owner and role else ():
        if asks_the_same(Triple(owner, role, ""), step, question):
            yield Triple(step.object, triple.relation, triple.object)


def _states(triple: Triple, fact: Fact, question: Question) -> bool:
    is_empty = fold(triple.subject) == fold(triple.object)  # (Cr, symbol, Cr)
    if is_empty and fold(fact.subject) != fold(fact.object):
        return False
    if asks_the_same(triple, fact, question) and _names(triple.object, fact.object, question):
        return True
    return (
        _names(triple.subject, fact.object, question)
        and _names(triple.object, fact.subject, question)
        and (
            any(inverse_relation(triple.relation, gold) for gold in question.names(fact.relation))
            or _is_one_of(triple.relation, question.inverses.get(fact.relation, ()))
        )
    )


def asks_the_same(triple: Triple, fact: Fact, question: Question) -> bool:
    """Whether the triple has the gold's subject and relation, whatever its object."""
    if other_kind(triple.relation, fact.relation):
        return False
    wordings = question.names(fact.relation)
    return _is_one_of(triple.relation, wordings) and _names(triple.subject, fact.subject, question)


def _is_one_of(relation: str, wordings: Iterable[str]) -> bool:
    return any(same_relation(relation, w) and not names.differ(relation, w) for w in wordings)


def _names(phrase: str, gold: str, question: Question) -> bool:
    spellings = question.names(gold)
    # What the gold relates to a thing is not that thing: Basel, and the University of Basel.
    related = [f.object if f.subject == gold else f.subject for f in question.evidence if gold in f]
    if fold(phrase) in set(map(fold, related)) - set(map(fold, spellings)):
        return False
    is_language = any(
        f.object == gold and _OF_LANGUAGE.search(f.relation) for f in question.evidence
    )
    return names.matches(phrase, spellings, by_people=not is_language)
