"""Drawing boxes on RGB uint8 images, and arranging images in a grid."""

import math
from collections.abc import Sequence

import cv2
import numpy as np

from passerby.core.detections import Detections
from passerby.core.images import resize_image

Color = tuple[int, int, int]
GROUND_TRUTH_COLOR: Color = (60, 220, 90)
IGNORE_COLOR: Color = (170, 170, 170)
_CLASS_COLORS = ((255, 150, 20), (60, 170, 255), (255, 90, 200), (250, 235, 60), (180, 130, 255))
_FONT = cv2.FONT_HERSHEY_SIMPLEX
_TILE_SPACING = 4


def _compute_line_thickness(image: np.ndarray) -> int:
    return max(1, round(max(image.shape[:2]) / 640))


def draw_boxes(image: np.ndarray, boxes: np.ndarray, color: Color) -> None:
    """Outline ``xyxy`` boxes, in place."""
    for x1, y1, x2, y2 in boxes.round().astype(int).tolist():
        cv2.rectangle(image, (x1, y1), (x2, y2), color, _compute_line_thickness(image))


def draw_detections(
    image: np.ndarray,
    detections: Detections,
    classes: Sequence[str],
    track_ids: np.ndarray | None = None,
) -> None:
    """Outline detections with their scores, and their classes if there are several, in place."""
    thickness = _compute_line_thickness(image)
    for index in reversed(range(len(detections))):
        label = detections.labels[index]
        track_id = 0 if track_ids is None else track_ids[index]
        color = _CLASS_COLORS[(track_id or label) % len(_CLASS_COLORS)]
        draw_boxes(image, detections.boxes[index : index + 1], color)
        text = (
            f"{classes[label] if len(classes) > 1 else ''} {detections.scores[index]:.2f}".strip()
        )
        text = f"#{track_id} {text}" if track_id else text
        (width, height), _ = cv2.getTextSize(text, _FONT, 0.35 * thickness, thickness)
        x, y = round(detections.boxes[index, 0]), max(round(detections.boxes[index, 1]), height + 2)
        cv2.rectangle(image, (x, y - height - 2), (x + width, y), color, -1)
        cv2.putText(
            image, text, (x, y - 2), _FONT, 0.35 * thickness, (0, 0, 0), thickness, cv2.LINE_AA
        )


def fit_tile(image: np.ndarray, max_side: int) -> tuple[np.ndarray, float]:
    """Return a copy whose long side is ``max_side``, and the scale factor that was applied."""
    scale = max_side / max(image.shape[:2])
    size = max(1, round(image.shape[1] * scale)), max(1, round(image.shape[0] * scale))
    return resize_image(image, size).copy(), scale


def add_caption(image: np.ndarray, lines: Sequence[str]) -> np.ndarray:
    caption = np.zeros((14 * len(lines) + 4, image.shape[1], 3), np.uint8)
    for row, line in enumerate(lines, start=1):
        cv2.putText(caption, line, (3, 14 * row - 1), _FONT, 0.38, (235, 235, 235), 1, cv2.LINE_AA)
    return np.vstack([image, caption])


def make_image_grid(tiles: Sequence[np.ndarray], columns: int | None = None) -> np.ndarray:
    """Arrange ``tiles`` in a grid, which is approximately square if ``columns`` is None."""
    columns = columns or math.ceil(math.sqrt(len(tiles)))
    height, width = (max(tile.shape[axis] for tile in tiles) + _TILE_SPACING for axis in (0, 1))
    canvas = np.full((math.ceil(len(tiles) / columns) * height, columns * width, 3), 32, np.uint8)
    for index, tile in enumerate(tiles):
        top, left = (
            index // columns * height + _TILE_SPACING // 2,
            index % columns * width + _TILE_SPACING // 2,
        )
        canvas[top : top + tile.shape[0], left : left + tile.shape[1]] = tile
    return canvas
