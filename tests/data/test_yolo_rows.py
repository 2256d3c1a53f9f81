import numpy as np
import pytest

from passerby.data.readers.yolo_rows import AmbiguousRowsError, RowParser

from helpers import write_file


def make_row(kind, random):
    """Return the values of a row for a random upright box, and that box's corners."""
    size = random.uniform(0.03, 0.9) * np.array([random.uniform(0.25, 0.6), 1])
    center = random.uniform(size / 2, 1 - size / 2)
    box, corners = [*center, *size], [*(center - size / 2), *(center + size / 2)]
    keypoints = center + random.uniform(-0.45, 0.45, (17, 2)) * size
    keypoints[random.random(17) < 0.2] = 0
    vertex_count = {"triangle": 3, "quadrilateral": 4, "contour": 19}.get(
        kind, random.integers(5, 30)
    )
    angles = random.uniform(0, 7) + np.arange(vertex_count) * 2 * np.pi / vertex_count
    polygon = center + np.column_stack([np.cos(angles), np.sin(angles)]) * size / 2
    suffixes = {
        "track": [random.integers(9)] * random.integers(2),
        "score": [random.random()],
        "score_and_track": [random.random(), random.integers(1, 3)],
        "pose2": keypoints.ravel(),
        "pose3": np.column_stack([keypoints, 2 * keypoints.any(axis=1)]).ravel(),
    }
    if kind in suffixes:
        return [*box, *suffixes[kind]], corners
    scores = [random.random()] * (kind == "scored_polygon")
    return [*polygon.ravel(), *scores], [*polygon.min(axis=0), *polygon.max(axis=0)]


def parse_rows(directory, rows):
    lines = [" ".join(map(str, [0, *values])) for values in rows]
    parser = RowParser([str(write_file(directory / "a.txt", "\n".join(lines)))])
    return [parser.parse_row(line.split())[1] for line in lines]


@pytest.mark.parametrize(
    "kind",
    [
        *("track", "score", "score_and_track", "pose2", "pose3"),
        *("triangle", "quadrilateral", "contour", "polygon", "scored_polygon"),
    ],
)
def test_row_kind_is_inferred_from_the_data_set(tmp_path, kind):
    for seed in range(10):
        random = np.random.default_rng(seed)
        rows, expected = zip(*(make_row(kind, random) for _ in range(20)), strict=True)
        np.testing.assert_allclose(parse_rows(tmp_path, rows), expected, atol=1e-9)


def test_equal_shares_of_keypoints_and_polygons_are_rejected(tmp_path):
    random = np.random.default_rng(0)
    rows = [make_row(kind, random)[0] for kind in ("pose2", "contour") * 10]
    with pytest.raises(AmbiguousRowsError, match="kpt_shape"):
        parse_rows(tmp_path, rows)
