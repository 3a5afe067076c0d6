"""One run's figures as the cells of a table row, under the paper's column names."""

from typing import Any

import numpy as np

from fgconf.analysis import spurious
from fgconf.core.settings import SEED
from fgconf.metrics import curves
from fgconf.metrics.intervals import Estimate, Scored, difference, estimate, shares
from fgconf.runs.results import Results
from fgconf.scoring.methods import lookup

Cells = dict[str, Any]
_TOO_FEW = Estimate(note="fewer questions than folds")


def triple_scores(run: Results) -> Scored:
    return Scored.of(run.triples, "confidence", "correct")


def answer_scores(run: Results) -> Scored:
    return Scored.of(run.questions, "answer_confidence", "answer_correct")


def right_answers(run: Results) -> Scored:
    """For "accuracy": unlike `answer_scores`, it keeps the answers that have no confidence."""
    return shares(run.questions, "answer_correct")


def heading(names: dict[str, str]) -> Cells:
    """The cells that say which run a row is about."""
    shown = {**names, "method": lookup(names["method"]).title} if "method" in names else names
    return {column.capitalize(): value for column, value in shown.items()}


def title(names: dict[str, str]) -> str:
    return ", ".join(map(str, heading(names).values()))


def lost(*runs: Results) -> Cells:
    """What gave no figure, summed over the runs behind one row."""
    counts = [run.counts() for run in runs]
    names = ("failed", "incomplete", "unparsed", "cut off", "unjudged")
    return {name.capitalize(): sum(count[name] for count in counts) for name in names}


def quality(items: Scored, seed: int = SEED) -> dict[str, Estimate]:
    """Calibration before and after temperature scaling (-t), and selective AUC."""
    scaled = dict.fromkeys(("ECE-t", "ECE-t pooled", "BS-t", "T", "T sd"), _TOO_FEW)
    if folds := curves.cross_validate(items, "temperature", seed):
        temperatures = [curve.temperature for curve in folds.curves]
        brier = estimate("brier", folds.pooled, seed)
        scaled = {
            "ECE-t": Estimate(folds.fold_ece, note=brier.note),
            "ECE-t pooled": estimate("ece", folds.pooled, seed),
            "BS-t": Estimate(folds.fold_brier, brier.low, brier.high, brier.note),
            "T": Estimate(float(np.mean(temperatures))),
            "T sd": Estimate(float(np.std(temperatures))),
        }
    return {
        "ECE": estimate("ece", items, seed),
        "BS": estimate("brier", items, seed),
        "AUC": estimate("selective_auc", items, seed),
        **scaled,
    }


def evidence(run: Results, seed: int = SEED, scaled: bool = True) -> Cells:
    """Triple accuracy and confidence, and how well the weakest triple finds spurious answers."""
    triples, doubt = triple_scores(run), spurious.doubt(run)
    return {
        "Acc": estimate("accuracy", shares(run.triples, "correct"), seed),
        **(quality(triples, seed) if scaled else {"ECE": estimate("ece", triples, seed)}),
        "ROC": estimate("roc_auc", doubt, seed),
        "PR": estimate("pr_auc", doubt, seed),
        "Questions": len(run.questions),
        "Triples": len(triples),
        **classes(run),
        **lost(run),
    }


def answers(run: Results, seed: int = SEED) -> Cells:
    """Answer accuracy and confidence. A reply without an answer is a wrong one."""
    items = answer_scores(run)
    return {
        "Acc": estimate("accuracy", right_answers(run), seed),
        "ECE": estimate("ece", items, seed),
        "AUC": estimate("selective_auc", items, seed),
        "Questions": len(run.questions),
        **lost(run),
    }


def detector(run: Results, seed: int = SEED) -> Cells:
    """ROC-AUC for spurious answers beside accuracy, since worse evidence is easier to catch out."""
    return {
        "ROC": estimate("roc_auc", spurious.doubt(run), seed),
        "Answer acc": run.questions["answer_correct"].mean(),
        "Triple acc": run.triples["correct"].mean(),
        **classes(run),
        **lost(run),
    }


def classes(run: Results) -> Cells:
    return {name.capitalize(): count for name, count in spurious.counts(run).items()}


def granularity(run: Results, chain: Results | None, seed: int = SEED) -> Cells:
    """ROC-AUC for spurious answers at each level, with the paired gaps (Tables 2, 9 and 10).

    The chain baseline wrote its own replies, so its figure is over its own right answers.
    """
    by_triple, by_answer = spurious.doubt(run), spurious.doubt(run, "answer")
    chain_area = chain_gap = Estimate(note="the study has no chain run here")
    if chain and len(chain.questions):
        chain_area = estimate("roc_auc", spurious.doubt(chain), seed)
        chain_gap = difference("roc_auc", by_triple, spurious.doubt(chain), seed)
    return {
        "Answer": estimate("roc_auc", by_answer, seed),
        "Chain": chain_area,
        "Evidence": estimate("roc_auc", by_triple, seed),
        "Evi − Chain": chain_gap,
        "Evi − Ans": difference("roc_auc", by_triple, by_answer, seed),
        **classes(run),
        **lost(run, *filter(None, [chain])),
    }


def granularities(results: Results, method: str, seed: int = SEED) -> list[Cells]:
    """One such row for each model and dataset that ran the method."""
    return [
        heading(names) | granularity(run, results.where(**names, method="chain"), seed)
        for names, run in results.where(method=method).by("model", "dataset")
    ]


def compare_levels(row: Cells) -> str:
    """What one of those rows shows, in words."""
    gaps = {"the answer's": row["Evi − Ans"], "the chain's": row["Evi − Chain"]}
    sentences = [compare("Evidence confidence", *pair, "ROC-AUC") for pair in gaps.items()]
    return "\n  ".join([f"{row['Model']}, {row['Dataset']}:", *sentences])


def compare(subject: str, rival: str, gap: Estimate, measure: str) -> str:
    """A sentence whose verb is chosen by the interval of the gap, subject minus rival."""
    if np.isnan(gap.value):
        return f"{subject} cannot be compared with {rival}: {gap.note}."
    advantage = -gap if "ECE" in measure else gap  # there, less is better
    verb = advantage.verdict("beats", "trails", "shows no clear gap to")
    return f"{subject} {verb} {rival} ({measure} {gap:.2f}{'; ' + gap.note if gap.note else ''})."
