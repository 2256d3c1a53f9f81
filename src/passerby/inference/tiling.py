"""Tiled inference: detecting small people in overlapping crops of a frame."""

import math
from collections.abc import Iterator, Sequence

import numpy as np

from passerby.core.detections import Detections, apply_nms

_OVERLAP_RATIO = 0.3
# A box within this fraction of the tile size from an inner edge may be truncated.
_EDGE_MARGIN_RATIO = 0.01

Tile = tuple[int, int, int, int]


def iter_tiles(width: int, height: int, tile_size: int) -> Iterator[Tile]:
    """Yield ``xyxy`` squares of ``tile_size`` pixels, then of doubling sizes, then the frame.

    A box larger than the overlap at one size is contained in a tile of a larger size.
    """

    def compute_offsets(length: int) -> list[int]:
        max_offset = max(length - tile_size, 0)
        tile_count = math.ceil(max_offset / (tile_size * (1 - _OVERLAP_RATIO))) + 1
        return np.linspace(0, max_offset, tile_count, dtype=int).tolist()

    while tile_size < max(width, height):
        for top in compute_offsets(height):
            for left in compute_offsets(width):
                yield left, top, min(left + tile_size, width), min(top + tile_size, height)
        tile_size *= 2
    yield 0, 0, width, height


def merge_tile_detections(
    tile_detections: Sequence[tuple[Tile, Detections]], iou: float, limit: int | None
) -> Detections:
    """Merge each tile's detections into those of the frame, which is the last tile."""
    frame_xyxy, kept = np.array(tile_detections[-1][0]), []
    for tile, detections in tile_detections:
        boxes = detections.boxes + tile[:2] * 2
        margin = _EDGE_MARGIN_RATIO * max(tile[2] - tile[0], tile[3] - tile[1])
        at_inner_edge = (np.abs(boxes - tile) < margin) & (frame_xyxy != tile)
        kept.append(
            Detections(boxes, detections.scores, detections.labels)[~at_inner_edge.any(axis=1)]
        )
    return apply_nms(Detections.concatenate(kept), iou, limit)
