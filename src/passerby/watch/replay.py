"""Running a recording through the event logic, to see which alerts it would have raised."""

from collections.abc import Iterator

from passerby.inference.low_scores import LOW_SCORE_RATIO
from passerby.watch.capture.frame_timer import FrameTimer
from passerby.watch.capture.video_file import VideoFile
from passerby.watch.config.schema import Camera
from passerby.watch.events.camera_monitor import CameraMonitor
from passerby.watch.events.event import Event
from passerby.watch.workers.frame_analyzer import FrameAnalyzer
from passerby.watch.workers.person_detector import PersonDetector


class Replay:
    def __init__(self, video: VideoFile, camera: Camera) -> None:
        camera = camera.model_copy(update={"hours": []})  # A recording has no time of day.
        self.video, self.monitor = video, CameraMonitor(camera, video.start)

    def iter_events(self, detector: PersonDetector) -> Iterator[Event]:
        """Yield events with ``time`` in seconds of the video, assuming no frame is dropped."""
        video, monitor, camera = self.video, self.monitor, self.monitor.camera
        timer, analyzer = FrameTimer(camera.looks_per_second), FrameAnalyzer()
        for packet_buffer, frame in video.iter_frames(timer, detector.max_side):
            (detections,) = detector.detect_people(
                [frame.image], LOW_SCORE_RATIO * camera.confidence
            )
            result = analyzer.analyze_frame(camera, packet_buffer, frame, detections)
            yield from monitor.process_result(
                result, video.position_seconds, video.position_seconds
            )
            timer.is_confirming = monitor.people.is_confirming
