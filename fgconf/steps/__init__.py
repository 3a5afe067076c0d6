"""What is asked of a model, as steps that one driver runs."""

__all__ = ["answer", "driver", "judge", "verdicts"]
