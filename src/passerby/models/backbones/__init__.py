"""Backbones. Each module has ``build(**options) -> Stage``, which takes ``[images]``."""
