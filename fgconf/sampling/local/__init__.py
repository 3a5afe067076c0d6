"""A Hugging Face model in this process. These modules need the `local` extra."""

__all__ = ["backend", "cpu_layers", "decoding", "tree_attention"]
