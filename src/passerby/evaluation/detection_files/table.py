"""The output of a detection file's reader: one row per detection, in compact arrays."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from passerby.core.boxes import compute_iou
from passerby.data.dataset import Sample

_MAX_COMPARED_IMAGES, _MAX_COMPARED_BOXES = 300, 300

Row = tuple[int, str | None, float, float, float, float, float]  # sample, class id, xyxy, score


@dataclass(frozen=True)
class DetectionTable:
    sample_indices: np.ndarray  # (N,)
    boxes: np.ndarray  # (N, 4) pixel xyxy
    scores: np.ndarray  # (N,)
    class_indices: np.ndarray  # (N,) into class_ids
    class_ids: list[str | None]  # as the file states them; None if it has none
    names_by_id: dict[str, str]  # the class name that each id denotes, where that is known

    @classmethod
    def from_rows(cls, rows: Sequence[Row], names_by_id: dict[str, str]) -> Self:
        index_by_id: dict[str | None, int] = {}
        class_indices = [index_by_id.setdefault(row[1], len(index_by_id)) for row in rows]
        values = np.fromiter((row[2:] for row in rows), np.dtype((float, 5)), len(rows))
        return cls(
            np.array([row[0] for row in rows], int),
            values[:, :4],
            values[:, 4],
            np.array(class_indices, int),
            list(index_by_id),
            names_by_id,
        )

    def group_rows(self, sample_count: int) -> list[np.ndarray]:
        """Return the row indices of each sample, in file order."""
        order = np.argsort(self.sample_indices, kind="stable")
        return np.split(order, np.searchsorted(self.sample_indices[order], range(1, sample_count)))

    def find_covering_classes(self, samples: Sequence[Sample]) -> list[tuple[int, str | None]]:
        """Pair ground-truth labels with the class id of their top-scoring overlapping detection.

        Only an evenly spaced subset of the images and of their boxes is compared.
        """
        pairs = [
            (sample, rows)
            for sample, rows in zip(samples, self.group_rows(len(samples)), strict=True)
            if len(rows) and len(sample.boxes)
        ]
        covering_classes = []
        for sample, rows in pairs[:: len(pairs) // _MAX_COMPARED_IMAGES + 1]:
            ranked = rows[np.argsort(-self.scores[rows], kind="stable")[:_MAX_COMPARED_BOXES]]
            overlaps = compute_iou(sample.boxes[:_MAX_COMPARED_BOXES], self.boxes[ranked]) >= 0.5
            for box_index in np.flatnonzero(overlaps.any(axis=1)):
                class_index = self.class_indices[ranked[overlaps[box_index].argmax()]]
                covering_classes.append(
                    (int(sample.labels[box_index]), self.class_ids[class_index])
                )
        return covering_classes
