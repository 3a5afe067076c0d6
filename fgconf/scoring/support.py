"""From a classifier's logits and shared words to the probability that passages support a fact."""

import math
import re
from collections.abc import Mapping
from typing import NamedTuple

from fgconf.core.records import Claim
from fgconf.parsing.claims import content_words
from fgconf.parsing.confidences import read_confidence
from fgconf.parsing.triples import half_width
from fgconf.parsing.wrappers import without_markup
from fgconf.scoring.passages import Passages

SUPPORTED, CONTRADICTED, NOT_FOUND = "supported", "contradicted", "not found"


class Signals(NamedTuple):
    entailment: float  # the classifier's log-odds
    new_words: float  # the share of those not in the question that one passage has
    words: float  # the share of all that one passage has
    stray_number: float  # 1 if a number is in neither the passages nor the question


class Recipe(NamedTuple):
    """Chosen and fitted in notebooks/experiments/audit_choice.ipynb. Sizes are in UTF-8 bytes."""

    claim_bytes: int = 600  # a longer claim is checked in parts
    window_bytes: int = 350
    gathered_bytes: tuple[int, int] = (500, 1200)  # within these, three times the claim
    # These three are log-odds of the classifier.
    settled: float = 2.0  # above this, a window needs no second look
    copied: float = 7.0  # about its highest; on two equal texts it hesitates
    contradicted: float = 1.0
    weights: Signals = Signals(0.21, 2.1, 0.81, -0.46)
    intercept: float = -1.05
    most_if_contradicted: float = 0.45


RECIPE = Recipe()

_SOURCE = r"(?:passage|context|document|source)s?"
_NUMBERED = rf"{_SOURCE} \d+(?:(?:,|,? and|,? &) (?:{_SOURCE} )?\d+)*"
# "Passage 2 says that" is in no passage, and would make a true sentence look unsupported.
_CITATION = re.compile(
    rf"""(?:based\ on|according\ to|as\ \w+\ in)\ (?:(?:the|these|given|provided|information|in)\ )*
        (?:{_NUMBERED.replace(" ", "[ ]")}|{_SOURCE}(?:\ provided|\ given)?(?=[,.:]))[,:]?
    | [(\[]{_NUMBERED.replace(" ", "[ ]")}[)\]] | \[\d{{1,2}}\]
    | ^(?:{_NUMBERED.replace(" ", "[ ]")}|the\ {_SOURCE})(?::|(?:\ also)?\ \w+\ that\b)
    | ^(?:提供された|参考)?(?:文章|資料|文書)\d*(?:によると|によれば)、?""",
    re.IGNORECASE | re.VERBOSE,
)
_VERDICT = re.compile(
    r"""^[^\w\n]*+(?:(?:fact|事実)\ ?)?(?P<number>\d{1,3})[ *.:]*+\|[ *]*+
    (?P<verdict>supported|contradicted|not\ found)[ *]*+\|(?P<chance>[^|\n]++)(?P<quote>.*)""",
    re.IGNORECASE | re.MULTILINE | re.VERBOSE,
)


def claim_of(fact: Claim) -> str:
    """The fact as the checker reads it: a plain sentence that cites nothing."""
    fields = [field.strip("\"' ") for field in fact.triple or ()]
    text = " ".join(filter(None, fields)) + "." if any(fields) else fact.text
    plain = " ".join(_CITATION.sub("", text).split())
    return plain if has_words(plain) else text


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
