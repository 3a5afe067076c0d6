"""Plots that more than one notebook or the report needs. Each draws on the axes it is given."""

import re
import textwrap
from collections.abc import Mapping
from pathlib import Path

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.transforms import Bbox

from fgconf.analysis.style import GREY, look
from fgconf.metrics import BINS, Tally, bin_of, reliability
from fgconf.metrics.intervals import Estimate, Scored, estimate
from fgconf.scoring import methods

Titles = Mapping[str, str] | None
UNIT = (-0.03, 1.03)
_PER_ROW = 3
_HATCHES = ("", "////", "....", "xxxx")
_LEVELS = {"evidence": "Weakest triple", "answer": "Answer"}
# With no date and no version, the same figure has the same bytes.
_METADATA: dict[str, dict[str, str | None]] = {
    ".png": {"Software": None},
    ".pdf": {"Creator": "fgconf", "Producer": None, "CreationDate": None},
}


def label(name: str, titles: Titles = None) -> str:
    """A method's title, with a study's own from `Results.titles`. A file keeps its spelling."""
    if name in methods.METHODS or ".py:" in name:
        return methods.title(name)
    return {**_LEVELS, **(titles or {})}.get(name, name.capitalize())


def reliability_diagram(
    top: Axes, bottom: Axes, series: Mapping[str, Scored], titles: Titles = None
) -> None:
    """Accuracy against confidence in ten bins, above the count in each. Empty bins stay empty."""
    top.plot([0, 1], [0, 1], color=GREY, linestyle=":", linewidth=1)
    width = 0.9 / BINS / len(series)
    for number, (name, items) in enumerate(series.items()):
        bins, where = reliability(items.scores, items.labels), bin_of(items.scores)
        text = f"{_legend(label(name, titles), 'ECE', estimate('ece', items))}, n = {len(items):,}"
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


def reliability_figure(panels: Mapping[str, Mapping[str, Scored]], titles: Titles = None) -> Figure:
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
        reliability_diagram(top, bottom, series, titles)
        top.set_title(title, pad=10 + 13 * lines)
    for unused in (*tops[len(panels) :], *bottoms[len(panels) :]):
        unused.set_axis_off()
    return figure


def roc_curves(axes: Axes, series: Mapping[str, Scored], target: str = "spurious") -> None:
    axes.plot([0, 1], [0, 1], color=GREY, linestyle=":", linewidth=1)
    for name, items in series.items():
        tally = Tally.of(items.scores, items.labels)
        with np.errstate(invalid="ignore"):  # one class only: the legend says so
            x, y = (
                np.append(0, n.cumsum() / n.sum()) for n in (tally.counts - tally.hits, tally.hits)
            )
        text = _legend(label(name), "ROC-AUC", estimate("roc_auc", items))
        axes.plot(x, y, label=text, markevery=max(1, len(x) // 12), **look(name))
    axes.set(xlim=UNIT, ylim=UNIT)
    axes.set(xlabel="Share of the others flagged", ylabel=f"Share of {target} answers flagged")
    axes.legend(loc="lower right")


def finish(figure: Figure, caption: str, folder: str | Path | None = None, name: str = "") -> None:
    """Put the caption underneath and, given a folder, save NAME.png and NAME.pdf there.

    A name that ends in .png or .pdf gets that one file.
    """
    lines = textwrap.fill(caption, int(figure.get_figwidth() * 16))
    drawn = figure.supxlabel(lines, x=0.01, ha="left", fontsize=8, color="#333333")
    if folder is not None:
        path = Path(folder, name)
        path.parent.mkdir(parents=True, exist_ok=True)
        _settle(figure)
        is_whole = path.suffix.lower() in _METADATA
        for file in [path] if is_whole else [Path(f"{path}{suffix}") for suffix in _METADATA]:
            if file.suffix.lower() == ".pdf":  # a paper gives it a number of its own
                drawn.set_text(re.sub(r"^Figure \d+\. *", "", lines))
            figure.savefig(file, metadata=_METADATA[file.suffix.lower()])
        drawn.set_text(lines)


def _settle(figure: Figure) -> None:
    """Lay it out once for all formats. The solver's last digits vary, and would move pixels."""
    figure.draw_without_rendering()
    figure.set_layout_engine("none")
    for part in figure.subfigs:
        part.bbox_relative.set_points(part.bbox_relative.get_points().round(4))
    for axes in figure.axes:
        axes.set_position(Bbox(axes.get_position(original=True).get_points().round(4)))


def _legend(name: str, measure: str, value: Estimate) -> str:
    """A figure that rests on too little says so, as it does in a table."""
    thin = f" ({value.note.partition(':')[0]})" if value.note else ""
    return f"{name}: {measure} {f'{value:.2f}' or 'undefined'}{thin}"
