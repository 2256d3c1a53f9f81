import numpy as np
import pytest

from formats import BLANK, make_coco_document, write_json
from helpers import get_error_message, parse_json_output, run_cli, write_file

# One box per image, none of which overlap, for each of the images 1.jpg to 6.jpg.
BOXES_XYWH = {number: [30 * number - 20, 70, 20, 28] for number in range(1, 7)}
CATEGORIES = [{"id": 1, "name": "person"}, {"id": 2, "name": "car"}]


def run_score(ground_truth, detections, *flags):
    return run_cli("score", "--truth", ground_truth, "--detections", detections, *flags, "--json")


def make_results(**fields):
    return [
        {"image_id": number, "category_id": 1, "bbox": box, "score": 0.9} | fields
        for number, box in BOXES_XYWH.items()
    ]


def format_normalized_box(box_xywh):
    x, y, width, height = np.divide(box_xywh, [200, 100] * 2)
    return f"{x + width / 2} {y + height / 2} {width} {height}"


@pytest.fixture
def coco_path(tmp_path):
    names = [f"{number}.jpg" for number in BOXES_XYWH]
    return write_json(
        tmp_path / "truth.json", make_coco_document(names, make_results(), CATEGORIES)
    )


@pytest.fixture
def yolo_directory(tmp_path):
    for number, box in BOXES_XYWH.items():
        write_file(tmp_path / f"yolo/images/val/{number}.jpg", BLANK)
        write_file(tmp_path / f"yolo/labels/val/{number}.txt", f"0 {format_normalized_box(box)}")
    return write_file(tmp_path / "yolo/data.yaml", "val: images/val\nnames: [person, car]").parent


def write_yolo_detections(directory, row_template):
    for number, box in BOXES_XYWH.items():
        write_file(directory / f"{number}.txt", row_template.format(format_normalized_box(box)))
    return directory


@pytest.mark.parametrize("row_template", ["0 {} 0.9", "\ufeff0 {} 0.9 7\r\n", "0 0.99 {}"])
def test_yolo_text_detections(tmp_path, yolo_directory, coco_path, row_template):
    detections = write_yolo_detections(tmp_path / "predicted", row_template)
    write_file(detections / "other.txt", "")
    for ground_truth in (yolo_directory, coco_path):
        results = parse_json_output(run_score(ground_truth, detections))
        assert results["ap"] == 1 and "1 of 7 images" in results["problems"][-1]["message"]


@pytest.mark.parametrize(
    ("row_template", "expected_message"),
    [
        ("0 {}", "save_conf"),
        ("0 10 20 30 40 0.9", "between 0 and 1"),
        ("1 {} 0.9\n0 .1 .1 .1 .1 .5", "class ids disagree"),
    ],
)
def test_invalid_yolo_detections_are_rejected(tmp_path, coco_path, row_template, expected_message):
    detections = write_yolo_detections(tmp_path / "predicted", row_template)
    assert expected_message in get_error_message(run_score(coco_path, detections))


def test_predict_output_is_matched_by_path_and_class_name(tmp_path, yolo_directory):
    predictions = [
        {
            "source": f"C:\\data\\images\\{split}\\{number}.jpg",
            "frame": 0,
            "boxes": [[x, y, x + width, y + height, 0.5], [0, 0, 9, 9, 0.9]],
            "classes": ["person", "car"] if split == "val" else ["car", "person"],
        }
        for number, (x, y, width, height) in BOXES_XYWH.items()
        for split in ("train", "val")
    ]
    results = parse_json_output(
        run_score(yolo_directory, write_json(tmp_path / "p.json", predictions))
    )
    assert results["ap"] == 1 and "6 of 12 images" in results["problems"][-1]["message"]
    assert "car (6)" in results["notes"][-1]
    path = write_json(tmp_path / "p.json", predictions[::2])
    assert "No image" in get_error_message(run_score(yolo_directory, path))


def test_numeric_file_names_are_not_taken_for_ids(tmp_path):
    names = [f"{number}.jpg" for number in reversed(BOXES_XYWH)]
    rows = [row | {"image_id": 7 - row["image_id"]} for row in make_results()]
    ground_truth = write_json(tmp_path / "truth.json", make_coco_document(names, rows))
    path = write_json(tmp_path / "d.json", make_results())
    assert "appear to be file names" in get_error_message(run_score(ground_truth, path))
    write_json(path, [row | {"file_name": f"{row['image_id']}.jpg"} for row in make_results()])
    assert parse_json_output(run_score(ground_truth, path))["ap"] == 1


def test_shifted_class_ids_are_rejected_and_unknown_ones_are_counted(tmp_path, coco_path):
    car = {"image_id": 1, "bbox": [0, 0, 9, 9], "score": 0.9}
    path = write_json(tmp_path / "d.json", [*make_results(category_id=0), car | {"category_id": 1}])
    assert "6 of 7 detections have the id 0" in get_error_message(run_score(coco_path, path))
    assert parse_json_output(run_score(coco_path, path, "--category", 0))["ap"] == 1
    write_json(path, [*make_results(), car | {"category_id": 17}])
    results = parse_json_output(run_score(coco_path, path))
    assert results["ap"] == 1 and "17 (1)" in results["problems"][-1]["message"]


def test_normalized_coco_boxes_are_rejected(tmp_path, coco_path):
    path = write_json(tmp_path / "d.json", make_results(bbox=[0.1, 0.1, 0.2, 0.5]))
    assert "in pixels" in get_error_message(run_score(coco_path, path))
