"""What labelled questions taught us about one model and method, kept as JSON for later runs."""

import json
import warnings
from dataclasses import replace
from pathlib import Path
from typing import Literal, Self

from pydantic import model_validator

from fgconf.analysis import summaries
from fgconf.analysis.threshold import Threshold, choose_threshold, trust, trust_scores
from fgconf.core import files
from fgconf.core.files import parse_json, read_text
from fgconf.core.model import Model
from fgconf.core.records import Reply
from fgconf.core.settings import Settings
from fgconf.errors import InputError
from fgconf.metrics import curves
from fgconf.metrics.curves import Curve, Kind
from fgconf.runs.results import Results


class Calibrator(Settings):
    version: Literal[1] = 1
    model: str
    method: str
    samples: int
    triples: Curve | None = None  # None where the labels had no gold triples
    answers: Curve | None = None
    threshold: Threshold | None = None

    @model_validator(mode="after")
    def _check_curves(self) -> Self:
        for curve in filter(None, (self.triples, self.answers)):
            is_line = (
                len(curve.knots) == len(curve.values) > 0
                and 0 <= min(curve.values) <= max(curve.values) <= 1
            )
            if curve.kind == "isotonic" and not is_line:
                raise ValueError("an isotonic curve needs as many values, from 0 to 1, as knots")
        return self

    @classmethod
    def fit(
        cls,
        run: Results,
        kind: Kind = "platt",
        alpha: float = 0.2,
        delta: float = 0.1,
        model: str | None = None,
    ) -> Self:
        """From the graded, uncalibrated results of one model and one method.

        `model` is its name as `ask` and `check` take it, where a study calls it something else.
        """
        runs = run.questions[["model", "method"]].drop_duplicates()
        if len(runs) != 1:
            raise InputError("Fit a calibrator on one model and one method: use where().")
        triples = summaries.triple_scores(run)
        answers = summaries.answer_scores(run)
        if not len(answers):
            raise InputError("Calibration needs scored questions with a gold `answer`.")
        trusted = trust_scores(run)
        threshold = choose_threshold(trusted.scores, trusted.labels, alpha, delta)
        graded = run.where(id=trusted.ids[trusted.labels == 1]).questions["evidence_correct"]
        covers_spurious = len(triples) > 0 and bool(graded.notna().all())
        return cls(
            model=Model(name=model).title if model else runs["model"].iloc[0],
            method=runs["method"].iloc[0],
            samples=int(run.questions["samples"].max()),
            triples=curves.fit(triples.scores, triples.labels, kind) if len(triples) else None,
            answers=curves.fit(answers.scores, answers.labels, kind),
            threshold=replace(threshold, covers_spurious=covers_spurious),
        )

    @classmethod
    def load(cls, source: "str | Path | Self") -> Self:
        if not isinstance(source, str | Path):
            return source
        fields = parse_json(read_text(Path(source)), str(source))
        try:
            return cls(**fields)
        except (InputError, TypeError) as error:
            raise InputError(f"{source} is no calibrator that this fgconf reads: {error}") from None

    def save(self, path: str | Path) -> None:
        files.write_text(Path(path), json.dumps(self.model_dump(), indent=1) + "\n")

    def promise_for(self, model: str, method: str, samples: int) -> str:
        """What its decisions are worth in such a run. Warns if it was fitted on another."""
        fitted, used = (self.model, self.method, self.samples), (model, method, samples)
        if fitted != used:
            was, now = ("model {}, method {}, {} samples".format(*run) for run in (fitted, used))
            message = f"The calibrator was fitted on {was}, not {now}: its guarantee does not hold."
            warnings.warn(message, stacklevel=3)
            return message
        if self.threshold is None:
            return ""
        if self.threshold.value is None:
            return str(self.threshold)
        return f"Of accepted answers to questions like the labelled ones: {self.threshold.goal}."

    def apply(self, reply: Reply) -> Reply:
        """Calibrated confidences, and a decision taken on the raw scores, as when fitted."""

        def through(curve: Curve | None, confidence: float | None) -> float | None:
            return confidence if curve is None or confidence is None else float(curve(confidence))

        triples = [
            replace(t, confidence=through(self.triples, t.confidence)) for t in reply.triples
        ]
        verdict = None
        if self.threshold:
            verdict = "accept" if self.threshold.accepts(trust(reply)) else "review"
        return replace(
            reply,
            triples=tuple(triples),
            confidence=through(self.answers, reply.confidence),
            decision=verdict,
        )
