"""Attention on backbone features. Each module has ``build(inputs, **options) -> Stage``."""
