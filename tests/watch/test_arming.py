"""Arming, disarming and snoozing through the API, and the state that outlasts a restart."""

import time

import pytest
import requests

from passerby.watch.workers.messages import ConnectionStatus

from loopback import wait_until
from watching import make_frame_result


def send_person(watcher, camera, *positions):
    expected_count = watcher.monitors[camera].health.frame_count + len(positions)
    for x in positions:
        result = make_frame_result(time.monotonic(), [x - 15, 10, x + 15, 90, 0.9])
        watcher.send_message(result._replace(camera=camera))
    wait_until(lambda: get_camera(watcher, camera)["looks"] == expected_count)


def get_camera(watcher, name):
    return next(camera for camera in watcher.get_camera_statuses() if camera["name"] == name)


def put_arming(watcher, **query):
    return requests.put(f"{watcher.url}/api/arming", params=query)


def list_events(webhook):
    return [(event["camera"], event["type"]) for event in webhook.events]


def test_a_snoozed_camera_stays_quiet_across_a_restart_but_reports_faults(
    loopback, start_scripted_watcher
):
    webhook = loopback.start_webhook()
    cameras = [{"name": "gate", "offline_s": 1}, "yard"]
    settings = {"webhooks": [{"url": webhook.url}], "offline_s": 999}
    watcher = start_scripted_watcher(["gate", "yard"], **settings)
    state = put_arming(watcher, camera="gate", state="snoozed", minutes=60).json()
    watcher.stop()

    watcher = start_scripted_watcher(["gate", "yard"], **settings)
    for name in ("gate", "yard"):
        send_person(watcher, name, 50, 50, 50)
    assert state["state"] == "snoozed" and get_camera(watcher, "gate")["arming"] == state
    assert not get_camera(watcher, "gate")["armed"]
    watcher.write_site(cameras, **settings)
    watcher.send_message(ConnectionStatus("gate", "refused"))
    wait_until(lambda: len(webhook.events) == 2)
    assert list_events(webhook) == [("yard", "appeared"), ("gate", "offline")]


def test_disarming_the_site_closes_visits_until_it_is_armed_or_a_snooze_ends(
    loopback, start_scripted_watcher
):
    webhook = loopback.start_webhook()
    watcher = start_scripted_watcher(webhooks=[{"url": webhook.url}], offline_s=999)
    for query in ({"state": "armed"}, {"state": "snoozed", "minutes": 0.001}):
        assert put_arming(watcher, state="disarmed").json() == watcher.get_status()["arming"]
        send_person(watcher, "gate", 50, 50)
        assert not get_camera(watcher, "gate")["occupied"]
        put_arming(watcher, **query)
        wait_until(lambda: get_camera(watcher, "gate")["armed"])
        send_person(watcher, "gate", 50, 50)
    wait_until(lambda: len(webhook.events) == 3)
    assert [event["reason"] or event["type"] for event in webhook.events] == [
        "appeared",
        "disarmed",
        "appeared",
    ]


def test_a_mistaken_request_changes_nothing(start_scripted_watcher):
    watcher = start_scripted_watcher()
    for query, status in [
        ({"state": "disarmed", "camera": "gat"}, 404),
        ({"state": "disarmed", "camera": ""}, 404),
        ({"state": "disarmed", "camra": "gate"}, 400),
        ({"state": "snoozed"}, 400),
        ({"state": "snoozed", "minutes": "nan"}, 400),
    ]:
        assert put_arming(watcher, **query).status_code == status
    url = f"{watcher.url}/api/arming?state=disarmed"
    assert requests.put(url, json={"camera": "gate"}).status_code == 400
    assert get_camera(watcher, "gate")["armed"]


@pytest.mark.parametrize("state", ["armed", "disarmed"])
def test_line_counts_go_on_after_a_restart(state, start_scripted_watcher):
    cameras = [{"name": "gate", "lines": {"door": [[0.5, 0], [0.5, 1]]}}]
    for expected_count in (1, 2):
        watcher = start_scripted_watcher(cameras)
        put_arming(watcher, state=state)
        send_person(watcher, "gate", *range(85, 120, 3))
        metrics = requests.get(f"{watcher.url}/metrics").text
        assert f'direction="in",line="door"}} {expected_count}.0' in metrics
        watcher.stop()
