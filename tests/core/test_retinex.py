import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.ndimage import gaussian_filter

from passerby.core.retinex import Retinex
from passerby.data.synthetic.street import Scene

METHODS = [
    Retinex(method="ssr", scales=[80]),
    Retinex(method="msr", scales=[15, 80, 250]),
    Retinex(method="msrcr", scales=[15, 80, 250]),
]
parametrize_methods = pytest.mark.parametrize(
    "retinex", METHODS, ids=lambda retinex: retinex.method
)


@parametrize_methods
def test_output_matches_the_full_resolution_formulas(retinex):
    image = Scene((3,), (160, 120)).read_image()
    intensity = image + 1.0
    blurs = [gaussian_filter(intensity, (scale / 4, scale / 4, 0)) for scale in retinex.scales]
    reflectance = np.mean([np.log(intensity) - np.log(blur) for blur in blurs], axis=0)
    if retinex.method == "msrcr":
        reflectance = 192 * (
            46 * (np.log(125 * intensity) - np.log(intensity.sum(2, keepdims=True))) * reflectance
            - 30
        )
    low, high = np.percentile(reflectance, [1, 99], axis=(0, 1))
    expected = ((reflectance - low) / (high - low) * 255).clip(0, 255)
    assert np.abs(retinex(image) - expected).mean() < 3


@parametrize_methods
@given(st.tuples(*[st.integers(0, 255)] * 3), st.integers(1, 70), st.integers(1, 70))
def test_uniform_image_is_unchanged(retinex, color, height, width):
    image = np.full((height, width, 3), color, np.uint8)
    np.testing.assert_array_equal(retinex(image), image)


@parametrize_methods
def test_dark_grayscale_image_stays_gray_and_gains_contrast(retinex):
    dark_image = np.repeat(Scene((3,), (160, 120)).read_image()[..., :1] // 8, 3, axis=2)
    result = retinex(dark_image)
    assert (result == result[..., :1]).all()
    assert result.std() > 4 * dark_image.std()


@parametrize_methods
def test_low_amplitude_noise_is_not_stretched_to_full_range(retinex):
    noisy_image = np.random.default_rng(0).integers(127, 130, (60, 80, 3), dtype=np.uint8)
    assert np.abs(retinex(noisy_image).astype(int) - 128).max() < 16
