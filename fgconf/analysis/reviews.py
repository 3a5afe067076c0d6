"""A reviewer's marks, and the part of them that is a fair sample.

reviews.csv has a row for each answer (`position` empty) and each fact (`position` from 1). `order`
is the answer's place in `numbered`, from 1, and identifies it: a spreadsheet may rewrite an id.

An answer is *marked* when its own row and all its facts have a mark, in an audit too. Stopping at
the first wrong fact would leave the later ones out, and bias the facts' curve. `unsure` is a mark
and counts as wrong, since dropping the hard cases would flatter the rest. An answer is *sound* if
all these marks are `right`. The *start* is the marked answers of `queue` before its first gap.

The promise needs a sample whose size owes nothing to the marks, so a fit takes the start only up
to a stop that is fixed beforehand. Neither a doubtful answer that happens to come next, nor
stopping after a good streak, can then move its end. A page for reviewing must:

- lead to the first unmarked answer of `queue`. One that was marked elsewhere keeps its place and
  counts. One that is skipped ends the start, so the way past a hard one is `unsure`;
- ask for min(QUEUE_TARGET, len(queue)) minus the start, whatever the marks say;
- show nothing there that comes of the scores (decision, weakest fact, rivals, verdict, suggestion)
  and no gold or running share of mistakes. Facts stand in their own order;
- set no mark by default. One key may mark all that is left of an answer `right`.
"""

import hashlib
import json

from fgconf.analysis.calibrator import uncalibrated
from fgconf.core.settings import SEED
from fgconf.runs.results import Results
from fgconf.steps.answer import OK

COLUMNS = ("run", "order", "id", "position", "mark", "question", "text")
MARKS = ("right", "wrong", "unsure")
QUEUE_TARGET = 200


def run_id(results: Results) -> str:
    """Of what was asked, said and scored; the same whether calibrated or not, and in Excel."""
    raw = uncalibrated(results)
    asked = raw.questions[["id", "question", "answer", "answer_confidence"]]
    stated = raw.triples[["id", "subject", "relation", "object", "sentence", "confidence"]]
    tables = [frame.round(6).to_numpy().tolist() for frame in (asked, stated)]
    return f"run-{_digest([*tables, queue(raw)])[:12]}"


def queue(results: Results) -> list[str]:
    """The ids that a threshold could accept, in an order that owes nothing to their scores."""
    rows = uncalibrated(results).questions
    scored = rows[["answer_confidence", "evidence_confidence"]].notna().all(axis=1)
    return sorted(rows["id"][scored & (rows["status"] == OK)], key=lambda id: _digest([SEED, id]))


def numbered(results: Results) -> list[str]:
    """Every id, as reviews.csv has them: the queue, and then the rest in input order."""
    return list(dict.fromkeys([*queue(results), *results.questions["id"]]))


def _digest(content: object) -> str:
    return hashlib.sha256(json.dumps(content).encode()).hexdigest()
