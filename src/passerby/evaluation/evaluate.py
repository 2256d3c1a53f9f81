"""All metrics of one set of detections, from a `Detector` or from a file."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self

from tqdm import tqdm

from passerby.core.detections import Detections
from passerby.core.errors import UserError
from passerby.data.classes import PERSON
from passerby.data.dataset import Sample, get_annotation_version
from passerby.evaluation.breakdown import (
    MatchedFrame,
    compute_ap75,
    score_by_camera,
    score_by_height,
    score_by_size,
)
from passerby.evaluation.coco import (
    MIN_CONFIDENCE,
    Scores,
    compute_detection_limit,
    concatenate_matches,
    match_detections,
    score_frames,
)
from passerby.evaluation.miss_rate import MissCurve
from passerby.evaluation.protocols import PROTOCOLS, compute_subset_curves
from passerby.inference.detector import Detector


def get_default_protocol(format: str, classes: Sequence[str]) -> str:
    return format if format in PROTOCOLS and list(classes) == [PERSON] else "coco"


@dataclass(frozen=True)
class Evaluation:
    detections: Sequence[Detections]  # one for each sample
    samples: Sequence[Sample]
    classes: Sequence[str]
    protocol: str = "coco"

    def __post_init__(self) -> None:
        if self.protocol != "coco" and len(self.classes) > 1:
            raise UserError(f"The {self.protocol} protocol scores one class. Use --protocol coco.")

    @classmethod
    def from_detector(
        cls, detector: Detector, samples: Sequence[Sample], protocol: str = "coco"
    ) -> Self:
        frames = (sample.source.read_image() for sample in samples)
        detections = detector.detect_all(frames, MIN_CONFIDENCE, compute_detection_limit(samples))
        progress = tqdm(
            detections, "scoring", len(samples), leave=False, unit="image", disable=None
        )
        return cls(list(progress), samples, detector.manifest.classes, protocol)

    @cached_property
    def frames(self) -> list[MatchedFrame]:
        pairs = zip(self.samples, map(Detections.sort_by_score, self.detections), strict=True)
        return [
            MatchedFrame(sample, detections, match_detections(detections, sample))
            for sample, detections in pairs
        ]

    @cached_property
    def scores(self) -> Scores:
        return score_frames([frame.match_result for frame in self.frames], self.samples)

    @cached_property
    def miss_curves(self) -> dict[str, MissCurve | None]:
        """A curve per protocol subset, or under ``coco`` a single curve over all labelled boxes."""
        if self.protocol != "coco":
            return compute_subset_curves(self.detections, self.samples, PROTOCOLS[self.protocol])
        match_result = concatenate_matches([frame.match_result for frame in self.frames])
        box_count = sum(len(sample.boxes) for sample in self.samples)
        return {
            "labelled": MissCurve.from_matches(
                match_result.scores, match_result.matches[:, 0], box_count, len(self.samples)
            )
        }

    def compute_primary_curve(self) -> MissCurve | None:
        """Return the first of `miss_curves`, which is Reasonable, without computing the others."""
        if self.protocol == "coco":
            return self.miss_curves["labelled"]
        protocol = PROTOCOLS[self.protocol]
        name, subset = next(iter(protocol.subsets.items()))
        protocol = replace(protocol, subsets={name: subset})
        return compute_subset_curves(self.detections, self.samples, protocol)[name]

    def to_dict(self, fppi: float = 0.1) -> dict[str, Any]:
        scores, curves = self.scores, self.miss_curves
        primary_curve = next(iter(curves.values()))
        results: dict[str, Any] = {
            **scores.get_summary_metrics(),
            "ap75": compute_ap75(self.frames),
            "miss_rate": scores.miss_rate,
            "confidence": scores.confidence,
            "class_ap50": {self.classes[label]: ap for label, ap in scores.class_ap50.items()},
            "detection_limit": max(
                compute_detection_limit(self.samples), *map(len, self.detections)
            ),
            "images": len(self.detections),
            "protocol": self.protocol,
            "annotation_version": get_annotation_version(self.samples),
            "model_labelled": any(sample.model_labelled for sample in self.samples),
            "operating_point": primary_curve and primary_curve.find_operating_point(fppi),
            "by_camera": score_by_camera(self.frames),
            "by_height": score_by_height(self.frames),
            "by_size": score_by_size(self.frames),
        }
        if self.protocol != "coco":
            results["miss_rate_by_subset"] = {
                name: curve and curve.compute_log_average() for name, curve in curves.items()
            }
            results["positives"] = {
                name: curve.positives if curve else 0 for name, curve in curves.items()
            }
        return results
