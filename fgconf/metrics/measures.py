"""Calibration and discrimination of confidences against right-or-wrong labels (§4.4).

Every function takes confidences and labels of equal length. A metric that is undefined (no items,
or ROC-AUC with one class) is NaN.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from fgconf.core.errors import InputError

Floats = NDArray[np.float64]
BINS = 10


class Tally(NamedTuple):
    """Items counted by distinct score, highest first. A leading axis holds resamples, if any.

    scikit-learn is too slow to call for each of a thousand resamples; the tests compare with it.
    """

    scores: Floats  # (distinct,)
    hits: Floats  # (..., distinct): items labelled 1
    counts: Floats  # (..., distinct)

    @classmethod
    def of(cls, scores: Floats, labels: Floats) -> "Tally":
        distinct, group = np.unique(-scores, return_inverse=True)
        hits, counts = np.bincount(group, labels), np.bincount(group)
        return cls(-distinct, hits.astype(float), counts.astype(float))

    def ece(self) -> Any:
        in_bin = np.eye(BINS)[bin_of(self.scores)]
        gaps = (self.hits - self.counts * self.scores) @ in_bin
        return np.abs(gaps).sum(-1) / self.counts.sum(-1)

    def selective_auc(self) -> Any:
        # Inside a tie, each item adds the tie's accuracy on average; the sums are then harmonic.
        covered = self.counts.cumsum(-1).astype(int)
        before = covered - self.counts.astype(int)
        harmonic = np.append(0, np.cumsum(1 / np.arange(1, covered.max() + 1)))
        surplus = self.hits.cumsum(-1) - covered * self.hits / np.maximum(self.counts, 1)
        areas = self.hits + surplus * (harmonic[covered] - harmonic[before])
        return areas.sum(-1) / covered[..., -1]

    def excess(self) -> Any:
        """Mean confidence minus accuracy: positive is overconfident."""
        return (self.counts * self.scores - self.hits).sum(-1) / self.counts.sum(-1)

    def accuracy(self) -> Any:
        return self.hits.sum(-1) / self.counts.sum(-1)

    def brier(self) -> Any:
        errors = self.hits * (1 - self.scores) ** 2 + (self.counts - self.hits) * self.scores**2
        return errors.sum(-1) / self.counts.sum(-1)

    def roc_auc(self) -> Any:
        misses = self.counts - self.hits
        outranked = misses * (self.hits.cumsum(-1) - self.hits / 2)
        return outranked.sum(-1) / (self.hits.sum(-1) * misses.sum(-1))

    def pr_auc(self) -> Any:
        precision = self.hits.cumsum(-1) / np.maximum(self.counts.cumsum(-1), 1)
        return (self.hits * precision).sum(-1) / self.hits.sum(-1)


class Bins(NamedTuple):
    """The points of a reliability diagram. An empty bin has count 0 and NaN for the rest."""

    confidence: Floats
    accuracy: Floats
    size: NDArray[np.intp]


def bin_of(confidence: Floats) -> NDArray[np.intp]:
    """Ten equal bins, closed on the right, with 0 in the first. Rounded, or .1 + .2 would slip."""
    return np.maximum(np.ceil(np.round(confidence * BINS, 6)).astype(np.intp) - 1, 0)


def reliability(confidence: ArrayLike, correct: ArrayLike) -> Bins:
    scores, labels = checked(confidence, correct)
    where = bin_of(scores)
    size = np.bincount(where, minlength=BINS)
    divisor = np.where(size, size, np.nan)
    means = (np.bincount(where, values, BINS) / divisor for values in (scores, labels))
    return Bins(next(means), next(means), size)


def ece(confidence: ArrayLike, correct: ArrayLike) -> float:
    """Expected calibration error: Σ over bins of (share of items) × |accuracy − mean confidence|.

    >>> round(ece([0.3, 0.35, 0.95, 1], [1, 0, 1, 0]), 4)
    0.5
    """
    scores, labels = checked(confidence, correct)
    return float(Tally.of(scores, labels).ece()) if len(scores) else np.nan


def brier(confidence: ArrayLike, correct: ArrayLike) -> float:
    """The mean of (confidence − label)²."""
    scores, labels = checked(confidence, correct)
    return float(Tally.of(scores, labels).brier()) if len(scores) else np.nan


def selective_auc(confidence: ArrayLike, correct: ArrayLike) -> float:
    """The accuracy of the k most confident items, averaged over k = 1..N and the orders of ties.

    >>> round(selective_auc([0.9, 0.8, 0.7, 0.6], [1, 0, 1, 0]), 4)
    0.6667
    """
    scores, labels = checked(confidence, correct, probabilities=False)
    return float(Tally.of(scores, labels).selective_auc()) if len(scores) else np.nan


def roc_auc(score: ArrayLike, positive: ArrayLike) -> float:
    """The chance that a positive item outscores a negative one, a tie counting half."""
    scores, labels = checked(score, positive, probabilities=False)
    return float(Tally.of(scores, labels).roc_auc()) if len(set(labels)) == 2 else np.nan


def pr_auc(score: ArrayLike, positive: ArrayLike) -> float:
    """Average precision. A trapezoid would credit tied scores with precision they never reach."""
    scores, labels = checked(score, positive, probabilities=False)
    return float(Tally.of(scores, labels).pr_auc()) if len(set(labels)) == 2 else np.nan


def checked(
    confidence: ArrayLike, correct: ArrayLike, probabilities: bool = True
) -> tuple[Floats, Floats]:
    scores, labels = np.asarray(confidence, dtype=float), np.asarray(correct, dtype=float)
    if scores.ndim != 1 or scores.shape != labels.shape:
        raise InputError(f"{scores.size} confidences do not pair with {labels.size} labels.")
    if not np.isfinite(scores).all():
        raise InputError("A confidence is missing. Leave such items out, and count them.")
    if probabilities and ((scores < 0) | (scores > 1)).any():
        raise InputError("Confidences must lie between 0 and 1.")
    if not np.isin(labels, (0, 1)).all():
        raise InputError("Labels must be 0 or 1, True or False.")
    return scores, labels
