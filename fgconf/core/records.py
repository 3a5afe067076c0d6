"""The records that everything passes around: a question with its gold, and a parsed reply."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from fgconf.core import display

# Character offsets into the reply's raw text, end excluded.
Span = tuple[int, int]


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


@dataclass(frozen=True, slots=True)
class Triple:
    """One stated fact, in the model's own spelling."""

    subject: str
    relation: str
    object: str
    confidence: float | None = None
    # Other objects that the samples gave for this subject and relation, each with its share.
    rivals: tuple[tuple[str, float], ...] = ()
    span: Span | None = field(default=None, compare=False, repr=False)
    object_span: Span | None = field(default=None, compare=False, repr=False)

    def __str__(self) -> str:
        return f"({self.subject}, {self.relation}, {self.object})"


@dataclass(frozen=True, slots=True)
class Reply:
    """Evidence and an answer. What the model did not give is None, never a default."""

    triples: tuple[Triple, ...] = ()
    answer: str | None = None
    confidence: float | None = None
    answer_span: Span | None = field(default=None, compare=False, repr=False)
    # "accept" or "review", when a calibrator with a threshold was applied.
    decision: str | None = field(default=None, repr=False)

    @property
    def weakest(self) -> Triple | None:
        """The first of the least confident triples; None if no triple has a confidence."""
        scored = [triple for triple in self.triples if triple.confidence is not None]
        return min(scored, key=lambda triple: triple.confidence or 0.0, default=None)

    @property
    def evidence_confidence(self) -> float | None:
        """The lowest triple confidence: a chain is as strong as its weakest link."""
        return self.weakest.confidence if self.weakest else None

    def __str__(self) -> str:
        lines = []
        for triple in self.triples:
            mark = "  <- weakest" if triple is self.weakest else ""
            others = f"  [other samples: {display.rivals(triple)}]" if triple.rivals else ""
            lines.append(f"{display.number(triple.confidence)}  {triple}{mark}{others}")
        lines.append(f"{display.number(self.confidence)}  Answer: {self.answer or '(none)'}")
        if self.decision:
            lines.append(f"Decision: {self.decision}")
        return "\n".join(map(display.printable, lines))

    def _repr_pretty_(self, printer: Any, _cycle: bool) -> None:
        """What IPython keeps as text: rounded, so that nbval can compare it across machines."""
        printer.text(str(self))

    def _repr_html_(self) -> str:
        return display.as_html(self)
