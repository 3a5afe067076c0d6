"""From a classifier's logits and shared words to the probability that passages support a fact."""

import math
import re
from collections.abc import Mapping

from fgconf.core.records import Triple
from fgconf.parsing.confidences import read_confidence
from fgconf.parsing.triples import half_width
from fgconf.parsing.wrappers import without_markup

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


def claim_of(fact: Triple) -> str:
    """The fact as the checker reads it: a plain sentence that cites nothing."""
    fields = [field.strip("\"' ") for field in (fact.subject, fact.relation, fact.object)]
    text = " ".join(filter(None, fields)) + "." if any(fields) else fact.sentence or ""
    plain = " ".join(_CITATION.sub("", text).split())
    return plain if has_words(plain) else text


SUPPORTED, CONTRADICTED, NOT_FOUND = "supported", "contradicted", "not found"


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
            quote = reply[slice(*line.span("quote"))].strip("| \t\r")  # in its own spelling
            found.setdefault(int(line["number"]), set()).add((chance, verdict, quote))
    return {number: lines.pop() for number, lines in found.items() if len(lines) == 1}


def has_words(text: str) -> bool:
    return any(map(str.isalnum, text))
