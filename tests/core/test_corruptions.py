import cv2
import numpy as np
import pytest

from passerby.core.corruptions import CORRUPTIONS, SEVERITIES, Corruption


@pytest.mark.parametrize("name", CORRUPTIONS)
def test_a_corruption_is_seeded_and_grows_with_its_severity(name):
    noise = np.random.default_rng(0).integers(0, 180, (30, 80, 3), dtype=np.uint8)
    image = cv2.resize(noise, (320, 120), interpolation=cv2.INTER_CUBIC)
    image.flags.writeable = False
    outputs = [Corruption(name, severity).corrupt_image(image, 1) for severity in SEVERITIES]
    errors = [np.abs(output.astype(int) - image).mean() for output in outputs]
    assert (np.diff([0, *errors]) > 0).all()
    assert np.array_equal(Corruption(name, 5).corrupt_image(image, 1), outputs[-1])
    is_random = not np.array_equal(Corruption(name, 5).corrupt_image(image, 2), outputs[-1])
    assert is_random == (name != "compression")


@pytest.mark.parametrize("name", CORRUPTIONS)
@pytest.mark.parametrize("shape", [(1, 1, 3), (2, 900, 3), (50, 3, 3)])
def test_any_image_shape_is_kept(name, shape):
    output = Corruption(name, 1).corrupt_image(np.full(shape, 99, np.uint8)[..., ::-1], 0)
    assert output.shape == shape and output.dtype == np.uint8


@pytest.mark.parametrize("seed", range(3))
def test_blur_does_not_move_an_object(seed):
    image = np.zeros((100, 640, 3), np.uint8)
    image[40:61, 300:321] = 255
    moments = cv2.moments(Corruption("blur", 5).corrupt_image(image, seed)[..., 0].copy())
    center = moments["m10"] / moments["m00"], moments["m01"] / moments["m00"]
    assert center == pytest.approx((310, 50), abs=0.05)
