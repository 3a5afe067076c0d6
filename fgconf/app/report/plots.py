"""The report's two plots against gold: of triples where they have it, else of answers."""

import base64
import io
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from fgconf.analysis import spurious, summaries
from fgconf.metrics.intervals import estimate
from fgconf.runs.results import Results


def figures(results: Results, translated: Callable[[str], str]) -> Iterator[dict[str, Any]]:
    """Each with its `kind` in the report's words, and the ROC-AUC that sets it beside chance."""
    items, doubts, subject = summaries.triple_scores(results), {}, "facts"
    if len(items):
        doubts = {level: spurious.doubt(results, level) for level in ("evidence", "answer")}
    if not any(map(len, doubts.values())):
        answers = summaries.answer_scores(results)
        wrong = replace(answers, labels=1 - answers.labels, classes=("right", "wrong"))
        doubts = {"answer": wrong.with_scores(1 - answers.scores)}
        items, subject = (items, subject) if len(items) else (answers, "answers")
    if not len(items):
        return
    from matplotlib.figure import Figure  # not pyplot, so that no window or notebook shows it
    from matplotlib.text import Text

    from fgconf.analysis import plots

    target = "spurious" if "evidence" in doubts else "wrong"
    left, right = Figure(figsize=(4.3, 4.2)), Figure(figsize=(4.3, 4.2))
    top, bottom = left.subplots(2, height_ratios=[4, 1])
    plots.reliability_diagram(top, bottom, {results.questions["method"].iloc[0]: items})
    plots.roc_curves(right.subplots(), doubts, target)
    doubt = next(iter(doubts.values()))
    for figure, kind, scored in ((left, subject, items), (right, target, doubt)):
        for text in figure.findobj(Text):
            text.set_text(translated(text.get_text()))
        figure.savefig(image := io.BytesIO(), format="png", dpi=150, metadata={"Software": None})
        png = base64.b64encode(image.getvalue()).decode()
        yield {"kind": kind, "png": png, "area": estimate("roc_auc", scored)}
