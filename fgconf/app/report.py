"""report.html: one file that works offline and shows the most doubtful answers first."""

import base64
import hashlib
import io
from collections import Counter
from dataclasses import replace
from typing import Any

from fgconf.analysis import spurious, summaries
from fgconf.core import display
from fgconf.core.records import Reply
from fgconf.runs.results import Results, replies

PAGE = 100


def summary(results: Results) -> str:
    """A few sentences on a run of `check`, with every reason for a missing score counted."""
    questions, counts = results.questions, results.counts()
    statuses = Counter(
        status.partition(":")[0].partition(" (")[0] for status in questions["status"]
    )
    tally = ", ".join(f"{n:,} {status}" for status, n in statuses.items())
    lost = "{unparsed:,} unparsed, {cut off:,} cut off".format_map(counts)
    parts = [
        f"{display.counted(len(questions), 'question')}: {tally}",
        f"{display.counted(counts['replies'], 'reply')}: {lost}",
    ]
    if len(graded := questions["answer_correct"].dropna()):
        parts.append(f"{graded.sum():,} of {display.counted(len(graded), 'answer')} right")
        if len(judged := questions["spurious"].dropna()):
            parts[-1] += f", {judged.sum():,} of them spurious"
    if counts["unjudged"]:
        parts.append(f"{counts['unjudged']:,} unjudged")
    if "decision" in questions:
        parts.append(f"{(questions['decision'] == 'accept').sum():,} accepted, the rest to review")
    return f"{'. '.join(parts)}. {results.promise}".strip()


def render(results: Results, title: str) -> str:
    script = display.template("report.js").render()
    return display.template("report.html").render(
        title=title,
        summary=summary(results),
        plots=_plots(results),
        cases=sorted(replies(results), key=lambda case: _lowest(case[1])),
        page=PAGE,
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )


def _lowest(reply: Reply) -> float:
    known = [c for c in (reply.evidence_confidence, reply.confidence) if c is not None]
    return min(known, default=2.0)


def _plots(results: Results) -> dict[str, Any] | None:
    """Of triples where they have gold, else of answers."""
    items, doubts, subject = summaries.triple_scores(results), {}, "triples"
    if len(items):
        doubts = {level: spurious.doubt(results, level) for level in ("evidence", "answer")}
    if not any(map(len, doubts.values())):
        answers = summaries.answer_scores(results)
        wrong = replace(answers, labels=1 - answers.labels, classes=("right", "wrong"))
        doubts = {"answer": wrong.with_scores(1 - answers.scores)}
        items, subject = (items, subject) if len(items) else (answers, "answers")
    if not len(items):
        return None
    from matplotlib.figure import Figure  # not pyplot, so that no window or notebook shows it

    from fgconf.analysis import plots

    target = "spurious" if "evidence" in doubts else "wrong"
    figure = Figure(figsize=(8.6, 4.6))
    axes = figure.subplot_mosaic("AC;BC", height_ratios=[4, 1])
    plots.reliability_diagram(axes["A"], axes["B"], {results.questions["method"].iloc[0]: items})
    plots.roc_curves(axes["C"], doubts, target)
    plots.finish(figure, f"Left: {subject}. Intervals are 95% bootstrap intervals over questions.")
    image = io.BytesIO()
    figure.savefig(image, format="png", dpi=110, metadata={"Software": None})
    description = (
        f"Reliability diagram of {len(items)} {subject}, and ROC curve for {target} answers"
    )
    return {"png": base64.b64encode(image.getvalue()).decode(), "description": description}
