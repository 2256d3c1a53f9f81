"""Charts and image grids, written to files."""
