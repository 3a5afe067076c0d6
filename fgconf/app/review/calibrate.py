"""Fit a calibrator on questions with gold, or on a reviewer's marks."""

import os
from pathlib import Path
from typing import Any

from fgconf import datasets
from fgconf.analysis.calibrator import Calibrator, conditions_of, in_brief
from fgconf.analysis.threshold import stops_for, trust_scores
from fgconf.app import api
from fgconf.app.report import outputs, page
from fgconf.app.review import marks
from fgconf.core.errors import InputError
from fgconf.runs.results import Results
from fgconf.sampling.store import STORE_PATH


def calibrate(out: str, **options: Any) -> bool:
    fitting = {name: options.pop(name) for name in options.keys() & {"kind", "alpha", "delta"}}
    if "reviews" in options:
        return _from_reviews(Path(out), fitting, options)
    if Path(options["questions"]).is_dir() and outputs.are_in(options["questions"]):
        raise InputError("To calibrate on a folder of results, name its marks: --reviews CSV.")
    found = datasets.read(options["questions"], options.get("encoding"), options.get("columns"))
    if all(entry.question.answer is None for entry in found.entries):
        advice = "Calibration needs gold: add a `gold` column, and `evidence` if you can."
        raise InputError(" ".join([*found.cautions, advice]))
    store = options.get("store") or os.environ.get(STORE_PATH)
    outputs.check_writable(Path(out), Path(options["questions"]), Path(store) if store else None)
    Calibrator.check_destination(Path(out))
    if (results := api.check(**options)) is None:
        return True
    fitted = Calibrator.fit(results, **fitting)
    fitted.save(out)
    print(page.summary(results), *_findings(fitted, results), f"Wrote {out}", sep="\n")
    if fitted.triples is None:
        print("With no gold `evidence`, triples stay uncalibrated and spurious answers go unseen.")
    return not results.counts()["failed"]


def _from_reviews(out: Path, fitting: dict[str, Any], options: dict[str, Any]) -> bool:
    if unused := sorted(options.keys() - {"questions", "reviews", "encoding"}):
        raise InputError(f"--reviews scores nothing anew. Leave out: {', '.join(unused)}.")
    results = outputs.read(options["questions"])
    if not (queued := marks.queue(results)):
        raise InputError("None of these answers is scored in full, so none could be accepted.")
    marked = marks.read(options["reviews"], results, options.get("encoding"))
    graded, account = marks.sample(results, marked)
    stops = stops_for(len(queued))
    if len(graded.questions) < min(stops):
        raise InputError(f"Too few marks: an answer and each of its facts need one. {account}")
    outputs.check_writable(out)
    fitted = Calibrator.fit(graded, stops=stops, **fitting)
    fitted.save(out)
    print(account, *_findings(fitted, graded), sep="\n")
    if fitted.threshold and (fitted.threshold.labels_needed or 0) > len(queued):
        print(
            f"This queue has only {len(queued):,}. Add questions to the run: its marks are kept. "
            "That is a second try, which can add delta to the chance that the guarantee fails."
        )
    print(f"Wrote {out}")
    return True


def _findings(fitted: Calibrator, graded: Results) -> list[str]:
    lines = [str(fitted.threshold), *fitted.notes]
    if fitted.threshold and fitted.threshold.value is not None:
        score = "the weakest fact's" + " times the answer's" * graded.kind.rates_answer
        lines.insert(1, f"The threshold is on raw confidence: {score}.")
    conditions = conditions_of(graded.where(id=trust_scores(graded).ids).questions)
    if strays := [problem for c in conditions if (problem := fitted.mismatch(c))]:
        lines.append(
            f"Labels left out of the threshold, as too few of their kind: {len(strays):,} "
            f"({in_brief(strays)}). Such answers will go to review."
        )
    return lines
