"""Map confidences to probabilities that come true: temperature (§4.4), Platt and isotonic."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np
from numpy.typing import ArrayLike, NDArray

from fgconf.core.errors import InputError
from fgconf.core.settings import SEED
from fgconf.metrics.intervals import Scored
from fgconf.metrics.measures import BINS, Floats, Tally, bin_of, checked

Kind = Literal["temperature", "platt", "isotonic"]
KINDS: tuple[Kind, ...] = ("temperature", "platt", "isotonic")
FOLDS = 5
# 0 and 1 have no logit. The same clip is used for fitting and for applying.
CLIP = 1e-4
# ECE is a step function of the temperature, so it is searched for on a grid: 0.05 to 100.
_TEMPERATURES = np.exp(np.arange(-75, 116) * 0.04)


@dataclass(frozen=True)
class Curve:
    """σ(slope × logit + shift), or for isotonic a line through the points (knots, values)."""

    kind: Kind
    slope: float = 1.0
    shift: float = 0.0
    knots: tuple[float, ...] = ()
    values: tuple[float, ...] = ()

    @property
    def temperature(self) -> float:
        return 1 / self.slope

    @property
    def falls(self) -> bool:
        """It would turn the ranking upside down, somewhere."""
        is_line = self.kind == "isotonic"
        return bool((np.diff(self.values) < 0).any()) if is_line else self.slope < 0

    def __call__(self, confidence: ArrayLike) -> Floats:
        if self.kind == "isotonic":
            return np.interp(np.asarray(confidence, dtype=float), self.knots, self.values)
        return _sigmoid(self.slope * logit(confidence) + self.shift)


@dataclass(frozen=True)
class CrossValidated:
    """`pooled` holds every item's score from the fold that had not seen it."""

    pooled: Scored
    fold_ece: float  # the paper's figure: the mean over folds, which reads high on small ones
    fold_brier: float
    curves: tuple[Curve, ...]


def logit(confidence: ArrayLike) -> Floats:
    clipped = np.clip(np.asarray(confidence, dtype=float), CLIP, 1 - CLIP)
    return np.log(clipped / (1 - clipped))


def _sigmoid(logits: Floats) -> Floats:
    return (1 + np.tanh(logits / 2)) / 2


def fit(confidence: ArrayLike, correct: ArrayLike, kind: Kind = "temperature") -> Curve:
    """Temperature is fitted for ECE, as in the paper; the other two by scikit-learn."""
    scores, labels = checked(confidence, correct)
    if kind not in KINDS:
        raise InputError(f"Unknown calibration {kind!r}. Choose from: {', '.join(KINDS)}.")
    if not len(scores):
        raise InputError("There is nothing to calibrate on.")
    if kind == "temperature":
        return Curve(kind, slope=1 / _best_temperature(Tally.of(scores, labels)))
    if kind == "isotonic":
        from sklearn.isotonic import IsotonicRegression

        steps = IsotonicRegression().fit(scores, labels)
        points = steps.X_thresholds_.tolist(), steps.y_thresholds_.tolist()
        return Curve(kind, knots=tuple(points[0]), values=tuple(points[1]))
    if len(set(labels)) == 2:
        from sklearn.linear_model import LogisticRegression

        line = LogisticRegression(C=100).fit(logit(scores)[:, None], labels)
        if line.coef_[0, 0] >= 0:
            return Curve(kind, float(line.coef_[0, 0]), float(line.intercept_[0]))
    # No rising slope can be learned, only the rate (by Laplace's rule).
    return Curve(kind, 0.0, float(logit((labels.sum() + 1) / (len(labels) + 2))))


def _best_temperature(tally: Tally) -> float:
    scaled = _sigmoid(logit(tally.scores) / _TEMPERATURES[:, None])  # (temperatures, scores)
    cell = bin_of(scaled) + BINS * np.arange(len(scaled))[:, None]
    gaps = np.bincount(
        cell.ravel(), (tally.hits - tally.counts * scaled).ravel(), BINS * len(scaled)
    )
    errors = np.abs(gaps).reshape(-1, BINS).sum(1).round(9)
    # Among equals, the one that changes least.
    return float(_TEMPERATURES[np.lexsort((np.abs(np.log(_TEMPERATURES)), errors))[0]])


def folds(ids: NDArray[Any], seed: int = SEED) -> Iterator[NDArray[np.bool_]]:
    """Five masks of held-out items. A question's triples stay together."""
    from sklearn.model_selection import KFold

    questions = np.unique(ids)
    for _, held_out in KFold(FOLDS, shuffle=True, random_state=seed).split(questions):
        yield np.isin(ids, questions[held_out])


def cross_validate(
    items: Scored, kind: Kind = "temperature", seed: int = SEED
) -> CrossValidated | None:
    """None when there are fewer questions than folds."""
    if len(np.unique(items.ids)) < FOLDS:
        return None
    pooled = np.empty(len(items))
    curves, tallies = [], []
    for held_out in folds(items.ids, seed):
        curves.append(fit(items.scores[~held_out], items.labels[~held_out], kind))
        pooled[held_out] = curves[-1](items.scores[held_out])
        tallies.append(Tally.of(pooled[held_out], items.labels[held_out]))
    fold_ece = float(np.mean([tally.ece() for tally in tallies]))
    fold_brier = float(np.mean([tally.brier() for tally in tallies]))
    return CrossValidated(items.with_scores(pooled), fold_ece, fold_brier, tuple(curves))
