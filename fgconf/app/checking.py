"""Score a user's own questions."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import pandas as pd

from fgconf import datasets, grading
from fgconf.analysis.calibrator import Calibrator
from fgconf.app import outputs, report
from fgconf.core import display
from fgconf.core.model import Model
from fgconf.core.records import Reply
from fgconf.core.request import Completion
from fgconf.datasets.question_files import Entry
from fgconf.errors import InputError, RunStoppedError
from fgconf.grading import Grade
from fgconf.runs.planning import collect, graded_requests
from fgconf.runs.results import Results, rows_of
from fgconf.sampling import Sampler
from fgconf.sampling.store import Store
from fgconf.scoring.methods import SAMPLES, as_choice
from fgconf.steps.answer import Experiment, Outcome, scored
from fgconf.steps.judge import Judge

GIVEN_REPLIES = "given replies"


def check(
    questions: Any,
    model: str | None = None,
    base_url: str | None = None,
    method: str = "label_prob",
    *,
    out: str | Path | None = None,
    samples: int = SAMPLES,
    language: str | None = None,
    encoding: str | None = None,
    store: str | Path | None = None,
    judge: str | None = None,
    calibrator: str | Path | Calibrator | None = None,
    max_cost: float | None = None,
    dry_run: bool = False,
    export_batch: str | Path | None = None,
    **model_settings: Any,
) -> Results | None:
    """Score every question of a file or DataFrame, in input order; with `out`, write the files.

    With no model, the input's own `reply` columns are scored. `judge` names a model on the same
    endpoint to grade against gold, in place of the rules. `dry_run` and `export_batch` send
    nothing and return None.
    """
    entries = datasets.load_entries(questions, encoding)
    source = Path(questions) if isinstance(questions, str | Path) else None
    sends = not dry_run and export_batch is None
    if out is not None and sends:
        outputs.check_folder(Path(out), source)
    fitted = None if calibrator is None else Calibrator.load(calibrator)
    if model is None:
        if judge or not sends:
            raise InputError("--judge, --dry-run and --export-batch need a --model.")
        return _check_given(entries, method, fitted, out)

    chosen = Model(name=model, base_url=base_url, **model_settings)
    experiment = Experiment(
        chosen, method, [entry.question for entry in entries], samples, language
    )
    grader = Judge(Model(name=judge, base_url=base_url, **model_settings) if judge else None)
    promise = fitted.promise_for(chosen.title, method, experiment.replies_each) if fitted else ""
    run = chosen.title, source.name if source else "DataFrame", method
    with Store(store) as opened:
        sampler = Sampler(opened, max_cost)

        def results() -> Results:
            pairs = grader.graded(experiment.outcomes(sampler), sampler)
            return replace(_results(run, pairs, fitted), promise=promise)

        try:
            plan = partial(graded_requests, experiment, grader, sampler)
            if not collect(plan, sampler, dry_run, export_batch):
                return None
        except RunStoppedError:
            if out is not None and not outputs.are_in(out) and _has_replies(so_far := results()):
                outputs.write(so_far, out)
                print(f"Wrote what there is to {out}. {report.summary(so_far)}")
            raise
        scores = results()
    if out is not None:
        if not _has_replies(scores) and outputs.are_in(out):
            reason = scores.questions["status"].iloc[0]
            raise RunStoppedError(f"No question got a reply ({reason}). {out} is left as it was.")
        outputs.write(scores, out)
    return replace(scores, usage=sampler.budget.used)


def _check_given(
    entries: Sequence[Entry], method: str, fitted: Calibrator | None, out: str | Path | None
) -> Results:
    if not any(entry.replies for entry in entries):
        raise InputError("Name a --model, or put the replies to score in `reply` columns.")

    def grade(entry: Entry) -> tuple[Outcome, Grade]:
        if not entry.replies:
            return Outcome(entry.question, Reply(), "failed: no reply given"), Grade(None, ())
        completions = [Completion(as_choice(reply), GIVEN_REPLIES, 0) for reply in entry.replies]
        outcome = scored(entry.question, completions, method)
        return outcome, grading.grade(entry.question, outcome.reply)

    scores = _results((GIVEN_REPLIES, "input", method), map(grade, entries), fitted)
    if fitted:  # who wrote the replies is not known
        samples = max(len(entry.replies) for entry in entries)
        scores = replace(scores, promise=fitted.promise_for(fitted.model, method, samples))
    if out is not None:
        outputs.write(scores, out)
    return scores


def _results(
    run: tuple[str, str, str], pairs: Iterable[tuple[Outcome, Grade]], fitted: Calibrator | None
) -> Results:
    advice = []

    def calibrated(outcome: Outcome, grade: Grade) -> tuple[Outcome, Grade]:
        if not fitted:
            return outcome, grade
        reply = fitted.apply(outcome.reply)
        weakest = outcome.reply.weakest if reply.decision == "review" else None
        advice.append(
            (reply.decision, weakest and str(weakest), weakest and display.rivals(weakest))
        )
        return replace(outcome, reply=reply), grade

    scores = Results.of([(run, rows_of(calibrated(*pair) for pair in pairs))])
    if fitted and fitted.threshold:
        scores.questions[["decision", "verify", "rivals"]] = pd.DataFrame(advice, dtype=object)
    return scores


def _has_replies(results: Results) -> bool:
    counts = results.counts()
    return counts["failed"] < counts["questions"]
