"""Finding the images to label, each with its split and camera."""

import logging
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from passerby.core.errors import UserError
from passerby.core.images import is_image_file
from passerby.core.io.files import find_files, path_exists
from passerby.core.io.media_files import log_skipped_files
from passerby.data.annotations import ImageFile, compute_checksum
from passerby.data.metadata.false_alarms import mark_labelled, read_marked_boxes
from passerby.data.paths import (
    DEFAULT_CAMERA,
    SPLIT_BY_WORD,
    infer_camera_name,
    make_directory_name,
)

log = logging.getLogger(__name__)


@dataclass
class Source:
    file: ImageFile
    checksum: int
    split: str
    camera: str
    false_alarm_boxes: np.ndarray  # marked by an operator, in normalized coordinates

    @property
    def name(self) -> str:
        return f"{self.split}/{self.camera}/{self.file.path.name}"


def find_sources(
    directories: Iterable[Path], output_directory: Path, failures: list[UserError]
) -> list[Source]:
    """Return each distinct image once. Directory names give its camera and, optionally, split."""
    sources: dict[int, Source] = {}
    output_root, duplicate_count = output_directory.resolve(), 0
    for directory in directories:
        if not (path_exists(directory) and directory.is_dir()):
            raise UserError(
                f"{directory} is not a directory of images. For a video, "
                "run `passerby collect` first."
            )
        directory = directory.resolve()
        is_image = {
            path: is_image_file(path)
            for path in find_files(directory)
            # `collect` and false-alarm marks keep their metadata in JSON files.
            if not path.is_relative_to(output_root) and path.suffix != ".json"
        }
        log_skipped_files([path for path in is_image if not is_image[path]], "no image")
        paths = [path for path in is_image if is_image[path]]
        if not paths:
            raise UserError(f"{directory} contains no images outside --out.")
        for path in paths:
            try:
                source = _load_source(path, directory)
            except (UserError, OSError) as error:
                failures.append(UserError(error))
                continue
            mark_labelled(path)
            original = sources.setdefault(source.checksum, source)
            if original is not source:
                duplicate_count += 1
                original.false_alarm_boxes = np.vstack(
                    [original.false_alarm_boxes, source.false_alarm_boxes]
                )
    if duplicate_count:
        log.info(f"Exact duplicates skipped: {duplicate_count:,}.")
    return list(sources.values())


def _load_source(path: Path, directory: Path) -> Source:
    file, relative_directory = ImageFile(path), path.parent.relative_to(directory)
    splits = (SPLIT_BY_WORD.get(part.lower()) for part in relative_directory.parts)
    camera = infer_camera_name(relative_directory)
    parts = (infer_camera_name(directory.name) if camera == DEFAULT_CAMERA else camera).split("/")
    return Source(
        file,
        compute_checksum(file.read_encoded()),
        next(filter(None, splits), "train"),
        "/".join(map(make_directory_name, parts)),
        read_marked_boxes(path),
    )
