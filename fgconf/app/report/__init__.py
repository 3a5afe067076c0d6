"""What a run leaves in its folder: the tables, and the page to read and mark them in."""
