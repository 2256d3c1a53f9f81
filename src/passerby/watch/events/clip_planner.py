"""Deciding which clip shows each alert."""

from dataclasses import replace

from passerby.watch.config.event_types import ALERT_TYPES
from passerby.watch.config.schema import Camera
from passerby.watch.events.event import Event

_MIN_REMAINING_S = 1


class ClipPlanner:
    """An alert shares its camera's last clip if that goes on for another second."""

    def __init__(self) -> None:
        self._last_clips: dict[str, tuple[str, float]] = {}  # id and end time, by camera

    def attach_clip(self, event: Event, camera: Camera, capture_time: float) -> Event:
        """Return ``event`` with its ``clip``, which is its own id if a new one must be recorded."""
        if event.type not in ALERT_TYPES or not camera.records_clips:
            return event
        clip_id, end_time = self._last_clips.get(camera.name, ("", -1))
        if end_time < capture_time + min(_MIN_REMAINING_S, camera.clip_after_s):
            clip_id = event.id
            self._last_clips[camera.name] = clip_id, capture_time + camera.clip_after_s
        return replace(event, clip=clip_id)
