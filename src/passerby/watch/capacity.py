"""Measuring by load tests how many copies of a camera this machine can watch."""

import logging
import time
from collections.abc import Callable
from contextlib import closing
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

import av

from passerby.core.errors import UserError
from passerby.watch.capture.streams import open_camera
from passerby.watch.config.schema import MAX_CAMERAS, Camera
from passerby.watch.events.event import FrameResult
from passerby.watch.workers.messages import ConfigResponse, ModelSpec
from passerby.watch.workers.supervisor import Supervisor

log = logging.getLogger(__name__)

_SAMPLE_S, _WARM_UP_S, _TRIAL_S = 20, 3, 6
_INITIAL_CAMERA_COUNT, _STAGE_COUNT = 16, 8
_PRECISION = 1.1


class LoadTarget(NamedTuple):
    looks_per_second: float
    max_gap_s: float


def record_sample(camera: Camera, path: Path) -> float:
    """Copy whole GOPs from ``camera`` to ``path``, and return the key interval in seconds."""
    keyframe_times: list[float] = []
    try:
        with open_camera(camera) as source, av.open(str(path), "w") as output:
            if not source.streams.video:
                raise UserError("The stream has no video.")
            stream = source.streams.video[0]
            if not stream.codec_context.width:
                next(source.decode(stream), None)
            output_stream = output.add_stream_from_template(stream, opaque=True)
            for packet in source.demux(stream):
                if packet.dts is None or not (keyframe_times or packet.is_keyframe):
                    continue
                if packet.is_keyframe:
                    keyframe_times.append(float(packet.dts * packet.time_base))
                    if keyframe_times[-1] - keyframe_times[0] >= _SAMPLE_S:
                        break
                packet.pts = packet.dts if packet.pts is None else packet.pts
                packet.stream = output_stream
                output.mux(packet)
    except av.FFmpegError as error:
        raise UserError(f"Cannot read the stream: {error.strerror}.") from None
    if len(keyframe_times) < 2:
        raise UserError("The stream ended before its second key frame. Give a longer one.")
    return (keyframe_times[-1] - keyframe_times[0]) / (len(keyframe_times) - 1)


def run_load_test(
    model: ModelSpec, sample_path: Path, key_interval: float, camera_count: int, target: LoadTarget
) -> bool:
    """Return whether a worker meets ``target`` on ``camera_count`` copies of the sample.

    Cameras start in stages over one key interval, since real cameras' key frames are not
    synchronized.
    """
    settings = {"url": str(sample_path), "looks_per_second": target.looks_per_second}
    cameras = [
        Camera.model_validate({"name": str(index), **settings}) for index in range(camera_count)
    ]
    result_times: dict[str, list[float]] = {camera.name: [] for camera in cameras}
    start_time = end_time = float("inf")
    with closing(Supervisor()) as supervisor:
        stages = [
            cameras[: camera_count * index // _STAGE_COUNT] for index in range(1, _STAGE_COUNT + 1)
        ]
        supervisor.request_config(model, stages.pop(0))
        while time.monotonic() < end_time:
            for message in supervisor.poll_messages(0.1):
                if isinstance(message, ConfigResponse):
                    if message.error_message:
                        raise UserError(message.error_message)
                    if stages:
                        time.sleep(key_interval / _STAGE_COUNT)
                        supervisor.request_config(model, stages.pop(0))
                        continue
                    start_time = time.monotonic() + _WARM_UP_S + camera_count / 100
                    end_time = start_time + max(_TRIAL_S, 2 * target.max_gap_s)
                elif isinstance(message, FrameResult) and time.monotonic() >= start_time:
                    result_times[message.camera].append(time.monotonic())
    max_gap = max(
        later - earlier
        for times in result_times.values()
        for earlier, later in pairwise([start_time, *times, end_time])
    )
    # Measure from the first result to the last, but count a stalled camera's remaining time.
    min_duration = end_time - start_time - 2 / target.looks_per_second
    durations = [
        max(times[-1] - times[0], min_duration) for times in result_times.values() if times
    ]
    rate = (sum(map(len, result_times.values())) - len(durations)) / max(sum(durations), 1e-9)
    log.info(f"{camera_count} cameras: {rate:.2f} frames/s each, longest gap {max_gap:.1f} s")
    return max_gap <= target.max_gap_s and rate >= 0.9 * target.looks_per_second


def find_max_passing_count(is_passing: Callable[[int], bool], initial_count: int) -> int:
    """Return a count that passed, within 10% of one that failed, or 0 if none passed."""
    low, high, count = 0, MAX_CAMERAS + 1, initial_count
    while high > max(low + 1, low * _PRECISION):
        low, high = (count, high) if is_passing(count) else (low, count)
        count = min(2 * low, MAX_CAMERAS) if high > MAX_CAMERAS else (low + high) // 2
        if low == MAX_CAMERAS:
            break
    return low


def measure_capacity(model: ModelSpec, camera: Camera, temp_directory: Path) -> dict[str, Any]:
    key_interval = record_sample(camera, sample_path := temp_directory / "sample.nut")
    rate = camera.looks_per_second
    full_rate_count = keyframe_count = find_max_passing_count(
        lambda count: run_load_test(
            model, sample_path, key_interval, count, LoadTarget(rate, 2 / rate)
        ),
        _INITIAL_CAMERA_COUNT,
    )
    if key_interval > 1 / rate:
        keyframe_target = LoadTarget(1 / key_interval, 1.5 * key_interval)
        keyframe_count = find_max_passing_count(
            lambda count: run_load_test(model, sample_path, key_interval, count, keyframe_target),
            min(max(3 * full_rate_count, 1), MAX_CAMERAS),
        )
    return {
        "looks_per_second": rate,
        "key_interval_s": round(key_interval, 2),
        "cameras_at_full_rate": full_rate_count,
        "cameras_at_key_frames": keyframe_count,
    }
