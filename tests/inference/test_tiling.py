import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from passerby.core.boxes import compute_iou
from passerby.inference.tiling import iter_tiles

from helpers import parse_json_output, run_cli, write_file
from watching import make_image


@given(st.integers(1, 4000), st.integers(1, 4000), st.integers(64, 1000), st.data())
def test_any_small_box_is_contained_in_one_of_the_smallest_tiles(width, height, tile_size, data):
    tiles = np.array(list(iter_tiles(width, height, tile_size)))
    assert tiles[-1].tolist() == [0, 0, width, height] and (tiles[:, 2:] <= (width, height)).all()
    corner = np.array([data.draw(st.integers(0, length)) for length in (width, height)])
    end = np.minimum(corner + tile_size // 4, (width, height))
    smallest_tiles = tiles[(tiles[:, 2:] - tiles[:, :2] <= tile_size).all(axis=1)]
    assert ((smallest_tiles[:, :2] <= corner) & (smallest_tiles[:, 2:] >= end)).all(axis=1).any()


def test_tiling_detects_each_small_person_once(export_directory, tmp_path):
    image = np.tile(make_image(False), (8, 8, 1))
    target_boxes = np.array(
        [[x, y, x + 28, y + 50] for x, y in [(5, 9), (115, 300), (600, 70), (990, 710)]]
    )
    for x1, y1, x2, y2 in target_boxes:
        image[y1:y2, x1:x2, 0] = 240

    def count_matches(*flags):
        path = write_file(tmp_path / "far.png", image)
        (frame,) = parse_json_output(
            run_cli("predict", export_directory, path, "--conf", 0.4, *flags, "--json")
        )
        return (
            (compute_iou(target_boxes, np.reshape(frame["boxes"], (-1, 5))[:, :4]) > 0.4)
            .sum(axis=1)
            .tolist()
        )

    assert count_matches() == [0] * 4 and count_matches("--tile", 128) == [1] * 4
