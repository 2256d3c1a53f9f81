"""Writers of small files in each annotation format."""

import io
import json
import struct

import numpy as np
from PIL import Image
from scipy.io import savemat

from helpers import write_file

BLANK = np.zeros((100, 200, 3), np.uint8)


def make_coco_document(names=("a.jpg",), annotations=None, categories=None):
    return {
        "images": [
            {"id": image_id, "file_name": name, "width": 200, "height": 100}
            for image_id, name in enumerate(names, 1)
        ],
        "annotations": annotations or [{"image_id": 1, "category_id": 1, "bbox": [10, 20, 30, 40]}],
        "categories": categories or [{"id": 1, "name": "person"}],
    }


def write_json(path, document):
    return write_file(path, json.dumps(document))


def make_voc_xml(*make_object_array, size=(200, 100), filename="stale.jpg"):
    entries = "".join(
        f"<object><name>{name}</name>{extra}<bndbox><xmin>{x1}</xmin><ymin>{y1}</ymin>"
        f"<xmax>{x2}</xmax><ymax>{y2}</ymax></bndbox></object>\n"
        for name, (x1, y1, x2, y2), extra in make_object_array
    )
    header = f"<filename>{filename}</filename>"
    header += f"<size><width>{size[0]}</width><height>{size[1]}</height></size>"
    return f"<annotation>\n{header}\n{entries}</annotation>\n"


def write_seq(path, images, format_code=201, trailer_size=16, frame_count=None):
    height, width = images[0].shape[:2]
    pitch = (height * width * 3 + 6) // 512 * 512 + 512
    data = bytearray(1024)
    data[:4], data[28:36] = b"\xed\xfe\0\0", struct.pack("<iI", 3, 1024)
    frame_count = len(images) if frame_count is None else frame_count
    fields = width, height, 24, 8, height * width * 3, format_code, frame_count, 0, pitch, 30.0
    data[548:592] = struct.pack("<9Id", *fields)
    for image in images:
        if format_code == 200:
            data += image[..., ::-1].tobytes().ljust(pitch, b"\0")
            continue
        file = io.BytesIO()
        Image.fromarray(image).save(file, "PNG" if format_code == 2 else "JPEG", quality=95)
        data += (
            struct.pack("<I", file.tell() + 4)
            + file.getvalue()
            + b"\1" * 6
            + bytes(trailer_size - 6)
        )
    return write_file(path, bytes(data))


def make_cell_array(items):
    array = np.empty((1, len(items)), object)
    for index, item in enumerate(items):
        array[0, index] = item
    return array


def write_vbb(path, frames, compress=False):
    """``frames`` contains, per frame, a list of (label, 1-based xywh, visible xywh or None)."""
    labels = sorted({label for frame in frames for label, _, _ in frame})
    fields = [(name, object) for name in ("id", "pos", "occl", "lock", "posv")]

    def make_object_array(frame):
        rows = [
            (
                labels.index(label) + 1,
                np.array(box),
                0,
                0,
                np.array(visible_box or [0] * 4, np.uint8),
            )
            for label, box, visible_box in frame
        ]
        return np.array([rows], fields) if rows else np.zeros((0, 0))

    video = {
        "nFrame": len(frames),
        "objLists": make_cell_array([*map(make_object_array, frames)]),
        "objLbl": make_cell_array(labels),
    }
    path.parent.mkdir(parents=True, exist_ok=True)
    savemat(path, {"A": video, "vers": 1.4}, appendmat=False, do_compression=compress)
    return path
