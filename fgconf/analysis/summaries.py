"""One run's figures as the cells of a table row, under the paper's column names."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from fgconf.analysis import spurious
from fgconf.analysis.spurious import Target
from fgconf.core.settings import SEED
from fgconf.metrics.intervals import Estimate, Scored, estimate, shares
from fgconf.prompts import language_of
from fgconf.runs.results import RUN, Results
from fgconf.scoring import methods

Cells = dict[str, Any]


def triple_scores(run: Results) -> Scored:
    return Scored.of(run.triples, "confidence", "correct")


def answer_scores(run: Results) -> Scored:
    return Scored.of(run.questions, "answer_confidence", "answer_correct")


def right_answers(run: Results) -> Scored:
    """For "accuracy": unlike `answer_scores`, it keeps the answers that have no confidence."""
    return shares(run.questions, "answer_correct")


def heading(names: dict[str, str], results: Results | None = None) -> Cells:
    """The cells that say which run a row is about. `results` know a study's own titles."""
    titled = results.title if results else methods.title
    return {c.capitalize(): titled(name) if c == "method" else name for c, name in names.items()}


def title(names: dict[str, str], results: Results | None = None) -> str:
    return ", ".join(map(str, heading(names, results).values()))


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


def detector(run: Results, seed: int = SEED) -> Cells:
    """ROC-AUC for spurious answers beside accuracy, since worse evidence is easier to catch out."""
    return {
        "ROC": estimate("roc_auc", spurious.doubt(run), seed),
        "Answer acc": _accuracy(run.questions["answer_correct"]),
        "Triple acc": _accuracy(run.triples["correct"]),
        **classes(run),
        **false_facts(run, seed),
        **lost(run),
    }


def _accuracy(correct: Any) -> Estimate | None:
    return Estimate(correct.mean(), better=1) if correct.count() else None


def false_facts(run: Results, seed: int = SEED) -> Cells:
    """The second target: right answers that state a false fact, against those that state none."""
    if why := spurious.lacks_labels(run):
        return {"ROC, false fact": Estimate(note=why)}
    area = estimate("roc_auc", spurious.doubt(run, target="false_fact"), seed)
    return {"ROC, false fact": area} | classes(run, "false_fact")


def classes(run: Results, target: Target = "spurious") -> Cells:
    return {name.capitalize(): count for name, count in spurious.counts(run, target).items()}


def compare(subject: str, rival: str, gap: Estimate, measure: str) -> str:
    """A sentence whose verb is chosen by the interval of the gap, subject minus rival."""
    if np.isnan(gap.value):
        return f"{subject} cannot be compared with {rival}: {gap.note}."
    unclear = "cannot be ranked against" if gap.note else "shows no clear gap to"
    verb = (-gap if gap.better < 0 else gap).verdict("beats", "trails", unclear)
    return f"{subject} {verb} {rival} ({measure} {gap:.2f}{'; ' + gap.note if gap.note else ''})."
