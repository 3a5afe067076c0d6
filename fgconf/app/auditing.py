"""Find the doubtful facts in answers that a user already has."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from fgconf.analysis.calibrator import Calibrator
from fgconf.app import outputs
from fgconf.app.finishing import finish
from fgconf.core.model import LOCAL_PREFIX, Model
from fgconf.datasets import answer_files
from fgconf.datasets.spreadsheets import say
from fgconf.errors import InputError
from fgconf.grading import Grade
from fgconf.runs.results import Results, Rows, rows_of_one
from fgconf.sampling import Sampler
from fgconf.sampling.store import Store
from fgconf.steps.audit import METHOD, Auditor
from fgconf.steps.driver import Rounds, Step
from fgconf.steps.support import DEFAULT_CHECKER, Checker

# One model without prices would leave the run's cost unknown, and --max-cost with nothing to go by.
_FREE: dict[str, Any] = {"input_price": 0, "output_price": 0}
_CLASSIFIER = re.compile(r"cross-encoder/|(?<![a-z])[a-z]?nli(?![a-z])|berta|zeroshot", re.I)


def audit(
    answers: Any,
    model: str | None = None,
    base_url: str | None = None,
    *,
    out: str | Path | None = None,
    checker: str | None = None,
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
    is a local NLI classifier or a chat model on the endpoint. The rest is as for `check`.
    """
    own_settings = model_settings | (_FREE if model and model.startswith(LOCAL_PREFIX) else {})
    extractor = None if model is None else Model(name=model, base_url=base_url, **own_settings)
    checking = _checker(checker or DEFAULT_CHECKER, model, base_url, model_settings)
    if extractor is None and checking.is_local and (base_url or export_batch is not None):
        raise InputError("--base-url and --export-batch need a --model, or a chat --checker.")
    auditor = Auditor(Checker(checking), extractor, language)
    rows = answer_files.load(answers, encoding, columns)
    source = Path(answers).expanduser() if isinstance(answers, str | Path) else None
    if out is not None and not dry_run and export_batch is None:
        outputs.check_folder(Path(out), source)
    fitted = None if calibrator is None else Calibrator.load(calibrator)

    def step(answer: answer_files.Answer) -> Step[Rows]:
        outcome = yield from auditor.step(answer)
        return rows_of_one(outcome, Grade(None, (None,) * len(outcome.reply.triples)))

    run = (extractor or checking).title, source.name if source else "DataFrame", METHOD
    with Store(store) as opened:
        sampler = Sampler(opened, max_cost)
        rounds = Rounds(step, rows, sampler)
        return finish(run, rounds, sampler, fitted, out, dry_run=dry_run, export_batch=export_batch)


def _checker(name: str, model: str | None, base_url: str | None, settings: dict[str, Any]) -> Model:
    """A forgotten `local:` must not send the user's passages to a service."""
    chosen = Model(name=name, base_url=base_url, **settings)
    if not chosen.is_local and name != model:
        is_folder = (Path(name) / "config.json").is_file()
        if is_folder or _CLASSIFIER.search(name):
            say([f"The checker is taken to be {LOCAL_PREFIX}{name}, and runs on this machine."])
            return _checker(LOCAL_PREFIX + name, model, base_url, settings)
        if "/" in name and base_url is None:
            raise InputError(
                f"Where is the checker {name}? Write {LOCAL_PREFIX}{name} for an NLI classifier "
                "on this machine, or give the --base-url that your passages may be sent to."
            )
    if chosen.is_local:  # the other settings are a chat model's, and would change its stored keys
        return Model(name=name, precision=chosen.precision, device=chosen.device, **_FREE)
    return chosen
