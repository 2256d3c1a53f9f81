"""Retinex enhancement (Jobson, Rahman and Woodell, 1997; YOLOv5-MS eq. 7 to 9)."""

from typing import Annotated, Literal, Self

import cv2
import numpy as np
from pydantic import Field, model_validator

from passerby.core.images import resize_image
from passerby.core.schema import StrictModel

# Scales are in pixels at this long side, so the effect is independent of resolution.
_REFERENCE_SIDE = 640
# The surround is low-frequency, so it is computed on a grid with this many cells per sigma.
_CELLS_PER_SIGMA = 2.5
# A channel whose log reflectance range is below this is mostly noise, and is stretched less.
_FULL_STRETCH_RANGE = 0.25
_CLIPPED_FRACTION = 0.01
_PIXELS_FOR_PERCENTILES = 4096
_LOG_TABLE = np.log1p(np.arange(256, dtype=np.float32))
_COLOR_ALPHA = 125


class Retinex(StrictModel):
    """Single-scale (``ssr``), multi-scale (``msr``) or color-restoring (``msrcr``) Retinex."""

    method: Literal["ssr", "msr", "msrcr"]
    scales: list[Annotated[float, Field(ge=1, le=1000)]] = Field(min_length=1)

    @model_validator(mode="after")
    def _validate_scale_count(self) -> Self:
        if self.method == "ssr" and len(self.scales) > 1:
            raise ValueError("ssr takes one scale; use msr for several")
        return self

    def __call__(self, image: np.ndarray) -> np.ndarray:
        """Enhance an RGB uint8 image (H, W, 3). Gray stays gray; a uniform image is unchanged."""
        log_image = cv2.LUT(image, _LOG_TABLE)
        reflectance = cv2.subtract(log_image, _compute_log_surround(image, self.scales))
        if self.method == "msrcr":
            reflectance *= _compute_color_gain(image, log_image)
        return _stretch_contrast(reflectance, image)


def _compute_log_surround(image: np.ndarray, scales: list[float]) -> np.ndarray:
    """Return the mean over scales of log(1 + Gaussian blur), float32 (H, W, 3)."""
    height, width = image.shape[:2]

    def compute_grid_size(scale: float) -> tuple[int, int]:
        cell_count = max(_CELLS_PER_SIGMA * _REFERENCE_SIDE / scale, 24)
        ratio = min(1.0, cell_count / max(height, width))
        return max(1, round(width * ratio)), max(1, round(height * ratio))

    finest_size = compute_grid_size(min(scales))
    base = resize_image(image, finest_size).astype(np.float32)
    total = np.zeros_like(base)
    for scale in scales:
        downscaled = resize_image(base, compute_grid_size(scale))
        sigma = scale / _REFERENCE_SIDE * max(downscaled.shape[:2])
        blurred = cv2.GaussianBlur(downscaled, (0, 0), sigma, borderType=cv2.BORDER_REFLECT)
        total += np.log1p(cv2.resize(blurred, finest_size))
    return cv2.resize(total / len(scales), (width, height))


def _compute_color_gain(image: np.ndarray, log_image: np.ndarray) -> np.ndarray:
    """MSRCR's log(αS_i) − log ΣS_k, scaled to be 1 on gray; the stretch cancels G, b and β."""
    channel_sum = cv2.transform(image.astype(np.float32), np.array([[1, 1, 1, 3]], np.float32))
    log_sum = cv2.cvtColor(np.log(channel_sum / _COLOR_ALPHA), cv2.COLOR_GRAY2RGB)
    return cv2.addWeighted(log_image, 1, log_sum, -1, 0) / np.float32(np.log(_COLOR_ALPHA / 3))


def _stretch_contrast(reflectance: np.ndarray, image: np.ndarray) -> np.ndarray:
    """Map each channel's central 98% to 0–255, blending to its mean as its range approaches 0."""
    step = max(1, int(np.sqrt(image.size / 3 / _PIXELS_FOR_PERCENTILES)))
    sorted_values = np.sort(reflectance[::step, ::step].reshape(-1, 3).T)
    clipped_count = int(_CLIPPED_FRACTION * sorted_values.shape[1])
    low, high = sorted_values[:, clipped_count], sorted_values[:, -1 - clipped_count]
    strength = np.minimum((high - low) / _FULL_STRETCH_RANGE, 1)
    gain = 255 / np.maximum(high - low, _FULL_STRETCH_RANGE)
    offset = (1 - strength) * np.array(cv2.mean(image)[:3]) - gain * low
    stretched = cv2.transform(reflectance, np.column_stack([np.diag(gain), offset]))
    return cv2.convertScaleAbs(cv2.threshold(stretched, 0, 0, cv2.THRESH_TOZERO)[1])
