"""The alerts that one zone's tracks raise during a visit: entering, loitering and crowds."""

import math
from collections.abc import Iterator
from weakref import WeakKeyDictionary, WeakSet

from passerby.inference.tracking import Track
from passerby.watch.config.event_types import AlertType
from passerby.watch.config.schema import CameraDefaults


class ZoneActivity:
    """Lasts for one visit. ``tracks`` are those in the frame that opened it."""

    def __init__(self, tracks: list[Track], time: float) -> None:
        self._announced: WeakSet[Track] = WeakSet(t for t in tracks if t.confident_count)
        self._entry_times = WeakKeyDictionary(dict.fromkeys(tracks, time))
        self._last_entry_alert_time = self._last_crowd_time = -math.inf
        self._crowded_frame_count = 0

    def find_alerts(
        self, inside: list[Track], outside: list[Track], time: float, settings: CameraDefaults
    ) -> Iterator[tuple[AlertType, list[Track]]]:
        """Yield each alert with the tracks that it is about. The lists hold this frame's tracks."""
        for track in outside:
            self._entry_times.pop(track, None)
        for track in inside:
            self._entry_times.setdefault(track, time)
        people = [track for track in inside if track.id]
        # Whoever enters during the cooldown is announced after it, if they are still there.
        if settings.person_entered and time - self._last_entry_alert_time >= settings.cooldown_s:
            unannounced = [track for track in people if track not in self._announced]
            if any(track.confident_time == track.time for track in unannounced):
                self._announced.update(unannounced)
                self._last_entry_alert_time = time
                yield "person_entered", unannounced
        if settings.loitering_s:
            deadline = time - settings.loitering_s
            if loiterers := [track for track in people if self._entry_times[track] <= deadline]:
                self._entry_times.update(dict.fromkeys(loiterers, math.inf))
                yield "loitering", loiterers
        is_crowded = 0 < settings.crowd_size <= len(people)
        self._crowded_frame_count = self._crowded_frame_count + 1 if is_crowded else 0
        if self._crowded_frame_count >= settings.confirm_looks:
            # A crowd is new only if the zone has been without one for the cooldown.
            is_first_frame = self._crowded_frame_count == settings.confirm_looks
            if is_first_frame and time - self._last_crowd_time >= settings.cooldown_s:
                yield "crowd", people
            self._last_crowd_time = time
