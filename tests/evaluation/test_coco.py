import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from passerby.data.loading import load_for_training
from passerby.evaluation.coco import compute_detection_limit
from passerby.evaluation.evaluate import Evaluation
from passerby.evaluation.metric import DetectionScores
from passerby.inference.detector import Detector

from helpers import make_detections, make_sample
from pycocotools_check import compute_pycocotools_scores


def compute_scores(detections, samples):
    return Evaluation(detections, samples, "abc").scores


def make_random_frames(seed):
    """Boxes on a coarse grid with few distinct scores, so that IoUs and scores often tie."""
    rng = np.random.default_rng(seed)

    def make_boxes(count):
        corners = rng.integers(0, 4, (count, 2)) * 2
        return np.hstack([corners, corners + rng.integers(3, 6, (count, 2)) * 2])

    detections, samples = [], []
    for frame_index in range(rng.integers(1, 6)):
        person_count, detection_count = rng.integers(frame_index == 0, 9), rng.integers(0, 25)
        labels, crowd_labels = (
            rng.integers(2, size=person_count),
            rng.integers(-1, 2, rng.integers(3)),
        )
        samples.append(
            make_sample(
                make_boxes(person_count),
                labels,
                make_boxes(len(crowd_labels)),
                ignored_labels=crowd_labels,
            )
        )
        scores = rng.integers(1, 6, detection_count) / 5
        detections.append(
            make_detections(
                make_boxes(detection_count), scores, rng.integers(3, size=detection_count)
            )
        )
    return detections, samples


@given(st.integers(0, 10**6))
def test_ap_equals_pycocotools_with_crowds_and_ties(seed):
    detections, samples = make_random_frames(seed)
    scores = compute_scores(detections, samples)
    assert (scores.ap50, scores.ap) == pytest.approx(
        compute_pycocotools_scores(detections, samples, 300), abs=1e-9
    )


def test_ap_equals_pycocotools_on_a_trained_models_detections(trained_run):
    samples = load_for_training(trained_run / "data").get_split("val")
    evaluation = Evaluation.from_detector(Detector.load(trained_run / "run"), samples)
    expected = compute_pycocotools_scores(
        evaluation.detections, samples, evaluation.to_dict()["detection_limit"]
    )
    assert (evaluation.scores.ap50, evaluation.scores.ap) == pytest.approx(expected, abs=1e-9)


@given(st.integers(0, 10**6))
def test_the_metric_is_independent_of_frame_order(seed):
    detections, samples = make_random_frames(seed)
    metric = DetectionScores(3)
    for frame_index in np.random.default_rng(seed).permutation(len(detections)):
        metric.update(detections[frame_index], samples[frame_index], frame_index)
    assert metric.compute() == compute_scores(detections, samples).get_summary_metrics()


def make_box_row(count):
    return [[20 * i, 0, 20 * i + 10, 30] for i in range(count)]


def test_precision_recall_and_miss_rate_of_a_worked_case():
    targets, false_positive = make_box_row(4), [500, 0, 510, 30]
    ranked = [targets[0], false_positive, targets[1], *[false_positive] * 3, targets[2]]
    detections = [make_detections(ranked, [0.9, 0.8, 0.7, 0.6, 0.5, 0.4, 0.3])]
    detections += [make_detections([], [])] * 9
    scores = compute_scores(detections, [make_sample(targets)] + [make_sample([])] * 9)
    assert (scores.precision, scores.recall, scores.confidence) == pytest.approx((2 / 3, 0.5, 0.7))
    assert scores.miss_rate == pytest.approx(51.326, abs=1e-3)


def test_a_crowd_of_500_is_scored_without_truncation():
    samples = [make_sample(make_box_row(500))]
    assert compute_detection_limit(samples) > 500
    scores = compute_scores([make_detections(make_box_row(500), [0.5] * 500)], samples)
    assert set(scores.get_summary_metrics().values()) == {1}


def test_no_detections_score_zero():
    scores = compute_scores([make_detections([], [])], [make_sample(make_box_row(2))])
    assert set(scores.get_summary_metrics().values()) == {0} and scores.miss_rate == 100
