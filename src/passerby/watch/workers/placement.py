"""Distributing cameras over worker processes, since one process's GIL serves only a few cores."""

import math
from collections.abc import Sequence

from passerby.watch.config.schema import Camera

_CORES_PER_WORKER = 2
_MIN_CAMERAS_PER_WORKER = 8  # Each process loads its own copy of the model.
_MAX_WORKER_COUNT = 16


def get_max_worker_count(cpu_count: int) -> int:
    return min(math.ceil(cpu_count / _CORES_PER_WORKER), _MAX_WORKER_COUNT)


def get_thread_count(cpu_count: int) -> int:
    """A worker has threads for several times its share, to use cores that others leave idle."""
    return min(cpu_count, 4 * math.ceil(cpu_count / get_max_worker_count(cpu_count)))


def assign_workers(
    cameras: Sequence[Camera], assignments: dict[str, int], cpu_count: int
) -> dict[str, int]:
    """Return each camera's worker index. Those in ``assignments`` keep theirs."""
    worker_count = min(get_max_worker_count(cpu_count), len(cameras) // _MIN_CAMERAS_PER_WORKER)
    loads = [0.0] * max(worker_count, 1, *(index + 1 for index in assignments.values()))
    result = {}
    for camera in sorted(cameras, key=lambda camera: camera.name not in assignments):
        index = result[camera.name] = assignments.get(camera.name, loads.index(min(loads)))
        loads[index] += camera.looks_per_second
    return result
