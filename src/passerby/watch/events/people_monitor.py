"""One camera's events about people: visits, and the alerts that come from tracks."""

from collections.abc import Iterable, Iterator
from typing import Any

import numpy as np

from passerby.inference.tracking import Track, Tracker
from passerby.watch.config.event_types import AlertType
from passerby.watch.config.schema import Camera
from passerby.watch.events.event import Event, FrameResult
from passerby.watch.events.lines import LineCounter
from passerby.watch.events.occupancy import OccupancyTracker
from passerby.watch.events.zone_activity import ZoneActivity
from passerby.watch.events.zones import find_boxes_in_zone

LineCounts = dict[str, dict[str, int]]  # by line name, then by direction
# Tracks are kept for a frame of this height, so that a change of resolution does not end them.
_TRACK_FRAME_HEIGHT = 1000


class PeopleMonitor:
    """State is kept per zone. A camera without zones has one, None, for the whole frame."""

    def __init__(self, camera: Camera, open_events: Iterable[Event] = ()) -> None:
        self.open_visits = {event.zone: event for event in open_events if event.type == "appeared"}
        self.line_counts: LineCounts = {}  # Each change replaces it.
        self._camera, self._tracker = camera, Tracker(camera.confidence, camera.confirm_looks)
        self._occupancies: dict[str | None, OccupancyTracker] = {}
        self._activities: dict[str | None, ZoneActivity] = {}
        self._line_counters: dict[str, LineCounter] = {}

    @property
    def is_confirming(self) -> bool:
        return any(occupancy.is_confirming for occupancy in self._occupancies.values())

    @property
    def has_zone_state(self) -> bool:
        return bool(self._occupancies)

    def get_line_counts(self) -> LineCounts:
        return {name: self._get_counts(name) for name in self._camera.lines}

    def process_result(self, result: FrameResult, wall_time: float, is_armed: bool) -> list[Event]:
        """Lines are counted even if not ``is_armed``, but no event is returned."""
        scale = _TRACK_FRAME_HEIGHT / result.size_wh[1]
        size_wh = result.size_wh[0] * scale, _TRACK_FRAME_HEIGHT
        tracks = self._tracker.update_tracks(
            result.boxes * (scale, scale, scale, scale, 1),
            result.colors,
            result.capture_time + result.reorder_delay,
            size_wh,
        )
        crossings = list(self._count_crossings(tracks, size_wh, result, wall_time))
        if not is_armed:
            return []
        zones: Iterable[str | None] = self._camera.zones or [None]
        return [
            e for z in zones for e in self._update_zone(z, tracks, result, wall_time)
        ] + crossings

    def close_visits(self, reason: str, wall_time: float) -> list[Event]:
        events = [self._close_visit(z, reason, wall_time, None) for z in list(self.open_visits)]
        self._occupancies = {}
        return events

    def forget_tracks(self) -> None:
        self._tracker.clear_tracks()

    def update_config(self, camera: Camera, wall_time: float) -> Iterator[Event]:
        """Apply new settings, and close the visits of zones that no longer exist."""
        self._camera, zones = camera, camera.zones or [None]
        self._tracker.confidence = camera.confidence
        self._tracker.min_confident_count = camera.confirm_looks
        events = [
            self._close_visit(zone, "removed", wall_time, None)
            for zone in list(self.open_visits)
            if zone not in zones
        ]
        self._occupancies = {z: value for z, value in self._occupancies.items() if z in zones}
        self._line_counters = {
            name: counter
            for name, counter in self._line_counters.items()
            if counter.points == camera.lines.get(name)
        }
        return iter(events)

    def _get_counts(self, line_name: str) -> dict[str, int]:
        return self.line_counts.get(line_name, {"in": 0, "out": 0})

    def _count_crossings(
        self,
        tracks: dict[int, Track],
        size_wh: tuple[float, float],
        result: FrameResult,
        wall_time: float,
    ) -> Iterator[Event]:
        for name, points in self._camera.lines.items():
            if name not in self._line_counters:
                self._line_counters[name] = LineCounter(points)
            for track, direction in self._line_counters[name].find_crossings(
                tracks.values(), size_wh
            ):
                counts = self._get_counts(name) | {direction: self._get_counts(name)[direction] + 1}
                self.line_counts = self.line_counts | {name: counts}
                fields = {"line": name, "direction": direction, "counts": counts, "people": 1}
                yield self._make_track_alert(
                    "line_crossed", [track], tracks, result, wall_time, **fields
                )

    def _update_zone(
        self, zone: str | None, tracks: dict[int, Track], result: FrameResult, wall_time: float
    ) -> Iterator[Event]:
        camera, boxes, time = self._camera, result.boxes, result.capture_time
        inside, outside = list(tracks.values()), []
        if zone is not None:
            is_inside = find_boxes_in_zone(boxes, result.size_wh, camera.zones[zone])
            boxes = boxes[is_inside]
            inside = [track for index, track in tracks.items() if is_inside[index]]
            outside = [track for index, track in tracks.items() if not is_inside[index]]
        if zone not in self._occupancies:
            self._occupancies[zone] = OccupancyTracker()
        transition = self._occupancies[zone].update_occupancy(boxes, result.size_wh, time, camera)
        if transition == "appeared":
            boxes = boxes[boxes[:, 4] >= camera.confidence]
            self._activities[zone] = ZoneActivity(inside, time)
            self.open_visits[zone] = Event.from_result(
                transition,
                camera.name,
                wall_time,
                result,
                zone=zone,
                people=len(boxes),
                boxes=boxes.round(3).tolist(),
                tracks=sorted(track.id for track in inside if track.id),
            )
            yield self.open_visits[zone]
        elif transition == "gone":
            yield self._close_visit(zone, "left", wall_time, result)
        if activity := self._activities.get(zone):
            fields = {"zone": zone, "people": sum(track.id > 0 for track in inside)}
            for alert_type, subjects in activity.find_alerts(inside, outside, time, camera):
                yield self._make_track_alert(
                    alert_type, subjects, tracks, result, wall_time, **fields
                )

    def _make_track_alert(
        self,
        alert_type: AlertType,
        subjects: list[Track],
        tracks: dict[int, Track],
        result: FrameResult,
        wall_time: float,
        **fields: Any,
    ) -> Event:
        indices = {track.id: index for index, track in tracks.items() if track in subjects}
        boxes = np.round(result.boxes[list(indices.values())], 3).tolist()
        fields |= {"tracks": list(indices), "boxes": boxes}
        return Event.from_result(alert_type, self._camera.name, wall_time, result, **fields)

    def _close_visit(
        self, zone: str | None, reason: str, wall_time: float, result: FrameResult | None
    ) -> Event:
        opening_event, occupancy = self.open_visits.pop(zone), self._occupancies.get(zone)
        self._activities.pop(zone, None)
        return Event.from_result(
            "gone",
            self._camera.name,
            wall_time,
            result,
            zone=zone,
            ends=opening_event.id,
            reason=reason,
            people=occupancy.max_person_count if occupancy else opening_event.people,
        )
