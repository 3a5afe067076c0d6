"""From a model's text to a Reply: its sections, triples and stated confidences."""

from fgconf.parsing.replies import parse_confidences, parse_reply
from fgconf.parsing.triples import format_triple

__all__ = ["format_triple", "parse_confidences", "parse_reply"]
