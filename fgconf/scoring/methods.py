"""The methods, one entry each: its prompt, its decoding and its scoring function."""

import math
import warnings
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Literal

from fgconf.core.errors import InputError
from fgconf.core.records import Reply
from fgconf.core.request import Choice, logprobs_of
from fgconf.scoring import auto, method_files, votes

# The paper's settings for Label prob. Every other method decodes greedily (A.1).
SAMPLES = 10
TEMPERATURE = 0.7
TOP_P = 0.95


@dataclass(frozen=True)
class Method:
    title: str
    prompt: str  # a template in prompts/LANGUAGE/
    score: Callable[[Sequence[Choice]], Reply]
    sampled_from: float = math.inf  # asked for fewer samples than this, it decodes greedily
    logprobs: Literal["no", "if offered", "required"] = "no"
    follow_up: str | None = None  # a second template, which is shown the first reply
    evidence: bool = True
    rates_triples: bool = True
    rates_answer: bool = True
    weighs_tokens: bool = False  # its scores have another scale without log-probabilities
    temperature: float = TEMPERATURE  # where it samples
    witness: Literal["no", "too", "alone"] = "no"  # whether each triple is asked again
    code: str = ""  # the digest of a user's file that holds `score`


_numeric = partial(votes.stated, "numeric")
_linguistic = partial(votes.stated, "linguistic")

_plain = partial(Method, prompt="plain", logprobs="if offered")

METHODS: dict[str, Method] = {
    "chain": Method("Baseline (Chain)", "chain", partial(votes.stated, "chain")),
    "label_prob": _plain("Label prob.", score=votes.label_prob, sampled_from=1),
    "token_prob": _plain("Token prob.", score=votes.token_prob, logprobs="required"),
    "verb_1s": Method("Verb. 1S", "verb_1s", _numeric),
    "verb_1s_cot": Method("Verb. 1S CoT", "verb_1s_cot", _numeric),
    "ling_1s": Method("Ling. 1S", "ling_1s", _linguistic),
    # Our own. Asked for one sample, it takes the greedy reply.
    "auto": _plain("Auto", score=auto.score, sampled_from=2, weighs_tokens=True),
    "auto_text": _plain("Auto, no log-probabilities", score=auto.score_text_only, sampled_from=2),
    "recheck": _plain(
        "Recheck",
        score=partial(auto.score, shared_doubt=0),
        sampled_from=2,
        weighs_tokens=True,
        witness="too",
    ),
    "witness": _plain("Witness alone", score=auto.score, sampled_from=2, witness="alone"),
    # What other libraries offer.
    "consistency": _plain("Answer consistency", score=votes.consistency, sampled_from=1),
    "sequence_prob": _plain("Sequence prob.", score=votes.sequence_prob, logprobs="required"),
    "normalized_prob": _plain(
        "Normalized sequence prob.",
        score=partial(votes.sequence_prob, per_token=True),
        logprobs="required",
    ),
    # Ablations C2 and C3 (C.1).
    "no_confidence": _plain(
        "No confidence", score=partial(votes.stated, None), rates_triples=False, rates_answer=False
    ),
    "verb_answer": Method("Answer confidence only", "verb_answer", _numeric, rates_triples=False),
    # Confidences asked for afterwards (C.2).
    "verb_2s": _plain("Verb. 2S", score=votes.stated_later, follow_up="verb_2s"),
    "independent": _plain("Independent", score=votes.stated_later, follow_up="independent"),
}
PAPER_METHODS = ("label_prob", "token_prob", "verb_1s", "verb_1s_cot", "ling_1s")
# Each of the five again, asked for an answer alone (Table 6).
METHODS |= {
    f"answer_{name}": replace(
        METHODS[name],
        title=f"{METHODS[name].title}, answer only",
        prompt=f"answer_{METHODS[name].prompt}",
        evidence=False,
    )
    for name in PAPER_METHODS
}


def title(name: str) -> str:
    return METHODS[name].title if name in METHODS else name


def lookup(name: str, others: Iterable[str] = ()) -> Method:
    """One of METHODS, or a user's FILE.py:FUNCTION, which is given samples of the plain prompt.

    `others` are further names for the message to offer.
    """
    if name in METHODS:
        return METHODS[name]
    if method_files.names_one(name):
        scorer, code = method_files.load(name)
        return _plain(name, score=scorer, sampled_from=1, code=code)
    known = f"{', '.join([*others, *METHODS])}, or FILE.py:FUNCTION"
    raise InputError(f"Unknown method {name!r}. Choose from: {known}.")


def vary(method: Method, prompt: str | None, temperature: float | None) -> Method:
    """With another template, or at another temperature: 0 takes one greedy reply."""
    if temperature is not None:
        if not 0 <= temperature <= 2:
            raise InputError("The temperature must be a number from 0 to 2.")
        if temperature and math.isinf(method.sampled_from):
            raise InputError(f"{method.title} reads one greedy reply, and takes no temperature.")
        least = method.sampled_from if temperature else math.inf
        method = replace(method, temperature=temperature, sampled_from=least)
    if not prompt:
        return method
    evidence = method.evidence and not prompt.startswith("answer_")
    return replace(method, prompt=prompt.removesuffix(".j2"), evidence=evidence)


def score(choices: Iterable[str | Choice], method: str = "label_prob") -> Reply:
    """Score replies to one question, given as strings or as chat-completion choices.

    A method that reads one reply takes the first. Nothing is sent anywhere.
    """
    if (entry := lookup(method)).witness != "no":
        raise InputError(f"{method} asks a witness: use `fgconf.check(replies, witness=...)`.")
    given = [choices] if isinstance(choices, str | Mapping) else list(choices)
    if not given:
        raise InputError("There are no replies to score.")
    reply = jointly(entry.score)([as_choice(choice) for choice in given])
    if len(given) == 1 and entry.score is votes.label_prob:
        warnings.warn("One reply agrees with itself: its 1.0 says nothing.", stacklevel=2)
    return reply


def jointly(scorer: Callable[..., Reply]) -> Callable[[Sequence[Choice]], Reply]:
    """Outside studies, a vote shows evidence only from the samples that gave its answer."""
    voting = (votes.label_prob, auto.score, auto.score_text_only)
    return partial(scorer, jointly=True) if getattr(scorer, "func", scorer) in voting else scorer


def as_choice(choice: Any) -> Choice:
    if choice is None or isinstance(choice, str):
        return {"message": {"content": choice}}
    if hasattr(choice, "model_dump"):  # the openai SDK's own objects
        choice = choice.model_dump()
    message = choice.get("message") if isinstance(choice, Mapping) else None
    if not isinstance(message, Mapping) or not isinstance(message.get("content"), str | None):
        raise InputError(
            "A reply must be a string, or a chat-completion choice such as "
            "{'message': {'content': '...'}}."
        )
    try:  # a user's JSON is read with its numbers as typed
        entries = [
            {
                **entry,
                "logprob": float(entry["logprob"]),
                "bytes": [*bytes(map(int, entry.get("bytes") or ()))],
            }
            for entry in logprobs_of(choice)
        ]
    except (AttributeError, KeyError, TypeError, ValueError) as error:
        raise InputError("A reply's `logprobs` are not those of a chat completion.") from error
    return {**choice, "logprobs": {"content": entries}}
