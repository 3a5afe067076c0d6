"""From completions to confidences: votes, token probabilities and the table of methods."""

from fgconf.scoring.votes import (
    Key,
    key_of,
    label_prob,
    parsed,
    stated,
    stated_later,
    text_of,
    token_prob,
    tokens_of,
    vote,
)

__all__ = [
    "Key",
    "auto",
    "baselines",
    "key_of",
    "label_prob",
    "methods",
    "parsed",
    "stated",
    "stated_later",
    "testimony",
    "text_of",
    "token_prob",
    "token_spans",
    "tokens_of",
    "vote",
]
