"""Reading detections in other tools' formats, and writing them as COCO results."""

import json
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from passerby.core.detections import Detections
from passerby.core.errors import UserError
from passerby.core.io.files import find_files, path_exists, write_text
from passerby.data.dataset import Dataset, Sample
from passerby.evaluation.detection_files.caltech_text import (
    has_video_files,
    read_caltech_detections,
)
from passerby.evaluation.detection_files.class_ids import map_ids_to_labels, select_labels
from passerby.evaluation.detection_files.json_files import read_json_detections
from passerby.evaluation.detection_files.yolo_text import read_yolo_detections


def read_detections(
    path: Path, dataset: Dataset, samples: Sequence[Sample], category: str | None = None
) -> list[Detections]:
    """Return the detections for each sample. ``category`` selects the class id to score.

    Whatever is not scored is appended to the problems or the notes of ``dataset``.
    """
    if not path_exists(path):
        raise UserError(f"The detections {path} do not exist. Check the path.")
    if path.is_file() and path.suffix.lower() != ".txt":
        table = read_json_detections(path, dataset, samples)
    else:
        files = find_files(path, {".txt", ".names"}) if path.is_dir() else [path]
        is_caltech = has_video_files(files, samples)
        read_table = read_caltech_detections if is_caltech else read_yolo_detections
        table = read_table(path, files, dataset, samples)
    labels_by_id = select_labels(table, path, dataset, samples, category)
    class_labels = np.array([labels_by_id.get(key, -1) for key in table.class_ids], np.int64)
    labels = class_labels[table.class_indices]
    scored_rows = (rows[labels[rows] >= 0] for rows in table.group_rows(len(samples)))
    return [Detections(table.boxes[rows], table.scores[rows], labels[rows]) for rows in scored_rows]


def write_detections(
    path: Path, detections: Sequence[Detections], samples: Sequence[Sample], dataset: Dataset
) -> None:
    """Write COCO results, with the samples' ids if they have any, else their file names."""
    labels_by_id = map_ids_to_labels(dataset.category_names, dataset)
    categories = {label: str(key) for key, label in reversed(labels_by_id.items())}
    rows = []
    for frame_detections, sample in zip(detections, samples, strict=True):
        image_id = sample.name if sample.id is None else _parse_id(sample.id)
        columns = (column.tolist() for column in vars(frame_detections).values())
        for (x1, y1, x2, y2), score, label in zip(*columns, strict=True):
            bbox = [round(value, 4) for value in (x1, y1, x2 - x1, y2 - y1)]
            category = _parse_id(categories.get(label, str(label + 1)))
            rows.append(
                {"image_id": image_id, "category_id": category, "bbox": bbox, "score": score}
            )
    write_text(path, json.dumps(rows))


def _parse_id(text: str) -> int | str:
    return int(text) if text.isdecimal() and str(int(text)) == text else text
