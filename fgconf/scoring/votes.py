"""The paper's scoring functions: chat-completion choices in, one scored Reply out."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from fgconf.core.records import Reply, Triple
from fgconf.core.request import Choice
from fgconf.errors import InputError
from fgconf.normalization import normalize
from fgconf.parsing import parse_confidences, parse_reply
from fgconf.scoring.token_spans import TokenSpans

Key = tuple[str, str, str]


# Samples repeat each other, and several scores may read the same ones.
parsed = lru_cache(maxsize=256)(parse_reply)


def text_of(choice: Choice) -> str:
    return (choice.get("message") or {}).get("content") or ""


def tokens_of(choice: Choice) -> TokenSpans | None:
    entries = (choice.get("logprobs") or {}).get("content")
    return TokenSpans(text_of(choice), entries) if entries else None


def key_of(triple: Triple) -> Key:
    return normalize(triple.subject), normalize(triple.relation), normalize(triple.object)


def label_prob(choices: Sequence[Choice]) -> Reply:
    """The most frequent answer and evidence set, with the share of samples that hold each (§3.2).

    Ties go to the first seen. A sample with nothing to parse counts in n and gets no vote.
    Seven "Paris", two "Lyon" and one refusal give Paris at .7.
    """
    return vote([parsed(text_of(choice)) for choice in choices])


def vote(samples: Sequence[Reply]) -> Reply:
    keys = [[key_of(triple) for triple in sample.triples] for sample in samples]
    holders = Counter(key for sample in keys for key in dict.fromkeys(sample))
    spelling = {key_of(t): t.object for sample in reversed(samples) for t in sample.triples}

    def scored(triple: Triple) -> Triple:
        key = key_of(triple)
        rivals = tuple(
            (spelling[other], count / len(samples))
            for other, count in holders.most_common()
            if other[:2] == key[:2] and other != key
        )
        return replace(triple, confidence=holders[key] / len(samples), rivals=rivals)

    triples: tuple[Triple, ...] = ()
    if evidence := _first_of_commonest([tuple(sorted(sample)) for sample in keys]):
        triples = tuple(map(scored, samples[evidence[0]].triples))
    if answer := _first_of_commonest([normalize(sample.answer or "") for sample in samples]):
        return Reply(triples, samples[answer[0]].answer, answer[1] / len(samples))
    return Reply(triples)


def _first_of_commonest(values: Sequence[str | tuple[Key, ...]]) -> tuple[int, int] | None:
    """The position and count of the commonest value that is not empty."""
    for value, count in Counter(filter(None, values)).most_common(1):
        return values.index(value), count
    return None


def token_prob(choices: Sequence[Choice]) -> Reply:
    """The geometric mean of the probabilities of each triple's tokens, and the answer's (§3.2)."""
    reply = parsed(text_of(choices[0]))
    if not reply.triples and reply.answer is None:
        return reply
    if (tokens := tokens_of(choices[0])) is None:
        raise InputError("Token prob. is unsupported here: the reply has no log-probabilities.")
    triples = tuple(replace(t, confidence=tokens.geometric_mean(t.span)) for t in reply.triples)
    return replace(reply, triples=triples, confidence=tokens.geometric_mean(reply.answer_span))


def stated(kind: str | None, choices: Sequence[Choice]) -> Reply:
    """The confidences that the model wrote into its reply (§3.3)."""
    return parsed(text_of(choices[0]), kind)


def stated_later(choices: Sequence[Choice]) -> Reply:
    """A plain reply, then the message that scores it (C.2)."""
    reply = parsed(text_of(choices[0]))
    return parse_confidences(text_of(choices[1]), reply) if len(choices) > 1 else reply
