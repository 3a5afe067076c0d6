"""Questions and labels: the starter set, public benchmarks and users' own files."""

from fgconf.datasets.sources import BENCHMARKS, STARTER, load, load_entries

__all__ = [
    "BENCHMARKS",
    "STARTER",
    "downloads",
    "labels",
    "load",
    "load_entries",
    "question_files",
    "spreadsheets",
    "triple_labels",
]
