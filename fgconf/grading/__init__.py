"""The rule judge: answers and triples against gold, with no model."""

from fgconf.grading.rules import Grade, answer_matches, asks_the_same, grade, match_triples, states

__all__ = [
    "Grade",
    "answer_matches",
    "asks_the_same",
    "grade",
    "match_triples",
    "names",
    "relations",
    "states",
]
