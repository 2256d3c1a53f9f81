"""The wall in a browser, with frames and events that the tests script."""

import time
from datetime import datetime
from pathlib import Path

import av
import cv2
import numpy as np
import pytest
from playwright.sync_api import expect, sync_playwright

from passerby.watch.capture.clip_recorder import ClipRecorder, ClipRequest
from passerby.watch.config.loader import SiteFile
from passerby.watch.events.event import Event

from helpers import write_file
from loopback import find_program, wait_until
from watching import make_frame_result, make_image, require_programs, write_person_clip

pytestmark = require_programs("chromium")

JPEG = cv2.imencode(".jpg", make_image())[1].tobytes()
PERSON = 30, 30, 75, 85, 0.9


@pytest.fixture(scope="module")
def browser():
    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=find_program("chromium"))


@pytest.fixture
def page(browser):
    with browser.new_context() as context:
        page, errors = context.new_page(), []
        page.on("pageerror", lambda error: errors.append(error))
        yield page
        assert not errors


def send_frame(watcher, camera, *boxes, age_s=0):
    result = make_frame_result(time.monotonic() - age_s, *boxes)
    watcher.send_message(result._replace(camera=camera, jpeg=JPEG))


def add_alert(watcher, camera, **fields):
    fields = {"boxes": [PERSON], "size": (200, 100), "snapshot": JPEG, "people": 1, **fields}
    watcher.store.add_event(Event("appeared", camera, **fields))


def test_pictures_show_their_age_and_never_another_cameras_name(page, start_scripted_watcher):
    watcher = start_scripted_watcher(["first", "second", "old"], offline_s=100)
    for name, age_s in (("first", 0), ("second", 0), ("old", 110)):
        send_frame(watcher, name, age_s=age_s)
    page.goto(watcher.url)
    expect(page.get_by_title("old").locator(".age")).to_contain_text(" old")
    expect(page.get_by_title("old").locator(".state")).to_have_text("stalled")

    viewer = page.locator("dialog")
    page.get_by_title("first").click()
    wait_until(lambda: viewer.locator("img").evaluate("image => image.naturalWidth"))
    page.keyboard.press("Escape")
    held_routes = []
    page.route("**/picture.svg?camera=second*", lambda route: held_routes.append(route))
    send_frame(watcher, "second")
    wait_until(lambda: page.wait_for_timeout(50) or held_routes)
    page.get_by_title("second").click()
    expect(viewer).to_contain_text("Loading")
    assert not viewer.locator("img").evaluate("image => image.naturalWidth")
    page.keyboard.press("Escape")

    page.get_by_title("old").click()
    watcher.write_site(["first"])
    expect(viewer).to_contain_text("REMOVED")
    watcher.stop()
    expect(viewer).to_contain_text("not answering")
    expect(viewer.locator(".old .age")).to_contain_text(" old")


def test_the_list_holds_still_under_the_pointer_and_the_title_marks_an_alert(
    page, start_scripted_watcher
):
    zones = {"dock <b>": [[0, 0], [1, 0], [1, 1], [0, 1]]}
    watcher = start_scripted_watcher([{"name": "yard", "zones": zones}], confirm_looks=1)
    add_alert(watcher, "gate")
    page.goto(watcher.url)
    page.get_by_role("button", name="Sound").click()
    page.get_by_role("button", name="False alarm?").hover()
    send_frame(watcher, "yard", PERSON)
    expect(page.get_by_role("button", name="1 new")).to_be_visible()
    expect(page).to_have_title("(1) passerby")
    expect(page.locator("#events .location")).to_have_text(["gate"])

    page.get_by_role("button", name="False alarm?").focus()
    page.mouse.move(0, 0)
    expect(page.locator("#events .location")).to_have_text(["yard · dock <b>", "gate"])
    expect(page.locator("#events .false-alarm").last).to_be_focused()
    page.mouse.click(0, 0)
    expect(page).to_have_title("passerby")
    assert (
        ">dock &lt;b&gt;<" in page.request.get(f"{watcher.url}/api/picture.svg?camera=yard").text()
    )


def test_filters_paging_and_search(page, start_scripted_watcher):
    watcher = start_scripted_watcher(["Entrée nord", "yard"], offline_s=100)
    add_alert(watcher, "removed", time=datetime(2026, 3, 4, 23, 59, 30).timestamp())
    for _ in range(70):
        watcher.store.add_event(Event("gone", "yard", reason="left"))
    urls, items = [], page.locator("#events li")
    page.on("request", lambda request: urls.append(request.url))
    page.goto(watcher.url)
    page.get_by_role("button", name="Older events").click()
    expect(items).to_have_count(71)
    with page.expect_request("**/api/events?limit=50"):
        pass
    assert sum("before=" in url for url in urls) == 1

    page.locator("[name=type]").select_option("appeared")
    expect(items).to_have_count(1)
    page.locator("[name=type]").select_option("")
    page.locator("[name=until]").fill("2026-03-04")
    expect(items).to_have_count(1)
    page.locator("[name=until]").fill("202603-03-04")
    expect(page.locator("#no-events")).to_contain_text("Give a year")
    page.locator("[name=until]").fill("")
    page.locator("[name=camera]").select_option("removed")
    page.get_by_role("searchbox").fill("entree ")
    page.reload()
    expect(page.locator("#events .location")).to_have_text(["removed"])
    expect(page.locator(".tile:visible .name")).to_have_text(["Entrée nord"])


def test_a_login_in_the_url_works_and_a_changed_token_is_named(page, start_scripted_watcher):
    watcher = start_scripted_watcher(token="twelve-letters")
    page.goto(watcher.url.replace("//", "//me:twelve-letters@"))
    expect(page.locator(".tile .name")).to_have_text(["gate"])
    # A desktop browser asks for the login first. This is the answer once that is dismissed.
    page.route("**/api/**", lambda route: route.fulfill(status=401))
    expect(page.get_by_role("alert")).to_contain_text("token has changed")


def test_on_a_phone_events_and_warnings_stay_in_view(page, start_scripted_watcher):
    names = [f"Warehouse north, loading dock, upper level, camera {index}" for index in range(200)]
    watcher = start_scripted_watcher(names, offline_s=100)
    add_alert(watcher, names[0])
    watcher.store.damage_message = "A warning."
    page.set_viewport_size({"width": 375, "height": 667})
    page.goto(watcher.url)
    page.locator(".tile").last.click()
    expect(page.locator("dialog b")).to_have_text(names[-1])
    page.keyboard.press("Escape")
    expect(page.get_by_role("alert")).to_be_in_viewport(ratio=1)
    expect(page.locator("#events li").first).to_be_in_viewport()
    assert page.evaluate("document.documentElement.scrollWidth") == 375


def test_the_site_and_a_camera_are_disarmed_and_snoozed_visibly(page, start_scripted_watcher):
    watcher = start_scripted_watcher(["gate", "yard"])
    page.goto(watcher.url)
    page.get_by_title("gate").click()
    page.locator("dialog").get_by_label("Snooze").select_option("1 h")
    expect(page.locator("dialog .arming")).to_contain_text("snoozed until")
    page.keyboard.press("Escape")
    expect(page.get_by_title("gate")).to_contain_text("snoozed until")
    expect(page.get_by_role("button", name="1 silenced")).to_be_visible()
    page.locator("header").get_by_role("button", name="Disarm").click()
    expect(page.get_by_title("yard")).to_contain_text("disarmed")
    page.locator("header").get_by_role("button", name="Arm", exact=True).click()
    wait_until(lambda: [c["armed"] for c in watcher.get_camera_statuses()] == [False, True])


def test_drawn_shapes_give_yaml_that_the_site_file_accepts(page, start_scripted_watcher):
    name, mask = 'no: "#" <b>', [[0, 0], [0.1, 0], [0, 0.1]]
    watcher = start_scripted_watcher([{"name": "gate", "masks": [mask]}])
    send_frame(watcher, "gate")
    page.goto(watcher.url)
    page.get_by_title("gate").click()
    page.get_by_role("button", name="Draw").click()
    expect(canvas := page.locator("dialog svg")).to_be_visible()

    def click_points(*points):
        box = canvas.bounding_box()
        width = min(box["width"], 2 * box["height"])  # of the 2:1 picture within the frame
        for x, y in points:
            center = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
            page.mouse.click(center[0] + (x - 0.5) * width, center[1] + (y - 0.5) * width / 2)

    zone, line = [(0.2, 0.2), (0.8, 0.2), (0.8, 0.9)], [(0.5, 0.1), (0.5, 0.99)]
    page.get_by_label("Name", exact=True).fill(name)
    click_points(*zone)
    page.get_by_role("button", name="Finish").click()
    page.get_by_label("Shape").select_option("Line")
    click_points(*line)
    text = "cameras:\n  - name: gate\n    url: a.mp4\n" + page.locator("textarea").input_value()
    (camera,) = SiteFile(write_file(Path("drawn.yaml"), text)).read().cameras
    assert np.allclose(camera.zones[name], zone, atol=0.005) and np.array_equal(
        camera.masks, [mask]
    )
    assert np.allclose(camera.lines["line 1"], [(0.5, 0.1), (0.5, 1)], atol=0.005)


@pytest.mark.parametrize("codec", ["h264", "mjpeg"])
def test_a_clip_plays_or_is_offered_as_a_file(codec, page, start_scripted_watcher, tmp_path):
    watcher = start_scripted_watcher()
    add_alert(watcher, "gate", clip=(clip_id := "a" * 32))
    page.goto(watcher.url)
    page.locator(".event").click()
    expect(page.locator("#clip")).to_contain_text("No clip yet")
    with av.open(str(write_person_clip(tmp_path / "a.mkv", 1, codec=codec))) as container:
        recorder = ClipRecorder(container.streams.video[0], watcher.store.clips.save_file)
        recorder.requests.append(ClipRequest("gate", clip_id, 0, 9))
        for index, packet in enumerate(p for p in container.demux() if p.size):
            recorder.add_packet((packet, index / 25, index / 25), 5, 10**7)
        recorder.close()
    page.get_by_role("button", name="Play clip").click()
    if codec == "h264":
        wait_until(lambda: page.locator("video").evaluate("video => video.currentTime > 0.2"))
    else:
        expect(page.locator("#clip")).to_contain_text("cannot play")
    with page.expect_download() as download:
        page.get_by_role("link", name="Download clip").click()
    assert download.value.path().read_bytes() == watcher.store.clips.get_path(clip_id).read_bytes()
