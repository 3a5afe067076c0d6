"""Score one question."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

from fgconf.core.model import Model
from fgconf.core.records import Question, Reply
from fgconf.datasets.question_files import checked_question
from fgconf.errors import RunStoppedError
from fgconf.runs.pipeline import pipeline
from fgconf.sampling import Sampler
from fgconf.sampling.store import Store
from fgconf.scoring.methods import SAMPLES
from fgconf.steps.answer import Experiment
from fgconf.steps.judge import Judge

if TYPE_CHECKING:
    from fgconf.analysis.calibrator import Calibrator


def ask(
    question: str,
    model: str,
    base_url: str | None = None,
    method: str = "label_prob",
    *,
    samples: int = SAMPLES,
    language: str | None = None,
    store: str | Path | None = None,
    calibrator: "str | Path | Calibrator | None" = None,
    **model_settings: Any,
) -> Reply:
    """Have the model answer with evidence, and give each triple a confidence.

    Replies come from the store where they can. `model_settings` are the fields of `Model`, such as
    concurrency or max_tokens. A request that fails raises; a reply that cannot be parsed is empty.
    """
    chosen = Model(name=model, base_url=base_url, **model_settings)
    experiment = Experiment(
        chosen, method, [Question("1", checked_question(question))], samples, language
    )
    fitted = None
    if calibrator is not None:
        from fgconf.analysis.calibrator import Calibrator  # brings in pandas and scipy

        fitted = Calibrator.load(calibrator)
        fitted.promise_for(chosen.title, method, experiment.replies_each)
    with Store(store) as opened:
        sampler = Sampler(opened)
        (outcome,) = pipeline(experiment, Judge(), sampler, lambda outcome, _: outcome).finish()
    if sampler.budget.used.requests:
        print(f"Used {sampler.budget.used}.", file=sys.stderr)
    if outcome.failed:
        raise RunStoppedError(f"The question got no reply: {outcome.status}.")
    if unparsed := outcome.readable.count(False):
        print(f"Unparsed replies: {unparsed} of {len(outcome.completions)}.", file=sys.stderr)
    return fitted.apply(outcome.reply) if fitted else outcome.reply
