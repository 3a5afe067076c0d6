"""From a score to accept or review, with a guarantee; docs/decisions.md has the proof.

With probability at least 1 − δ over the labelled sample, at most a share α of the answers that
the chosen threshold accepts is wrong or spurious, for new questions drawn like the labelled ones.
"""

import math
from bisect import bisect_left
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass, replace
from decimal import Decimal
from functools import cache
from itertools import chain
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike, NDArray
from scipy.special import bdtr

from fgconf.core.errors import InputError
from fgconf.core.status import OK, Note
from fgconf.metrics import checked
from fgconf.metrics.intervals import Scored
from fgconf.runs.results import Results, kind_of

_SIZES = sorted({math.ceil(1.05**step) for step in range(300)})  # for advice on how many labels
TARGET_STOP = 200
# Each stop's share of δ, so that marking more and trying again is safe.
_SHARES = {50: 0.05, 100: 0.05, TARGET_STOP: 0.7, 400: 0.1, 800: 0.05, 1600: 0.025}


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
    alpha_supported: float | None = None  # where `alpha` is not, a larger one that would be

    @property
    def goal(self) -> Note:
        # In decimal and in full: rounding could guarantee more than was shown.
        alpha, delta = (Decimal(str(share)) * 100 for share in (self.alpha, self.delta))
        code = "goal_with_spurious" if self.covers_spurious else "goal"
        return Note(code, risk=alpha.normalize(), confidence=(100 - delta).normalize())

    def accepts(self, score: float | None) -> bool:
        return self.value is not None and score is not None and score >= self.value

    @property
    def note(self) -> Note:
        if self.value is not None:
            return Note("threshold", goal=self.goal, **asdict(self))
        needed, alpha = self.labels_needed, self.alpha_supported
        remedy = Note("more_labels", count=needed) if needed else Note("out_of_reach")
        if not needed and self.labels < min(_SHARES):  # that none looks hopeful may be bad luck
            remedy = Note("too_early", count=min(_SHARES))
        advice = [remedy, alpha and Note("larger_alpha", alpha=alpha)]
        return Note("no_threshold", labels=self.labels, goal=self.goal, advice=advice)

    def __str__(self) -> str:
        return str(self.note)


def trusts(questions: pd.DataFrame) -> "pd.Series[float]":
    """The `trust` of each row's reply or audit, or NaN where no threshold would accept it."""
    is_rated = [kind_of(method).rates_answer for method in questions["method"]]
    answer = questions["answer_confidence"].where(np.array(is_rated, bool), 1.0)
    return (answer * questions["evidence_confidence"]).where(questions["status"] == OK)


def trust_scores(run: Results) -> Scored:
    """Each complete reply's `trust`; label 1 is a right answer with no wrong triple.

    Without gold triples, a right answer is sound. One with an unjudged triple is left out.
    """
    rows = run.questions[run.questions["status"] == OK]
    no_wrong_triple = rows["evidence_correct"].mask(
        rows["evidence_correct"].isna() & (rows["unjudged"] == 0), True
    )
    trusted = rows.assign(trust=trusts(rows), sound=rows["answer_correct"] & no_wrong_triple)
    return replace(Scored.of(trusted, "trust", "sound"), classes=("wrong or spurious", "sound"))


def stops_for(queued: int) -> dict[int, float]:
    """The sizes at which a review is tested, with their shares of δ. The last has what is left."""
    shares = {size: share for size, share in _SHARES.items() if size < queued}
    return shares | {queued: 1 - sum(shares.values())}


def choose_threshold(
    scores: ArrayLike,
    sound: ArrayLike,
    alpha: float = 0.2,
    delta: float = 0.1,
    stops: Mapping[int, float] | None = None,
    advise: bool = True,
) -> Threshold:
    """The lowest score that passes an exact binomial test, at a level that allows for trying all.

    For labels that are tried again as they grow, `stops` gives each size its share of δ.
    Saying what would pass takes most of a refusal's time, so a simulation turns `advise` off.
    """
    if not (0 < alpha < 1 and 0 < delta < 1):
        raise InputError("alpha and delta must lie strictly between 0 and 1, such as 0.2 and 0.1.")
    values, labels = checked(scores, sound)
    size = len(values)
    risks = {stop: share * delta for stop, share in sorted((stops or {size: 1.0}).items())}
    tried = {stop: _tally(values[:stop], labels[:stop]) for stop in risks if stop <= size}

    def passes_at(limit: float) -> bool:
        return any(
            _is_enough(bdtr(mistakes, accepted, limit).min(initial=1), stop, limit, risks[stop])
            for stop, (_, accepted, mistakes) in tried.items()
        )

    found = []
    for stop, (cuts, accepted, mistakes) in tried.items():
        passes = mistakes <= _most_mistakes(stop, alpha, risks[stop])[accepted]
        for at in np.flatnonzero(passes)[-1:]:
            counts = stop, int(accepted[at]), int(mistakes[at])
            found.append(Threshold(float(cuts[at]), alpha, delta, *counts))
    if found:
        return min(reversed(found), key=lambda threshold: threshold.value or 0.0)
    if not advise:
        return Threshold(None, alpha, delta, size)
    larger = [percent / 100 for percent in range(1, 100) if percent / 100 > alpha]
    supported = next(iter(larger[bisect_left(larger, True, key=passes_at) :]), None)
    # More than the last stop takes a longer run, which has its own stops.
    longer = (n for n in _SIZES if n > max(risks))
    later = chain(risks.items(), ((n, delta * (stops_for(n)[n] if stops else 1)) for n in longer))
    needed = _labels_needed(values, labels, alpha, later)
    return Threshold(None, alpha, delta, size, labels_needed=needed, alpha_supported=supported)


def _tally(scores: NDArray[Any], sound: NDArray[Any]) -> tuple[NDArray[Any], ...]:
    """Each distinct score from the highest down, what it accepts, and the mistakes in that."""
    cuts, places, ties = np.unique(-scores, return_inverse=True, return_counts=True)
    return -cuts, ties.cumsum(), np.bincount(places[sound == 0], minlength=len(cuts)).cumsum()


@cache
def _most_mistakes(labels: int, alpha: float, delta: float) -> NDArray[Any]:
    """That still pass, for each number of accepted answers from 0 up; −1 where none would."""
    level, most = _level(labels, alpha, delta), [-1]
    for accepted in range(1, labels + 1):  # one answer more allows at most one mistake more
        most.append(most[-1] + int(bdtr(most[-1] + 1, accepted, alpha) <= level))
    return np.array(most)


@cache
def _level(labels: int, alpha: float, delta: float) -> float:
    """The level at which a score that tells nothing, with a risk of α, passes with chance ≤ δ.

    That is the worst case: each next answer down is a mistake with chance α.
    """
    from scipy.signal import lfilter  # slow to import, and not needed to apply a threshold
    from scipy.stats import nbinom

    def is_too_lax(level: float) -> bool:
        # With each number of mistakes that can pass at all, so many sound answers are enough.
        mistakes = np.flatnonzero(bdtr(np.arange(labels), labels, alpha) <= level)
        # The chance of each count of sound answers before the next mistake, with no pass so far.
        waiting = np.ones(1)
        for more in np.diff(nbinom.isf(level, mistakes + 1, alpha).astype(int), prepend=0):
            waiting = lfilter([alpha], [1, alpha - 1], np.pad(waiting, (0, more)))
            waiting = waiting[np.argmax(waiting > 1e-30) :]  # for speed; it counts as passing
        return bool(1 - waiting.sum() > delta)

    # The last is Bonferroni's level, which is always safe.
    levels = np.geomspace(delta, delta / (labels + 1), 256).tolist()
    return float(levels[bisect_left(levels, True, hi=255, key=lambda at: not is_too_lax(at))])


def _is_enough(p_value: float, labels: int, alpha: float, delta: float) -> bool:
    """The level takes long to find, and matters only between its bounds."""
    is_sure = p_value <= delta / (labels + 1)
    return is_sure or (p_value <= delta and p_value <= _level(labels, alpha, delta))


def _labels_needed(
    scores: NDArray[Any], sound: NDArray[Any], alpha: float, risks: Iterable[tuple[int, float]]
) -> int | None:
    """The first of these sizes, each with its part of δ, that would pass if the rates held."""
    _, accepted, mistakes = _tally(scores, sound)
    # The rate among a handful says nothing of what more labels would show.
    hopeful = (mistakes < alpha * accepted) & (accepted >= min(10, len(scores)))
    for size, risk in risks if hopeful.any() else ():
        if size > len(scores):
            wrong, taken = (np.ceil(n[hopeful] * size / len(scores)) for n in (mistakes, accepted))
            least = bdtr(wrong, taken.astype(int), alpha).min()
            if _is_enough(least, min(size, 2000), alpha, risk):  # the level hardly falls beyond
                return size
    return None
