"""Boxes, images, preprocessing and the model manifest. Nothing here imports torch."""
