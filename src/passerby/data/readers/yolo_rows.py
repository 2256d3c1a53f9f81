"""Parsing YOLO label rows. The meaning of values after the box is inferred from the data set."""

import math
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from passerby.core.errors import UserError
from passerby.data.annotations import Box, compute_bounds
from passerby.data.readers.rows import read_rows

_MAX_SAMPLED_ROWS = 1000
_FILE_STRIDE = 97  # spreads the sampled rows over the data set


class AmbiguousRowsError(UserError):
    """The rows of a data set could be keypoints or polygons."""


@dataclass(frozen=True)
class _RowFormat:
    has_scores: bool = False  # five values are a box and a score
    has_scores_and_tracks: bool = False  # six values are a box, a score and a track id
    has_keypoints: bool = False  # longer rows are a box and keypoints, not a polygon
    has_polygon_suffix: bool = False  # a polygon is followed by a score or a track id


class RowParser:
    def __init__(self, label_paths: Sequence[str], declares_keypoints: bool = False) -> None:
        self._label_paths, self._declares_keypoints = label_paths, declares_keypoints
        self.extended_row_counts: Counter[str] = Counter()  # by how the rows were read

    def parse_row(self, fields: list[str]) -> tuple[int, Box]:
        """Return the class id and normalized ``xyxy``. Raise ValueError for an invalid row."""
        class_id, *values = map(float, fields)
        if not class_id.is_integer() or class_id < 0:
            raise ValueError(f"the class {fields[0]} is not a non-negative integer")
        description = None
        if len(values) > 4 and (description := self._describe_suffix(values)):
            values = values[:4]
        elif len(values) > 6 and len(values) % 2 and self._row_format.has_polygon_suffix:
            values = values[:-1]
        if len(values) < 4 or len(values) % 2:
            raise ValueError(f"it has {len(fields)} values, not class, x, y, width and height")
        if not math.isfinite(sum(values)) or max(map(abs, values)) > 2:
            raise ValueError("coordinates must be fractions of the image's size, from 0 to 1")
        if len(values) > 4:
            self.extended_row_counts["a polygon, whose bounds are used"] += 1
            return int(class_id), compute_bounds(values[::2], values[1::2])
        if description:
            self.extended_row_counts[f"a box and {description}"] += 1
        x, y, width, height = values
        return int(class_id), (x - width / 2, y - height / 2, x + width / 2, y + height / 2)

    def _describe_suffix(self, values: list[float]) -> str | None:
        """Name the values that follow a box, or return None if the row is not a box."""
        if self._declares_keypoints:
            return "keypoints"
        if len(values) == 5:
            if values[4].is_integer():
                return "a track id"
            return "a score" if self._row_format.has_scores else None
        if len(values) == 6 and self._row_format.has_scores_and_tracks:
            return "a score with a track id"
        return "keypoints" if self._row_format.has_keypoints else None

    @cached_property
    def _row_format(self) -> _RowFormat:
        """Inferred on first use, so a data set of plain boxes is read only once."""
        rows, plain_count = self._sample_extended_rows()
        has_scores = len(rows) > plain_count
        long_rows = [values for values in rows if len(values) > 5 and max(values[:4]) <= 2]
        if not long_rows:
            return _RowFormat(has_scores)
        length, count = Counter(map(len, long_rows)).most_common(1)[0]
        is_uniform = count >= 0.9 * len(long_rows)
        last_values = [values[5] for values in long_rows if len(values) == 6]
        if (
            is_uniform
            and length == 6
            and all(map(float.is_integer, last_values))
            and any(last_values)
        ):
            return _RowFormat(has_scores, has_scores_and_tracks=True)
        # Tracked and untracked rows differ by a value, so keypoint rows can have two lengths.
        has_one_shape = sum(abs(len(values) - length) <= 1 for values in long_rows)
        pose_fraction = sum(map(_is_pose_row, long_rows)) / len(long_rows)
        if has_one_shape >= 0.9 * len(long_rows) and pose_fraction > 0.3:
            if pose_fraction < 0.7:
                raise AmbiguousRowsError(
                    f"Rows of {length + 1} values could be boxes with keypoints, or polygons. For "
                    "keypoints, set kpt_shape in data.yaml. For polygons, export them as COCO."
                )
            return _RowFormat(has_scores, has_keypoints=True)
        odd_count = sum(len(values) % 2 for values in long_rows)
        return _RowFormat(has_scores, has_polygon_suffix=odd_count > 0.1 * len(long_rows) + 1)

    def _sample_extended_rows(self) -> tuple[list[list[float]], int]:
        """Return the values of rows that are longer than a box, and the count of other rows."""
        rows, plain_count = [], 0
        paths = (p for i in range(_FILE_STRIDE) for p in self._label_paths[i::_FILE_STRIDE])
        for path in paths:
            with suppress(UserError):  # Invalid files and rows are reported when they are parsed.
                for _, fields in read_rows(Path(path), 5):
                    plain_count += len(fields) <= 5
                    if len(fields) > 5:
                        with suppress(ValueError):
                            rows.append(list(map(float, fields[1:])))
            if len(rows) >= _MAX_SAMPLED_ROWS:
                break
        return rows, plain_count


def _is_pose_row(values: list[float]) -> bool:
    """Return whether ``values`` are a box and keypoints of 2 or 3 values, not a polygon.

    Keypoints lie inside their box. A polygon's vertices can too, when its first two are read as a
    box, but then they cover little of it, and that box's "size" is a vertex next to the others.
    """
    x, y, width, height, *rest = values
    # A contour's second vertex is close to both its first and its third.
    max_edge = max(math.dist(values[:2], values[2:4]), math.dist(values[2:4], values[4:6]))
    if (
        max_edge < 0.3 * max(max(axis) - min(axis) for axis in (rest[:-1:2], rest[1::2]))
        and max(rest) <= 1
    ):
        return False
    for stride in (3, 2):
        keypoints = [rest[i : i + stride] for i in range(0, len(rest) - stride + 1, stride)]
        if not keypoints or (stride == 3 and len(keypoints) < 2):
            continue
        points = [point[:2] for point in keypoints if any(point[:2]) and all(point[2:])]
        if not points:
            return True
        inside = [
            point
            for point in points
            if abs(point[0] - x) <= 0.65 * width and abs(point[1] - y) <= 0.65 * height
        ]
        if len(inside) < 0.8 * len(points):
            continue
        x1, y1, x2, y2 = compute_bounds(*zip(*inside, strict=True))
        if x2 - x1 > 0.66 * width or y2 - y1 > 0.66 * height:
            return True
        margin = max(max(x2, x) - min(x1, x), max(y2, y) - min(y1, y))
        distance = max(
            min(x1, x) - width, width - max(x2, x), min(y1, y) - height, height - max(y2, y)
        )
        if distance > margin:
            return True
    return False
