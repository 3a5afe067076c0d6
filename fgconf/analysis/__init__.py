"""What the notebooks share: spurious answers, thresholds, calibrators, tables and plots."""
