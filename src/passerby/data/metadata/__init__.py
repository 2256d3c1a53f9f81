"""Metadata files of a data set or a run: split records, pseudo-labels and false alarms."""
