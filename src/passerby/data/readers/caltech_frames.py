"""Caltech's extracted frames and per-frame label files, named like ``set06_V000_I00029.jpg``."""

import re
from collections import defaultdict
from collections.abc import Iterable
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from passerby.data.annotations import Annotations
from passerby.data.readers.bbgt import is_bbgt_directory

_FRAME_NAME = re.compile(r"(set\d\d)[/\\_](V\d{3})[/\\_]I(\d{5})[^/\\]*$")


class FrameKey(NamedTuple):
    video: str  # such as set06/V000
    frame_index: int  # 0-based


def parse_frame_key(path: Path | str) -> FrameKey | None:
    match = _FRAME_NAME.search(str(path))
    return FrameKey(f"{match[1]}/{match[2]}", int(match[3])) if match else None


def find_frame_labels(paths: Iterable[Path]) -> tuple[list[Path], list[Path]]:
    """Return the per-frame text files among ``paths``: the bbGt files, and the others."""
    paths_by_directory = defaultdict(list)
    for path in paths:
        if parse_frame_key(path) and path.suffix.lower() == ".txt":
            paths_by_directory[path.parent].append(path)
    bbgt_paths: list[Path] = []
    other_paths: list[Path] = []
    for label_paths in paths_by_directory.values():
        (bbgt_paths if is_bbgt_directory(label_paths) else other_paths).extend(label_paths)
    return bbgt_paths, other_paths


def mark_converted_frames(annotations: Annotations) -> None:
    """If every image is a Caltech frame, set each record's camera and annotation version."""
    records = list(chain.from_iterable(annotations.splits.values()))
    if not all(parse_frame_key(record.name) for record in records):
        return
    for record in records:
        if key := parse_frame_key(record.name):
            record.camera = key.video
            record.annotation_version = record.annotation_version or "converted"
