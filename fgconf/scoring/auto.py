"""Our own score: votes that forgive the relation's wording, weighted by token probabilities.

It keeps the answer and evidence that Label prob. picks, so it cannot look better by choosing
worse. It has no fitted weights and no vocabulary. notebooks/experiments/auto_choice.ipynb
compares it with the other candidates.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import accumulate
from operator import mul
from statistics import fmean
from typing import NamedTuple

from fgconf.core.records import Reply, Span, Triple
from fgconf.core.request import Choice
from fgconf.scoring import votes
from fgconf.scoring.token_spans import TokenSpans
from fgconf.scoring.votes import finished_text, key_of, parsed, sameness, stated

# A reply that is unsure of one fact has often gone astray in the others too.
SHARED_DOUBT = 0.5


class Signals(NamedTuple):
    """What the samples say of one triple. The last two are None without log-probabilities."""

    exact: float  # share of samples that hold it word for word: Label prob.
    pair: float  # share that link its subject and object, by any relation, either way round
    tokens: float | None  # geometric mean of the triple's token probabilities, over those samples
    object: float | None  # probability of the whole object given what precedes it, likewise


def confidence(signals: Signals) -> float:
    """A vote in other words counts half; tokens, where known, weigh the votes."""
    share = (signals.exact + signals.pair) / 2
    if signals.tokens is None or signals.object is None:
        return share
    return share * signals.tokens * signals.object


def score(
    choices: Sequence[Choice], shared_doubt: float = SHARED_DOUBT, jointly: bool = False
) -> Reply:
    """Each triple gets its own confidence times the others', raised to `shared_doubt`.

    One reply without log-probabilities has only what it states; agreeing with itself is no signal.
    """
    replies = (parsed(finished_text(choice)) for choice in choices)
    samples = list(zip(replies, votes.tokens_of_all(choices), strict=True))
    if len(samples) == 1 and samples[0][1] is None:
        return _as_stated(choices)
    reply = votes.label_prob(choices, jointly)
    own = list(map(confidence, _signals_of(reply.triples, samples)))
    before = list(accumulate(own, mul, initial=1.0))
    after = list(accumulate(reversed(own), mul, initial=1.0))[::-1]
    triples = tuple(
        replace(triple, confidence=own[i] * (before[i] * after[i + 1]) ** shared_doubt)
        for i, triple in enumerate(reply.triples)
    )
    if reply.answer is None or reply.confidence is None:
        return Reply(triples)
    same = sameness([sample for sample, _ in samples])
    answer = same(reply.answer)
    spans = [(tokens, s.answer_span) for s, tokens in samples if same(s.answer or "") == answer]
    weight = _pooled(TokenSpans.probability, spans)
    weighed = reply.confidence * (1.0 if weight is None else weight)
    return replace(reply, triples=triples, confidence=weighed)


def signals(triple: Triple, samples: Sequence[tuple[Reply, TokenSpans | None]]) -> Signals:
    return next(_signals_of([triple], samples))


def _signals_of(
    triples: Sequence[Triple], samples: Sequence[tuple[Reply, TokenSpans | None]]
) -> Iterator[Signals]:
    keyed = partial(key_of, same=sameness([sample for sample, _ in samples]))
    exact = Counter(key for sample, _ in samples for key in set(map(keyed, sample.triples)))
    # In each sample, the first triple that links the same two things.
    linking = [
        (tokens, {frozenset(keyed(t)[::2]): t for t in reversed(sample.triples)})
        for sample, tokens in samples
    ]
    for key in map(keyed, triples):
        pair = frozenset(key[::2])
        links = [(tokens, first[pair]) for tokens, first in linking if pair in first]
        yield Signals(
            exact[key] / len(samples),
            len(links) / len(samples),
            _pooled(TokenSpans.geometric_mean, [(tokens, link.span) for tokens, link in links]),
            _pooled(TokenSpans.probability, [(tokens, link.object_span) for tokens, link in links]),
        )


def _pooled(
    measure: Callable[[TokenSpans, Span | None], float | None],
    spans: Sequence[tuple[TokenSpans | None, Span | None]],
) -> float | None:
    values = [measure(tokens, span) for tokens, span in spans if tokens]
    known = [value for value in values if value is not None]
    return fmean(known) if known else None


def _as_stated(choices: Sequence[Choice]) -> Reply:
    readings = (stated(kind, choices) for kind in ("numeric", "chain", "linguistic"))
    return next((r for r in readings if r.evidence_confidence is not None), stated(None, choices))


def score_text_only(choices: Sequence[Choice], jointly: bool = False) -> Reply:
    """What `score` gives on an endpoint that has no log-probabilities."""
    return score([{**choice, "logprobs": None} for choice in choices], jointly=jointly)
