"""Starting, editing a running site, and the HTTP interface."""

import shutil
import socket
import sys

import pytest
import requests
from prometheus_client.parser import text_string_to_metric_families

from helpers import get_error_message, run_cli
from loopback import WatcherProcess, wait_until
from watching import are_cameras_live, get_event_types, make_patched_env, write_person_clip

SPECIAL_NAME = 'a "b"/\\ <img src=x onerror=alert(1)> & 门 #?'


@pytest.fixture
def make_camera_entry(tmp_path):
    video = str(write_person_clip(tmp_path / "a.mp4"))
    return lambda name, **overrides: {"name": name, "url": video, **overrides}


def test_valid_edits_apply_live_and_invalid_ones_change_nothing(
    loopback, export_directory, make_camera_entry, tmp_path
):
    watcher = loopback.start_watcher(
        site := loopback.write_site(
            export_directory, [make_camera_entry("kept"), make_camera_entry("dropped")]
        )
    )
    wait_until(lambda: len(watcher.get_events()) == 2)
    corrupt_export = shutil.copytree(export_directory, tmp_path / "broken")
    (corrupt_export / "network.xml").write_text("<net>")
    for edit, expected_message in [
        (lambda: site.write_text("cameras: ["), "not valid YAML"),
        (
            lambda: loopback.write_site(corrupt_export, [make_camera_entry("new")]),
            "missing or damaged",
        ),
        (
            lambda: loopback.write_site(
                export_directory, [make_camera_entry("new")], listen="127.0.0.1:1"
            ),
            "restart",
        ),
    ]:
        edit()
        wait_until(
            lambda expected=expected_message: (
                expected in "".join(watcher.get_json("/api/status")["problems"])
            )
        )
        assert list(watcher.get_cameras()) == ["kept", "dropped"] and are_cameras_live(watcher)

    other_export = shutil.copytree(export_directory, tmp_path / "other")
    loopback.write_site(
        other_export, [make_camera_entry("kept", looks_per_second=5), make_camera_entry("new")]
    )
    wait_until(lambda: get_event_types(watcher, "new") == ["appeared"])
    assert get_event_types(watcher, "kept") == ["appeared"] and get_event_types(
        watcher, "dropped"
    ) == ["appeared", "gone"]
    status = watcher.get_json("/api/status")
    assert list(watcher.get_cameras()) == ["kept", "new"]
    assert not status["problems"] and not status["worker_restarts"]


def test_shards_share_a_site_file_and_a_receiver(loopback, export_directory, make_camera_entry):
    webhook = loopback.start_webhook()
    site = loopback.write_site(
        export_directory,
        [make_camera_entry(name, shard=index % 2 + 1) for index, name in enumerate("abc")],
        webhooks=[{"url": webhook.url}],
    )
    shards = [loopback.start_watcher(site, "--shard", shard) for shard in ("1/2", "2/2")]
    assert [list(shard.get_cameras()) for shard in shards] == [["a", "c"], ["b"]]
    wait_until(lambda: sorted(event["camera"] for event in webhook.events) == ["a", "b", "c"])


def test_the_api_serves_a_run_directory_and_special_camera_names(
    loopback, trained_run, make_camera_entry
):
    watcher = loopback.start_watcher(
        loopback.write_site(trained_run / "run", [make_camera_entry(SPECIAL_NAME)])
    )
    (event,) = wait_until(
        lambda: watcher.get_events(camera=SPECIAL_NAME, since="2020-01-01T00:00:00Z")
    )
    assert not watcher.get_events(until=1e9) and not watcher.get_events(type="gone")

    def get_response(path, **query):
        return requests.get(watcher.url + path, query)

    for response in (
        get_response(event["snapshot"]),
        get_response("/api/picture.jpg", camera=SPECIAL_NAME),
    ):
        assert response.content[:2] == b"\xff\xd8"
    assert get_response("/api/picture.svg", camera=SPECIAL_NAME).text.count("<rect") == 1
    families = {
        family.name: family
        for family in text_string_to_metric_families(get_response("/metrics").text)
    }
    assert families["passerby_camera_people"].samples[0][1:3] == ({"camera": SPECIAL_NAME}, 1)
    assert get_response("/health").status_code == 200
    assert "limit" in get_response("/api/events", limit="all").text
    assert get_response("/api/events", camra="a").status_code == 400
    assert get_response("/api/events/..%2F..%2Fsite/snapshot.jpg").status_code == 404
    assert requests.get(watcher.url, headers={"Host": "rebound.example"}).status_code == 403


def test_a_token_is_required_on_every_route(loopback, export_directory, make_camera_entry):
    site = loopback.write_site(export_directory, [make_camera_entry("a")], token="${TOKEN}")
    watcher = loopback.start_watcher(site, env={"TOKEN": (token := "a long tökén")})
    for path in ("/", "/wall.js", "/api/cameras", "/api/events", "/health", "/metrics"):
        credentials = None, ("me", "wrong"), (b"me", token.encode())
        assert [
            requests.get(watcher.url + path, auth=login).status_code for login in credentials
        ] == [401, 401, 200]
    bearer = {"Authorization": f"Bearer {token}".encode()}
    assert requests.get(f"{watcher.url}/health", headers=bearer).ok


def test_detection_continues_when_the_disk_is_full(
    loopback, export_directory, make_camera_entry, tmp_path
):
    full_disk_patch = (
        "import shutil, types; shutil.disk_usage = lambda _: types.SimpleNamespace(free=0)"
    )
    webhook = loopback.start_webhook()
    site = loopback.write_site(
        export_directory, [make_camera_entry("a")], webhooks=[{"url": webhook.url}]
    )
    watcher = loopback.start_watcher(site, env=make_patched_env(tmp_path, full_disk_patch))
    assert wait_until(lambda: webhook.events)[0]["snapshot"] is None
    assert "disk is full" in watcher.get_json("/api/status")["problems"][0]


def test_startup_failures_give_specific_errors(loopback, export_directory, make_camera_entry):
    assert "does not exist" in get_error_message(
        run_cli("watch", loopback.write_site("absent", [make_camera_entry("a")]))
    )
    site = loopback.write_site(export_directory, [make_camera_entry("a")], device="cuda")
    assert "pass its run" in get_error_message(run_cli("watch", site))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listen = f"127.0.0.1:{listener.getsockname()[1]}"
        assert "already in use" in get_error_message(run_cli("watch", site, "--listen", listen))


def test_the_demo_serves_generated_cameras(loopback, export_directory, tmp_path):
    command = [
        sys.executable,
        "-m",
        "passerby",
        "demo",
        "--model",
        export_directory,
        "--cameras",
        2,
    ]
    demo = WatcherProcess([*command, "--listen", "127.0.0.1:0"], tmp_path / "demo.log")
    loopback.callback(demo.kill)
    wait_until(lambda: are_cameras_live(demo, ["Street 1", "Street 2"]))
