"""The original CityPersons files, anno_train.mat and anno_val.mat. Each city is a camera."""

from passerby.core.io.files import find_files
from passerby.data.annotations import (
    Annotations,
    BoxAnnotation,
    ImageFile,
    ImageRecord,
    Role,
    from_xywh,
    validate_visibility,
)
from passerby.data.paths import infer_split_name
from passerby.data.readers import ReadRequest, coco
from passerby.data.readers.finder import ImageFinder
from passerby.data.readers.matlab import open_mat

_CLASSES = dict(
    enumerate(
        ["ignore region", "pedestrian", "rider", "sitting person", "other person", "people group"]
    )
)
_IMAGE_SIZE = (2048, 1024)


def read_annotations(request: ReadRequest) -> Annotations:
    files = request.list_explicit_files() or find_files(request.root, {".mat"})
    if not files or files[0].suffix.lower() != ".mat":
        return coco.read_annotations(request)
    annotations, finder = Annotations("citypersons", list(_CLASSES.values())), ImageFinder(request)
    annotations.category_names = {str(key): name for key, name in _CLASSES.items()}
    for path in files:
        split = infer_split_name(path.name)
        with open_mat(path) as variables:
            (images,) = variables.values()
            for image_id, cell in enumerate(images.to_cells(), start=1):
                (entry,) = cell.to_records()
                name, city = entry["im_name"].to_text(), entry["cityname"].to_text()
                boxes = [_parse_annotation(row) for row in entry["bbs"].to_numpy().tolist()]
                image = ImageFile(finder.find_image(name, path.parent, split)[0])
                annotations.add_record(
                    split,
                    ImageRecord(name, city, image, str(path), boxes, _IMAGE_SIZE, id=str(image_id)),
                )
    return annotations


def _parse_annotation(row: list[float]) -> BoxAnnotation:
    class_id, x, y, width, height, _, _, _, visible_width, visible_height = row
    visibility = validate_visibility(visible_width * visible_height / (width * height or 1))
    role = Role.OBJECT if class_id == 1 else Role.DISTRACTOR
    return BoxAnnotation(
        _CLASSES[int(class_id)], from_xywh(x, y, width, height), None, role, visibility
    )
