"""Heads. Each module has ``build(inputs, classes, anchors_wh, **options) -> Head``."""
