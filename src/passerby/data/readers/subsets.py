"""Assigning named subsets, such as VOC's list files and CVAT's subsets, to splits."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path

from passerby.core.io.files import read_lines
from passerby.data.annotations import Annotations
from passerby.data.dataset import Problem
from passerby.data.paths import parse_split_name

# If several lists have an image, the last of these applies.
_LIST_ORDER = (None, "test", "train", "val")
_POOLED_NAMES = {"", "default", "trainval"}
_CLASS_LIST_ROW = re.compile(r".*\s(-1|0|1)")


def assign_subsets(
    image_counts: Mapping[str, int], source: Path, annotations: Annotations
) -> dict[str, str | None]:
    """Return the split of each subset name, or None to skip it, and report the unknown names.

    Subsets with unknown names are training data only if there is no other.
    """
    splits = {
        name: "train" if name.lower() in _POOLED_NAMES else parse_split_name(name)
        for name in image_counts
    }
    has_train = "train" in splits.values()
    for name in (name for name, split in splits.items() if split is None):
        splits[name] = None if has_train else "train"
        message = (
            f"subset {name!r} ({image_counts[name]:,} images) is not named train, val or test, "
            f"so it is {'skipped' if has_train else 'read as train'}"
        )
        annotations.problems.append(Problem(str(source), None, message))
    return splits


def read_subset_lists(paths: Sequence[Path], annotations: Annotations) -> dict[str, str] | None:
    """Return the split of each id in the list files ``paths``, or None if they list none."""
    ids_by_name = {path.stem: read_lines(path) for path in paths}
    # VOC's per-class lists, such as person_train.txt, are not subsets.
    ids_by_name = {
        name: ids
        for name, ids in ids_by_name.items()
        if ids and not ("_" in name and all(map(_CLASS_LIST_ROW.fullmatch, ids)))
    }
    if not ids_by_name:
        return None
    image_counts = {name: len(ids) for name, ids in ids_by_name.items()}
    splits = assign_subsets(image_counts, paths[0].parent, annotations)
    split_by_id: dict[str, str] = {}
    for name in sorted(splits, key=lambda name: _LIST_ORDER.index(parse_split_name(name))):
        if split := splits[name]:
            split_by_id |= dict.fromkeys(ids_by_name[name], split)
    return split_by_id
