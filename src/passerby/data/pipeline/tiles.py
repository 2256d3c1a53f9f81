"""Cutting training images into tiles, so that small people keep their resolution."""

from dataclasses import dataclass, replace
from itertools import pairwise, product

import numpy as np

from passerby.core.boxes import clip_boxes, compute_areas
from passerby.data.dataset import ImageSource, Sample

_MIN_AREA_FRACTION = 0.4  # A smaller part of a box becomes an ignore region.


@dataclass(frozen=True, slots=True)
class ImageTile:
    image: ImageSource
    window: tuple[int, int, int, int]  # xyxy

    def read_image(self) -> np.ndarray:
        left, top, right, bottom = self.window
        return self.image.read_image()[top:bottom, left:right].copy()

    def read_encoded(self) -> bytes:
        """Return the whole image's file, which is what leak detection compares."""
        return self.image.read_encoded()  # type: ignore[attr-defined,no-any-return]

    def __str__(self) -> str:
        return str(self.image)


def split_into_tiles(sample: Sample, tile_size: int) -> list[Sample]:
    """Return the cells of an even grid whose sides are as near ``tile_size`` as possible."""
    columns, rows = (
        pairwise(np.linspace(0, side, max(round(side / tile_size), 1) + 1, dtype=int).tolist())
        for side in sample.size_wh
    )
    return [
        _crop_sample(sample, left, top, right, bottom)
        for (top, bottom), (left, right) in product(rows, columns)
    ]


def _crop_sample(sample: Sample, left: int, top: int, right: int, bottom: int) -> Sample:
    size_wh, offset = (right - left, bottom - top), (left, top, left, top)
    boxes = clip_boxes(sample.boxes - offset, *size_wh)
    is_kept = compute_areas(boxes) >= _MIN_AREA_FRACTION * compute_areas(sample.boxes)
    regions = np.vstack([clip_boxes(sample.ignored - offset, *size_wh), boxes[~is_kept]])
    region_labels = np.concatenate([sample.ignored_labels, sample.labels[~is_kept]])
    is_visible = compute_areas(regions) > 0
    return replace(
        sample,
        source=ImageTile(sample.source, (left, top, right, bottom)),
        size_wh=size_wh,
        boxes=boxes[is_kept],
        labels=sample.labels[is_kept],
        visibility=sample.visibility[is_kept],
        ignored=regions[is_visible],
        ignored_labels=region_labels[is_visible],
        unclipped=None,
    )
