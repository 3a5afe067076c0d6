"""The Python calls, the command line, and what they write and read back."""
