"""Questions and labels: the starter set, public benchmarks and users' own files."""

from fgconf.datasets.sources import BENCHMARKS, STARTER, load, load_and_explain, read

__all__ = ["BENCHMARKS", "STARTER", "load", "load_and_explain", "read"]
