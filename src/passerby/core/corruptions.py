"""Seeded image corruptions, for measuring robustness. None of them moves an object."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from passerby.core.errors import UserError, format_suggestion

SEVERITIES = range(1, 6)
_REFERENCE_SIDE = 640  # Lengths are in pixels of an image with this long side.
_GAMMA = 2.2
_FULL_WELL_ELECTRONS = 2000
_READ_NOISE_ELECTRONS = 1.5
_AIRLIGHT = 215


def _to_uint8(image: np.ndarray) -> np.ndarray:
    return (image + 0.5).clip(0, 255).astype(np.uint8)


def _add_low_light(image: np.ndarray, exposure: float, rng: np.random.Generator) -> np.ndarray:
    """Scale linear intensity by ``exposure``, and add a sensor's shot noise and read noise."""
    levels = np.linspace(0, 1, 256, dtype=np.float32) ** _GAMMA * exposure * _FULL_WELL_ELECTRONS
    electrons: np.ndarray = cv2.LUT(image, levels)
    deviation = cv2.LUT(image, np.sqrt(levels + _READ_NOISE_ELECTRONS**2))
    electrons += deviation * rng.standard_normal(image.shape, np.float32)
    return _to_uint8(255 * (electrons.clip(0) / _FULL_WELL_ELECTRONS) ** (1 / _GAMMA))


def _add_fog(image: np.ndarray, density: float, rng: np.random.Generator) -> np.ndarray:
    """Apply Koschmieder's law, with uneven density and a depth that grows towards the top."""
    depth = np.linspace(1.2, 0.6, 6)[:, None] * rng.uniform(0.8, 1.2, (6, 8))
    transmission = cv2.resize(
        np.exp(-density * depth).astype(np.float32),
        image.shape[1::-1],
        interpolation=cv2.INTER_CUBIC,
    )
    return cv2.blendLinear(image, np.full_like(image, _AIRLIGHT), transmission, 1 - transmission)


def _add_rain(image: np.ndarray, streak_count: float, rng: np.random.Generator) -> np.ndarray:
    """Draw nearly parallel streaks, ``streak_count`` for each square of the long side."""
    height, width = image.shape[:2]
    scale, wind_angle = max(height, width) / _REFERENCE_SIDE, rng.uniform(-0.4, 0.4)
    draws = rng.random((round(streak_count * min(height, width) / max(height, width)), 4))
    centers, angles = draws[:, :2] * (width, height), wind_angle + 0.1 * draws[:, 2]
    offsets = np.column_stack([np.sin(angles), np.cos(angles)]) * scale * (5 + 12 * draws[:, 3:])
    streaks = np.stack([centers - offsets, centers + offsets], axis=1).astype(np.int32)
    mask = np.zeros((height, width), np.uint8)
    cv2.polylines(mask, list(streaks), False, 255, max(1, round(scale)), cv2.LINE_AA)
    opacity = cv2.GaussianBlur(mask.astype(np.float32) * (0.55 / 255), (0, 0), 0.7 * scale)
    return cv2.blendLinear(image, np.full_like(image, _AIRLIGHT), 1 - opacity, opacity)


def _add_motion_blur(image: np.ndarray, length: float, rng: np.random.Generator) -> np.ndarray:
    """Average along a line of ``length`` in a random direction, centered on each pixel."""
    half_length, angle = length / 2 * max(image.shape[:2]) / _REFERENCE_SIDE, rng.uniform(0, np.pi)
    radius = int(half_length) + 1
    y, x = np.mgrid[-radius : radius + 1, -radius : radius + 1]
    along, across = x * np.cos(angle) + y * np.sin(angle), y * np.cos(angle) - x * np.sin(angle)
    kernel = (half_length + 1 - abs(along)).clip(0, 1) * (1 - abs(across)).clip(0)
    return cv2.filter2D(image, -1, kernel / kernel.sum())


def _add_compression(image: np.ndarray, quality: float, _: np.random.Generator) -> np.ndarray:
    bgr = cv2.cvtColor(image, cv2.COLOR_RGB2BGR)
    encoded = cv2.imencode(".jpg", bgr, [cv2.IMWRITE_JPEG_QUALITY, int(quality)])[1]
    return np.asarray(cv2.imdecode(encoded, cv2.IMREAD_COLOR_RGB))


_Corrupt = Callable[[np.ndarray, float, np.random.Generator], np.ndarray]
# Each function, and its parameter at each severity.
CORRUPTIONS: dict[str, tuple[_Corrupt, tuple[float, ...]]] = {
    "low_light": (_add_low_light, (1 / 4, 1 / 8, 1 / 16, 1 / 32, 1 / 64)),
    "fog": (_add_fog, (0.5, 0.9, 1.3, 1.8, 2.4)),
    "rain": (_add_rain, (400, 900, 1800, 3200, 5500)),
    "blur": (_add_motion_blur, (4, 8, 12, 18, 26)),
    "compression": (_add_compression, (25, 18, 15, 10, 7)),
}


@dataclass(frozen=True)
class Corruption:
    name: str
    severity: int

    def corrupt_image(self, image: np.ndarray, seed: int) -> np.ndarray:
        """Return a corrupted copy of an RGB uint8 image. Severities share their random draws."""
        corrupt, parameters = CORRUPTIONS[self.name]
        parameter = parameters[SEVERITIES.index(self.severity)]
        return corrupt(np.ascontiguousarray(image), parameter, np.random.default_rng(seed))


def parse_corruptions(names: Sequence[str], severities: Sequence[str]) -> list[Corruption]:
    """Return each combination. ``names`` may be ``all``, and no ``severities`` means every one."""
    names = list(CORRUPTIONS) if "all" in names else names
    if unknown := [name for name in names if name not in CORRUPTIONS]:
        raise UserError(f"--corruption {unknown[0]}: {format_suggestion(unknown[0], CORRUPTIONS)}")
    if invalid := [text for text in severities if text not in map(str, SEVERITIES)]:
        raise UserError(f"--severity {invalid[0]} is not an integer from 1 to 5.")
    levels = list(map(int, severities)) or SEVERITIES
    return [Corruption(name, severity) for name in names for severity in levels]
