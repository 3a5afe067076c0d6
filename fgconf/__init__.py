"""Per-fact confidence for language-model answers."""
