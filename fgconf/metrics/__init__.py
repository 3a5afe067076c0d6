"""Calibration and discrimination, their intervals, and calibration curves."""

from fgconf.metrics.measures import (
    BINS,
    Tally,
    bin_of,
    brier,
    checked,
    ece,
    pr_auc,
    reliability,
    roc_auc,
    selective_auc,
)

__all__ = [
    "BINS",
    "Tally",
    "bin_of",
    "brier",
    "checked",
    "curves",
    "ece",
    "intervals",
    "pr_auc",
    "reliability",
    "roc_auc",
    "selective_auc",
]
