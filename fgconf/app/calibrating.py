"""Fit a calibrator on questions with gold, or on a reviewer's marks."""

import os
from pathlib import Path
from typing import Any

from fgconf import datasets
from fgconf.analysis import reviews
from fgconf.analysis.calibrator import Calibrator
from fgconf.app import checking, outputs, report
from fgconf.errors import InputError
from fgconf.sampling.store import STORE_PATH


def calibrate(out: str, **options: Any) -> bool:
    fitting = {name: options.pop(name) for name in ("kind", "alpha", "delta") if name in options}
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
    if (results := checking.check(**options)) is None:
        return True
    fitted = Calibrator.fit(results, **fitting)
    fitted.save(out)
    print(report.summary(results), fitted.threshold, *fitted.notes, f"Wrote {out}", sep="\n")
    if fitted.triples is None:
        print("With no gold `evidence`, triples stay uncalibrated and spurious answers go unseen.")
    return not results.counts()["failed"]


def _from_reviews(out: Path, fitting: dict[str, Any], options: dict[str, Any]) -> bool:
    if unused := sorted(options.keys() - {"questions", "reviews", "encoding"}):
        raise InputError(
            f"--reviews takes the results as they are. Leave out: {', '.join(unused)}."
        )
    results = outputs.read(options["questions"])
    if not (queued := reviews.queue(results)):
        raise InputError("None of these answers is scored in full, so none could be accepted.")
    marks = reviews.read(options["reviews"], results, options.get("encoding"))
    graded, account = reviews.sample(results, marks)
    stops = reviews.stops(len(queued))
    if len(graded.questions) < min(stops):
        raise InputError(f"Too few marks: an answer and each of its facts need one. {account}")
    outputs.check_writable(out)
    fitted = Calibrator.fit(graded, stops=stops, **fitting)
    fitted.save(out)
    print(account, fitted.threshold, *fitted.notes, f"Wrote {out}", sep="\n")
    return True
