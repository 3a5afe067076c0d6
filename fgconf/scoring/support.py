"""From a classifier's logits and shared words to the probability that passages support a fact."""

import math
import re
from collections.abc import Mapping
from typing import NamedTuple

from fgconf.core.records import Claim
from fgconf.parsing.claims import content_words, plain
from fgconf.parsing.confidences import read_confidence
from fgconf.parsing.triples import half_width
from fgconf.parsing.wrappers import without_markup
from fgconf.scoring.passages import Passages, size_of
from fgconf.scoring.readings import stated

SUPPORTED, CONTRADICTED, NOT_FOUND = "supported", "contradicted", "not found"
_BARE_BYTES = 20  # "Yes." or "In 1874." means something only after its question


class Signals(NamedTuple):
    entailment: float  # the classifier's log-odds
    new_words: float  # the share of those not in the question that one passage has
    words: float  # the share of all that one passage has
    stray_number: float  # 1 if a number is in neither the passages nor the question


class Recipe(NamedTuple):
    """For a classifier without heads of its own. Sizes are in UTF-8 bytes.

    The weights are a logistic regression on mDeBERTa's verdicts on RefChecker's triples.
    """

    claim_bytes: int = 600  # a longer claim is checked in parts
    window_bytes: int = 350
    gathered_bytes: tuple[int, int] = (500, 1200)  # within these, three times the claim
    # These three are log-odds of the classifier.
    settled: float = 2.0  # above this, a window needs no second look
    contradicted: float = 1.0
    not_entailed: float = 2.0  # a classifier of two labels says no more of a contradiction
    weights: Signals = Signals(0.21, 2.1, 0.81, -0.46)
    intercept: float = -1.05
    most_if_contradicted: float = 0.45


RECIPE = Recipe()

_VERDICT = re.compile(
    r"""^[^\w\n]*+(?:(?:fact|事実)\ ?)?(?P<number>\d{1,3})[ *.:]*+\|[ *]*+
    (?P<verdict>supported|contradicted|not\ found)[ *]*+\|(?P<chance>[^|\n]++)(?P<quote>.*)""",
    re.IGNORECASE | re.MULTILINE | re.VERBOSE,
)


def claim_of(claim: Claim, question: str = "") -> str:
    """One plain sentence for a checker that reads each claim alone, with what it leans on."""
    if claim.triple:
        return " ".join(stated(claim).split())
    words = plain(claim.text)
    leads = [f"{lead.rstrip(':：')}:" for lead in claim.leads]
    is_bare = not leads and size_of(words) <= _BARE_BYTES
    return " ".join([question, words] if is_bare else [*leads, words]).strip()


def signals(claim: str, question: str, passages: Passages, entailment: float) -> Signals:
    words, asked = content_words(claim), content_words(question)
    stray = (words - asked).difference(*passages.vocabularies)
    is_stray = any(word[-1].isdigit() for word in stray)
    return Signals(entailment, _share(words - asked, passages), _share(words, passages), is_stray)


def overlap(claim: str, passages: Passages) -> float:
    """The baseline: the share of the claim's content words that occur anywhere in the passages."""
    words = content_words(claim)
    return 1 - len(words.difference(*passages.vocabularies)) / max(len(words), 1)


def _share(words: set[str], passages: Passages) -> float:
    return max(len(words & known) for known in passages.vocabularies) / len(words) if words else 1


def judge(found: Signals, contradiction: float) -> tuple[float, str]:
    """The confidence and the verdict.

    A contradiction caps the confidence: shared words would otherwise carry a sentence that only
    exchanges two of the passage's names.
    """
    score = RECIPE.intercept + sum(w * x for w, x in zip(RECIPE.weights, found, strict=True))
    chance = (1 + math.tanh(score / 2)) / 2
    if contradiction > RECIPE.contradicted:
        return min(chance, RECIPE.most_if_contradicted), CONTRADICTED
    if contradiction == -math.inf and -found.entailment > RECIPE.not_entailed:
        chance = min(chance, RECIPE.most_if_contradicted)
    return chance, SUPPORTED if chance >= 0.5 else NOT_FOUND


def log_odds(logits: Mapping[str, float], label: str = "entailment") -> float:
    """Of one label against the others together; very low if the classifier has no such label."""
    others = [logit for name, logit in logits.items() if name != label]
    return logits.get(label, -math.inf) - math.log(sum(map(math.exp, others)))


def read_verdicts(reply: str) -> dict[int, tuple[float, str, str]]:
    """A chat checker's probability, verdict and quote, by the fact's number.

    A number that has two different lines is left out, and so is a line that disagrees with itself:
    `not found | 0.9` may mean sure that it is not, or nearly supported.
    """
    found: dict[int, set[tuple[float, str, str]]] = {}
    for line in _VERDICT.finditer(without_markup(half_width(reply))):
        verdict, chance = line["verdict"].lower(), read_confidence(line["chance"], False)
        if chance is not None and (chance >= 0.5 if verdict == SUPPORTED else chance <= 0.5):
            quote = reply[slice(*line.span("quote"))].strip("|｜ 　\t\r")  # as it is spelt
            found.setdefault(int(line["number"]), set()).add((chance, verdict, quote))
    return {number: lines.pop() for number, lines in found.items() if len(lines) == 1}


def has_words(text: str) -> bool:
    return any(map(str.isalnum, text))
