"""Figure 5's precision–recall panel as it was once drawn."""

from collections.abc import Mapping

import numpy as np
from matplotlib.axes import Axes

from fgconf.analysis.plots import _curve, _flagged
from fgconf.analysis.style import GREY
from fgconf.metrics.intervals import Scored, estimate


def pr_curves(axes: Axes, series: Mapping[str, Scored]) -> None:
    """Drawn as steps, whose area is the average precision."""
    for name, items in series.items():
        hits, flagged = _flagged(items)
        recall, precision = hits / max(items.labels.sum(), 1), hits / flagged
        steps = np.append(0, recall)[: 2 * len(recall)], np.append(precision[:1], precision)
        _curve(axes, name, *steps, "PR-AUC", estimate("pr_auc", items), drawstyle="steps-pre")
    if len(first := next(iter(series.values()))):
        axes.axhline(first.labels.mean(), color=GREY, linestyle=":", linewidth=1, label="Chance")
    axes.set(xlabel="Share of spurious answers flagged", ylabel="Share of flags that are right")
    axes.legend(loc="lower right")
