"""Are new results like those from when all was well? Only the guarantee's test needs labels."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import pandas as pd
from scipy import stats

from fgconf.analysis.calibrator import raw_scores
from fgconf.analysis.threshold import trusts
from fgconf.core.errors import InputError

FALSE_ALARMS = 0.05  # over all the tests together


class Comparison(NamedTuple):
    verdict: str  # "no drift", "alarm" or "cannot tell"
    tests: pd.DataFrame  # Test, Baseline, Now, p, Alarm
    notes: list[str]  # what the tests leave open, and why


def compare(
    new: pd.DataFrame,
    baseline: pd.DataFrame,
    marked: pd.DataFrame | None = None,
    further: Sequence[tuple[str, float, float, float]] = (),
) -> Comparison:
    """Of two runs' `questions`, by raw scores. `marked` is a fair, graded sample of the new.

    `further` tests share the chance of a false alarm with these.
    """
    notes = _check_comparable(new, baseline)
    new, baseline = raw_scores(new), raw_scores(baseline)
    # To a rounding that questions.csv has too, or ties would split one way on each side.
    before, now = (trusts(rows.round(6)).round(9) for rows in (baseline, new))
    sizes = before.count(), now.count()
    # With fewer, two distributions could differ by a quarter and it would mostly not show.
    if too_few := sizes[0] * sizes[1] < 40 * max(sum(sizes), 1):
        notes.append("{:,} scores then and {:,} now are too few; 80 each would do.".format(*sizes))
    tests = [("share failed or unscored", *_shares(before.isna(), now.isna(), "less"))]
    if all(sizes):
        p = stats.ks_2samp(before.dropna(), now.dropna(), method="auto" if too_few else "asymp")[1]
        tests.append(("distribution of scores (mean)", before.mean(), now.mean(), p))
    decided = [
        r for r in (new, baseline) if "threshold" in r and len(r) and r["threshold"].notna().all()
    ]
    if decided:
        terms = decided[0]
        shares = _shares(_accepted(baseline, terms), _accepted(new, terms), "two-sided")
        tests.append(("share accepted", *shares))
    if decided and marked is not None and len(taken := marked[_accepted(marked, terms)]):
        wrong, alpha = ~(taken["answer_correct"] & taken["evidence_correct"]), terms["alpha"].max()
        p = stats.binom.sf(wrong.sum() - 1, len(taken), alpha)
        # Few marks raise no alarm whatever the truth, so say how much they leave open.
        low, high = stats.binomtest(wrong.sum(), len(taken)).proportion_ci(method="wilson")
        notes.append(f"Mistakes among the accepted: {low:.0%} to {high:.0%} (95% interval).")
        tests.append((f"mistakes in {len(taken):,} accepted, against α", alpha, wrong.mean(), p))
    else:
        lacking = (
            "no fair mark is on an accepted answer" if decided else "neither run has a threshold"
        )
        notes.append(f"The guarantee is not tested: {lacking}. Errors can rise while scores hold.")
    table = pd.DataFrame([*tests, *further], columns=["Test", "Baseline", "Now", "p"])
    table["Alarm"] = table["p"] < FALSE_ALARMS / len(table)
    verdict = "alarm" if table["Alarm"].any() else "cannot tell" if too_few else "no drift"
    return Comparison(verdict, table, notes)


def _check_comparable(*runs: pd.DataFrame) -> list[str]:
    for column in ("model", "method", "conditions"):
        now, before = (set(rows[column].dropna()) for rows in runs)
        if now and before and not now & before:
            raise InputError(f"The runs differ in {column}: {min(before)} then, {min(now)} now.")
    if not before:
        return ["That the samples, prompt and language are the same is taken on trust."]
    if others := runs[0]["conditions"].isin(now - before).sum():
        return [f"Scored under conditions that the baseline lacks: {others:,} of {len(runs[0]):,}."]
    return []


def _accepted(rows: pd.DataFrame, terms: pd.DataFrame) -> "pd.Series[bool]":
    """By the calibrator that decided `terms`, so that both sides are held to the same."""
    unfitted = rows["conditions"].isin(terms["conditions"][terms["mismatch"].notna()])
    return (trusts(rows) >= terms["threshold"].max() - 1e-6) & ~unfitted


def _shares(before: Any, now: Any, alternative: str) -> tuple[float, float, float]:
    counts = [[side.sum(), (~side).sum()] for side in (before, now)]
    return before.mean(), now.mean(), stats.fisher_exact(counts, alternative).pvalue
