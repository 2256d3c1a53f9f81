from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from passerby.watch.events.camera_monitor import CameraMonitor
from passerby.watch.events.zones import remove_masked_boxes

from watching import make_camera, make_frame_result

CONFIDENT_BOX, LOW_SCORE_BOX = [10, 10, 30, 90, 0.9], [10, 10, 30, 90, 0.3]
LEFT, RIGHT = [(0, 0), (0.5, 0), (0.5, 1), (0, 1)], [(0.5, 0), (1, 0), (1, 1), (0.5, 1)]


def run_script(script, monitor=None, start=0, step=0.5):
    """A frame per symbol: X confident, x low score, . empty, F frozen, C covered, _ offline."""
    monitor, events = monitor or CameraMonitor(make_camera(), 0), []
    for index, symbol in enumerate(script):
        now = start + index * step
        if symbol == "_":
            monitor.health.update_connection("refused")
        else:
            boxes = {"X": [CONFIDENT_BOX], "x": [LOW_SCORE_BOX], "F": [CONFIDENT_BOX]}.get(
                symbol, []
            )
            events += monitor.process_result(
                make_frame_result(now, *boxes, is_static=symbol == "F", is_blank=symbol == "C"),
                now,
                now,
            )
        events += monitor.check_timeouts(now, now)
    return events


def summarize_events(events):
    return [event.type + (f":{event.reason}" if event.reason else "") for event in events]


def test_a_stationary_person_is_one_visit():
    events = run_script("XX" + "XxxxxxxxxxxX...X" * 100 + "." * 10)
    assert summarize_events(events) == ["appeared", "gone:left"] and events[1].ends == events[0].id
    assert (events[0].boxes, events[0].snapshot) == ([CONFIDENT_BOX], b"jpeg")


def test_single_frame_or_low_score_detections_raise_no_event():
    assert not run_script("..X..X.X.xxxxxx..")


def test_a_low_score_box_elsewhere_does_not_keep_a_visit_open():
    monitor, static_box = CameraMonitor(make_camera(), 0), [150, 10, 170, 90, 0.4]
    results = [
        make_frame_result(second, static_box, *([CONFIDENT_BOX] if second % 10 < 2 else []))
        for second in range(20)
    ]
    events = [
        event
        for result in results
        for event in monitor.process_result(result, result.capture_time, 0)
    ]
    assert summarize_events(events) == ["appeared", "gone:left"] * 2


def test_one_missed_detection_does_not_end_a_visit_at_a_low_frame_rate():
    assert summarize_events(run_script("XX.X.X", step=8)) == ["appeared"]


def test_an_offline_camera_is_not_an_empty_scene():
    monitor = CameraMonitor(make_camera(), 0)
    assert summarize_events(run_script("XXX___", monitor)) == ["appeared"]
    assert monitor.get_status(3) | {"state": "offline", "people": None} == monitor.get_status(3)
    assert summarize_events(run_script("_" * 40, monitor, 3)) == ["gone:offline", "offline:refused"]
    assert summarize_events(run_script("XX", monitor, 23)) == ["recovered:offline", "appeared"]


@pytest.mark.parametrize(("symbol", "fault"), [("F", "frozen"), ("C", "covered")])
def test_a_frozen_or_covered_camera_is_reported_once(symbol, fault):
    monitor = CameraMonitor(make_camera(leave_s=60), 0)
    assert summarize_events(run_script("XX" + symbol * 99, monitor)) == [
        "appeared",
        f"gone:{fault}",
        fault,
    ]
    assert (monitor.get_status(50)["state"], monitor.get_status(50)["people"]) == (fault, None)
    assert summarize_events(run_script("..", monitor, 51)) == [f"recovered:{fault}"]


def test_a_brief_outage_raises_no_event():
    assert summarize_events(run_script("XX____XX")) == ["appeared"]


def test_zones_use_the_bottom_center_at_any_resolution():
    monitor = CameraMonitor(make_camera(zones={"left": LEFT, "right": RIGHT}), 0)
    results = (
        make_frame_result(0, [10, 10, 30, 100, 0.9]),
        make_frame_result(1, [150, 0, 190, 200, 0.9], size=(400, 200)),
    )
    (event,) = [
        event
        for result in results
        for event in monitor.process_result(result, result.capture_time, 0)
    ]
    assert (event.zone, event.size) == ("left", (400, 200))
    assert summarize_events(monitor.update_config(make_camera(zones={"left": LEFT}), 2)) == []
    assert summarize_events(monitor.update_config(make_camera(), 2)) == ["gone:removed"]


def test_a_mask_removes_boxes_centered_in_it():
    boxes = make_frame_result(0, CONFIDENT_BOX, [90, 10, 150, 90, 0.9]).boxes
    assert remove_masked_boxes(boxes, (200, 100), [LEFT]).tolist() == boxes[1:].tolist()


def test_visits_are_limited_to_the_active_hours():
    monitor = CameraMonitor(make_camera(hours="00:01-00:02", timezone="UTC"), 0)
    events = run_script("X" * 400, monitor)
    assert summarize_events(events) == ["appeared", "gone:hours"]
    assert [event.time for event in events] == [60.5, 120]


def test_the_rate_and_gap_are_those_of_the_last_30_seconds():
    monitor = CameraMonitor(make_camera(), 0)
    run_script("." * 10 + "_" * 9 + "." * 41, monitor)
    assert monitor.get_status(30)["max_gap_s"] == 5
    run_script("." * 60, monitor, 30)
    status = monitor.get_status(59.9)
    assert (status["looks"], status["looks_per_second"], status["max_gap_s"]) == (111, 2, 0.5)
    assert monitor.get_status(99.5)["max_gap_s"] == 40


@given(st.lists(st.tuples(st.sampled_from("Xx.FC_"), st.integers(1, 50)), max_size=12))
def test_every_opening_is_closed_once_and_in_order(runs):
    monitor = CameraMonitor(make_camera(), 0)
    events = [
        *run_script("".join(symbol * count for symbol, count in runs), monitor),
        *monitor.close_all_events(999),
    ]
    visits = [event.type for event in events if event.type in ("appeared", "gone")]
    assert all(a != b for a, b in pairwise(["gone", *visits, "appeared"]))
    opened_ids = [event.id for event in events if event.type not in ("gone", "recovered")]
    assert sorted(opened_ids) == sorted(event.ends for event in events if event.ends)
