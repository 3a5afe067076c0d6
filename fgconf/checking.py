"""Score a user's own questions, and write questions.csv, triples.csv and report.html."""

import tempfile
from collections.abc import Iterable, Sequence
from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import pandas as pd

from fgconf import datasets, display, files, grading, report
from fgconf.asking import calibrator_for
from fgconf.calibrator import Calibrator
from fgconf.collecting import collect, graded_requests
from fgconf.errors import InputError, RunStoppedError
from fgconf.experiment import Experiment, Outcome, scored
from fgconf.grading import Grade
from fgconf.judge import Judge
from fgconf.methods import SAMPLES, as_choice
from fgconf.model import Model
from fgconf.question_files import Entry
from fgconf.reply import Reply
from fgconf.request import Completion
from fgconf.results import graded
from fgconf.sampling import Sampler
from fgconf.store import Store
from fgconf.tidy import Results, rows_of

QUESTION_COLUMNS = [
    "id",
    "question",
    "answer",
    "answer_confidence",
    "evidence_confidence",
    "status",
]
TRIPLE_COLUMNS = ["id", "subject", "relation", "object", "confidence"]
OUTPUTS = ("questions.csv", "triples.csv", "report.html")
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
        _check_folder(Path(out), source)
    if model is None:
        if judge or not sends:
            raise InputError("--judge, --dry-run and --export-batch need a --model.")
        return _check_given(entries, method, calibrator, out)

    chosen = Model(name=model, base_url=base_url, **model_settings)
    experiment = Experiment(
        chosen, method, [entry.question for entry in entries], samples, language
    )
    grader = Judge(Model(name=judge, base_url=base_url, **model_settings) if judge else None)
    fitted = calibrator_for(experiment, calibrator)
    run = chosen.title, source.name if source else "DataFrame", method
    with Store(store) as opened:
        sampler = Sampler(opened, max_cost)

        def results() -> Results:
            return _results(run, graded(experiment.outcomes(sampler), grader, sampler), fitted)

        try:
            plan = partial(graded_requests, experiment, grader, sampler)
            if not collect(plan, sampler, dry_run, export_batch):
                return None
        except RunStoppedError:
            if out is not None and not _holds_results(out) and _has_replies(so_far := results()):
                write(so_far, out)
                print(f"Wrote what there is to {out}. {report.summary(so_far)}")
            raise
        scores = results()
    if out is not None:
        if not _has_replies(scores) and _holds_results(out):
            reason = scores.questions["status"].iloc[0]
            raise RunStoppedError(f"No question got a reply ({reason}). {out} is left as it was.")
        write(scores, out)
    return replace(scores, usage=sampler.budget.used)


def _check_given(
    entries: Sequence[Entry],
    method: str,
    calibrator: str | Path | Calibrator | None,
    out: str | Path | None,
) -> Results:
    if not any(entry.replies for entry in entries):
        raise InputError("Name a --model, or put the replies to score in `reply` columns.")
    fitted = None if calibrator is None else Calibrator.load(calibrator)
    if fitted:  # who wrote the replies is not known
        fitted.warn_unless(fitted.model, method, max(len(entry.replies) for entry in entries))

    def grade(entry: Entry) -> tuple[Outcome, Grade]:
        if not entry.replies:
            return Outcome(entry.question, Reply(), "failed: no reply given"), Grade(None, ())
        completions = [Completion(as_choice(reply), GIVEN_REPLIES, 0) for reply in entry.replies]
        outcome = scored(entry.question, completions, method)
        return outcome, grading.grade(entry.question, outcome.reply)

    scores = _results((GIVEN_REPLIES, "input", method), map(grade, entries), fitted)
    if out is not None:
        write(scores, out)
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


def write(results: Results, folder: str | Path) -> None:
    """All three files are complete before any takes the place of an earlier one."""
    questions, triples = results.questions, results.triples
    extras = [name for name in ("decision", "verify", "rivals") if name in questions]
    if questions["gold"].notna().any():
        extras += ["gold", "answer_correct"]
    has_gold_triples = triples["correct"].notna().any()
    extras += ["evidence_correct", "spurious"] if has_gold_triples else []
    title = " · ".join(questions.iloc[0][["dataset", "model", "method"]])
    texts = (
        files.spreadsheet_csv(questions[QUESTION_COLUMNS + extras]),
        files.spreadsheet_csv(triples[TRIPLE_COLUMNS + (["correct"] if has_gold_triples else [])]),
        report.render(results, title),
    )
    with ExitStack() as drafts:
        for name, text in zip(OUTPUTS, texts, strict=True):
            draft = drafts.enter_context(files.replacing(Path(folder) / name))
            draft.write_bytes(text.encode("utf-8", "replace"))


def _check_folder(folder: Path, source: Path | None) -> None:
    """Find out before paying whether the results can be written."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
        for path in filter(Path.exists, (folder / name for name in OUTPUTS)):
            if source and source.exists() and path.samefile(source):
                raise InputError(f"The results would overwrite {source}. Choose another --out.")
            path.open("ab").close()  # Excel locks the files that it has open
    except OSError as error:
        raise InputError(
            f"Cannot write to {error.filename or folder}: {error.strerror}."
        ) from error


def _holds_results(folder: str | Path) -> bool:
    return (Path(folder) / OUTPUTS[0]).exists()


def _has_replies(results: Results) -> bool:
    counts = results.counts()
    return counts["failed"] < counts["questions"]
