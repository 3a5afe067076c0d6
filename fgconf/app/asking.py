"""Score one question. Imports wait for the call, so that `ask_async` makes them off the loop."""

from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from fgconf.core import background
from fgconf.core.records import Question, Reply
from fgconf.errors import InputError, RunStoppedError
from fgconf.scoring.methods import SAMPLES

if TYPE_CHECKING:
    from fgconf.analysis.calibrator import Calibrator


def ask(
    question: str,
    model: str,
    base_url: str | None = None,
    method: str | None = None,
    *,
    samples: int = SAMPLES,
    context: str | Sequence[str] | None = None,
    language: str | None = None,
    store: str | Path | None = None,
    witness: str | None = None,
    checker: str | None = None,
    prompt: str | None = None,
    temperature: float | None = None,
    calibrator: "str | Path | Calibrator | None" = None,
    **model_settings: Any,
) -> Reply:
    """Have the model answer with evidence, and give each triple a confidence.

    `context` is a passage, or a list of them, to show with the question. Replies come from the
    store where they can. `model_settings` are the fields of `Model`, such as concurrency or
    max_tokens. A request that fails raises; a reply that cannot be parsed is empty.

    `method` is one of ours or FILE.py:FUNCTION: by default "label_prob", or "recheck" given a
    `witness`, whose own settings begin with `witness_`. `checker` reads the passages for a recheck.
    `prompt` and `temperature` replace the method's own.

    `ask_async` is the same to await. It logs what `ask` prints, to "fgconf" at level INFO.
    """
    from fgconf.app import roles
    from fgconf.core.model import Model
    from fgconf.datasets.question_files import checked_question
    from fgconf.prompts import UNREADABLE
    from fgconf.runs.pipeline import pipeline
    from fgconf.sampling import Sampler
    from fgconf.sampling.store import Store
    from fgconf.steps.answer import OK, Experiment
    from fgconf.steps.judge import Judge

    chosen = Model(name=model, base_url=base_url, **roles.split(model_settings)[0])
    passages = [context] if isinstance(context, str) else [] if context is None else context
    is_list = isinstance(passages, Collection) and not isinstance(passages, Mapping)
    if not is_list or not all(isinstance(passage, str) for passage in passages):
        raise InputError("context must be a text, or a list of texts.")
    shown = tuple(filter(None, map(str.strip, passages)))
    asked = Question("1", checked_question(question), context=shown)
    method, entry = roles.method(method, witness, prompt, temperature, model_settings)
    recheck = roles.recheck(entry, (witness, checker), model, base_url, model_settings, bool(shown))
    experiment = Experiment(chosen, method, [asked], samples, language, None, True, recheck, entry)
    fitted = None
    if calibrator is not None:
        from fgconf.analysis.calibrator import Calibrator  # brings in pandas and scipy

        fitted = Calibrator.load(calibrator)
    # The same question, asked many times at once, is paid for once.
    with background.after_the_first(experiment.first_requests[0].digest), Store(store) as opened:
        sampler = Sampler(opened)
        (outcome,) = pipeline(experiment, Judge(), sampler, lambda outcome, _: outcome).finish()
    if sampler.budget.used.requests:
        background.say(f"Used {sampler.budget.used}.")
    if outcome.failed:
        raise RunStoppedError(f"The question got no reply: {outcome.status}.")
    if unparsed := outcome.readable.count(False):
        background.say(f"Unparsed replies: {unparsed} of {len(outcome.completions)}.")
    if outcome.status != OK:
        background.say(f"Status: {outcome.status}.")
    if not any(outcome.readable):
        background.say(UNREADABLE)
    if not fitted:
        return outcome.reply
    fitted.promise([outcome.conditions])  # for its warning
    return fitted.apply(outcome.reply, outcome.status, fitted.mismatch(outcome.conditions))


ask_async = background.awaitable(ask)
