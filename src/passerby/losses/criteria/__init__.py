"""Criteria. Each module has ``build(head, box_loss, image_size, **options) -> Criterion``."""
