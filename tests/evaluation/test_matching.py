import tracemalloc

import numpy as np

from passerby.evaluation import matching
from passerby.evaluation.coco import MatchResult, match_detections, score_matches
from passerby.evaluation.protocols import PROTOCOLS, compute_subset_curves

from helpers import make_detections, make_sample


def make_crowd(count):
    random = np.random.default_rng(0)
    corners = random.uniform(10, 300, (count, 2))
    boxes = np.hstack([corners, corners + np.array([25, 60])])
    detected_boxes = np.tile(boxes, (2, 1)) + random.normal(0, 2, (2 * count, 4))
    return make_detections(detected_boxes, random.random(2 * count)), make_sample(boxes)


def test_chunked_matching_is_exact_and_bounds_memory(monkeypatch):
    detections, sample = make_crowd(300)

    def match_crowd():
        curves = compute_subset_curves([detections], [sample], PROTOCOLS["caltech"])
        return match_detections(detections, sample).matches, curves["reasonable"].recall

    expected = match_crowd()
    monkeypatch.setattr(matching, "_MAX_PAIR_COUNT", 6000)
    tracemalloc.start()
    actual, peak_bytes = match_crowd(), tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    np.testing.assert_equal(actual, expected)
    assert peak_bytes < 600 * 300 * 8


def test_scoring_memory_does_not_grow_with_classes_times_detections():
    random, count = np.random.default_rng(0), 20_000
    matches = random.integers(-1, 1, (count, 10), np.int32)
    match_result = MatchResult(random.random(count), random.integers(0, 80, count), matches)
    tracemalloc.start()
    score_matches(match_result, np.full(80, 300), 100)
    peak_bytes = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak_bytes < 80 * count * 8
