"""A run, the studies that list runs, and their tidy results."""
