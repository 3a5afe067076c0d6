"""`ask`, `check`, the report, `reproduce` and the command line."""

__all__ = ["asking", "checking", "cli", "commands", "outputs", "report", "reproduce"]
