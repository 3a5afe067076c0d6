"""The records and settings that every part shares, and plain file and text handling."""
