import numpy as np
import pytest

from passerby.core.errors import UserError
from passerby.data.anchors import compute_anchor_recall, compute_input_sizes, fit_anchors

from helpers import make_sample


@pytest.mark.parametrize("distance", ["iou", "euclidean"])
def test_kmeans_recovers_clusters_sorted_by_area(distance):
    expected = np.array([[[10, 25], [25, 50]], [[40, 90], [90, 120]]])
    sizes = np.repeat(expected.reshape(4, 2), 50, axis=0)
    sizes = sizes * np.random.default_rng(1).uniform(0.95, 1.05, sizes.shape)
    anchors = fit_anchors(sizes, 2, 2, distance)
    np.testing.assert_allclose(anchors, expected, rtol=0.02)
    assert compute_anchor_recall(np.array([[10, 25], [1, 1]]), anchors) == 0.5


def test_box_sizes_are_scaled_to_the_input_size():
    assert compute_input_sizes([make_sample([[0, 0, 20, 60]])], 320).tolist() == [[10, 30]]


def test_too_few_distinct_box_sizes_are_rejected():
    with pytest.raises(UserError, match="9 different box sizes"):
        fit_anchors(np.full((50, 2), 10.0), 3, 3)
