import pytest

from passerby.data.loading import load_all_splits
from passerby.data.settings import DataOptions
from passerby.evaluation.coco import match_detections
from passerby.evaluation.matching import FALSE_POSITIVE

from formats import BLANK, make_voc_xml
from helpers import make_detections, write_file

PERSON = "Person", (11, 21, 40, 60), ""
BOX = [[10, 20, 40, 60]]


def test_voc_with_image_sets_parts_and_difficult_boxes(tmp_path):
    part = "<part><name>head</name><bndbox><xmin>1</xmin></bndbox></part>"
    objects = ("person", PERSON[1], part), ("person", PERSON[1], "<difficult>1</difficult>")
    base_directory = tmp_path / "VOCdevkit/VOC2007"
    for name in ("a", "b", "unlisted"):
        write_file(base_directory / f"JPEGImages/{name}.JPG", BLANK)
        write_file(
            base_directory / f"Annotations/{name}.xml",
            make_voc_xml(*objects, ("dog", PERSON[1], "")),
        )
    for split, ids in {"trainval": "a\nb", "train": "a", "val": "\ufeffb \r\n"}.items():
        write_file(base_directory / f"ImageSets/Main/{split}.txt", ids)
    dataset = load_all_splits(tmp_path)
    assert dataset.problems == [] and list(dataset.class_map) == ["dog", "person"]
    for split, name in (("train", "a.JPG"), ("val", "b.JPG")):
        (sample,) = dataset.splits[split]
        assert sample.source.path.name == name
        assert sample.boxes.tolist() == sample.ignored.tolist() == BOX


@pytest.mark.parametrize(
    "content",
    [
        make_voc_xml(PERSON),
        "\ufeff" + make_voc_xml(PERSON).replace("\n", "\r\n"),
        '\n<?xml version="1.0"?>\n' + make_voc_xml(PERSON),
        make_voc_xml(PERSON, filename="行人.jpg").encode("utf-16"),
        make_voc_xml(("\n Person ", ("11.0", " 21 ", "40,0", "\n60\n"), ""), size=(0, 0)),
    ],
)
def test_xml_parsing_is_independent_of_encoding_and_whitespace(tmp_path, content):
    write_file(tmp_path / "valid/a.jpg", BLANK)
    write_file(tmp_path / "valid/a.xml", content)
    dataset = load_all_splits(tmp_path)
    assert dataset.problems == [] and dataset.splits["val"][0].boxes.tolist() == BOX


@pytest.mark.parametrize(("image", "filename"), [("a.png", "stale.png"), ("b.jpg", "C:\\x\\b.jpg")])
def test_images_resolve_in_a_directory_of_any_name(tmp_path, image, filename):
    write_file(tmp_path / "photos" / image, BLANK)
    write_file(tmp_path / "annotations/xmls/a.xml", make_voc_xml(PERSON, filename=filename))
    assert load_all_splits(tmp_path).splits["train"][0].checksum


def test_invalid_xml_file_or_object_is_reported_and_skipped(tmp_path):
    write_file(tmp_path / "a.xml", make_voc_xml(PERSON, ("person", (1, 1, "wide", 9), "")))
    write_file(tmp_path / "b.xml", make_voc_xml(PERSON)[:80])
    write_file(tmp_path / "a.jpg", BLANK)
    dataset = load_all_splits(tmp_path)
    assert [sample.boxes.tolist() for sample in dataset.splits["train"]] == [BOX]
    assert "xmax is 'wide'" in str(dataset.problems[0]) and "b.xml" in str(dataset.problems[1])


def write_sequence(directory, rows, names=("000001.jpg", "000002.jpg")):
    for name in names:
        write_file(directory / "img1" / name, BLANK)
    write_file(directory / "gt/gt.txt", rows)


@pytest.mark.parametrize(
    "row",
    [
        "1,1,11,21,30,40,1,7.5,2,0",  # MOT15: the eighth column is no class
        "1,1,11,21,30,40,1,1,1",
        "\ufeff1.0, 1, 11.0, 21, 30, 40, 1, -1, -1\r\n\r\n",
        "1;1;11,0;21;30;40;1;1;1",
        "1\t1\t11\t21\t30\t40",
    ],
)
def test_mot_row_variants_are_parsed(tmp_path, row):
    write_sequence(tmp_path / "gate", row)
    dataset = load_all_splits(tmp_path)
    assert [sample.boxes.tolist() for sample in dataset.splits["train"]] == [BOX, []]
    assert dataset.problems == [] and dataset.splits["train"][0].camera == "gate"


@pytest.mark.parametrize("separator", [",", ", ", ";", "\t"])
def test_empty_field_does_not_shift_the_columns(tmp_path, separator):
    write_sequence(tmp_path, separator.join(["1", "1", "11", "21", "", "40", "1", "1", "1"]))
    dataset = load_all_splits(tmp_path)
    assert len(dataset.splits["train"][0].boxes) == 0 and dataset.problems[0].line == 1


@pytest.mark.parametrize(("name", "ignored_count"), [("MOT17-02", 3), ("MOT20-01", 4)])
def test_mot_classes_flags_and_duplicate_sequences(tmp_path, name, ignored_count):
    flags_and_classes = [(1, 1), (0, 1), (0, 7), (0, 12), (0, 6), (0, 3), (0, 13)]
    rows = "".join(
        f"1,1,11,21,30,40,{flag},{class_id},0.25\n" for flag, class_id in flags_and_classes
    )
    for detector in ("DPM", "FRCNN", "SDP"):
        write_sequence(tmp_path / f"train/{name}-{detector}", rows)
    first, _ = load_all_splits(tmp_path).splits["train"]
    assert (first.camera, first.visibility.tolist(), len(first.ignored)) == (
        name,
        [0.25],
        ignored_count,
    )
    car_dataset = load_all_splits(tmp_path, DataOptions(classes=["person", "car"]))
    assert car_dataset.splits["train"][0].labels.tolist() == [0, 1]


def test_cvat_mot_export_has_custom_classes_and_zero_based_images(tmp_path):
    write_sequence(
        tmp_path, "1,1,10,20,30,40,1,2,1\n2,2,1,1,9,9,1,1,1", ["frame_0.png", "frame_1.png"]
    )
    write_file(tmp_path / "gt/labels.txt", "car\nperson\n")
    assert [sample.boxes.tolist() for sample in load_all_splits(tmp_path).splits["train"]] == [
        BOX,
        [],
    ]


@pytest.mark.parametrize("val_name", ["Validation", "valid"])
def test_voc_lists_are_read_as_named_and_others_are_reported(tmp_path, val_name):
    for list_name in ("Train", val_name, "Test", "night"):
        write_file(tmp_path / f"JPEGImages/{list_name}.jpg", BLANK)
        write_file(tmp_path / f"Annotations/{list_name}.xml", make_voc_xml(PERSON))
        write_file(tmp_path / f"ImageSets/Main/{list_name}.txt", list_name)
    write_file(tmp_path / "ImageSets/Main/person_train.txt", "Test  1\nnight -1")
    dataset = load_all_splits(tmp_path)
    stems = {name: [s.source.path.stem for s in split] for name, split in dataset.splits.items()}
    assert stems == {"train": ["Train"], "val": [val_name], "test": ["Test"]}
    (problem,) = dataset.problems
    assert "'night' (1 images)" in problem.message and "night.xml" in dataset.notes[0]


@pytest.mark.parametrize(
    ("source", "other_xmin", "expected_offset"),
    [
        ("", 1, 1),
        ("", 0, 0),
        ("<source><database>roboflow.com</database></source>", 1, 0),
        ("<source><annotation>Unknown</annotation><image>Unknown</image></source>", 1, 0),
    ],
)
def test_voc_origin_is_inferred(tmp_path, source, other_xmin, expected_offset):
    write_file(tmp_path / "a.xml", make_voc_xml(PERSON).replace("<size>", source + "<size>"))
    write_file(tmp_path / "b.xml", make_voc_xml(("person", (other_xmin, 5, 9, 9), "")))
    (box,) = load_all_splits(tmp_path).splits["train"][0].boxes.tolist()
    assert box == [11 - expected_offset, 21 - expected_offset, 40, 60]


@pytest.mark.parametrize(
    "stems",
    [
        ["frame_000000", "frame_000005", "frame_000010"],
        ["frame_000002", "frame_000003", "frame_000004"],
        ["000100", "000110", "000120"],
        ["door", "gate", "yard"],
    ],
)
def test_cvat_mot_frames_are_numbered_by_position(tmp_path, stems):
    write_sequence(tmp_path, "2,1,10,20,30,40,1,1,1", [f"{stem}.png" for stem in stems])
    write_file(tmp_path / "gt/labels.txt", "person")
    dataset = load_all_splits(tmp_path)
    assert [sample.boxes.tolist() for sample in dataset.splits["train"]] == [[], BOX, []]


def test_mot_pedestrian_with_flag_zero_is_ignored_only_in_training(tmp_path):
    write_sequence(tmp_path, "1,1,11,21,30,40,0,1,1")
    sample = load_all_splits(tmp_path).splits["train"][0]
    assert sample.ignored.tolist() == BOX and not len(sample.boxes)
    assert (match_detections(make_detections(BOX, [0.9]), sample).matches == FALSE_POSITIVE).all()
