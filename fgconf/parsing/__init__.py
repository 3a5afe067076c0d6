"""From a model's text to a Reply: its sections, triples and stated confidences."""

from fgconf.parsing.replies import parse_confidences, parse_reply

__all__ = ["confidences", "parse_confidences", "parse_reply", "sections", "triples"]
