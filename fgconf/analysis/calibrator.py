"""What labelled questions taught us about one model and method, kept as JSON for later runs."""

import json
import warnings
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, Literal, Self, TypeVar, cast

import numpy as np
import pandas as pd
from pydantic import Field, InstanceOf, model_validator

from fgconf.analysis import summaries
from fgconf.analysis.threshold import Threshold, choose_threshold, trust_scores
from fgconf.core import display, files
from fgconf.core.errors import InputError
from fgconf.core.model import LOCAL_PREFIX, Model
from fgconf.core.records import Audit, Reply
from fgconf.core.settings import Settings
from fgconf.core.status import OK, Note
from fgconf.metrics import curves
from fgconf.metrics.curves import Curve, Kind
from fgconf.metrics.intervals import Scored
from fgconf.runs.results import Results, kind_of, records, replies
from fgconf.runs.rows import confidences_of
from fgconf.steps.answer import GIVEN_REPLIES
from fgconf.steps.outcome import Audited, Outcome, Served

ADVICE = ("decision", "verify", "rivals", "mismatch")
Found = TypeVar("Found", bound=Reply | Audit)
_DIGESTS = ("prompt", "probe", "checking", "splitting")
_VERSION_OF = "version of "
FEWEST_LABELS = 20  # for a curve, and for a set of conditions


class Calibrator(Settings):
    version: Literal[1, 2] = 2
    model: str
    method: str
    samples: int
    triples: Curve | None = None  # None where the labels had no gold triples
    answers: Curve | None = None
    threshold: Threshold | None = None
    # Each distinct `Outcome.conditions` among the labelled questions. Version 1 has none.
    conditions: list[dict[str, Any]] = Field(default_factory=list)
    # Why a curve leaves the scores as they are: each a `Note` until it is saved, and then its text.
    notes: list[InstanceOf[str]] = Field(default_factory=list)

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
        stops: Mapping[int, float] | None = None,
    ) -> Self:
        """From the graded results of one model and one method.

        `model` is its name as `ask` and `check` take it, where the results do not know it.
        """
        run = uncalibrated(run)
        runs = run.questions[["model", "method"]].drop_duplicates()
        if len(runs) != 1:
            raise InputError("Fit a calibrator on one model and one method: use where().")
        triples, answers = summaries.triple_scores(run), summaries.answer_scores(run)
        if not len(answers):
            why = "".join(f" ({status})" for status in set(run.questions["status"][:1]) - {OK})
            raise InputError(f"Calibration needs scored questions with a gold `answer`{why}.")
        trusted = trust_scores(run)
        labelled = run.where(id=trusted.ids if len(trusted) else answers.ids).questions
        # A few stray rows, say in another language, do not make the guarantee hold for their like.
        # Nor do labels on one version of a model make it hold for another.
        kinds = pd.Series(
            [json.dumps(c) if c else None for c in conditions_of(labelled)], labelled.index
        )
        counts = kinds.value_counts()
        usual = _versions(json.loads(next(iter(counts.index), "{}")))
        fitted = [
            text
            for text in counts.index[counts >= min(FEWEST_LABELS, counts.max())]
            if all(usual.get(k, v) == v for k, v in _versions(json.loads(text)).items())
        ]
        strays = kinds.notna() & ~kinds.isin(fitted)
        kept = ~pd.Index(trusted.ids).isin(labelled["id"][strays])
        threshold = _threshold(trusted, kept, alpha, delta, stops)
        sound = run.where(id=trusted.ids[kept & (trusted.labels == 1)]).questions
        covers_spurious = len(triples) > 0 and bool(sound["evidence_correct"].notna().all())
        named = {"model": model} if model else {}
        fits = [_fit(*pair, kind) for pair in (("triples", triples), ("answers", answers))]
        return cls(
            model=Model(name=model).title if model else runs["model"].iloc[0],
            method=runs["method"].iloc[0],
            samples=int(run.questions["samples"].max()),
            triples=fits[0][0],
            answers=fits[1][0],
            threshold=replace(threshold, covers_spurious=covers_spurious),
            conditions=[json.loads(c) | named for c in fitted],
            notes=[note for _, note in fits if note],
        )

    @classmethod
    def load(cls, source: "str | Path | Self") -> Self:
        if not isinstance(source, str | Path):
            return source
        fields = files.parse_json(files.read_text(Path(source)), str(source))
        try:
            return cls(**fields)
        except (InputError, TypeError) as error:
            raise InputError(f"{source} is no calibrator that this fgconf reads: {error}") from None

    @classmethod
    def check_destination(cls, path: Path) -> None:
        """Only another calibrator may be replaced."""
        if path.exists():
            try:
                cls.load(path)
            except InputError:
                raise InputError(f"{path} exists and is no calibrator. Name a new file.") from None

    def save(self, path: str | Path) -> None:
        self.check_destination(Path(path))
        files.write_text(Path(path), json.dumps(self.model_dump(), indent=1) + "\n")

    def mismatch(self, conditions: Mapping[str, Any]) -> str:
        """How a question's `Outcome.conditions` differ from the nearest fitted ones, if they do."""
        now, kind = dict(conditions), kind_of(self.method)
        excused = set(kind.unknowable)
        if excused and now.get("model") == GIVEN_REPLIES:  # who wrote them is not known
            del now["model"]
        elif "model" in now and not self.conditions:
            now["model"] = now["model"].removeprefix(LOCAL_PREFIX).rstrip("/").rpartition("/")[2]
        # Version 1 had no passages. It may have had log-probabilities; scores run higher without.
        known = {"model": self.model, "method": self.method, "samples": self.samples}
        are_whole = bool(now and self.conditions)  # then what one side lacks differs too
        excused.update(*map(_versions, (now, *self.conditions)))  # earlier releases kept none
        differences = [
            {
                name: Note("difference", name=name, then=fitted.get(name), now=now.get(name))
                for name in fitted | now
                if fitted.get(name) != now.get(name)
                and (name in fitted.keys() & now or (are_whole and name not in excused))
            }
            for fitted in self.conditions or [known | {"passages": False, "logprobs": True}]
        ]
        nearest = min(differences, key=len)
        # Another language or model has other digests too, and they would say nothing more.
        names = [name for name in nearest if name == kind.decisive]
        names = names or [name for name in nearest if name not in _DIGESTS] or list(nearest)
        return Note("fitted_on", differences=[nearest[name] for name in names]) if names else ""

    def promise(self, conditions: Sequence[Mapping[str, Any]]) -> str:
        """What its decisions on these questions are worth. Warns of any that were not fitted."""
        problems = list(filter(None, map(self.mismatch, conditions)))
        sentences = list(self.notes)
        if any(curve and curve.falls for curve in (self.triples, self.answers)):
            sentences.append(Note("falling_curve"))
        if problems:
            counts = {"left": len(problems), "count": len(conditions)}
            sentences.append(Note("mismatched", mismatch=in_brief(problems), **counts))
            warnings.warn(sentences[-1], stacklevel=3)
        if self.threshold and self.threshold.value is None:
            sentences.append(self.threshold.note)
        elif self.threshold and len(problems) < len(conditions):
            sentences.append(Note("guarantee", goal=self.threshold.goal))
            if self.version == 1:
                sentences.append(Note("unrecorded"))
            elif conditions[0].get("model") == GIVEN_REPLIES:
                sentences.append(Note("given_replies"))
            elif _versions(conditions[0]) and not any(map(_versions, self.conditions)):
                sentences.append(Note("unversioned"))
        return Note("sentences", parts=sentences)

    def apply(self, reply: Found, status: str = OK, mismatch: str = "") -> Found:
        """Calibrated confidences, and a decision taken on the raw scores, as when fitted.

        An incomplete reply goes to review. So does one with a `mismatch`, which keeps its scores.
        """

        def through(curve: Curve | None, confidence: float | None) -> float | None:
            if mismatch or curve is None or curve.falls or confidence is None:
                return confidence
            return float(curve(confidence))

        facts: Any = [
            replace(fact, confidence=through(self.triples, fact.confidence)) for fact in reply.facts
        ]
        verdict = None
        if self.threshold:
            eligible = status == OK and not mismatch
            verdict = "accept" if eligible and self.threshold.accepts(reply.trust) else "review"
        confidence = through(self.answers, reply.confidence)
        return replace(cast(Any, reply.with_facts(facts)), confidence=confidence, decision=verdict)

    def decide(self, reply: Found, made: Outcome | Audited) -> Found:
        """`apply`, with a warning if the reply was not made as the labelled ones were."""
        self.promise([conditions := _with_versions(made.conditions, made.served)])
        return self.apply(reply, reply.status, self.mismatch(conditions))

    def apply_to(self, run: Results) -> Results:
        """One run with calibrated confidences beside `raw_` ones, its guarantee and decisions."""
        run = uncalibrated(run)
        rows, confidences, scored = [], [], []
        for (row, raw), conditions in zip(replies(run), conditions_of(run.questions), strict=True):
            scored += [conditions] * bool(conditions)
            problem = self.mismatch(conditions)
            reply = self.apply(raw, row["status"], problem)
            weakest = raw.weakest if len(raw.facts) == 1 else raw.weak_link
            confidences += [fact.confidence for fact in reply.facts]
            is_named = weakest and reply.decision == "review"
            verify, rivals = (str(weakest), display.rivals(weakest)) if is_named else (None, None)
            advice = zip(ADVICE, (reply.decision, verify, rivals, problem or None), strict=True)
            rows.append(confidences_of(reply) | dict(advice))
        new = pd.DataFrame(rows, index=run.questions.index, dtype=object)
        columns: dict[str, Any] = {n: new[n].astype(float) for n in confidences_of(Reply())}
        columns |= {f"raw_{name}": run.questions[name] for name in columns}
        if chosen := self.threshold:
            columns |= {name: new[name] for name in ADVICE}
            columns |= {"threshold": chosen.value, "alpha": chosen.alpha}  # for the monitor
        triples = run.triples.assign(
            confidence=pd.Series(confidences, run.triples.index, float),
            raw_confidence=run.triples["confidence"],
        )
        questions = run.questions.assign(**columns)
        return replace(run, questions=questions, triples=triples, promise=self.promise(scored))


def conditions_of(questions: pd.DataFrame) -> list[dict[str, Any]]:
    """All that shaped each row's scores, with the version of each model that replied."""
    rows = records(questions.reindex(columns=["conditions", "served"]))
    return [_with_versions(*(json.loads(text or "{}") for text in row.values())) for row in rows]


def _with_versions(conditions: Mapping[str, Any], served: Served) -> dict[str, Any]:
    versions = {_VERSION_OF + name: " and ".join(sorted(each)) for name, each in served.items()}
    return {**conditions, **versions} if conditions else {}


def _versions(conditions: Mapping[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in conditions.items() if name.startswith(_VERSION_OF)}


def in_brief(mismatches: Sequence[str]) -> str:
    first = mismatches[0]
    return Note("among_others", mismatch=first) if len(set(mismatches)) > 1 else first


def uncalibrated(run: Results) -> Results:
    """The run as it was before any `Calibrator.apply_to`."""
    questions = run.questions.drop(columns=[*ADVICE, "threshold", "alpha"], errors="ignore")
    return replace(
        run, questions=raw_scores(questions), triples=raw_scores(run.triples), promise=""
    )


def raw_scores(table: pd.DataFrame) -> pd.DataFrame:
    kept = [name for name in table.columns if name.startswith("raw_")]
    return table.assign(**{n.removeprefix("raw_"): table[n] for n in kept}).drop(columns=kept)


def _threshold(
    labels: Scored, kept: Any, alpha: float, delta: float, stops: Mapping[int, float] | None
) -> Threshold:
    """On the `kept` alone: answers that will never be accepted must not vouch for the others."""
    shares = defaultdict[int, float](float)
    for stop, share in (stops or {}).items():
        shares[int(kept[:stop].sum()) if stop <= len(kept) else stop] += share
    return choose_threshold(labels.scores[kept], labels.labels[kept], alpha, delta, shares)


def _fit(subject: str, items: Scored, kind: Kind) -> tuple[Curve | None, str]:
    """The curve; or, where the labels cannot give one, a straight line and the reason."""
    if not len(items):
        return None, ""
    curve = curves.fit(items.scores, items.labels, kind)
    if len(items) < FEWEST_LABELS:
        reason = Note("few_labels", count=len(items), fewest=FEWEST_LABELS)
    elif len(set(items.labels)) == 1:
        reason = Note("all_right" if items.labels[0] else "all_wrong")
    elif len(set(items.scores)) > 1 and not np.ptp(curve(items.scores)):
        reason = Note("flat")
    else:
        return curve, ""
    return Curve(kind, knots=(0.0, 1.0), values=(0.0, 1.0)), Note(f"raw_{subject}", reason=reason)
