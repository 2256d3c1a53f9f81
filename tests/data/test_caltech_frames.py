import numpy as np
import pytest

from passerby.data.dataset import UNOCCLUDED, get_annotation_version
from passerby.data.loading import load_all_splits, load_for_scoring, load_for_training

from formats import make_coco_document, write_json, write_vbb
from helpers import compose_settings, get_error_message, parse_json_output, run_cli, write_file

HEADER = "% bbGt version=3\n"
IMPROVED_ROW = "person 100.5 101 41 100 0 0 0 0 0 0 0\n"
STEMS = [f"{video}_I{index:05}" for video in ("set00_V000", "set06_V001") for index in (29, 59)]


def write_labels(root, label_format):
    if label_format == "vbb":
        for video in ("set00/V000", "set06/V001"):
            write_vbb(
                root / f"annotations/{video}.vbb", [[("person", [101, 101, 41, 100], None)]] * 60
            )
    elif label_format == "coco":
        rows = [{"image_id": i, "category_id": 1, "bbox": [100, 100, 41, 100]} for i in range(1, 5)]
        document = make_coco_document([f"{stem}.jpg" for stem in STEMS], rows)
        document["images"] = [image | {"width": 640, "height": 480} for image in document["images"]]
        write_json(root / "labels.json", document)
    for stem in STEMS:
        if label_format == "yolo":
            write_file(
                root / f"labels/{stem}.txt", f"0 {120.5 / 640} {150 / 480} {41 / 640} {100 / 480}"
            )
        elif label_format == "bbgt":
            write_file(root / f"annotations/{stem}.jpg.txt", HEADER + IMPROVED_ROW)


def write_frames(root):
    for stem in STEMS:
        write_file(root / f"images/{stem}.jpg", np.zeros((480, 640), np.uint8))


@pytest.mark.parametrize(
    ("label_format", "expected_version"),
    [("vbb", "original"), ("bbgt", "improved"), ("yolo", "converted"), ("coco", "converted")],
)
def test_caltech_spd_reads_frames_with_each_label_format(tmp_path, label_format, expected_version):
    write_frames(tmp_path)
    write_labels(tmp_path, label_format)
    overrides = f"data.root={tmp_path}", "data.train_frames=2", "data.val_frames=1"
    dataset = load_for_training(tmp_path, compose_settings("data=caltech_spd", *overrides).data)
    samples = [*dataset.splits["train"], *dataset.splits["val"]]
    assert [sample.camera for sample in samples] == ["set00/V000"] * 2 + ["set06/V001"]
    assert all(sample.boxes.tolist() == [[100, 100, 141, 200]] for sample in samples)
    assert get_annotation_version(samples) == expected_version and dataset.problems == []


def test_bbgt_test_labels_take_precedence_and_find_the_frames_beside_them(tmp_path):
    write_frames(tmp_path / "frames")
    write_labels(tmp_path / "frames", "yolo")
    write_file(tmp_path / f"new/{STEMS[2]}.txt", HEADER + IMPROVED_ROW)
    splits = load_for_training(tmp_path).splits
    versions = {name: get_annotation_version(samples) for name, samples in splits.items()}
    assert versions == {"train": "converted", "val": "improved"}
    assert load_for_scoring(tmp_path / "new", "test").splits["val"][0].checksum


def test_frames_that_have_only_bbgt_labels_are_no_problem(tmp_path):
    for split, stem in (("train", STEMS[0]), ("test", STEMS[2])):
        write_file(tmp_path / f"images/{split}/{stem}.jpg", np.zeros((480, 640), np.uint8))
    write_file(tmp_path / f"labels/train/{STEMS[0]}.txt", "0 0.5 0.5 0.1 0.3")
    write_file(tmp_path / f"new/{STEMS[2]}.txt", HEADER + IMPROVED_ROW)
    assert not any("No label file" in str(p) for p in load_for_training(tmp_path).problems)


def test_bbgt_rows_are_read_as_the_toolbox_reads_them(tmp_path):
    rows = ["person 11 11 20 60 0 11 11 20 30 0 0", "person 11 11 20 60 1 11 11 20 30 0 0"]
    rows += ["person 11 11 20 60 1 11 11 20 60 0 0", "person 11 11 20 60 0 0 0 0 0 1 0"]
    rows += [f"{label} 1 1 9 9 0 0 0 0 0 0 0" for label in ("people", "person-fa")]
    path = write_file(tmp_path / f"{STEMS[2]}.txt", "\ufeff" + HEADER + "\r\n".join(rows))
    (sample,) = load_all_splits(tmp_path).splits["val"]
    assert sample.visibility.tolist() == [UNOCCLUDED, 0.5, 0] and len(sample.ignored) == 2
    assert sample.annotation_version == "bbgt"
    write_file(path, HEADER + "person 1 2")
    assert "txt:2 is not a bbGt row" in get_error_message(run_cli("inspect", tmp_path, "--json"))


@pytest.mark.parametrize(
    ("label_format", "expected_version", "expected_miss_rate"),
    [("vbb", "original", 0), ("bbgt", "improved", 100)],
)
def test_detections_keep_their_aspect_ratio_only_on_the_improved_annotations(
    tmp_path, label_format, expected_version, expected_miss_rate
):
    write_labels(tmp_path / "truth", label_format)
    write_file(tmp_path / "res/set06/V001.txt", "30 71 101 101 100 1\n60 71 101 101 100 1")
    results = parse_json_output(
        run_cli("score", "--truth", "truth", "--detections", "res", "--json")
    )
    assert results["annotation_version"] == expected_version
    assert results["miss_rate"]["reasonable"] == pytest.approx(expected_miss_rate, abs=1e-6)
