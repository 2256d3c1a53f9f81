"""Deciding from the detector threads' utilization whether a worker is short of CPU time."""

import threading
import time

_WINDOW_S = 2
# Overload mode saves about a quarter of the work, so leaving it must not restore the overload.
_ENTRY_UTILIZATION, _EXIT_UTILIZATION = 0.7, 0.4


class LoadMonitor:
    def __init__(self, thread_count: int) -> None:
        self.is_overloaded = False
        self._thread_count, self._lock = thread_count, threading.Lock()
        self._start_time, self._busy_seconds = time.monotonic(), 0.0

    def record_work(self, start_time: float, end_time: float) -> None:
        with self._lock:
            self._busy_seconds += end_time - start_time
            if (elapsed := end_time - self._start_time) >= _WINDOW_S:
                utilization = self._busy_seconds / (elapsed * self._thread_count)
                threshold = _EXIT_UTILIZATION if self.is_overloaded else _ENTRY_UTILIZATION
                self.is_overloaded = utilization > threshold
                self._start_time, self._busy_seconds = end_time, 0.0
