"""YOLO labels: one text file per image, with a row of class, center and size for each box."""

import os
from pathlib import Path

from passerby.core.errors import UserError
from passerby.core.io.files import find_files
from passerby.core.io.media_files import find_images
from passerby.data.annotations import Annotations, Box, BoxAnnotation, ImageFile, ImageRecord, Role
from passerby.data.dataset import Problem
from passerby.data.paths import SPLIT_WORDS, infer_camera_name, infer_split_name
from passerby.data.readers import ReadRequest
from passerby.data.readers.rows import read_rows
from passerby.data.readers.yolo_layout import (
    NAME_FILES,
    YoloLayout,
    find_layout,
    replace_images_directory,
)
from passerby.data.readers.yolo_rows import AmbiguousRowsError, RowParser

# The format has no ignore regions, so they are stored as label files in a separate directory.
IGNORE_DIRECTORY = "ignore"

LabelPaths = dict[Path, str | None]  # by image path


def read_annotations(request: ReadRequest) -> Annotations:
    layout = find_layout(request.root)
    names = layout.read_class_names()
    annotations = Annotations("yolo", list(dict.fromkeys(names.values())))
    labels_by_split: dict[str, LabelPaths] = {}
    for split in SPLIT_WORDS:
        try:
            labels_by_split[split] = _find_split_labels(layout, split)
        except UserError as error:
            annotations.split_errors[split] = str(error)
    label_paths = [path for labels in labels_by_split.values() for path in labels.values() if path]
    parser = RowParser(label_paths, bool(layout.config.kpt_shape))
    for split, labels in labels_by_split.items():
        if records := _read_records(layout, labels, names, parser, annotations.problems):
            annotations.splits[split] = records
        elif labels:
            error_message = f"No {split} label file can be read: {annotations.problems[-1]}"
            annotations.split_errors[split] = error_message
    annotations.notes += [
        f"{count:,} rows are read as {description}."
        for description, count in parser.extended_row_counts.items()
    ]
    if not annotations.split_errors:
        _report_unused_subsets(layout, labels_by_split, annotations)
    if not names:
        used_names = {box.name for box in annotations.iter_boxes() if box.role is Role.OBJECT}
        annotations.names = sorted(used_names, key=int) or ["0"]
        names = {int(name): name for name in annotations.names}
    annotations.yolo_names = {str(class_id): name for class_id, name in names.items()}
    return annotations


def _find_split_labels(layout: YoloLayout, split: str) -> LabelPaths:
    split_paths = layout.get_split_paths(split)
    labels = {
        image: _find_label(str(image))
        for split_path in split_paths
        for image in layout.list_images(split_path)
    }
    if labels and not any(labels.values()):
        image = next(iter(labels))
        label_path = replace_images_directory(str(image), "labels") or image
        raise UserError(
            f"No label file matches any {split} image: for {image}, expected "
            f"{os.path.splitext(label_path)[0]}.txt."
        )
    labels |= _find_orphan_labels(split_paths, set(labels.values()))
    if not labels and getattr(layout.config, split):
        raise UserError(
            f"{split_paths[0]} contains no {split} images. Check that path in {layout.config_path}."
        )
    return labels


def _read_records(
    layout: YoloLayout,
    labels: LabelPaths,
    names: dict[int, str],
    parser: RowParser,
    problems: list[Problem],
) -> list[ImageRecord]:
    has_ignore_directory = (layout.directory / IGNORE_DIRECTORY).is_dir()
    root_prefix, records = f"{layout.directory}{os.sep}", []
    for image, label in labels.items():
        try:
            boxes = _read_label_file(label, names, parser, problems) if label else []
            stem = has_ignore_directory and replace_images_directory(
                os.path.splitext(image)[0], IGNORE_DIRECTORY
            )
            if stem and os.path.isfile(f"{stem}.txt"):
                regions = _read_label_file(f"{stem}.txt", {}, RowParser([]), problems)
                boxes += [
                    BoxAnnotation("", annotation.box, annotation.line, Role.DISTRACTOR)
                    for annotation in regions
                ]
        except AmbiguousRowsError as error:
            raise UserError(f"{label}: {error}") from error
        except UserError as error:
            problems.append(Problem(str(label), None, f"image skipped: {error}"))
            continue
        name = str(image).removeprefix(root_prefix).replace(os.sep, "/")
        camera = infer_camera_name(name.rpartition("/")[0])
        record = ImageRecord(name, camera, ImageFile(image), str(label), boxes, normalized=True)
        record.has_label_file = label is not None
        records.append(record)
    return records


def _report_unused_subsets(
    layout: YoloLayout, labels_by_split: dict[str, LabelPaths], annotations: Annotations
) -> None:
    """Report each directory that is laid out like a split, but of which no image is used."""
    used_directories = {
        os.path.dirname(image) for labels in labels_by_split.values() for image in labels
    }
    problems = annotations.problems
    for directory in layout.list_subset_directories():
        prefixes = f"{directory}{os.sep}", f"{directory.resolve()}{os.sep}"
        if any(f"{used}{os.sep}".startswith(prefixes) for used in used_directories):
            continue
        images = find_images(directory)
        if infer_split_name(str(directory.relative_to(layout.directory))):
            annotations.note_unused_files(images, "images are in no declared split")
        elif image_count := len(images):
            message = (
                f"subset skipped: its {image_count:,} images are not in train, val or test. "
                "To use them, list this directory under one of those keys in data.yaml"
            )
            problems.append(Problem(str(directory), None, message))
    reported_paths = {Path(problem.file).name for problem in problems}
    for key, path in layout.list_other_subsets().items():
        if not {key, path.name, f"obj_{key}_data"} & reported_paths:
            message = f"subset {key!r} is not read as a split: only train, val and test are"
            problems.append(Problem(str(path), None, message))


def _find_label(image: str) -> str | None:
    """Return the label path: in the parallel ``labels`` directory, or next to the image."""
    stem = os.path.splitext(image)[0]
    stems = filter(None, (replace_images_directory(stem, "labels"), stem))
    candidates = (base + suffix for base in stems for suffix in (".txt", ".TXT"))
    return next(filter(os.path.isfile, candidates), None)


def _find_orphan_labels(
    split_paths: list[Path], matched_labels: set[str | None]
) -> dict[Path, str]:
    """Return the label files that are not in ``matched_labels``, by their expected image path."""
    orphan_labels = {}
    for split_path in split_paths:
        if label_directory := replace_images_directory(f"{split_path}{os.sep}", "labels"):
            for label in find_files(Path(label_directory), {".txt"}):
                if str(label) not in matched_labels and label.name not in NAME_FILES:
                    image = split_path / label.relative_to(label_directory).with_suffix(".*")
                    orphan_labels[image] = str(label)
    return orphan_labels


def _read_label_file(
    path: str, names: dict[int, str], parser: RowParser, problems: list[Problem]
) -> list[BoxAnnotation]:
    boxes: dict[tuple[int, Box], BoxAnnotation] = {}
    for line_number, fields in read_rows(Path(path), 5):
        try:
            class_id, box = parser.parse_row(fields)
            if names and class_id not in names:
                raise ValueError(f"class {class_id} is not among the declared names")
            if (class_id, box) in boxes:
                raise ValueError(f"it duplicates line {boxes[class_id, box].line}")
            boxes[class_id, box] = BoxAnnotation(
                names.get(class_id, str(class_id)), box, line_number
            )
        except ValueError as error:
            problems.append(Problem(path, line_number, f"row skipped: {error}"))
    return list(boxes.values())
