"""Studies, the one pipeline from a question to its rows, and the tidy results."""

__all__ = ["loading", "pipeline", "planning", "results", "study"]
