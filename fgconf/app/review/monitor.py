"""Compare a folder of results with a baseline."""

from pathlib import Path

from fgconf.app.report import outputs
from fgconf.app.review import drift, marks
from fgconf.core.errors import InputError

_STATUS = {"no drift": 0, "alarm": 1, "cannot tell": 2}


def monitor(results: str, baseline: str, reviews: str | None = None, **reading: str) -> int:
    """The exit status. `reading` may name the `encoding` of the reviews."""
    try:
        new, marked = outputs.read(results), None
        if (path := Path(reviews or Path(results) / outputs.REVIEWS)).exists() or reviews:
            graded, account = marks.sample(new, marks.read(path, new, **reading))
            marked = graded.questions
            print(account)
        verdict, tests, notes = drift.compare(
            new.questions, outputs.read_baseline(baseline), marked
        )
        print(tests.to_string(index=False, float_format="{:.3f}".format), *notes, sep="\n")
        print(f"{verdict.capitalize()}.")
    except (Exception, KeyboardInterrupt) as error:  # any other way out exits 1, as an alarm does
        reason = error if isinstance(error, InputError) else repr(error)
        raise InputError(f"Cannot tell. {reason}") from error
    return _STATUS[verdict]
