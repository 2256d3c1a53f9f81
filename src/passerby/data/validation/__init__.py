"""Checks of a data set's records, leakage between its splits, and its statistics."""
