"""Certificates are verified, refused logins are retried rarely, and passwords are never shown."""

import queue
import ssl
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from itertools import accumulate

import pytest

from passerby.watch.backoff import LoginBackoff
from passerby.watch.capture.camera_reader import CameraReader, get_connection_settings
from passerby.watch.capture.streams import CameraError, open_camera
from passerby.watch.workers.scheduler import Scheduler

from helpers import get_error_message, run_cli, write_file
from loopback import find_free_port, wait_until
from videos import write_numbered_video
from watching import make_camera, require_programs, requires_rtsp_tools, write_certificate

requires_openssl = require_programs("openssl")
PLAYLIST = "#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\na.ts\n#EXT-X-ENDLIST\n"


def start_file_server(loopback, certificate=None, **handler_methods):
    methods = {"log_message": lambda *_: None, **handler_methods}
    handler = type("Handler", (SimpleHTTPRequestHandler,), methods)
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(handler, directory=loopback.directory))
    server.handle_error = lambda *_: None
    if certificate:
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain(*certificate)
        server.socket = context.wrap_socket(server.socket, server_side=True)
    threading.Thread(target=loopback.enter_context(server).serve_forever, args=(0.02,)).start()
    loopback.callback(server.shutdown)
    return f"{'https' if certificate else 'http'}://127.0.0.1:{server.server_port}"


def read_frame_width(**settings):
    with open_camera(make_camera(**settings)) as container:
        return next(container.decode(video=0)).width


def assert_certificate_is_verified(url, ca_file, monkeypatch):
    with pytest.raises(CameraError, match=r"not signed by a trusted authority.*ca_file"):
        read_frame_width(url=url)
    assert read_frame_width(url=url, ca_file=ca_file) == 128
    assert read_frame_width(url=url, verify_tls=False) == 128
    monkeypatch.setenv("SSL_CERT_FILE", ca_file)  # the system's authorities
    assert read_frame_width(url=url) == 128


@requires_openssl
@pytest.mark.parametrize("name", ["a.ts", "a.m3u8"])
def test_https_certificates_are_verified(name, loopback, tmp_path, monkeypatch):
    write_numbered_video(tmp_path / "a.ts", range(10))
    write_file(tmp_path / "a.m3u8", PLAYLIST)
    certificate = write_certificate(tmp_path, "DNS:camera.invalid")
    with pytest.raises(CameraError, match="another host name"):
        read_frame_width(
            url=f"{start_file_server(loopback, certificate)}/{name}", ca_file=certificate[0]
        )
    certificate = write_certificate(tmp_path)
    url = f"{start_file_server(loopback, certificate)}/{name}"
    assert_certificate_is_verified(url, certificate[0], monkeypatch)


@requires_openssl
@requires_rtsp_tools
def test_rtsps_certificates_are_verified(loopback, tmp_path, monkeypatch):
    (ca_file, key_file), port = write_certificate(tmp_path), find_free_port()
    loopback.start_rtsp_server(
        rtspEncryption="optional",
        rtspsAddress=f"127.0.0.1:{port}",
        rtspServerCert=ca_file,
        rtspServerKey=key_file,
    )
    loopback.publish_stream("a", write_numbered_video(tmp_path / "a.mp4", parameters="keyint=2"))
    loopback.wait_for_stream("a")
    assert_certificate_is_verified(f"rtsps://127.0.0.1:{port}/a", ca_file, monkeypatch)


@pytest.mark.parametrize(
    ("settings", "expected_message"),
    [
        ("ca_file: absent.pem", "ca_file: the file cannot be read"),
        ("ca_file: site.yaml", "PEM format"),
        ("aspect_ratio: wide", "such as 16:9"),
    ],
)
def test_invalid_camera_settings_are_refused(settings, expected_message, tmp_path):
    site = f"model: m\ncameras:\n- {{name: a, url: 'rtsps://127.0.0.1/a', {settings}}}"
    write_file(tmp_path / "site.yaml", site)
    assert expected_message in get_error_message(run_cli("watch", "site.yaml", "--check"))


def start_refusing_server(loopback, logins):
    def refuse_login(request):
        logins.extend(request.headers.get_all("Authorization", []))
        request.send_response(401)
        request.send_header("WWW-Authenticate", 'Basic realm="camera"')
        request.end_headers()

    return start_file_server(loopback, do_GET=refuse_login)


def test_a_recorders_streams_share_their_login_attempts(loopback):
    logins, messages = [], {}
    url = start_refusing_server(loopback, logins)
    for name in "abcdefgh":
        camera = make_camera(name=name, url=f"{url}/{name}", username="admin", password="wrong")
        reader = CameraReader(camera, Scheduler(), messages.setdefault)
        reader.thread.start()
        loopback.callback(reader.stop)
    wait_until(lambda: len(messages) == 8)
    assert len(logins) == 1 and all("password" in message for message in messages.values())


def test_a_refused_login_is_tried_twice_and_then_minutes_apart(loopback):
    logins, messages, delays = [], queue.SimpleQueue(), []

    url = start_refusing_server(loopback, logins)
    camera = make_camera(url=url, username="admin", password="Zq-wrong")
    reader = CameraReader(camera, Scheduler(), lambda _, message: messages.put(message))
    reader.stopped.wait = lambda delay: delays.append(delay) or (delay > 60 and reader.stop())
    reader.thread.start()
    reader.thread.join(30)
    assert len(logins) == 2 and delays == [5, 300]
    assert "status 401" in messages.get() and "5 min" in messages.get()
    edited = make_camera(url=url, username="admin", password="Zq-right")
    assert get_connection_settings(edited) != get_connection_settings(camera)

    backoff = LoginBackoff()
    retry_times = accumulate(backoff.get_next_delay() for _ in range(20))
    assert 1 + sum(time <= 1800 for time in retry_times) < 5


@pytest.mark.parametrize(
    "url",
    [
        "rtsp://admin:Zq1@127.0.0.1:1/a",
        "RTSP://admin:Zq @/#Zq@127.0.0.1:1/a",
        "rtsp//admin:Zq1@127.0.0.1:1/a",
        "admin:Zq1@127.0.0.1:1/a",
        "rtsp://127.0.0.1:1/user=admin&password=Zq1&channel=1",
    ],
)
def test_a_url_in_the_wrong_position_does_not_show_its_password(url, export_directory, tmp_path):
    commands = [
        ("predict", export_directory, url),
        ("predict", url, export_directory),
        ("collect", url, "--out", "frames"),
        ("replay", export_directory, url),
        ("watch", url),
        ("watch", "site.yaml", url),
        (url,),
    ]
    sites = [
        f'- "{url}": x',
        f'- {{name: a, "url:{url}": x}}',
        f'- {{"{url}": x, "{url}": y}}',
        f'- {{name: "{url}"}}',
        '- {name: a, url: a.mp4, "password Zq1": x}',
    ]
    for index, text in enumerate(sites):
        site = write_file(tmp_path / f"{index}.yaml", f"model: m\ncameras:\n{text}")
        commands.append(("watch", site, "--check"))
    for command in commands:
        assert "Zq" not in get_error_message(run_cli(*command))
