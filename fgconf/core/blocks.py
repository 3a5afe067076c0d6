"""Markdown's blocks and their places. What finds claims and what cuts them out must agree."""

import re

from markdown_it import MarkdownIt

# Chat models indent their prose, and mean no code by it.
BLOCKS = MarkdownIt("js-default").disable(["code", "lheading", "reference", "inline"])


def line_starts(text: str) -> list[int]:
    """By the line numbers that a block has, and then the text's end."""
    return [0, *(line.end() for line in re.finditer(r"\r\n?|\n", text)), len(text)]
