"""Each worker thread's current task, in shared memory, readable after a crash or a hang."""

import time
import zlib
from collections.abc import Iterable, MutableSequence

_DECODE_TIMEOUT_S = 10
_DETECT_TIMEOUT_S = 120  # the first frame of each shape also compiles the network


def _hash_camera_name(camera_name: str) -> float:
    return float(zlib.crc32(camera_name.encode()) + 1)


class WorkerWatchdog:
    """Stores two values per thread: a hash of the camera being decoded, and a deadline."""

    def __init__(self, shared_state: MutableSequence[float]) -> None:
        self._shared_state, self.thread_count = shared_state, len(shared_state) // 2

    def mark_decoding(self, thread_index: int, camera_name: str) -> None:
        self._shared_state[2 * thread_index : 2 * thread_index + 2] = (
            _hash_camera_name(camera_name),
            time.monotonic() + _DECODE_TIMEOUT_S,
        )

    def mark_detecting(self, thread_index: int) -> None:
        self._shared_state[2 * thread_index : 2 * thread_index + 2] = (
            0,
            time.monotonic() + _DETECT_TIMEOUT_S,
        )

    def mark_idle(self, thread_index: int) -> None:
        self._shared_state[2 * thread_index : 2 * thread_index + 2] = 0, 0

    def is_timed_out(self) -> bool:
        return any(0 < deadline < time.monotonic() for deadline in self._shared_state[1::2])

    def get_active_cameras(self, camera_names: Iterable[str]) -> list[str]:
        return [
            camera_name
            for camera_name in camera_names
            if _hash_camera_name(camera_name) in self._shared_state[::2]
        ]
