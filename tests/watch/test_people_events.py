"""The events that come from tracks: entering, crossing a line, loitering and crowds."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from passerby.evaluation.alerts import Alert, group_events_into_alerts
from passerby.inference.low_scores import LOW_SCORE_RATIO
from passerby.watch.events.camera_monitor import CameraMonitor

from helpers import parse_json_output, run_cli, write_file
from watching import make_camera, make_frame_result

CENTER_LINE = {"door": [(0.5, 0), (0.5, 1)]}


def make_box(x, score=0.9):
    return [x - 20, 400, x + 20, 500, score]


def run_scene(get_boxes, seconds, monitor=None, **settings):
    """``get_boxes(time)`` gives a 1000×600 frame's boxes, at 2 frames/s."""
    monitor, events = monitor or CameraMonitor(make_camera(**settings), 0), []
    for time in np.arange(0, seconds, 0.5).tolist():
        min_score = LOW_SCORE_RATIO * monitor.camera.confidence
        boxes = [box for box in get_boxes(time) if box[4] >= min_score]
        events += monitor.process_result(
            make_frame_result(time, *boxes, size=(1000, 600)), time, time
        )
    return events


def list_events(events):
    return [(event.type, event.time) for event in events]


def test_a_second_person_is_alerted_and_the_one_who_stands_still_is_not_again():
    def get_boxes(time):
        guard = [make_box(100, 0.35 if time % 7 > 4 else 0.9)] * (not 22 < time < 28)
        return guard + [make_box(950 - 40 * (time - 20))] * (20 <= time < 32)

    appeared, entered = run_scene(get_boxes, 120, cooldown_s=0)
    assert list_events([appeared, entered]) == [("appeared", 0.5), ("person_entered", 20.5)]
    assert (appeared.tracks, entered.tracks, entered.boxes) == ([1], [2], [make_box(930)])
    assert entered.people == 2 and entered.snapshot
    assert len(run_scene(get_boxes, 60, person_entered=False)) == 1


def test_whoever_enters_during_the_cooldown_is_announced_after_it():
    events = run_scene(
        lambda time: [make_box(100 + 200 * n) for n in range(4) if time >= 5 * n], 90
    )
    assert [(event.time, event.tracks) for event in events] == [
        (0.5, [1]),
        (5.5, [2]),
        (35.5, [3, 4]),
    ]


def test_entering_an_occupied_zone_from_outside_it_is_alerted():
    zones = {"left": [(0, 0), (0.5, 0), (0.5, 1), (0, 1)]}
    events = run_scene(lambda time: [make_box(100), make_box(890 - 50 * time)], 12, zones=zones)
    assert list_events(events) == [("appeared", 0.5), ("person_entered", 8)]
    assert events[1].zone == "left"


@given(st.floats(0.3, 0.55), st.floats(0.1, 0.29))
def test_a_floor_with_a_low_score_neither_holds_a_visit_nor_hides_the_next(confidence, floor_score):
    events = run_scene(
        lambda time: [make_box(500, 0.9 if time % 30 < 5 else floor_score)],
        60,
        confidence=confidence,
    )
    assert [event.type for event in events] == ["appeared", "gone"] * 2


def test_crossings_are_counted_with_their_direction():
    monitor = CameraMonitor(make_camera(lines=CENTER_LINE), 0)
    events = run_scene(lambda time: [make_box(500 - 200 * np.cos(time / 3))], 28, monitor)
    crossings = [event for event in events if event.type == "line_crossed"]
    assert [event.direction for event in crossings] == ["in", "out", "in"]
    assert (crossings[1].line, crossings[1].counts) == ("door", {"in": 1, "out": 1})
    assert monitor.get_status(28)["line_counts"] == {"door": {"in": 2, "out": 1}}


@pytest.mark.parametrize(
    ("line", "get_x"),
    [
        ([(0.5, 0), (0.5, 1)], lambda time: 500 + 3 * (-1) ** (2 * time)),
        ([(0.5, 0), (0.5, 0.5)], lambda time: 200 + 60 * time),
    ],
    ids=["standing on it", "passing its end"],
)
def test_what_is_no_crossing_is_not_counted(line, get_x):
    events = run_scene(lambda time: [make_box(get_x(time))], 10, lines={"door": line})
    assert [event.type for event in events] == ["appeared"]


def test_a_disarmed_camera_counts_but_raises_nothing():
    monitor = CameraMonitor(make_camera(lines=CENTER_LINE), 0)
    monitor.resume_time = 8
    events = run_scene(lambda time: [make_box(200 + 60 * time)], 10, monitor)
    assert list_events(events) == [("appeared", 8.5)]
    assert monitor.people.get_line_counts() == {"door": {"in": 1, "out": 0}}


def test_loitering_is_raised_once_for_each_person_who_stays():
    def get_boxes(time):
        return [make_box(100)] + [make_box(300 + 60 * (time - 5))] * (5 <= time < 15)

    events = run_scene(get_boxes, 90, loitering_s=20, person_entered=False)
    assert list_events(events) == [("appeared", 0.5), ("loitering", 20.5)]


def test_a_crowd_is_raised_again_only_after_it_has_dispersed():
    def get_boxes(time):
        count = 3 if 5 <= time < 20 or 22 <= time < 40 or time >= 110 else 1
        return [make_box(100 + 200 * index) for index in range(count)]

    events = run_scene(get_boxes, 115, crowd_size=3, person_entered=False)
    assert [(e.type, e.time, e.people) for e in events[1:]] == [("crowd", 6, 3), ("crowd", 111, 3)]


def test_each_entry_is_an_alert_of_the_replay():
    events = [(1, "appeared"), (5, "person_entered"), (5, "person_entered"), (9, "gone")]
    assert group_events_into_alerts(events) == [Alert(1, 9, 0), Alert(5, 9, 1)]


def test_the_shipped_detector_alerts_once_for_each_real_visitor(real_data, tmp_path):
    visits = write_file(tmp_path / "v.csv", "6,20\n22,45\n")
    video = real_data / "video/visits.mp4"
    arguments = "replay", "pretrained:passerby_n", video, "--visits", visits, "--to", 49, "--json"
    results = parse_json_output(run_cli(*arguments))
    assert [len(visit["alerts"]) for visit in results["by_visit"]] == [1, 1]
    assert not results["false_alerts"] and results["line_counts"] == {}
