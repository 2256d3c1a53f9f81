import numpy as np
import pytest

from passerby.evaluation.evaluate import Evaluation

from helpers import make_detections, make_sample
from occlusion import compute_occluded_confidences, compute_occlusion_mask

FRONT, BEHIND, SLIGHTLY_OCCLUDED = [0, 10, 20, 60], [10, 0, 30, 50], [28, 0, 48, 40]


def test_only_a_rear_box_above_the_overlap_threshold_is_occluded():
    boxes = np.array([FRONT, BEHIND, SLIGHTLY_OCCLUDED], float)
    assert compute_occlusion_mask(boxes).tolist() == [False, True, False]


def test_an_occluded_box_has_the_confidence_of_its_matched_detection_or_zero():
    ground_truth = [make_sample([FRONT, BEHIND]), make_sample([]), make_sample([BEHIND, FRONT])]
    detections = [
        make_detections([BEHIND, FRONT], [0.4, 0.9]),
        make_detections([], []),
        make_detections([FRONT], [0.8]),
    ]
    assert compute_occluded_confidences(
        Evaluation(detections, ground_truth, ["person"])
    ) == pytest.approx([0.4, 0])
