"""The shared part of the formats with one label file per image, which is named after the image."""

import os
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from passerby.core.errors import UserError
from passerby.core.io.media_files import find_images
from passerby.data.annotations import Annotations, BoxAnnotation, ImageFile, ImageRecord
from passerby.data.dataset import Problem
from passerby.data.paths import infer_camera_name, infer_split_name
from passerby.data.readers import ReadRequest
from passerby.data.readers.rows import read_rows

# Takes a row's fields and line number. Returns None for a row without a box, or raises ValueError.
RowParser = Callable[[list[str], int], BoxAnnotation | None]


class ImageMatcher:
    """Matches label files to the images with the same stem."""

    def __init__(self, request: ReadRequest) -> None:
        self.directory = request.directory
        self._images_by_stem: dict[str, list[Path]] = defaultdict(list)
        self._matched_images: set[Path] = set()
        for path in find_images(self.directory) if request.find_images else []:
            self._images_by_stem[path.stem].append(path)

    def find_image(self, label_path: Path, stem: str) -> Path | None:
        """Return the image that is nearest to ``label_path`` in the tree, if only one is."""
        split = self.infer_split(label_path)

        def rank_image(image: Path) -> tuple[int, int]:
            depth = len(Path(os.path.commonpath([image, label_path])).parts)
            return depth, len({*image.parent.parts} & {*label_path.parent.parts}) - len(image.parts)

        candidates = [
            image
            for image in self._images_by_stem.get(stem, [])
            if split is None or self.infer_split(image) in (split, None)
        ]
        if len(candidates) > 1:
            # KITTI's right camera has the same file names, and is not the labelled one.
            ranks = {
                path: (*rank_image(path), path.parent.name != "image_3") for path in candidates
            }
            candidates = [path for path in candidates if ranks[path] == max(ranks.values())]
        return candidates[0] if len(candidates) == 1 else None

    def infer_split(self, path: Path) -> str | None:
        directory = os.path.dirname(path)
        return infer_split_name(directory.removeprefix(str(self.directory)))

    def make_record(self, image: Path, label_path: Path, boxes: list[BoxAnnotation]) -> ImageRecord:
        self._matched_images.add(image)
        name = str(image).removeprefix(f"{self.directory}{os.sep}").replace(os.sep, "/")
        camera = infer_camera_name(name.rpartition("/")[0])
        return ImageRecord(name, camera, ImageFile(image), str(label_path), boxes)

    def iter_unmatched_images(self) -> Iterator[Path]:
        for images in self._images_by_stem.values():
            yield from (image for image in images if image not in self._matched_images)


def read_text_labels(
    request: ReadRequest,
    annotations: Annotations,
    split_by_label: Iterable[tuple[Path, str | None]],
    parse_row: RowParser,
    column_count: int,
) -> Annotations:
    """Add a record to ``annotations`` per text file. A split of None is inferred from its path."""
    matcher = ImageMatcher(request)
    for path, split in split_by_label:
        boxes = []
        try:
            for line_number, fields in read_rows(path, column_count):
                try:
                    boxes.append(parse_row(fields, line_number))
                except ValueError as error:
                    problem = Problem(str(path), line_number, f"row skipped: {error}")
                    annotations.problems.append(problem)
        except UserError as error:
            annotations.problems.append(Problem(str(path), None, f"image skipped: {error}"))
            continue
        stem = path.stem.removesuffix(".jpg")
        image = matcher.find_image(path, stem) or path.with_name(f"{stem}.jpg")
        record = matcher.make_record(image, path, [box for box in boxes if box])
        annotations.add_record(split or matcher.infer_split(path), record)
    annotations.note_unused_files(
        list(matcher.iter_unmatched_images()), "images have no usable label file"
    )
    return annotations
