"""95% bootstrap intervals. Questions are resampled whole: an answer's facts are not independent."""

import math
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import TYPE_CHECKING, Any, Literal

import numpy as np
from numpy.typing import NDArray

from fgconf.core.settings import SEED
from fgconf.metrics.measures import Floats, Tally

if TYPE_CHECKING:
    import pandas as pd

# A "share" is an "accuracy" of which more is not better, such as that of false alarms.
Metric = Literal[
    "accuracy", "share", "excess", "ece", "brier", "selective_auc", "roc_auc", "pr_auc"
]
_BETTER = {"share": 0, "excess": 0, "ece": -1, "brier": -1}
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
    better: int = 0  # 1 where higher is better, -1 where lower is

    def __format__(self, spec: str) -> str:
        spec = ("+" if self.signed else "") + (spec or ".3f")
        if math.isnan(self.value):
            return ""
        interval = "" if math.isnan(self.low) else f" [{self.low:{spec}}, {self.high:{spec}}]"
        return f"{self.value:{spec}}{interval}"

    def __repr__(self) -> str:
        return (f"{self:.3f}" or "undefined") + (f" ({self.note})" if self.note else "")

    def __neg__(self) -> "Estimate":
        return replace(self, value=-self.value, low=-self.high, high=-self.low, better=-self.better)

    def side_of(self, mark: float = 0.0) -> int:
        """1 if the whole interval is above the mark, -1 if below, 0 if that cannot be said."""
        return 0 if self.note else int(self.low > mark) - int(self.high < mark)

    def verdict(self, above: str, below: str, unclear: str, mark: float = 0.0) -> str:
        return (unclear, above, below)[self.side_of(mark)]


def estimate(metric: Metric, items: Scored, seed: int = SEED) -> Estimate:
    value, note = _point(metric, items)
    if math.isnan(value):
        return Estimate(note=note)
    found = Estimate(value, note=note, better=_BETTER.get(metric, 1))
    if _rests_on_one(metric, items):
        return replace(found, note=note or ONE_CASE)
    return with_interval(found, resampled(metric, items, np.unique(items.ids), seed))


def difference(metric: Metric, first: Scored, second: Scored, seed: int = SEED) -> Estimate:
    """First minus second, paired: both are computed on the same resamples of the questions."""
    (one, note), (other, other_note) = _point(metric, first), _point(metric, second)
    if math.isnan(one - other):
        return Estimate(note=note if math.isnan(one) else other_note, signed=True)
    gap = Estimate(one - other, note=note or other_note, signed=True, better=_BETTER.get(metric, 1))
    if _rests_on_one(metric, first) or _rests_on_one(metric, second):
        return replace(gap, note=gap.note or ONE_CASE)
    ids = np.union1d(first.ids, second.ids)
    ours, theirs = (resampled(metric, items, ids, seed) for items in (first, second))
    return with_interval(gap, ours - theirs)


def shares(rows: "pd.DataFrame", column: str) -> Scored:
    """For the "accuracy" of a true-or-false column, which needs no score."""
    return Scored.of(rows.assign(_score=0.0), "_score", column)


def _measure(metric: Metric, tally: Tally) -> Any:
    return getattr(tally, "accuracy" if metric == "share" else metric)()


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
    value = float(_measure(metric, Tally.of(items.scores, items.labels)))
    if metric not in ("accuracy", "share", "excess") and rarer < FEWEST_OF_A_CLASS:
        return value, f"only {rarer} {name}: too few to mean much"
    if len(items) < FEWEST_OF_A_CLASS:
        return value, f"only {len(items)} scored: too few to mean much"
    return value, ""


def resampled(metric: Metric, items: Scored, ids: NDArray[Any], seed: int = SEED) -> Floats:
    """The metric on each resample of these sorted ids; on the same ones for the same ids."""
    order = np.argsort(-items.scores, kind="stable")
    distinct, starts = np.unique(-items.scores[order], return_index=True)
    owners = np.searchsorted(ids, items.ids[order])
    values = []
    for drawn in _draws(len(ids), seed):
        weights = drawn[:, owners].astype(float)  # (resamples, items)
        hits = np.add.reduceat(weights * items.labels[order], starts, axis=1)
        tally = Tally(-distinct, hits, np.add.reduceat(weights, starts, axis=1))
        with np.errstate(invalid="ignore", divide="ignore"):  # a resample may lack a class
            values.append(_measure(metric, tally))
    return np.concatenate(values)


@lru_cache(maxsize=16)  # drawing takes longer than measuring, and a table's cells share the draws
def _draws(questions: int, seed: int) -> list[NDArray[np.uint8]]:
    """How often each question is drawn, in blocks of (resamples, questions)."""
    draw, chances = np.random.default_rng(seed).multinomial, np.full(questions, 1 / questions)
    blocks = range(RESAMPLES // _AT_ONCE)
    return [draw(questions, chances, _AT_ONCE).astype(np.uint8) for _ in blocks]


def with_interval(found: Estimate, values: Floats) -> Estimate:
    defined = values[np.isfinite(values)]
    low, high = np.percentile(defined, (2.5, 97.5)) if len(defined) else (math.nan, math.nan)
    return replace(found, low=float(low), high=float(high))
