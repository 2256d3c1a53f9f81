"""Geometry of pixel ``xyxy`` boxes, as arrays of shape (N, 4). Inputs are never modified."""

import numpy as np


def make_empty_boxes() -> np.ndarray:
    return np.zeros((0, 4))


def compute_sizes_wh(boxes: np.ndarray) -> np.ndarray:
    return boxes[:, 2:] - boxes[:, :2]


def compute_areas(boxes: np.ndarray) -> np.ndarray:
    return (boxes[:, 2] - boxes[:, 0]) * (boxes[:, 3] - boxes[:, 1])


def clip_boxes(boxes: np.ndarray, width: float, height: float) -> np.ndarray:
    return np.minimum(np.maximum(boxes, 0), (width, height, width, height))


def compute_intersections(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """Return the pairwise intersection areas, (len(first), len(second))."""
    a, b = first[:, None], second[None]
    width = np.minimum(a[..., 2], b[..., 2]) - np.maximum(a[..., 0], b[..., 0])
    height = np.minimum(a[..., 3], b[..., 3]) - np.maximum(a[..., 1], b[..., 1])
    return np.maximum(width, 0) * np.maximum(height, 0)


def compute_iou(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """Return intersection over union for every pair, (len(first), len(second))."""
    intersections = compute_intersections(first, second)
    return intersections / np.maximum(
        compute_areas(first)[:, None] + compute_areas(second) - intersections, 1e-12
    )


def compute_ioa(boxes: np.ndarray, regions: np.ndarray) -> np.ndarray:
    """Return the pairwise intersection over box area, (len(boxes), len(regions))."""
    return compute_intersections(boxes, regions) / np.maximum(compute_areas(boxes)[:, None], 1e-12)


def find_overlapping(boxes: np.ndarray, other_boxes: np.ndarray, min_iou: float) -> np.ndarray:
    """Return whether each of ``boxes`` reaches ``min_iou`` with any of ``other_boxes``."""
    return compute_iou(boxes, other_boxes).max(axis=1, initial=0) >= min_iou
