"""What the notebooks share: spurious answers, thresholds, calibrators, tables and plots."""

__all__ = [
    "calibrator",
    "drift",
    "error_analysis",
    "error_causes",
    "exercises",
    "notebook",
    "plots",
    "reported",
    "reviews",
    "spurious",
    "style",
    "summaries",
    "tables",
    "threshold",
]
