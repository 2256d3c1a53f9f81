"""Running a saved model on frames and files."""
