import numpy as np
import torch
import torchvision
from hypothesis import given
from hypothesis import strategies as st

from passerby.core.detections import Detections, apply_nms
from passerby.core.preprocessing import FrameProcessor

PROCESSOR = FrameProcessor(640, 32, 0.6)


def test_letterbox_pads_to_a_multiple_of_the_stride():
    assert PROCESSOR.compute_letterbox(1920, 1080).input_wh == (640, 384)


@given(st.integers(40, 1500), st.integers(40, 1500))
def test_postprocess_maps_input_boxes_to_frame_coordinates(width, height):
    frame = np.zeros((height, width, 3), np.uint8)
    box = [width // 4, height // 3, width // 2, height - 1]
    frame[box[1] : box[3], box[0] : box[2]] = 255
    image, letterbox = PROCESSOR.preprocess(frame)
    ys, xs = np.nonzero(image[..., 0] > 127)
    input_boxes = np.array([[xs.min(), ys.min(), xs.max() + 1, ys.max() + 1]], float)
    detections = PROCESSOR.postprocess(input_boxes, np.ones((1, 1)), letterbox, 0.5)
    np.testing.assert_allclose(detections.boxes[0], box, atol=1.5 * max(width, height) / 640)


def test_postprocess_drops_boxes_inside_the_padding():
    detections = PROCESSOR.postprocess(
        np.array([[0, 0, 50, 10]]), np.ones((1, 1)), PROCESSOR.compute_letterbox(640, 360), 0
    )
    assert len(detections) == 0


@given(st.integers(0, 10**6), st.integers(0, 400), st.none() | st.integers(1, 60))
def test_nms_matches_torchvision(seed, count, limit):
    rng = np.random.default_rng(seed)
    corners = rng.uniform(0, 40, (count, 2))
    boxes = np.hstack([corners, corners + rng.uniform(20, 40, (count, 2))])
    candidates = Detections(boxes, rng.random(count), rng.integers(3, size=count))
    expected_indices = torchvision.ops.batched_nms(
        *map(torch.from_numpy, vars(candidates).values()), 0.5
    )
    np.testing.assert_array_equal(
        apply_nms(candidates, 0.5, limit).boxes, boxes[expected_indices.numpy()[:limit]]
    )


def test_nms_has_no_default_detection_limit():
    corners = np.mgrid[0:40, 0:40].reshape(2, -1).T * 10.0
    crowd = Detections(np.hstack([corners, corners + 8]), np.full(1600, 0.9), np.zeros(1600, int))
    assert len(apply_nms(crowd, 0.6)) == 1600
