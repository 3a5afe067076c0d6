"""The report's two plots against gold: of triples where they have it, else of answers."""

import base64
import io
import math
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from fgconf.analysis import spurious, summaries
from fgconf.core.status import Note, Wording
from fgconf.metrics.intervals import Estimate, estimate
from fgconf.runs.results import Results


def figures(results: Results, worded: Wording) -> Iterator[dict[str, Any]]:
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

    from fgconf.analysis import plots

    target = "spurious" if "evidence" in doubts else "wrong"
    left, right = Figure(figsize=(4.3, 4.2)), Figure(figsize=(4.3, 4.2))
    top, bottom = left.subplots(2, height_ratios=[4, 1])
    plots.reliability_diagram(top, bottom, {results.questions["method"].iloc[0]: items})
    plots.roc_curves(curves := right.subplots(), doubts, target)
    areas = {level: estimate("roc_auc", doubt) for level, doubt in doubts.items()}
    legends = [Note(f"legend_{level}", value=_said(area)) for level, area in areas.items()]
    curves.legend(curves.lines[1:], map(worded, legends), loc="lower left", bbox_to_anchor=(0, 1))
    ece = Note("legend_ece", value=_said(estimate("ece", items)), count=len(items))
    top.get_legend().get_texts()[0].set_text(worded(ece))
    top.set(ylabel=worded(Note("axis_right")))
    bottom.set(xlabel=worded(Note("axis_confidence")), ylabel=worded(Note("axis_count")))
    curves.set(xlabel=worded(Note("axis_false_alarms")), ylabel=worded(Note(f"axis_{target}")))
    shown = (left, subject, estimate("roc_auc", items)), (right, target, next(iter(areas.values())))
    for figure, kind, area in shown:
        figure.savefig(image := io.BytesIO(), format="png", dpi=150, metadata={"Software": None})
        yield {"kind": kind, "png": base64.b64encode(image.getvalue()).decode(), "area": area}


def _said(found: Estimate) -> Note:
    code = "undefined" if math.isnan(found.value) else "thin_estimate" if found.note else "estimate"
    return Note(code, value=found)
