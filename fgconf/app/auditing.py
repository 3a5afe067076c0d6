"""Find the doubtful facts in answers that a user already has."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from fgconf.analysis.calibrator import Calibrator
from fgconf.app import outputs, roles
from fgconf.app.finishing import finish
from fgconf.core.model import Model
from fgconf.datasets import answer_files
from fgconf.errors import InputError
from fgconf.grading import Grade
from fgconf.runs.results import Results, Rows, rows_of_one
from fgconf.sampling import Sampler
from fgconf.sampling.store import Store
from fgconf.steps.audit import METHOD, Auditor
from fgconf.steps.driver import Rounds, Step


def audit(
    answers: Any,
    model: str | None = None,
    base_url: str | None = None,
    *,
    out: str | Path | None = None,
    checker: str | None = None,
    witness: str | None = None,
    language: str | None = None,
    encoding: str | None = None,
    columns: Mapping[str, str] | None = None,
    store: str | Path | None = None,
    calibrator: str | Path | Calibrator | None = None,
    max_cost: float | None = None,
    dry_run: bool = False,
    export_batch: str | Path | None = None,
    **model_settings: Any,
) -> Results | None:
    """Check each fact of a file's or DataFrame's responses against that row's passages.

    `model` draws triples from each sentence; without one, sentences are checked whole. `checker`
    is a local NLI classifier or a chat model on the endpoint. `witness` is asked for the triples of
    rows without passages. The rest is as for `check`.
    """
    settings, of_witness = roles.split(model_settings)
    extractor = None if model is None else Model(name=model, base_url=base_url, **settings)
    checking = roles.checker(checker, model, base_url, settings)
    if of_witness and not witness:
        raise InputError("The witness has settings but no name: add --witness MODEL.")
    asked = roles.witness(witness, model, base_url, model_settings) if witness else None
    if not (model or witness) and checking.model.is_local and (base_url or export_batch):
        raise InputError("--base-url and --export-batch need a --model, or a chat --checker.")
    auditor = Auditor(checking, extractor, language, asked)
    rows = answer_files.load(answers, encoding, columns)
    source = Path(answers).expanduser() if isinstance(answers, str | Path) else None
    if out is not None and not dry_run and export_batch is None:
        outputs.check_folder(Path(out), source)
    fitted = None if calibrator is None else Calibrator.load(calibrator)

    def step(answer: answer_files.Answer) -> Step[Rows]:
        outcome = yield from auditor.step(answer)
        return rows_of_one(outcome, Grade(None, (None,) * len(outcome.reply.triples)))

    run = (extractor or checking.model).title, source.name if source else "DataFrame", METHOD
    with Store(store) as opened:
        sampler = Sampler(opened, max_cost)
        rounds = Rounds(step, rows, sampler)
        return finish(run, rounds, sampler, fitted, out, dry_run=dry_run, export_batch=export_batch)
