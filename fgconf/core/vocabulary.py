"""Words that are data: each package keeps its own in a YAML file beside the code."""

from typing import Any

import yaml

from fgconf.core.resources import PACKAGE


class Vocabulary(dict[str, Any]):
    """Every value is read as text, so that `no` and `1` stay words. Spaces part the words."""

    def __init__(self, path: str) -> None:
        super().__init__(yaml.load((PACKAGE / path).read_bytes(), yaml.BaseLoader))

    def words(self, name: str) -> frozenset[str]:
        return frozenset(self[name].split())

    def meanings(self, name: str) -> dict[str, str]:
        """What each word means, of a table that lists the words for each meaning."""
        return {word: meaning for meaning, words in self[name].items() for word in words.split()}
