"""A model's reply as records: evidence triples, an answer and their confidences."""

from dataclasses import dataclass, field
from typing import Any

# Character offsets into the reply's raw text, end excluded.
Span = tuple[int, int]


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
        from fgconf.display import as_text

        return as_text(self)

    def _repr_pretty_(self, printer: Any, _cycle: bool) -> None:
        """What IPython keeps as text: rounded, so that nbval can compare it across machines."""
        printer.text(str(self))

    def _repr_html_(self) -> str:
        from fgconf.display import as_html

        return as_html(self)
