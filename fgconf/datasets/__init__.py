"""Questions and labels: the starter set, public benchmarks and users' own files."""

from fgconf.datasets.sources import BENCHMARKS, STARTER, load, load_and_explain, load_entries, read

__all__ = [
    "BENCHMARKS",
    "STARTER",
    "answer_files",
    "downloads",
    "labels",
    "load",
    "load_and_explain",
    "load_entries",
    "question_files",
    "read",
    "retrieval",
    "spreadsheets",
    "triple_labels",
]
