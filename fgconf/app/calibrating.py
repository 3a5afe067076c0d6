"""Fit a calibrator on questions with gold, or on a reviewer's marks."""

import os
from pathlib import Path
from typing import Any

from fgconf.errors import InputError


def calibrate(out: str, **options: Any) -> bool:
    from fgconf import datasets
    from fgconf.analysis.calibrator import Calibrator
    from fgconf.app import checking, outputs, report
    from fgconf.sampling.store import STORE_PATH

    fitting = {name: options.pop(name) for name in ("kind", "alpha", "delta") if name in options}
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
