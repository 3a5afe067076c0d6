"""95% bootstrap intervals. Questions are resampled whole: an answer's facts are not independent."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, Literal

import numpy as np
from numpy.typing import NDArray

from fgconf.core.settings import SEED
from fgconf.metrics.measures import Floats, Tally

if TYPE_CHECKING:
    import pandas as pd

Metric = Literal["accuracy", "excess", "ece", "brier", "selective_auc", "roc_auc", "pr_auc"]
RESAMPLES = 1000
FEWEST_OF_A_CLASS = 10  # with fewer, an interval cannot be trusted either
ONE_CASE = "only 1 question: too few to mean much"
_RANKING = ("roc_auc", "pr_auc")
_AT_ONCE = 100


@dataclass(frozen=True)
class Scored:
    """Items with a score and a 0/1 label, each belonging to a question."""

    ids: NDArray[Any]
    scores: Floats
    labels: Floats
    left_out: int = 0  # items that had no score or no label
    classes: tuple[str, str] = ("wrong", "right")

    @classmethod
    def of(cls, rows: "pd.DataFrame", score: str, label: str) -> "Scored":
        kept = rows.dropna(subset=[score, label])
        columns = kept[score].to_numpy(float), kept[label].to_numpy(float)
        return cls(kept["id"].to_numpy(str), *columns, left_out=len(rows) - len(kept))

    def __len__(self) -> int:
        return len(self.ids)

    def with_scores(self, scores: Floats) -> "Scored":
        return replace(self, scores=scores)

    def take(self, chosen: NDArray[Any]) -> "Scored":
        ids, scores, labels = self.ids[chosen], self.scores[chosen], self.labels[chosen]
        return replace(self, ids=ids, scores=scores, labels=labels)


@dataclass(frozen=True)
class Estimate:
    """A value with its interval. Where it is undefined or rests on too little, `note` says why."""

    value: float = math.nan
    low: float = math.nan
    high: float = math.nan
    note: str = ""
    signed: bool = False

    def __format__(self, spec: str) -> str:
        spec = ("+" if self.signed else "") + (spec or ".3f")
        if math.isnan(self.value):
            return ""
        interval = "" if math.isnan(self.low) else f" [{self.low:{spec}}, {self.high:{spec}}]"
        return f"{self.value:{spec}}{interval}"

    def __repr__(self) -> str:
        return (f"{self:.3f}" or "undefined") + (f" ({self.note})" if self.note else "")

    def __neg__(self) -> "Estimate":
        return replace(self, value=-self.value, low=-self.high, high=-self.low)

    def side_of(self, mark: float = 0.0) -> int:
        """1 if the whole interval is above the mark, -1 if below, 0 if that cannot be said."""
        return 0 if self.note else int(self.low > mark) - int(self.high < mark)

    def verdict(self, above: str, below: str, unclear: str, mark: float = 0.0) -> str:
        return (unclear, above, below)[self.side_of(mark)]


def estimate(metric: Metric, items: Scored, seed: int = SEED) -> Estimate:
    value, note = _point(metric, items)
    if math.isnan(value):
        return Estimate(note=note)
    if _rests_on_one(metric, items):
        return Estimate(value, note=note or ONE_CASE)
    return Estimate(value, *_interval(_resampled(metric, items, np.unique(items.ids), seed)), note)


def difference(metric: Metric, first: Scored, second: Scored, seed: int = SEED) -> Estimate:
    """First minus second, paired: both are computed on the same resamples of the questions."""
    (one, note), (other, other_note) = _point(metric, first), _point(metric, second)
    if math.isnan(one - other):
        return Estimate(note=note if math.isnan(one) else other_note, signed=True)
    if _rests_on_one(metric, first) or _rests_on_one(metric, second):
        return Estimate(one - other, note=note or other_note or ONE_CASE, signed=True)
    ids = np.union1d(first.ids, second.ids)
    gaps = _resampled(metric, first, ids, seed) - _resampled(metric, second, ids, seed)
    return Estimate(one - other, *_interval(gaps), note or other_note, signed=True)


def pooled(
    metric: Metric, runs: Sequence[Scored], rivals: Sequence[Scored] = (), seed: int = SEED
) -> Estimate:
    """The mean over runs, each weighted by its items of label 1; with rivals, of the paired gaps.

    A question that several runs share is resampled in all of them at once.
    """
    sides = [(1, runs), (-1, rivals)] if rivals else [(1, runs)]
    weights = np.array([items.labels.sum() for items in runs])
    ids = np.unique(np.concatenate([items.ids for _, side in sides for items in side]))
    value, values, note = 0.0, np.zeros(RESAMPLES), ""
    for sign, side in sides:
        for weight, items in zip(weights, side, strict=True):
            point, why = _point(metric, items)
            if math.isnan(point) or not weight:
                return Estimate(note=why or "nothing to score", signed=bool(rivals))
            value += sign * point * weight / weights.sum()
            values += sign * _resampled(metric, items, ids, seed) * weight / weights.sum()
    if weights.sum() < FEWEST_OF_A_CLASS:
        note = f"only {weights.sum():.0f} {runs[0].classes[1]}: too few to mean much"
    return Estimate(float(value), *_interval(values), note, signed=bool(rivals))


def shares(rows: "pd.DataFrame", column: str) -> Scored:
    """For the "accuracy" of a true-or-false column, which needs no score."""
    return Scored.of(rows.assign(_score=0.0), "_score", column)


def _rests_on_one(metric: Metric, items: Scored) -> bool:
    """Every resample would hold the same case, and so feign a narrow interval."""
    classes = [items.ids[items.labels == label] for label in (0, 1)]
    return any(len(set(ids)) < 2 for ids in (classes if metric in _RANKING else [items.ids]))


def _point(metric: Metric, items: Scored) -> tuple[float, str]:
    if not len(items):
        return math.nan, "nothing to score"
    counts = np.bincount(items.labels.astype(int), minlength=2)
    rarer, name = counts.min(), items.classes[counts.argmin()]
    if metric in _RANKING and rarer == 0:
        return math.nan, f"no {name} case"
    value = float(getattr(Tally.of(items.scores, items.labels), metric)())
    if metric not in ("accuracy", "excess") and rarer < FEWEST_OF_A_CLASS:
        return value, f"only {rarer} {name}: too few to mean much"
    if len(items) < FEWEST_OF_A_CLASS:
        return value, f"only {len(items)} scored: too few to mean much"
    return value, ""


def _resampled(metric: Metric, items: Scored, ids: NDArray[Any], seed: int) -> Floats:
    order = np.argsort(-items.scores, kind="stable")
    distinct, starts = np.unique(-items.scores[order], return_index=True)
    owners = np.searchsorted(ids, items.ids[order])
    generator = np.random.default_rng(seed)
    values = []
    for _ in range(RESAMPLES // _AT_ONCE):
        # How often each question, and so each of its items, is drawn: (resamples, items).
        drawn = generator.multinomial(len(ids), np.full(len(ids), 1 / len(ids)), _AT_ONCE)
        weights = drawn[:, owners].astype(float)
        hits = np.add.reduceat(weights * items.labels[order], starts, axis=1)
        tally = Tally(-distinct, hits, np.add.reduceat(weights, starts, axis=1))
        with np.errstate(invalid="ignore", divide="ignore"):  # a resample may lack a class
            values.append(getattr(tally, metric)())
    return np.concatenate(values)


def _interval(values: Floats) -> tuple[float, float]:
    defined = values[np.isfinite(values)]
    low, high = np.percentile(defined, (2.5, 97.5)) if len(defined) else (math.nan, math.nan)
    return float(low), float(high)
