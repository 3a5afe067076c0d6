"""Plots that more than one notebook or the report needs. Each draws on the axes it is given."""

import textwrap
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from fgconf.analysis.style import GREY, look
from fgconf.metrics import BINS, Tally, bin_of, reliability
from fgconf.metrics.intervals import Estimate, Scored, estimate
from fgconf.scoring import methods

UNIT = (-0.03, 1.03)
_PER_ROW = 3
_HATCHES = ("", "////", "....", "xxxx")
_LEVELS = {"evidence": "Weakest triple", "answer": "Answer"}
# With no date and no version, the same figure has the same bytes.
_METADATA: dict[str, dict[str, str | None]] = {
    ".png": {"Software": None},
    ".pdf": {"Creator": "fgconf", "Producer": None, "CreationDate": None},
}


def label(name: str) -> str:
    """A method's title, a study's own included. A file's name keeps its spelling."""
    if name in methods.METHODS or name in methods.OWN_TITLES or ".py:" in name:
        return methods.title(name)
    return _LEVELS.get(name, name.capitalize())


def reliability_diagram(top: Axes, bottom: Axes, series: Mapping[str, Scored]) -> None:
    """Accuracy against confidence in ten bins, above the count in each. Empty bins stay empty."""
    top.plot([0, 1], [0, 1], color=GREY, linestyle=":", linewidth=1)
    width = 0.9 / BINS / len(series)
    for number, (name, items) in enumerate(series.items()):
        bins, where = reliability(items.scores, items.labels), bin_of(items.scores)
        text = f"{_legend(name, 'ECE', estimate('ece', items))}, n = {len(items):,}"
        top.plot(bins.confidence, bins.accuracy, label=text, linewidth=1.2, **look(name))
        color = look(name)["color"]
        for filled in np.flatnonzero(bins.size):
            share = estimate("accuracy", items.take(where == filled))
            top.vlines(bins.confidence[filled], share.low, share.high, color, alpha=0.35)
        left = (np.arange(BINS) + 0.05) / BINS + number * width
        fill = {"color": color, "hatch": _HATCHES[number % len(_HATCHES)], "edgecolor": "white"}
        bottom.bar(left, bins.size, width, align="edge", linewidth=0, **fill)
    top.set(xlim=UNIT, ylim=UNIT, ylabel="Share that is right")
    top.tick_params(labelbottom=False)
    top.legend(loc="lower left", bbox_to_anchor=(0, 1), borderaxespad=0.2)
    bottom.set(xlim=UNIT, xlabel="Confidence", ylabel="Count")


def reliability_figure(panels: Mapping[str, Mapping[str, Scored]]) -> Figure:
    """One reliability diagram for each title, three to a row."""
    import matplotlib.pyplot as plt

    columns, rows = min(len(panels), _PER_ROW), -(-len(panels) // _PER_ROW)
    figure, axes = plt.subplots(
        2 * rows,
        columns,
        figsize=(max(4.1 * columns, 5), 5 * rows + 0.3),
        height_ratios=[4, 1] * rows,
        squeeze=False,
    )
    tops, bottoms = axes[0::2].ravel(), axes[1::2].ravel()
    lines = max(map(len, panels.values()))
    for (title, series), top, bottom in zip(panels.items(), tops, bottoms, strict=False):
        reliability_diagram(top, bottom, series)
        top.set_title(title, pad=10 + 13 * lines)
    for unused in (*tops[len(panels) :], *bottoms[len(panels) :]):
        unused.set_axis_off()
    return figure


def roc_curves(axes: Axes, series: Mapping[str, Scored], target: str = "spurious") -> None:
    axes.plot([0, 1], [0, 1], color=GREY, linestyle=":", linewidth=1)
    for name, items in series.items():
        hits, flagged = _flagged(items)
        area = estimate("roc_auc", items)
        with np.errstate(invalid="ignore"):  # one class only: the legend says so
            rates = (flagged - hits) / (len(items) - items.labels.sum()), hits / items.labels.sum()
        _curve(axes, name, np.append(0, rates[0]), np.append(0, rates[1]), "ROC-AUC", area)
    axes.set(xlabel="Share of the others flagged", ylabel=f"Share of {target} answers flagged")
    axes.legend(loc="lower right")


def with_intervals(
    axes: Axes, xs: Sequence[float], estimates: Sequence[Estimate], name: str
) -> None:
    axes.plot(xs, [e.value for e in estimates], label=label(name), **look(name))
    lows, highs = [e.low for e in estimates], [e.high for e in estimates]
    axes.vlines(xs, lows, highs, look(name)["color"], alpha=0.35)


def finish(figure: Figure, caption: str, folder: str | Path | None = None, name: str = "") -> None:
    """Put the caption underneath and, given a folder, save NAME.png and NAME.pdf there.

    A name that ends in .png or .pdf gets that one file.
    """
    lines = textwrap.fill(caption, int(figure.get_figwidth() * 16))
    figure.supxlabel(lines, x=0.01, ha="left", fontsize=8, color="#333333")
    if folder is not None:
        path = Path(folder, name)
        path.parent.mkdir(parents=True, exist_ok=True)
        is_whole = path.suffix.lower() in _METADATA
        for file in [path] if is_whole else [Path(f"{path}{suffix}") for suffix in _METADATA]:
            figure.savefig(file, metadata=_METADATA[file.suffix.lower()])


def _flagged(items: Scored) -> tuple[Any, Any]:
    """Positives and all items at or above each distinct score."""
    tally = Tally.of(items.scores, items.labels)
    return tally.hits.cumsum(), tally.counts.cumsum()


def _curve(
    axes: Axes, name: str, x: Any, y: Any, measure: str, area: Estimate, **line: Any
) -> None:
    text = _legend(name, measure, area)
    axes.plot(x, y, label=text, markevery=max(1, len(x) // 12), **look(name), **line)
    axes.set(xlim=UNIT, ylim=UNIT)


def _legend(name: str, measure: str, value: Estimate) -> str:
    """A figure that rests on too little says so, as it does in a table."""
    thin = f" ({value.note.partition(':')[0]})" if value.note else ""
    return f"{label(name)}: {measure} {f'{value:.2f}' or 'undefined'}{thin}"
