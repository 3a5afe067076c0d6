"""Compare a folder of results with a baseline."""

from pathlib import Path

import pandas as pd

from fgconf.analysis.calibrator import raw_scores, uncalibrated
from fgconf.app.report import outputs
from fgconf.app.review import changes, drift, marks
from fgconf.core.errors import InputError
from fgconf.runs.results import Results, records

_STATUS = {"no drift": 0, "alarm": 1, "cannot tell": 2}


def monitor(results: str, baseline: str, reviews: str | None = None, **reading: str) -> int:
    """The exit status. `reading` may name the `encoding` of the reviews."""
    try:
        new, before, marked = outputs.read(results), outputs.read_baseline(baseline), None
        if (path := Path(reviews or Path(results) / outputs.REVIEWS)).exists() or reviews:
            graded, account = marks.sample(new, marks.read(path, new, **reading))
            marked = graded.questions
            print(account)
        is_replayed = _replayed(new, before)
        if is_replayed.any():
            print(
                f"{is_replayed.sum():,} of {len(is_replayed):,} answers are the baseline's own, "
                "replayed, and say nothing of today's model. To ask anew, use another --store."
            )
        # Such rows would pass for steady ones, so neither side keeps them.
        repeated = new.questions["question"][is_replayed]
        fresh = new.where(id=new.questions["id"][~is_replayed])
        pairs = changes.paired(uncalibrated(fresh), uncalibrated(before))
        if pairs:  # before the tests: what another prompt or model broke is worth seeing too
            print(*changes.described(pairs), sep="\n")
        verdict, tests, notes = drift.compare(
            fresh.questions,
            before.questions[~before.questions["question"].isin(repeated)],
            marked,
            [changes.sign_test(pairs)] if pairs else [],
        )
        print(tests.to_string(index=False, float_format="{:.3f}".format), *notes, sep="\n")
        print(f"{verdict.capitalize()}.")
    except (Exception, KeyboardInterrupt) as error:  # any other way out exits 1, as an alarm does
        reason = error if isinstance(error, InputError) else repr(error)
        raise InputError(f"Cannot tell. {reason}") from error
    return _STATUS[verdict]


def _replayed(new: Results, before: Results) -> "pd.Series[bool]":
    """The rows that the baseline has too, score for score, from replies of the same second."""
    columns = ["question", "answer", "answer_confidence", "evidence_confidence"]
    columns += ["replied"] * all("replied" in run.questions for run in (new, before))
    now, then = (
        [tuple(cell or None for cell in row.values()) for row in records(rows[columns].round(6))]
        for rows in map(raw_scores, (new.questions, before.questions))
    )
    same = pd.Series(map(set(then).__contains__, now), new.questions.index, bool)
    are_fresh = all(run.provenance.get("replies from the store") == 0 for run in (new, before))
    # An audited answer that has stayed the same is a finding, unless the whole file is the same.
    return same & (not are_fresh if new.kind.rates_answer else bool(same.all()))
