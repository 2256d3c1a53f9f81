"""Synthetic street scenes, for running the pipeline without downloading data."""
