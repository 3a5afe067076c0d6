"""What `check` and `audit` share: fetch the replies, calibrate, and write what there is."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from fgconf.analysis.calibrator import Calibrator
from fgconf.app import outputs, report
from fgconf.core.request import Request
from fgconf.errors import RunStoppedError
from fgconf.runs.planning import collect
from fgconf.runs.results import Results, Rows, joined
from fgconf.sampling import Sampler
from fgconf.steps.driver import Rounds


def finish(
    run: tuple[str, str, str],
    rounds: Rounds[Rows],
    sampler: Sampler,
    fitted: Calibrator | None,
    out: str | Path | None,
    asks: bool = True,
    **preview: Any,
) -> Results | None:
    """None if `preview` (`dry_run`, `export_batch`) only priced or exported the requests."""

    def results() -> Results:
        scores = Results.of([(run, joined(rounds.values()))])
        return fitted.apply_to(scores) if fitted else scores

    def plan() -> Iterator[Request]:
        """A local classifier's pairs are no chat requests, and belong in no Batch file."""
        return (r for r in rounds() if not r.is_pair or preview.get("export_batch") is None)

    try:
        if asks and not collect(plan, sampler, **preview):
            return None
    except RunStoppedError:
        if out is not None and not outputs.are_in(out) and _has_replies(so_far := results()):
            outputs.write(so_far, out)
            print(f"Wrote what there is to {out}. {report.summary(so_far)}")
        raise
    scores = results()
    if out is not None:
        if not _has_replies(scores) and outputs.are_in(out):
            reason = scores.questions["status"].iloc[0]
            raise RunStoppedError(f"No question got a reply ({reason}). {out} is left as it was.")
        outputs.write(scores, out)
    return replace(scores, usage=sampler.budget.used if asks else None)


def _has_replies(results: Results) -> bool:
    counts = results.counts()
    return counts["failed"] < counts["questions"]
