"""Write the training sets that are derived from others: python prepare.py DATA OUTPUT_DIRECTORY"""

import sys
from pathlib import Path

import numpy as np
from PIL import Image

from passerby.core.io.files import write_text
from passerby.data.synthetic.street import generate_dataset
from passerby.data.writers import format_yolo_rows

COCO_PERSON_ID = 1
# COCO boxes at most about 13 people in an image, and then the rest as one crowd region.
CROWD_ROW_COUNT = 13
MIN_HEIGHT = 16 / 480
MIN_UPRIGHT_ASPECT = 1.8
GENERATED_COUNT = 300


def write_sample(directory: Path, image_path: Path, rows: list[str]) -> None:
    (directory / "images").mkdir(parents=True, exist_ok=True)
    (directory / "images" / image_path.name).symlink_to(image_path)
    write_text(directory / "labels" / f"{image_path.stem}.txt", "".join(rows))


def convert_coco(source: Path, output_directory: Path) -> None:
    """Rows are ``image_id category_id cx cy w h``. Images with an upright person are set apart."""
    for image_path in sorted(source.glob("images/train/*.jpg")):
        text = (source / "labels/train" / f"{image_path.stem}.txt").read_text()
        table = np.array(text.split(), float).reshape(-1, 6)
        boxes = table[table[:, 1] == COCO_PERSON_ID, 2:]
        is_ignored = boxes[:, 3] < MIN_HEIGHT
        is_ignored[-1:] |= len(boxes) >= CROWD_ROW_COUNT
        with Image.open(image_path) as image:
            widths, heights = (boxes[~is_ignored, 2:] * image.size).T
        is_upright = ((heights > MIN_UPRIGHT_ASPECT * widths) & (heights > 50)).any()
        rows = [
            " ".join(map(str, (int(ignored), *box))) + "\n"
            for ignored, box in zip(is_ignored, boxes, strict=True)
        ]
        name = "coco_upright" if is_upright else "coco_other"
        write_sample(output_directory / name, image_path, rows)


def write_generated_scenes(directory: Path) -> None:
    """These teach the drawn people of `passerby demo`."""
    (directory / "images").mkdir(parents=True)
    for index, sample in enumerate(generate_dataset(GENERATED_COUNT, 0, 480).splits["train"]):
        Image.fromarray(sample.source.read_image()).save(directory / f"images/{index}.jpg")
        boxes = np.vstack([sample.boxes, sample.ignored])
        labels = np.repeat([0, 1], [len(sample.boxes), len(sample.ignored)])
        rows = format_yolo_rows(boxes, labels, sample.size_wh)
        write_text(directory / f"labels/{index}.txt", rows.decode())


def main() -> None:
    data, output_directory = (Path(argument).absolute() for argument in sys.argv[1:])
    convert_coco(data / "coco", output_directory)
    write_generated_scenes(output_directory / "generated")
    for image_path in sorted(data.glob("pklot/*.jpg"))[::4]:
        write_sample(output_directory / "pklot", image_path, [])
    for directory in output_directory.iterdir():
        write_text(directory / "data.yaml", "train: images\nnames: [person, ignore]\n")


if __name__ == "__main__":
    main()
