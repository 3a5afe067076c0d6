"""A Hugging Face model in this process. These modules need the `local` extra."""
