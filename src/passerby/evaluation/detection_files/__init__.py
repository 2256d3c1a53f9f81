"""Readers of other tools' detection files, and the checks that they fit the ground truth."""
