"""The greedy matching of detections to boxes that COCO, Caltech and CityPersons share."""

from collections.abc import Iterator

import numpy as np

FALSE_POSITIVE, IGNORED = -1, -2
_MAX_PAIR_COUNT = 2_000_000  # of one overlap matrix: 16 MB


def iter_chunks(detection_count: int, box_count: int) -> Iterator[slice]:
    """Yield at least one slice of detections, each with a bounded overlap matrix."""
    size = max(_MAX_PAIR_COUNT // max(box_count, 1), 1)
    return (slice(start, start + size) for start in range(0, max(detection_count, 1), size))


def match_greedily(
    overlaps: np.ndarray, ignore_overlap: np.ndarray, thresholds: np.ndarray, unmatched: np.ndarray
) -> np.ndarray:
    """For detections by descending score, return a box index, `FALSE_POSITIVE` or `IGNORED`.

    The result is (N, thresholds). Given the IoUs in ``overlaps`` (N, boxes), each detection matches
    the unmatched box with the highest IoU, the later one on a tie. Otherwise it is ignored if
    ``ignore_overlap`` (N,), its largest IoA with an ignore region, reaches the threshold.

    ``unmatched``, bool (thresholds, boxes), is updated in place, so that a frame's detections can
    be matched in successive chunks.
    """
    matches = np.where(ignore_overlap[:, None] >= thresholds, IGNORED, FALSE_POSITIVE).astype(
        np.int32
    )
    box_count = overlaps.shape[1]
    unmatched, reversed_overlaps = unmatched[:, ::-1], overlaps[:, ::-1]
    for index in np.flatnonzero((overlaps >= thresholds[0]).any(axis=1)):
        candidate_overlaps = reversed_overlaps[index] * unmatched
        is_match = candidate_overlaps.max(axis=1) >= thresholds
        best_indices = candidate_overlaps.argmax(axis=1)[is_match]
        unmatched[is_match, best_indices] = False
        matches[index, is_match] = box_count - 1 - best_indices
    return matches
