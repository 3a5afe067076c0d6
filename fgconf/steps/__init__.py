"""What is asked of a model, as steps that one driver runs."""
