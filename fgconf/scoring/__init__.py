"""From completions to confidences: votes, token probabilities and the table of methods."""

from fgconf.core.request import text_of
from fgconf.scoring.votes import key_of, parsed, tokens_of, vote

__all__ = ["key_of", "parsed", "text_of", "tokens_of", "vote"]
