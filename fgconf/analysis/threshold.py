"""From a score to accept or review, with a guarantee (learn-then-test; Angelopoulos et al., 2021).

With probability at least 1 − δ over the labelled sample, at most a share α of the answers that
the chosen threshold accepts is wrong or spurious, for new questions drawn like the labelled ones.
"""

import math
from dataclasses import dataclass, replace
from decimal import Decimal

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import bdtr

from fgconf.core.records import Reply
from fgconf.core.settings import SEED
from fgconf.errors import InputError
from fgconf.metrics import checked
from fgconf.metrics.intervals import Estimate, Scored, estimate
from fgconf.runs.results import Results
from fgconf.steps.answer import OK

# The candidates are fixed before any data is seen, strictest first, and dense near 1.
THRESHOLDS = np.append(1 / (1 + np.exp(-np.arange(60, -31, -1) / 10)), 0).round(4)
# Testing may start afresh at every tenth, each start with its share of δ: the strictest
# thresholds accept too few answers to pass, and must not end the search.
_START_EVERY = 10
_STARTS = math.ceil(len(THRESHOLDS) / _START_EVERY)


@dataclass(frozen=True)
class Threshold:
    """Accept what scores at least `value`. None: these labels cannot support any threshold."""

    value: float | None
    alpha: float
    delta: float
    labels: int
    accepted: int = 0
    mistakes: int = 0
    labels_needed: int | None = None
    covers_spurious: bool = True  # false where the labels lacked gold triples

    @property
    def goal(self) -> str:
        mistake = "wrong or spurious" if self.covers_spurious else "wrong"
        # In decimal and in full: rounding could promise more than was shown.
        alpha, delta = (Decimal(str(share)) * 100 for share in (self.alpha, self.delta))
        risk, confidence = alpha.normalize(), (100 - delta).normalize()
        return f"at most {risk:f}% {mistake} with confidence {confidence:f}%"

    def accepts(self, score: float | None) -> bool:
        return self.value is not None and score is not None and score >= self.value

    def __str__(self) -> str:
        if self.value is not None:
            return (
                f"Accept at {self.value:g} or more: {self.goal}. That takes {self.accepted} of the "
                f"{self.labels} labelled answers, {self.mistakes} of them mistakes."
            )
        remedy = (
            f"About {self.labels_needed:,} labels like these would."
            if self.labels_needed
            else "No threshold reaches it even on these labels, so more of them are unlikely to "
            "help: raise alpha, or use a better model or method."
        )
        return f"{self.labels} labels cannot support {self.goal}. {remedy}"


def trust(reply: Reply) -> float | None:
    """The score that is thresholded: the answer and its weakest fact must both hold."""
    if reply.confidence is None or reply.evidence_confidence is None:
        return None
    if any(triple.confidence is None for triple in reply.triples):
        return None
    return reply.confidence * reply.evidence_confidence


def trust_scores(run: Results) -> Scored:
    """Each complete reply's `trust`; label 1 is a right answer with no wrong triple.

    Without gold triples, a right answer is sound. One with an unjudged triple is left out.
    """
    rows = run.questions[run.questions["status"] == OK]
    no_wrong_triple = rows["evidence_correct"].mask(
        rows["evidence_correct"].isna() & (rows["unjudged"] == 0), True
    )
    trusted = rows.assign(
        trust=rows["answer_confidence"] * rows["evidence_confidence"],
        sound=rows["answer_correct"] & no_wrong_triple,
    )
    return replace(Scored.of(trusted, "trust", "sound"), classes=("wrong or spurious", "sound"))


def coverage_and_risk(
    threshold: Threshold, answers: Scored, seed: int = SEED
) -> tuple[Estimate, Estimate]:
    """The share of these `trust_scores` that is accepted, and the share of mistakes in that."""
    taken = np.array([threshold.accepts(score) for score in answers.scores], dtype=bool)
    mistakes = replace(answers, labels=1 - answers.labels).take(taken)
    coverage = estimate("accuracy", replace(answers, labels=taken.astype(float)), seed)
    return coverage, estimate("accuracy", mistakes, seed)


def choose_threshold(
    scores: ArrayLike, sound: ArrayLike, alpha: float = 0.2, delta: float = 0.1
) -> Threshold:
    """The most lenient threshold that passes an exact binomial test, by the fallback procedure.

    A threshold that passes hands its share of δ to the next; one that fails uses it up.
    """
    if not (0 < alpha < 1 and 0 < delta < 1):
        raise InputError("alpha and delta must lie strictly between 0 and 1, such as 0.2 and 0.1.")
    values, labels = checked(scores, sound)
    taken = values >= THRESHOLDS[:, None]
    accepted, mistakes = taken.sum(1), (taken & (labels == 0)).sum(1)
    best, level = None, 0.0
    for step, p_value in enumerate(bdtr(mistakes, accepted, alpha)):
        level += delta / _STARTS if step % _START_EVERY == 0 else 0
        if p_value <= level and level:
            # Of thresholds that accept the same answers, the strictest is the safest.
            best = step if best is None or accepted[step] > accepted[best] else best
        else:
            level = 0.0
    if best is None:
        starts = accepted[::_START_EVERY], mistakes[::_START_EVERY]
        needed = _labels_needed(*starts, len(values), alpha, delta)
        return Threshold(None, alpha, delta, len(values), labels_needed=needed)
    counts = int(accepted[best]), int(mistakes[best])
    return Threshold(float(THRESHOLDS[best]), alpha, delta, len(values), *counts)


def _labels_needed(
    accepted: ArrayLike, mistakes: ArrayLike, labels: int, alpha: float, delta: float
) -> int | None:
    """How many labels would let some start pass, if the rates seen so far held."""
    for growth in 1.05 ** np.arange(1, 200):
        wrong, taken = (np.ceil(np.multiply(n, growth)).astype(int) for n in (mistakes, accepted))
        if (bdtr(wrong, taken, alpha) <= delta / _STARTS).any():
            return math.ceil(labels * growth)
    return None
