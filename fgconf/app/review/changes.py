"""What changed between two runs of the same questions, answer by answer."""

from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
from scipy import stats

from fgconf.core import display
from fgconf.core.records import Audit, Reply
from fgconf.metrics.intervals import Scored, difference
from fgconf.runs.results import Results, replies

NOTABLE = 0.2  # a change of score that counts though the answer stays clean, or stays flagged
MOST_LISTED = 20


class Pair(NamedTuple):
    id: str
    question: str
    then: Reply | Audit
    now: Reply | Audit

    @property
    def change(self) -> float:
        """An answer without a score counts as 0."""
        return (self.now.trust or 0.0) - (self.then.trust or 0.0)

    @property
    def direction(self) -> int:
        """−1 if it got worse, 1 if better."""
        moved = int(np.sign(self.change)) if abs(self.change) >= NOTABLE else 0
        return self.now.is_clean - self.then.is_clean or moved

    def __str__(self) -> str:
        """With the claim behind it: the worse side's weakest, and what stands in its place."""
        sides = {"then": self.then, "now": self.now}
        worse, better = sorted(sides.values(), key=lambda side: (side.is_clean, side.trust or 0.0))
        words = set(str(worse.weakest).split())
        facts: Any = better.facts if worse.weakest else filter(None, [better.weakest])
        counterpart = max(facts, key=lambda f: len(words & set(str(f).split())), default=None)
        lines = [f"  {self.id}: {self.question}"]
        for name, side in sides.items():
            fact = worse.weakest if side is worse else counterpart
            said = f"{display.number(fact.confidence)}  {fact}" if fact else side.status
            lines.append(f"    {name:4}  {said}")
        return "\n".join(map(display.printable, lines))


def paired(new: Results, baseline: Results) -> list[Pair]:
    """By the question's text, since ids may be row numbers; by id too where it is not unique."""
    if new.kind != baseline.kind or baseline.triples.empty:
        return []
    asked = [Counter(run.questions["question"]) for run in (new, baseline)]

    def keyed(run: Results) -> Iterator[tuple[tuple[str, str], tuple[str, Any]]]:
        for row, scored in replies(run):
            question = row["question"] or ""
            is_unique = question and all(counts[question] <= 1 for counts in asked)
            yield (question, "" if is_unique else row["id"]), (row["id"], scored)

    before = dict(keyed(baseline))
    return [Pair(id, key[0], before[key][1], now) for key, (id, now) in keyed(new) if key in before]


def sign_test(pairs: list[Pair]) -> tuple[str, float, float, float]:
    """A row for the monitor's table: did more answers get worse than chance would have it?"""
    moves = Counter(pair.direction for pair in pairs)
    p = stats.binom.sf(moves[-1] - 1, moves[-1] + moves[1], 0.5)
    then, now = _sides(pairs, "is_clean")
    return "share clean, on shared questions", then.mean(), now.mean(), p


def described(pairs: list[Pair]) -> Iterator[str]:
    ids = np.arange(len(pairs))
    yield f"Shared questions: {len(pairs):,}. Changes, with paired 95% intervals:"
    for name, field in (("share clean", "is_clean"), ("mean score", "trust")):
        then, now = _sides(pairs, field)
        gap = difference("accuracy", Scored(ids, 0 * now, now), Scored(ids, 0 * then, then))
        yield f"  {name}: {then.mean():.3f} to {now.mean():.3f}, {gap!r}"
    for heading, direction in (("Worse", -1), ("Better", 1)):
        moved = [pair for pair in pairs if pair.direction == direction]
        yield f"{heading}: {len(moved):,}"
        yield from map(str, sorted(moved, key=lambda p: -direction * p.change)[:MOST_LISTED])
        if len(moved) > MOST_LISTED:
            yield f"  and {len(moved) - MOST_LISTED:,} more, by less"


def _sides(pairs: list[Pair], field: str) -> Any:
    """That of each answer then, and of each now."""
    return np.array([[getattr(side, field) or 0.0 for side in (p.then, p.now)] for p in pairs]).T
