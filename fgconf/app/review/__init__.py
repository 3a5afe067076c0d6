"""What is done with results: marks on them, a calibrator from those, and watching for drift."""
