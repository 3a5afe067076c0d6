"""The paper's scores and the baselines: chat-completion choices in, one scored Reply out."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import islice, pairwise

from fgconf.core.errors import InputError
from fgconf.core.records import Reply, Triple
from fgconf.core.request import STOPPED_FROM_OUTSIDE, Choice, logprobs_of, text_of
from fgconf.normalization import fold, names
from fgconf.normalization.qualifiers import qualifiers
from fgconf.parsing import parse_confidences, parse_reply
from fgconf.scoring.token_spans import TokenSpans

Key = tuple[str, str, str]
MOST_RIVALS = 100  # or a reply that repeats itself would take quadratic time and space
# Samples repeat each other, and several scores may read the same ones.
parsed = lru_cache(maxsize=8192)(parse_reply)


def tokens_of(choice: Choice) -> TokenSpans | None:
    entries = logprobs_of(choice)
    return (TokenSpans(text_of(choice), entries) or None) if entries else None


def tokens_of_all(choices: Sequence[Choice]) -> list[TokenSpans | None]:
    """None for all if one text lacks them: a triple left unweighed would outrank the others."""
    found = list(map(tokens_of, choices))
    has_gap = any(text_of(c) and not tokens for c, tokens in zip(choices, found, strict=True))
    return [None] * len(found) if has_gap else found


def finished_text(choice: Choice) -> str:
    """Of a reply that was cut off, the whole lines and closed triples: `Jane` may lack `Austen`."""
    text = text_of(choice)
    if choice.get("finish_reason") not in STOPPED_FROM_OUTSIDE:
        return text
    closed = [t.span[1] for t in parsed(text).triples if t.span and text[t.span[1] - 1] in ")）"]
    return text[: max([text.rfind("\n") + 1, *closed])]


def is_cut_short(choice: Choice) -> bool:
    """It was cut off before the end of its answer, and not merely while running on after it."""
    was_stopped = choice.get("finish_reason") in STOPPED_FROM_OUTSIDE
    return was_stopped and not _reaches_answer(parsed(finished_text(choice)))


def _reaches_answer(reply: Reply) -> bool:
    at = reply.answer_span
    return at is not None and all(t.span is None or t.span < at for t in reply.triples)


def key_of(triple: Triple, same: Callable[[str], str] = fold) -> Key:
    return same(triple.subject), same(triple.relation), same(triple.object)


def sameness(samples: Sequence[Reply]) -> Callable[[str], str]:
    """`fold`, but for phrases of these samples that a note or a unit's case tells apart.

    Queen agrees with Queen (band) and with Queen (chess), but has one vote: the commoner gets it.
    """
    triples = (triple for sample in samples for triple in sample.triples)
    fields = (field for t in triples for field in (t.subject, t.relation, t.object))
    said = Counter([*fields, *(sample.answer or "" for sample in samples)])
    senses: dict[str, list[list[str]]] = defaultdict(list)
    apart = {}
    for phrase in (phrase for phrase, _ in said.most_common() if any(qualifiers(phrase))):
        known = senses[fold(phrase)]
        fits = (not any(names.differ(phrase, other) for other in sense) for sense in known)
        place = next((at for at, fit in enumerate(islice(fits, MOST_RIVALS)) if fit), len(known))
        if place == len(known):
            known.append([])
        known[place].append(phrase)
        apart[phrase] = f"{fold(phrase)} ({place})" if place else fold(phrase)
    return lambda phrase: apart.get(phrase) or fold(phrase)


def label_prob(choices: Sequence[Choice], jointly: bool = False) -> Reply:
    """The most frequent answer and evidence set, with the share of samples that hold each (§3.2).

    Ties go to the first seen. A sample with nothing to parse counts in n and gets no vote.
    Seven "Paris", two "Lyon" and one refusal give Paris at .7.

    The paper votes on the two apart, and so may pair an answer with the evidence for another.
    `jointly` picks the evidence among the samples that gave the answer.
    """
    stumps = {
        place
        for place, choice in enumerate(choices)
        if is_cut_short(choice) and not _reaches_answer(parsed(text_of(choice)))
    }
    return vote([parsed(finished_text(choice)) for choice in choices], stumps, jointly)


def vote(samples: Sequence[Reply], stumps: Collection[int] = (), jointly: bool = False) -> Reply:
    """`stumps` were cut off amid their evidence: their triples count, but not as a whole set."""
    same = sameness(samples)
    keys = [[key_of(triple, same) for triple in sample.triples] for sample in samples]
    holders = Counter(key for sample in keys for key in dict.fromkeys(sample))
    spelling = {key_of(t, same): t for sample in reversed(samples) for t in sample.triples}
    objects = defaultdict(list)
    for key, _ in holders.most_common():
        objects[key[:2]].append(key)

    def scored(triple: Triple, stand_ins: dict[Key, list[Key]]) -> Triple:
        key, n = key_of(triple, same), len(samples)
        others = (other for other in objects[key[:2]][: MOST_RIVALS + 1] if other != key)
        rivals = tuple((spelling[other].object, holders[other] / n) for other in others)
        said = [(_ends(k), (str(spelling[k]), holders[k] / n)) for k in stand_ins.get(key, ())]
        return replace(
            triple,
            confidence=holders[key] / n,
            rivals=rivals,
            variants=tuple(share for ends, share in said if ends != _ends(key)),
            rewordings=tuple(share for ends, share in said if ends == _ends(key)),
        )

    answers = [same(sample.answer or "") for sample in samples]
    ranked = Counter(filter(None, answers)).most_common(MOST_RIVALS + 1)
    shares = [(samples[answers.index(a)].answer or "", n / len(samples)) for a, n in ranked]
    sets = [tuple(sorted(sample)) for sample in keys]
    whole = [() if place in stumps else evidence for place, evidence in enumerate(sets)]
    voters = [not (jointly and ranked) or answer == ranked[0][0] for answer in answers]
    triples: tuple[Triple, ...] = ()
    if (chosen := _commonest(whole if any(whole) else sets, voters)) is not None:
        stand_ins = _stand_ins(keys[chosen][:MOST_RIVALS], keys, holders)
        triples = tuple(scored(triple, stand_ins) for triple in samples[chosen].triples)
    return Reply(triples, *shares[0], rivals=tuple(shares[1:])) if shares else Reply(triples)


def _stand_ins(
    chosen: list[Key], samples: list[list[Key]], holders: Counter[Key]
) -> dict[Key, list[Key]]:
    """For each chosen triple, those that are most like it and that no sample states beside it."""
    found, held = defaultdict(list), set(map(frozenset, samples))
    for other, count in holders.most_common(MOST_RIVALS):
        likeness, key = max((_likeness(key, other), key) for key in chosen)
        if likeness and key[:2] != other[:2] and not any({key, other} <= each for each in held):
            found[key].append((-likeness * count, other))
    return {key: [other for _, other in sorted(ranked)] for key, ranked in found.items()}


def _likeness(one: Key, other: Key) -> float:
    """The same two things; else one subject, by the relations' letter pairs; else one relation."""
    if _ends(one) == _ends(other):
        return 2
    if one[0] != other[0]:
        return 0.5 if one[1:] == other[1:] else 0.01 * (one[1] == other[1])
    ours, theirs = (set(pairwise(f" {key[1]} ")) for key in (one, other))
    return 0.1 + len(ours & theirs) / len(ours | theirs)


def _ends(key: Key) -> set[str]:
    return {key[0], key[2]}


def _commonest(sets: Sequence[tuple[Key, ...]], voters: Sequence[bool]) -> int | None:
    """The first voter with the voters' commonest set, if any has one. All samples break a tie."""
    places = [place for place, evidence in enumerate(sets) if evidence and voters[place]]
    own, overall = Counter(sets[place] for place in places), Counter(sets)
    return max(places, key=lambda place: (own[sets[place]], overall[sets[place]]), default=None)


def token_prob(choices: Sequence[Choice]) -> Reply:
    """The geometric mean of the probabilities of each triple's tokens, and the answer's (§3.2)."""
    reply = parsed(finished_text(choices[0]))
    if not reply.triples and reply.answer is None:
        return reply
    if (tokens := tokens_of(choices[0])) is None:
        if logprobs_of(choices[0]):  # they spell another text
            return reply
        raise InputError("Token prob. is unsupported here: the reply has no log-probabilities.")
    triples = tuple(replace(t, confidence=tokens.geometric_mean(t.span)) for t in reply.triples)
    return replace(reply, triples=triples, confidence=tokens.geometric_mean(reply.answer_span))


def stated(kind: str | None, choices: Sequence[Choice]) -> Reply:
    """The confidences that the model wrote into its reply (§3.3)."""
    return parsed(finished_text(choices[0]), kind)


def stated_later(choices: Sequence[Choice]) -> Reply:
    """A plain reply, then the message that scores it (C.2)."""
    reply = parsed(finished_text(choices[0]))
    return parse_confidences(finished_text(choices[1]), reply) if len(choices) > 1 else reply


# What users would otherwise take: one score for a whole reply, given here to each triple.
def consistency(choices: Sequence[Choice]) -> Reply:
    """uqlm's exact-match rate: the share of the other samples whose answer is the first one's."""
    first, *others = (parsed(finished_text(choice)) for choice in choices)
    same = sameness([first, *others])
    agreeing = sum(same(other.answer or "") == same(first.answer or "") for other in others)
    return _throughout(first, agreeing / len(others) if others else None)


def sequence_prob(choices: Sequence[Choice], per_token: bool = False) -> Reply:
    """The probability of the whole reply (lm-polygraph's maximum sequence probability).

    `per_token` gives its geometric mean over tokens, uqlm's length-normalized probability.
    """
    text, tokens = finished_text(choices[0]), tokens_of(choices[0])
    found = tokens.logprobs((0, len(text))) if tokens else []
    value = math.exp(min(0.0, sum(found)) / (len(found) if per_token else 1)) if found else None
    return _throughout(parsed(text), value)


def _throughout(reply: Reply, confidence: float | None) -> Reply:
    triples = tuple(replace(triple, confidence=confidence) for triple in reply.triples)
    return Reply(triples, reply.answer, None if reply.answer is None else confidence)
