"""Converting a frame to the network's input, and its output to the frame's coordinates.

Validation, ``eval`` and ``predict`` all use `FrameProcessor`, so their results are consistent.
"""

from dataclasses import dataclass
from typing import Self

import cv2
import numpy as np

from passerby.core.artifacts.manifest import Manifest
from passerby.core.boxes import clip_boxes, compute_sizes_wh
from passerby.core.detections import Detections, apply_nms
from passerby.core.images import resize_image
from passerby.core.retinex import Retinex

PAD_VALUE = 114


@dataclass(frozen=True)
class Letterbox:
    """The position of a frame in the network's input. Sizes are (width, height) in pixels."""

    source_wh: tuple[int, int]
    scaled_wh: tuple[int, int]
    input_wh: tuple[int, int]

    @property
    def corner_xy(self) -> tuple[int, int]:
        (width, height), (input_width, input_height) = self.scaled_wh, self.input_wh
        return (input_width - width) // 2, (input_height - height) // 2

    @property
    def scale_xyxy(self) -> np.ndarray:
        return np.array(self.scaled_wh * 2) / (self.source_wh * 2)

    def pad_image(self, scaled: np.ndarray) -> np.ndarray:
        left, top = self.corner_xy
        right = self.input_wh[0] - self.scaled_wh[0] - left
        bottom = self.input_wh[1] - self.scaled_wh[1] - top
        return cv2.copyMakeBorder(
            scaled, top, bottom, left, right, cv2.BORDER_CONSTANT, value=(PAD_VALUE,) * 3
        )

    def to_source(self, boxes: np.ndarray) -> np.ndarray:
        return clip_boxes((boxes - self.corner_xy * 2) / self.scale_xyxy, *self.source_wh)


@dataclass(frozen=True)
class FrameProcessor:
    """A model's preprocessing and NMS. ``size`` is the long side of its input."""

    size: int
    stride: int
    nms_iou: float
    retinex: Retinex | None = None

    @classmethod
    def from_manifest(cls, manifest: Manifest, stride: int, size: int | None = None) -> Self:
        return cls(size or manifest.image_size, stride, manifest.nms_iou, manifest.retinex)

    def compute_letterbox(self, width: int, height: int) -> Letterbox:
        """Scale the long side to ``size``, then pad each side to a multiple of ``stride``."""
        ratio = self.size / max(width, height)
        scaled = max(1, round(width * ratio)), max(1, round(height * ratio))
        padded = scaled[0] + -scaled[0] % self.stride, scaled[1] + -scaled[1] % self.stride
        return Letterbox((width, height), scaled, padded)

    def resize_image(self, image: np.ndarray) -> np.ndarray:
        """Resize and enhance an RGB uint8 frame, without padding it."""
        scaled = resize_image(
            image, self.compute_letterbox(image.shape[1], image.shape[0]).scaled_wh
        )
        return self.retinex(scaled) if self.retinex else scaled

    def preprocess(self, image: np.ndarray) -> tuple[np.ndarray, Letterbox]:
        """Return the network's input for a frame, RGB uint8 (H, W, 3), and its letterbox."""
        letterbox = self.compute_letterbox(image.shape[1], image.shape[0])
        return letterbox.pad_image(self.resize_image(image)), letterbox

    def postprocess(
        self,
        boxes: np.ndarray,
        scores: np.ndarray,
        letterbox: Letterbox,
        confidence: float,
        limit: int | None = None,
    ) -> Detections:
        """Convert decoded boxes (N, 4) and class scores (N, classes) to the frame's detections."""
        max_scores = scores.max(axis=1)
        confident_indices = np.flatnonzero(max_scores >= confidence)
        candidates = Detections(
            letterbox.to_source(boxes[confident_indices]),
            max_scores[confident_indices],
            scores[confident_indices].argmax(axis=1),
        )
        in_frame = compute_sizes_wh(candidates.boxes).min(axis=1) > 0
        return apply_nms(candidates[in_frame], self.nms_iou, limit)
