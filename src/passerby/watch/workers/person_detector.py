"""The site's model, restricted to the classes that raise events."""

from collections.abc import Iterable, Sequence
from typing import Self

import numpy as np

from passerby.core.detections import Detections
from passerby.core.errors import UserError, format_suggestion
from passerby.data.classes import canonicalize_name, is_person
from passerby.inference.detector import Detector
from passerby.watch.workers.messages import ModelSpec

_SNAPSHOT_MAX_SIDE = 640


class PersonDetector:
    """``classes`` defaults to the model's person classes, or to its only class."""

    def __init__(self, detector: Detector, classes: Sequence[str] = ()) -> None:
        self._detector, self.on_gpu = detector, detector.engine.on_gpu
        self.max_side = max(detector.processor.size, _SNAPSHOT_MAX_SIDE)  # of a decoded frame
        names = list(map(canonicalize_name, detector.manifest.classes))
        selected = list(map(canonicalize_name, classes))
        if unknown := [name for name in selected if name not in names]:
            raise UserError(
                f"classes: the model has no class {unknown[0]!r}. "
                f"{format_suggestion(unknown[0], names)}"
            )
        selected = selected or [name for name in names if is_person(name) or len(names) == 1]
        if not selected:
            raise UserError(
                f"The model has no person class, only {', '.join(names)}. Name those that are "
                "people in the site file, as in classes: [NAME]."
            )
        self._is_selected = np.isin(names, selected)

    @classmethod
    def from_spec(cls, model: ModelSpec) -> Self:
        return cls(Detector.load(model.directory, model.device, model.size), model.classes)

    def detect_people(self, images: Iterable[np.ndarray], min_score: float) -> list[Detections]:
        batch = self._detector.detect_batch(images, min_score)
        return [detections[self._is_selected[detections.labels]] for detections in batch]
