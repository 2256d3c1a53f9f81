"""Composing the Hydra config, and the settings of a resumed run."""
