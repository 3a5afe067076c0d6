"""The records and settings that every part shares, and plain file and text handling."""

__all__ = ["display", "files", "model", "records", "request", "resources", "settings"]
