"""The default checker: from heads' scores for each token to a claim's confidence and its fault."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
from scipy.special import expit

from fgconf.core.records import Claim, Span
from fgconf.parsing.claims import NEGATION, content_words, plain
from fgconf.scoring import kinds, support
from fgconf.scoring.passages import Passages, Sentence, joined
from fgconf.scoring.readings import Reading, stated
from fgconf.scoring.support import CONTRADICTED, NOT_FOUND, SUPPORTED

# The classifier behind each file of weights in data/checker/.
READERS = {
    "english": "local:MoritzLaurer/DeBERTa-v3-large-mnli-fever-anli-ling-wanli",
    "multilingual": "local:MoritzLaurer/mDeBERTa-v3-base-xnli-multilingual-nli-2mil7",
}
HEADS = ("changed", "added", "withheld")  # the last: a refusal of what the passages do say
_TOP_TOKENS = 4
_USUAL_SHARE = 0.4  # of shared words, where there can be none: then the classifier decides
_NOT_LATIN = re.compile(r"[^\W\d\x00-\u024f]")
_WHOLE = re.compile(r"[$£€¥]?[A-Za-zÀ-ɏ\d]+(?:[.,:'’/-][A-Za-z\d]+)*%?|[ァ-ヺー]+|[一-鿿]+")

Columns = dict[str, Any]  # a number for each signal, or one for each token


class Tokens(NamedTuple):
    spans: list[Span]  # in what the claim states
    values: np.ndarray  # [token, head], or the hidden states that heads are fitted on


def reader_for(claims: Sequence[Claim], passages: Passages) -> str:
    return "multilingual" if any(_are_not_latin(claims, passages)) else "english"


def is_across(claims: Sequence[Claim], passages: Passages) -> bool:
    return len(_are_not_latin(claims, passages)) > 1


def _are_not_latin(claims: Sequence[Claim], passages: Passages) -> set[bool]:
    """Whether a tenth of the claims is in another script, and whether a tenth of the passages."""
    texts = ("".join(map(str, claims)), joined(passages.sentences))
    return {10 * len(_NOT_LATIN.findall(text)) > len(text) for text in texts}


def by_claim(count: int, read: Sequence[tuple[Reading, Sequence[int], np.ndarray]]) -> list[Tokens]:
    """From each reading with its tokens' ends and values. The context's tokens are left out."""
    found: list[list[tuple[Span, np.ndarray]]] = [[] for _ in range(count)]
    for reading, ends, values in read:
        for (start, end), row in zip(pairwise([0, *ends]), values, strict=True):
            # The bytes of one character may be several tokens.
            if own := list(filter(None, reading.origins[min(start, end - 1) : end])):
                found[own[-1][0]].append(((own[0][1], own[-1][1] + 1), row))
    return [Tokens([span for span, _ in own], np.array([row for _, row in own])) for own in found]


def signals(claim: Claim, tokens: Tokens, passages: Passages, is_across: bool) -> Columns:
    """Words are *apart* if the closest sentence lacks them. Across languages all would be."""
    words = content_words(plain(claim.text))
    apart = 0 if is_across else min(len(words - each.words) for each in passages.sentences)
    shared = max(len(words & each.words - {NEGATION}) for each in passages.sentences)
    found = {"words apart": np.log1p(apart), "words shared": np.log1p(shared)}
    found["length"] = np.log(len(tokens.spans))
    found["aside"] = kinds.chances(claim)[kinds.KINDS.index(kinds.ASIDE)]
    for head, scores in zip(HEADS, tokens.values.T, strict=True):
        top = np.sort(scores)[-_TOP_TOKENS:].mean()
        found |= {f"{head}, highest": scores.max(), f"{head}, top": top}
    return found


def token_signals(tokens: Tokens) -> Columns:
    scores = dict(zip(HEADS, tokens.values.T, strict=True))
    return scores | {f"{head}, below the highest": own.max() - own for head, own in scores.items()}


def odds(weights: Mapping[str, float], found: Columns) -> Any:
    return sum(weight * found.get(name, 1) for name, weight in weights.items())  # 1: the intercept


def judged(claim: Claim, tokens: Tokens, found: Columns, weights: Mapping[str, Any]) -> Claim:
    """It is supported if nothing is changed, added or far from the text: a regression for each."""
    if kinds.kind_of(claim) == kinds.REFUSAL:  # to the other heads it looks like a denial
        honest = float(expit(odds(weights["honest"], found)))
        return replace(
            claim, confidence=honest, verdict=CONTRADICTED if honest < 0.5 else SUPPORTED
        )
    confidence = float(np.prod([expit(odds(own, found)) for own in weights["supported"]]))
    if confidence >= 0.5:
        return replace(claim, confidence=confidence, verdict=SUPPORTED)
    verdict = CONTRADICTED if odds(weights["contradicted"], found) > 0 else NOT_FOUND
    first, last = _best_run(odds(weights[f"at fault, {verdict}"], token_signals(tokens)))
    doubted = _in_response(claim, tokens.spans[first][0], tokens.spans[last][1])
    return replace(claim, confidence=confidence, verdict=verdict, doubted=doubted)


def judged_alone(
    claim: Claim, logits: Mapping[str, float], passages: Passages, question: str, is_across: bool
) -> Claim:
    """A triple, by the classifier's own verdict and the shared words. Its object is to doubt."""
    found = support.signals(stated(claim), question, passages, support.log_odds(logits))
    found = found._replace(new_words=_USUAL_SHARE, words=_USUAL_SHARE) if is_across else found
    confidence, verdict = support.judge(found, support.log_odds(logits, "contradiction"))
    claim = replace(claim, confidence=confidence, verdict=verdict)
    if verdict == SUPPORTED or not (claim.span and claim.triple and claim.triple.object):
        return claim
    if (at := claim.text.find(claim.triple.object)) < 0:
        return claim
    start = claim.span[0] + at
    return replace(claim, doubted=(start, start + len(claim.triple.object)))


def source_of(claim: Claim, passages: Passages, context: str) -> Sentence | None:
    """A contradicted number is no guide: it may be what a passage says of something else."""
    text = stated(claim)
    known = content_words(text) & set().union(*passages.vocabularies)
    wanted = {word for word in known if claim.verdict != CONTRADICTED or not word[-1].isdigit()}
    wanted = wanted or content_words(" ".join(claim.leads[-1:]))
    hints = content_words(" ".join((context, *claim.leads)))
    source = passages.closest(wanted, hints, text, " ".join(claim.leads[-1:]))
    if claim.verdict == NOT_FOUND:  # a shared "the" is no reason to quote
        return source if len(content_words(text) & source.words) > 1 else None
    return source if source.words & (wanted | hints) else None


def _best_run(scores: np.ndarray) -> Span:
    """The first and last of the neighbouring scores with the highest sum, around the highest one.

    >>> _best_run(np.array([-2, 1, -0.5, 3, -4, 2]))
    (1, 3)
    """
    top = int(scores.argmax())
    return top - int(scores[top::-1].cumsum().argmax()), top + int(scores[top:].cumsum().argmax())


def _in_response(claim: Claim, start: int, end: int) -> Span | None:
    """Whole words."""
    text = claim.text
    start += len(text[start:end]) - len(text[start:end].lstrip(" *`,:、："))
    for word in _WHOLE.finditer(text):
        if word.start() < end and start < word.end():
            start, end = min(start, word.start()), max(end, word.end())
    words = text[start:end].rstrip(" *`.,。、")
    while " " in words and not content_words(words.rpartition(" ")[2]):  # such as "the"
        words = words.rpartition(" ")[0].rstrip(" *`,")
    if claim.span is None or not words:
        return claim.span
    return claim.span[0] + start, claim.span[0] + start + len(words)
