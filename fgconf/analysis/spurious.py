"""Spurious correctness (§5.2): among right answers, find those that rest on a wrong triple."""

from dataclasses import replace
from typing import Literal

import pandas as pd

from fgconf.metrics.intervals import Scored
from fgconf.runs.results import Results
from fgconf.steps.answer import OK

Level = Literal["evidence", "mean", "answer"]
GROUPS = ("sound", "spurious", "wrong answer, right evidence", "both wrong")


def doubt(run: Results, level: Level = "evidence") -> Scored:
    """1 − the lowest triple confidence, the mean one or the answer's; label 1 is spurious.

    A right answer with no triples is neither spurious nor sound, and is counted in `left_out`.
    """
    right = run.questions[run.questions["answer_correct"].fillna(False)]
    items = Scored.of(right, f"{level}_confidence", "spurious")
    return replace(items, scores=1 - items.scores, classes=("sound", "spurious"))


def counts(run: Results) -> dict[str, int]:
    items = doubt(run)
    spurious = int(items.labels.sum())
    return {"spurious": spurious, "sound": len(items) - spurious, "right, unscored": items.left_out}


def groups(run: Results) -> "pd.Series[str]":
    """Each graded question's place in Figure 3: one of GROUPS."""
    graded = run.questions.dropna(subset=["answer_correct", "evidence_correct"])
    number = 2 * (~graded["answer_correct"]).astype(int) + (~graded["evidence_correct"]).astype(int)
    return number.map(dict(enumerate(GROUPS)))


def caught(run: Results) -> pd.DataFrame:
    """Spurious answers whose one wrong triple is the weakest, the clearest case first."""
    triples = run.triples.dropna(subset=["confidence", "correct"]).astype({"correct": bool})
    wrong = triples[~triples["correct"]].drop_duplicates("id", keep=False).set_index("id")
    wrong = wrong[wrong["gold_objects"].map(len) > 0]  # a wrong value, not a stray triple
    right = triples[triples["correct"]].groupby("id")["confidence"].min()
    cases = run.questions[run.questions["spurious"].fillna(False)].set_index("id")
    margin = right.clip(upper=cases["answer_confidence"]) - wrong["confidence"]
    cases = cases.assign(margin=margin.round(9)).query("margin > 0")
    return cases.sort_values("margin", ascending=False, kind="stable").reset_index()


def example(run: Results) -> str:
    """The id of a question worth showing: the clearest catch, else the first with a full reply."""
    cases = caught(run)
    complete = run.questions[run.questions["status"] == OK]
    return str(next(rows["id"].iloc[0] for rows in (cases, complete, run.questions) if len(rows)))
