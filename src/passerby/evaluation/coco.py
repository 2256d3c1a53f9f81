"""COCO average precision, equal to pycocotools', with precision and recall at the best F1."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

import numpy as np

from passerby.core.boxes import compute_ioa, compute_iou
from passerby.core.detections import Detections
from passerby.data.dataset import ANY_CLASS, Sample
from passerby.evaluation.matching import FALSE_POSITIVE, iter_chunks, match_greedily
from passerby.evaluation.miss_rate import MissCurve

IOU_THRESHOLDS = np.linspace(0.5, 0.95, 10)
RECALL_THRESHOLDS = np.linspace(0, 1, 101)

MIN_CONFIDENCE = 0.001  # the lowest detection score that is evaluated


def compute_detection_limit(samples: Sequence[Sample]) -> int:
    """Return the per-frame detection limit: 300, or 3 times the largest box count."""
    return max(300, 3 * max(len(sample.boxes) + len(sample.ignored) for sample in samples))


class MatchResult(NamedTuple):
    """Detections with their `match_greedily` result at each IoU threshold."""

    scores: np.ndarray  # (N,)
    labels: np.ndarray  # (N,)
    matches: np.ndarray  # (N, thresholds)


@dataclass(frozen=True)
class Scores:
    """Means over the classes that have boxes. All are fractions but the miss rate."""

    SUMMARY_METRICS: ClassVar = ("ap50", "ap", "precision", "recall")

    ap50: float
    ap: float
    precision: float
    recall: float
    miss_rate: float  # log-average, in percent, over every labelled box at IoU 0.5
    confidence: float  # the threshold of the best F1, at which precision and recall are read
    class_ap50: dict[int, float]
    curves: dict[int, np.ndarray]  # each class's precision at IoU 0.5, by `RECALL_THRESHOLDS`

    def get_summary_metrics(self) -> dict[str, float]:
        return {name: getattr(self, name) for name in self.SUMMARY_METRICS}


def match_detections(detections: Detections, sample: Sample) -> MatchResult:
    """Match one frame's detections to its ground truth, in order of descending score."""
    detections = detections.sort_by_score()
    unmatched, matches = np.ones((len(IOU_THRESHOLDS), len(sample.boxes)), bool), []
    for chunk in iter_chunks(len(detections), len(sample.boxes) + len(sample.ignored)):
        boxes, labels = detections.boxes[chunk], detections.labels[chunk, None]
        overlaps = compute_iou(boxes, sample.boxes) * (labels == sample.labels)
        region_applies = (labels == sample.ignored_labels) | (sample.ignored_labels == ANY_CLASS)
        region_overlaps = compute_ioa(boxes, sample.ignored) * region_applies
        ignore_overlap = region_overlaps.max(axis=1, initial=0)
        matches.append(match_greedily(overlaps, ignore_overlap, IOU_THRESHOLDS, unmatched))
    return MatchResult(detections.scores, detections.labels, np.concatenate(matches))


def concatenate_matches(match_results: Sequence[MatchResult]) -> MatchResult:
    return MatchResult(*(np.concatenate(column) for column in zip(*match_results, strict=True)))


def score_matches(match_result: MatchResult, positives: np.ndarray, frame_count: int) -> Scores:
    """Score pooled frames, given each class's ground-truth box count in ``positives``.

    Equal scores rank in the order of ``match_result``, which must be that of the frames.
    """
    order = np.argsort(-match_result.scores, kind="stable")
    scores, labels, matches = (column[order] for column in match_result)
    curves, miss_rates, class_points = {}, [], []
    f1_changes = np.zeros(len(scores))  # the change of its class's F1 at each detection
    for label in np.flatnonzero(positives).tolist():
        indices = np.flatnonzero(labels == label)
        class_matches = matches[indices]
        true_positives = (class_matches >= 0).cumsum(axis=0).T
        false_positives = (class_matches == FALSE_POSITIVE).cumsum(axis=0).T
        precision = true_positives / np.maximum(true_positives + false_positives, 1)
        recall = true_positives / positives[label]
        curves[label] = np.array(list(map(_interpolate_precision, precision, recall)))
        miss_curve = MissCurve.from_matches(
            scores[indices], class_matches[:, 0], positives[label], frame_count
        )
        miss_rates.append(miss_curve.compute_log_average())
        f1 = 2 * precision[0] * recall[0] / np.maximum(precision[0] + recall[0], 1e-12)
        f1_changes[indices] = np.diff(f1, prepend=0)
        class_points.append((indices, np.append(0, precision[0]), np.append(0, recall[0])))
    best_index = _find_best_f1_index(scores, f1_changes)
    best_points = [
        (precision[kept_count], recall[kept_count])
        for indices, precision, recall in class_points
        for kept_count in [np.searchsorted(indices, best_index, side="right")]
    ]
    best_precision, best_recall = np.mean(best_points, axis=0).tolist()
    stacked = np.array(list(curves.values()))  # (classes, thresholds, recalls)
    return Scores(
        ap50=float(stacked[:, 0].mean()),
        ap=float(stacked.mean()),
        precision=best_precision,
        recall=best_recall,
        miss_rate=float(np.mean(miss_rates)),
        confidence=float(scores[best_index]) if len(scores) else 1.0,
        class_ap50={label: float(curve[0].mean()) for label, curve in curves.items()},
        curves={label: curve[0] for label, curve in curves.items()},
    )


def _find_best_f1_index(scores: np.ndarray, f1_changes: np.ndarray) -> int:
    """Return the index of the last detection to keep, at the highest threshold of the best F1."""
    if not len(scores):
        return 0
    # A threshold cannot separate equal scores, so only the last of each tie is a candidate.
    candidates = np.flatnonzero(np.append(scores[1:] < scores[:-1], True))
    f1_sums = f1_changes.cumsum()[candidates]
    return int(candidates[np.argmax(f1_sums >= f1_sums.max() - 1e-11)])  # within rounding error


def score_frames(match_results: Sequence[MatchResult], samples: Sequence[Sample]) -> Scores:
    positives = np.bincount(np.concatenate([sample.labels for sample in samples]))
    return score_matches(concatenate_matches(match_results), positives, len(samples))


def _interpolate_precision(precision: np.ndarray, recall: np.ndarray) -> np.ndarray:
    """Return the maximum precision at or beyond each of `RECALL_THRESHOLDS`; 0 past the last."""
    envelope = np.maximum.accumulate(precision[::-1])[::-1]
    return np.append(envelope, 0)[np.searchsorted(recall, RECALL_THRESHOLDS)]
