"""A synthetic video in which pedestrians cross the scene at specified times."""

import math
from collections.abc import Iterator

import numpy as np

from passerby.data.synthetic.objects import CLUTTER, draw_pedestrian
from passerby.data.synthetic.street import draw_background

_CROSSING_DURATION_S = 7
_STRIDES_PER_S = 1.6
_NOISE_AMPLITUDE = 2


def generate_walking_frames(
    seed: int,
    size_wh: tuple[int, int],
    duration_seconds: float,
    frame_rate: int,
    entry_times: list[float],
) -> Iterator[np.ndarray]:
    """Yield RGB uint8 frames. A pedestrian enters at each of ``entry_times``, in seconds."""
    rng, (width, height) = np.random.default_rng(seed), size_wh
    horizon = rng.uniform(0.2, 0.35) * height
    background = draw_background(width, height, horizon, rng)
    for depth in np.sort(rng.uniform(0.15, 0.45, 3)):
        draw_object, x = CLUTTER[rng.integers(len(CLUTTER))], rng.uniform(0, width)
        draw_object(background, x, horizon + depth * (height - horizon), depth * height / 2, rng)
    trajectories = sorted(
        (rng.uniform(0.6, 0.95), entry_time, rng.random() < 0.5) for entry_time in entry_times
    )
    noise = rng.integers(-_NOISE_AMPLITUDE, _NOISE_AMPLITUDE + 1, (2 * height, width, 1), np.int16)
    for frame_index in range(round(duration_seconds * frame_rate)):
        image = background.copy()
        for person_index, (depth, entry_time, leftward) in enumerate(trajectories):
            elapsed_seconds = frame_index / frame_rate - entry_time
            if 0 <= elapsed_seconds <= _CROSSING_DURATION_S:
                progress = 1.1 * elapsed_seconds / _CROSSING_DURATION_S - 0.05
                x = (1 - progress if leftward else progress) * width
                y = horizon + depth * (height - horizon)
                appearance_rng = np.random.default_rng([seed, person_index])
                phase = math.pi * _STRIDES_PER_S * elapsed_seconds
                draw_pedestrian(image, x, y, depth * height / 2, appearance_rng, phase)
        top = rng.integers(height)
        yield (image + noise[top : top + height]).clip(0, 255).astype(np.uint8)
