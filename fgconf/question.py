"""A question with its gold answer and evidence, where those are known."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple


class Fact(NamedTuple):
    """A gold triple."""

    subject: str
    relation: str
    object: str


@dataclass(frozen=True, slots=True)
class Question:
    """A question and its gold.

    `aliases` maps a gold string (answer, entity or relation) to its other right spellings.
    `inverses` maps a gold relation to the wordings that state it with subject and object exchanged.
    `context` holds its passages, and `supporting` the positions of those that a benchmark says the
    answer rests on.
    """

    id: str
    question: str
    answer: str | None = None
    evidence: tuple[Fact, ...] = ()
    aliases: Mapping[str, tuple[str, ...]] = field(default_factory=dict, hash=False, repr=False)
    inverses: Mapping[str, tuple[str, ...]] = field(default_factory=dict, hash=False, repr=False)
    kind: str | None = None
    context: tuple[str, ...] = field(default=(), repr=False)
    supporting: tuple[int, ...] = field(default=(), repr=False)

    def names(self, gold: str) -> tuple[str, ...]:
        """Every accepted spelling of one gold string, itself first."""
        return (gold, *self.aliases.get(gold, ()))
