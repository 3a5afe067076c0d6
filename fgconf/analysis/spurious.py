"""Spurious correctness (§5.2): among right answers, find those that rest on a wrong triple."""

from dataclasses import replace
from typing import Literal, get_args

import pandas as pd

from fgconf.core.errors import InputError
from fgconf.core.status import OK
from fgconf.metrics.intervals import Scored
from fgconf.runs.results import Results

Level = Literal["evidence", "mean", "answer"]
Target = Literal["spurious", "false_fact"]
# The two classes of each: what is not to be flagged, and what is.
TARGETS: dict[Target, tuple[str, str]] = {
    "spurious": ("sound", "spurious"),
    "false_fact": ("truthful", "false fact"),
}
MOST_UNLABELLED = 0.1
GROUPS = ("sound", "spurious", "wrong answer, right evidence", "both wrong")


def doubt(run: Results, level: Level = "evidence", target: Target = "spurious") -> Scored:
    """1 − the lowest triple confidence, the mean one or the answer's; label 1 is the target.

    A right answer that states no triple, whose question has no gold triples, or that lacks the
    labels for `false_fact`, is in neither class and is counted in `left_out`.
    """
    for given, valid in ((level, get_args(Level)), (target, TARGETS)):
        if given not in valid:
            raise InputError(f"{given!r} is none of: {', '.join(valid)}.")
    right = run.questions[run.questions["answer_correct"].fillna(False)]
    right = right.assign(false_fact=None) if lacks_labels(run, target) else right
    items = Scored.of(right, f"{level}_confidence", target)
    return replace(items, scores=1 - items.scores, classes=TARGETS[target])


def lacks_labels(run: Results, target: Target = "false_fact") -> str:
    """Why the target cannot be scored, or "". Labels made for another run are no fair sample."""
    if target == "spurious" or run.triples["fault"].isna().all():
        return "no labels" if target == "false_fact" else ""
    share = run.questions.query("answer_correct and triples > 0")["false_fact"].isna().mean()
    return f"no labels for {share:.0%} of right answers" if share > MOST_UNLABELLED else ""


def counts(run: Results, target: Target = "spurious") -> dict[str, int]:
    items = doubt(run, target=target)
    found = int(items.labels.sum())
    if target == "spurious":
        return {"spurious": found, "sound": len(items) - found, "right, unscored": items.left_out}
    return {"false fact": found, "no false fact": len(items) - found, "unlabelled": items.left_out}


def groups(run: Results) -> "pd.Series[str]":
    """Each graded question's place in Figure 3: one of GROUPS."""
    graded = run.questions.dropna(subset=["answer_correct", "evidence_correct"])
    number = 2 * (~graded["answer_correct"]).astype(int) + (~graded["evidence_correct"]).astype(int)
    return number.map(dict(enumerate(GROUPS)))


def pointing(run: Results, target: Target = "spurious") -> pd.DataFrame:
    """Right answers with a faulty triple and another: is the weakest faulty (`hit`), and is any?

    Triples that tie for weakest share the credit.
    """
    right = run.questions["id"][run.questions["answer_correct"].fillna(False)]
    triples = run.triples[run.triples["id"].isin(right)]
    is_false = triples["fault"].dropna() == "false"
    triples = triples.assign(faulty=~triples["correct"] if target == "spurious" else is_false)
    unknown = triples["id"][triples["faulty"].isna() | triples["confidence"].isna()]
    triples = triples[~triples["id"].isin(unknown)].astype({"faulty": float})
    lowest = triples["confidence"] == triples.groupby("id")["confidence"].transform("min")
    hit = triples[lowest].groupby("id")["faulty"].mean()
    chance = triples.groupby("id")["faulty"].mean()
    return pd.DataFrame({"hit": hit, "chance": chance}).query("0 < chance < 1").reset_index()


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
