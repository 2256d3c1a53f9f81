"""Building a `FrameResult` from a decoded frame and its detections."""

import numpy as np

from passerby.core.detections import Detections
from passerby.inference.appearance import extract_colors
from passerby.inference.low_scores import LOW_SCORE_RATIO
from passerby.watch.capture.decoder import DecodedFrame, PacketBuffer
from passerby.watch.config.schema import Camera
from passerby.watch.events.event import FrameResult
from passerby.watch.events.zones import remove_masked_boxes
from passerby.watch.workers.image_checks import (
    encode_jpeg,
    find_boxes_with_detail,
    has_changed,
    is_blank,
    make_thumbnail,
)


class FrameAnalyzer:
    """Keeps one camera's last thumbnail. ``is_active`` is whether it showed people or motion."""

    def __init__(self) -> None:
        self.is_active = False
        self._last_thumbnail: np.ndarray | None = None

    def analyze_frame(
        self,
        camera: Camera,
        packet_buffer: PacketBuffer,
        frame: DecodedFrame,
        detections: Detections,
    ) -> FrameResult:
        image, size_wh, capture_time, reorder_delay = frame
        detections = detections[detections.scores >= LOW_SCORE_RATIO * camera.confidence]
        scale = np.array(size_wh * 2) / (image.shape[1::-1] * 2)
        boxes = remove_masked_boxes(
            np.column_stack([detections.boxes * scale, detections.scores]), size_wh, camera.masks
        )
        thumbnail = make_thumbnail(image)
        if is_blank_frame := is_blank(thumbnail):  # Dark frames cause false positives.
            boxes = boxes[find_boxes_with_detail(thumbnail, boxes[:, :4] / (size_wh * 2))]
        has_motion = self._last_thumbnail is not None and has_changed(
            self._last_thumbnail, thumbnail
        )
        self._last_thumbnail = thumbnail
        self.is_active = has_motion or bool((boxes[:, 4] >= camera.confidence).any())
        is_static = packet_buffer.is_static and not has_motion
        return FrameResult(
            camera.name,
            capture_time,
            size_wh,
            boxes,
            encode_jpeg(image),
            is_static,
            is_blank_frame,
            packet_buffer.pop_damage_count(),
            extract_colors(image, boxes[:, :4] / scale),
            reorder_delay,
        )
