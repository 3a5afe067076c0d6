"""One run's figures as the cells of a table row, under the paper's column names."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from fgconf.analysis import spurious
from fgconf.analysis.spurious import Target
from fgconf.core.settings import SEED
from fgconf.metrics import curves
from fgconf.metrics.intervals import Estimate, Scored, difference, estimate, shares
from fgconf.prompts import language_of
from fgconf.runs.results import RUN, Results
from fgconf.scoring import methods

Cells = dict[str, Any]
_TOO_FEW = Estimate(note="fewer questions than folds")
_NO_CHAIN = "the study has no chain run here"


def triple_scores(run: Results) -> Scored:
    return Scored.of(run.triples, "confidence", "correct")


def answer_scores(run: Results) -> Scored:
    return Scored.of(run.questions, "answer_confidence", "answer_correct")


def right_answers(run: Results) -> Scored:
    """For "accuracy": unlike `answer_scores`, it keeps the answers that have no confidence."""
    return shares(run.questions, "answer_correct")


def heading(names: dict[str, str]) -> Cells:
    """The cells that say which run a row is about."""
    shown = {**names, "method": methods.title(names["method"])} if "method" in names else names
    return {column.capitalize(): value for column, value in shown.items()}


def title(names: dict[str, str]) -> str:
    return ", ".join(map(str, heading(names).values()))


def runs_of(results: Results, compared: Sequence[str]) -> list[tuple[dict[str, str], Results]]:
    """Each run of these methods. Its names leave the method out where there is only one."""
    columns = RUN if len(compared) > 1 else ["model", "dataset"]
    return list(results.where(method=compared).by(*columns))


def beside(results: Results, own: Sequence[str], like: Results) -> dict[str, Results]:
    """By method, the runs of these that have the model, dataset and questions of `like`."""
    same = {column: like.questions[column] for column in ("model", "dataset", "id")}
    return {names["method"]: run for names, run in results.where(**same, method=own).by()}


def shared_ids(asked: Sequence[Mapping[str, str]]) -> list[str]:
    """The ids under which each holds the same question: one text for each language."""
    texts = {id: {each[id] for each in asked} for id in asked[0] if all(id in e for e in asked)}
    return [id for id, said in texts.items() if len(said) == len(set(map(language_of, said)))]


def lost(*runs: Results) -> Cells:
    """What gave no figure, summed over the runs behind one row."""
    counts = [run.counts() for run in runs]
    names = ("failed", "incomplete", "unparsed", "cut off", "unjudged")
    return {name.capitalize(): sum(count[name] for count in counts) for name in names}


def input_tokens(*runs: Results) -> int | None:
    """The mean for a question, unless one that got a reply has no count."""
    counts = [count for run in runs for count in run.questions.query("tokens > 0")["input_tokens"]]
    return round(np.mean(counts)) if counts and np.isfinite(counts).all() else None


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
        **false_facts(run, seed),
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
        **false_facts(run, seed),
        **lost(run),
    }


def false_facts(run: Results, seed: int = SEED) -> Cells:
    """The second target: right answers that state a false fact, against those that state none."""
    if why := spurious.lacks_labels(run):
        return {"ROC, false fact": Estimate(note=why)}
    area = estimate("roc_auc", spurious.doubt(run, target="false_fact"), seed)
    return {"ROC, false fact": area} | classes(run, "false_fact")


def classes(run: Results, target: Target = "spurious") -> Cells:
    return {name.capitalize(): count for name, count in spurious.counts(run, target).items()}


def granularity(
    run: Results, chain: Results | None, seed: int = SEED, target: Target = "spurious"
) -> Cells:
    """ROC-AUC for the target at each level, with the paired gaps (Tables 2, 9 and 10).

    The chain baseline wrote its own replies, so its figure is over its own right answers.
    """
    if why := spurious.lacks_labels(run, target):
        return {"Notes": why}
    by_triple, by_answer = (spurious.doubt(run, level, target) for level in ("evidence", "answer"))
    why = spurious.lacks_labels(chain, target) if chain and len(chain.questions) else _NO_CHAIN
    chain_area = chain_gap = Estimate(note=why)
    if chain and not why:
        chain_area = estimate("roc_auc", spurious.doubt(chain, target=target), seed)
        chain_gap = difference("roc_auc", by_triple, spurious.doubt(chain, target=target), seed)
    return {
        "Answer": estimate("roc_auc", by_answer, seed),
        "Chain": chain_area,
        "Evidence": estimate("roc_auc", by_triple, seed),
        "Evi − Chain": chain_gap,
        "Evi − Ans": difference("roc_auc", by_triple, by_answer, seed),
        **classes(run, target),
        **lost(run, *filter(None, [chain])),
    }


def granularities(
    results: Results, method: str | list[str], seed: int = SEED, target: Target = "spurious"
) -> list[Cells]:
    """One such row for each model and dataset that ran the method, or each of several."""
    return [
        heading(names | {"target": spurious.TARGETS[target][1]})
        | granularity(run, results.where(**names | {"method": "chain"}), seed, target)
        for names, run in runs_of(results, [method] if isinstance(method, str) else method)
    ]


def compare_levels(row: Cells) -> str:
    """What one of those rows shows, in words."""
    name = ", ".join(row[c] for c in ("Model", "Dataset", "Method", "Target") if c in row)
    if "Evidence" not in row:
        return f"{name}: {row['Notes']}."
    gaps = {"the answer's": row["Evi − Ans"], "the chain's": row["Evi − Chain"]}
    sentences = [compare("Evidence confidence", *pair, "ROC-AUC") for pair in gaps.items()]
    return "\n  ".join([f"{name}:", *sentences])


def compare(subject: str, rival: str, gap: Estimate, measure: str) -> str:
    """A sentence whose verb is chosen by the interval of the gap, subject minus rival."""
    if np.isnan(gap.value):
        return f"{subject} cannot be compared with {rival}: {gap.note}."
    less_is_better = re.search(r"\b(ECE|BS|Brier)\b", measure, re.IGNORECASE)
    unclear = "cannot be ranked against" if gap.note else "shows no clear gap to"
    verb = (-gap if less_is_better else gap).verdict("beats", "trails", unclear)
    return f"{subject} {verb} {rival} ({measure} {gap:.2f}{'; ' + gap.note if gap.note else ''})."
