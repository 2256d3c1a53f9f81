"""Necks. Each module has ``build(inputs, **options) -> Stage``."""
