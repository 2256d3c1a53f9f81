"""Anchors fitted to a data set by K-means."""

from collections.abc import Sequence
from typing import Literal

import numpy as np

from passerby.core.artifacts.manifest import Anchors
from passerby.core.boxes import compute_sizes_wh
from passerby.core.errors import UserError
from passerby.data.dataset import Sample

Distance = Literal["iou", "euclidean"]

_RESTART_COUNT = 10
_MAX_ITERATIONS = 100
_MAX_BOXES = 5_000
_MIN_SIDE = 2.0


def compute_input_sizes(samples: Sequence[Sample], image_size: int) -> np.ndarray:
    """Return each box's width and height (N, 2), scaled to a long image side of ``image_size``."""
    return np.vstack(
        [compute_sizes_wh(sample.boxes) * image_size / max(sample.size_wh) for sample in samples]
    )


def compute_anchor_recall(sizes: np.ndarray, anchors: Anchors, max_ratio: float = 4.0) -> float:
    """Return the fraction of boxes within ``max_ratio`` of some anchor in width and height."""
    ratios = sizes[:, None] / np.reshape(anchors, (-1, 2))
    return float((np.maximum(ratios, 1 / ratios).max(axis=2).min(axis=1) < max_ratio).mean())


def fit_anchors(
    sizes: np.ndarray, levels: int, per_level: int, distance: Distance = "iou"
) -> Anchors:
    """Cluster box sizes (N, 2), and assign the centroids by area, smallest to the finest level.

    The random seed is fixed, so every run of an experiment gets the same anchors.
    """
    anchor_count = levels * per_level
    rng = np.random.default_rng(0)
    sizes = sizes[(sizes >= _MIN_SIDE).any(axis=1)]
    if len(sizes) > _MAX_BOXES:
        sizes = rng.choice(sizes, _MAX_BOXES, replace=False)
    unique_sizes = np.unique(sizes.round(3), axis=0)
    if len(unique_sizes) < anchor_count:
        raise UserError(
            f"K-means needs {anchor_count} different box sizes, and the training split has "
            f"{len(unique_sizes)}. Add data, or choose anchors=coco or anchors=paper."
        )
    initializations = (
        rng.choice(unique_sizes, anchor_count, replace=False) for _ in range(_RESTART_COUNT)
    )
    _, centroids = min(
        (_run_kmeans(sizes, initial, distance) for initial in initializations),
        key=lambda run: run[0],
    )
    sorted_centroids = centroids[np.argsort(centroids.prod(axis=1))].clip(min=0.01).round(2)
    return [
        [(w, h) for w, h in level] for level in sorted_centroids.reshape(levels, -1, 2).tolist()
    ]


def _run_kmeans(
    sizes: np.ndarray, centroids: np.ndarray, distance: Distance
) -> tuple[float, np.ndarray]:
    """Run Lloyd's algorithm from ``centroids``. Return the mean distance and the centroids."""
    for _ in range(_MAX_ITERATIONS):
        distances = _compute_distances(sizes, centroids, distance)
        nearest = distances.argmin(axis=1)
        member_counts = np.bincount(nearest, minlength=len(centroids))[:, None]
        sums = np.column_stack([np.bincount(nearest, values, len(centroids)) for values in sizes.T])
        updated = np.where(member_counts > 0, sums / member_counts.clip(min=1), centroids)
        if np.allclose(updated, centroids, atol=0.01):
            break
        centroids = updated
    return float(distances.min(axis=1).mean()), centroids


def _compute_distances(sizes: np.ndarray, centroids: np.ndarray, distance: Distance) -> np.ndarray:
    width, height = sizes[:, :1], sizes[:, 1:]
    if distance == "euclidean":
        return (width - centroids[:, 0]) ** 2 + (height - centroids[:, 1]) ** 2
    intersections = np.minimum(width, centroids[:, 0]) * np.minimum(height, centroids[:, 1])
    return 1 - intersections / (width * height + centroids.prod(axis=1) - intersections)
