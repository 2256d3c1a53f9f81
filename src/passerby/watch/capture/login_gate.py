"""Sharing the login attempts of a recorder's streams, since its lockout counts them together."""

import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from urllib.parse import urlsplit
from weakref import WeakValueDictionary

import av

from passerby.watch.backoff import LoginBackoff
from passerby.watch.capture.streams import CameraError, LoginError, open_camera
from passerby.watch.config.schema import Camera

_MAX_WAIT_S = 2  # A refusal comes sooner, and a silent stream must not block the others.


class LoginGate:
    """Until one stream is open, the streams log in one at a time and share a backoff."""

    def __init__(self) -> None:
        self._lock, self._backoff = threading.Lock(), LoginBackoff()
        self._open_containers: set[av.container.InputContainer] = set()
        self._retry_time, self._refused_name = 0.0, ""

    @contextmanager
    def open_stream(self, camera: Camera) -> Iterator[av.container.InputContainer]:
        with self._log_in(camera) as container:
            try:
                yield container
            finally:
                self._open_containers.discard(container)

    def _log_in(self, camera: Camera) -> av.container.InputContainer:
        with ExitStack() as stack:
            if not self._open_containers and self._lock.acquire(timeout=_MAX_WAIT_S):
                stack.callback(self._lock.release)
            if self._open_containers:
                stack.close()
            elif time.monotonic() < self._retry_time and camera.name != self._refused_name:
                raise CameraError(
                    f"the same login was refused for {self._refused_name}, so it is not tried yet. "
                    "Check its username and password"
                )
            try:
                container = open_camera(camera)
            except LoginError as error:
                # Status 403, or a refusal while other streams are open, concerns only this one.
                if error.status == 401 and not self._open_containers:
                    error.min_delay_s = self._backoff.get_next_delay()
                    self._retry_time = time.monotonic() + error.min_delay_s
                    self._refused_name = camera.name
                raise
            self._backoff.reset()
            self._retry_time = 0
            self._open_containers.add(container)
            return container


_gates: WeakValueDictionary[str, LoginGate] = WeakValueDictionary()


def get_login_gate(camera: Camera) -> LoginGate:
    """Return the gate of the camera's address and login, which lasts while it is referenced."""
    address = urlsplit(camera.source.get_secret_value()).netloc
    return _gates.setdefault(address, LoginGate()) if "@" in address else LoginGate()
