"""Score a user's own questions."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from fgconf import datasets
from fgconf.analysis.calibrator import Calibrator
from fgconf.app import outputs, roles
from fgconf.app.finishing import finish
from fgconf.core.model import Model
from fgconf.errors import InputError
from fgconf.runs.pipeline import pipeline
from fgconf.runs.results import Results, rows_of_one
from fgconf.sampling import Sampler
from fgconf.sampling.store import Store
from fgconf.scoring.methods import SAMPLES, lookup, vary
from fgconf.steps.answer import GIVEN_REPLIES, Experiment, Given
from fgconf.steps.judge import Judge


def check(
    questions: Any,
    model: str | None = None,
    base_url: str | None = None,
    method: str | None = None,
    *,
    out: str | Path | None = None,
    samples: int = SAMPLES,
    language: str | None = None,
    encoding: str | None = None,
    columns: Mapping[str, str] | None = None,
    with_context: bool = False,
    store: str | Path | None = None,
    judge: str | None = None,
    witness: str | None = None,
    checker: str | None = None,
    prompt: str | None = None,
    temperature: float | None = None,
    calibrator: str | Path | Calibrator | None = None,
    max_cost: float | None = None,
    dry_run: bool = False,
    export_batch: str | Path | None = None,
    **model_settings: Any,
) -> Results | None:
    """Score every question of a file or DataFrame, in input order; with `out`, write the files.

    With no model, the input's own `reply` columns are scored. `judge` names a model on the same
    endpoint to grade against gold, in place of the rules. `dry_run` and `export_batch` send
    nothing and return None. `columns` gives a role its heading, as {"question": "Prompt"}, and
    `with_context` shows the model each row's passages.

    `method` is "label_prob", or "recheck" with a `witness`, whose own settings begin with
    `witness_`. `checker` reads the passages for a recheck. `prompt` and `temperature` replace the
    method's own.
    """
    method = method or ("recheck" if witness else "label_prob")
    entry = vary(lookup(method), prompt, temperature)
    recheck = roles.recheck(entry, (witness, checker), model, base_url, model_settings)
    model_settings, _ = roles.split(model_settings)
    entries = datasets.load_and_explain(questions, encoding, columns, with_context, bool(model))
    source = Path(questions) if isinstance(questions, str | Path) else None
    sends = not dry_run and export_batch is None
    if out is not None and sends:
        outputs.check_folder(Path(out), source)
    fitted = None if calibrator is None else Calibrator.load(calibrator)
    asked = [entry.question for entry in entries]
    grader = Judge(Model(name=judge, base_url=base_url, **model_settings) if judge else None)
    answerer: Experiment | Given
    if model is None:
        if judge or not (sends or recheck):
            raise InputError("--judge, --dry-run and --export-batch need a --model.")
        if prompt or temperature is not None:
            raise InputError("--prompt and --temperature need a --model.")
        if not any(entry.replies for entry in entries):
            raise InputError("Name a --model, or put the replies to score in `reply` columns.")
        answerer = Given(method, asked, {e.question.id: e.replies for e in entries}, recheck)
        run = GIVEN_REPLIES, "input", method
    else:
        chosen = Model(name=model, base_url=base_url, **model_settings)
        answerer = Experiment(
            chosen, method, asked, samples, language, None, with_context, recheck, entry
        )
        run = chosen.title, source.name if source else "DataFrame", method
    asks = bool(model or recheck)
    with Store(store if asks else ":memory:") as opened:
        sampler = Sampler(opened, max_cost)
        rounds = pipeline(answerer, grader, sampler, rows_of_one)
        preview = {"dry_run": dry_run, "export_batch": export_batch}
        return finish(run, rounds, sampler, fitted, out, asks, **preview)
