"""Resolving the image names in a detection file to ground-truth samples."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import takewhile
from pathlib import Path

from passerby.core.errors import UserError
from passerby.core.images import IMAGE_SUFFIXES
from passerby.data.dataset import Dataset, Problem, Sample
from passerby.data.paths import parse_path, parse_split_name
from passerby.data.readers.caltech_frames import parse_frame_key


def _split_path(name: str) -> tuple[str, ...]:
    """Return a path's components from last to first, without an image suffix."""
    path = parse_path(name)
    if frame := parse_frame_key(name):
        return (f"{frame.video}/{frame.frame_index}", *path.parent.parts[::-1])
    stem = path.stem if path.suffix.lower() in IMAGE_SUFFIXES else path.name
    return (stem, *path.parent.parts[::-1])


def _infer_split(parts: tuple[str, ...]) -> str | None:
    return next(filter(None, map(parse_split_name, parts[1:4])), None)


class ImageIndex:
    def __init__(self, samples: Sequence[Sample]) -> None:
        self.samples = samples
        self._parts = [_split_path(sample.name) for sample in samples]
        self._indices_by_stem = defaultdict(list)
        self._indices_by_id = {sample.id: index for index, sample in enumerate(samples)}
        for index, parts in enumerate(self._parts):
            self._indices_by_stem[parts[0]].append(index)
            if parts[0].isdecimal() and parts[0] != (number := parts[0].lstrip("0") or "0"):
                self._indices_by_stem[number].append(index)

    def find_by_name(self, name: str) -> list[int]:
        """Return the samples with the same stem and the most trailing directories in common."""
        parts = _split_path(name)
        indices = self._indices_by_stem.get(parts[0], [])
        depths = [self._count_common_parts(parts, index) for index in indices]
        max_depth = max(depths, default=0)
        matches = [i for i, depth in zip(indices, depths, strict=True) if depth == max_depth]
        file_name = parse_path(name).name  # This tells a.jpg from a.png.
        return [i for i in matches if parse_path(self.samples[i].name).name == file_name] or matches

    def find_by_id(self, image_id: str) -> list[int]:
        """Return the sample with this id. An id that is not a number can also be a name."""
        if image_id in self._indices_by_id:
            return [self._indices_by_id[image_id]]
        indices = self.find_by_name(image_id)
        return [i for i in indices if self.samples[i].id is None or not image_id.isdecimal()]

    def assign_names(self, names: Sequence[str], path: Path, dataset: Dataset) -> dict[str, int]:
        """Return the sample of each image name in ``path``, and report the names that have none."""
        names_by_sample = defaultdict(list)
        for name in names:
            split = _infer_split(_split_path(name))
            indices = [
                index
                for index in self.find_by_name(name)
                if split is None or _infer_split(self._parts[index]) in (split, None)
            ]
            if len(indices) > 1:
                raise UserError(
                    f"{name} in {path} matches {len(indices)} ground-truth images, such as "
                    f"{self.samples[indices[0]].name} and {self.samples[indices[1]].name}. Save "
                    "the detections under the same directory names as the images."
                )
            for index in indices:
                names_by_sample[index].append(name)
        index_by_name = {}
        for index, candidates in names_by_sample.items():
            depths = [self._count_common_parts(_split_path(name), index) for name in candidates]
            if depths.count(max(depths)) > 1:
                raise UserError(
                    f"{path} has {candidates[0]} and {candidates[1]} for the one image "
                    f"{self.samples[index].name}. Pass the detections of one run."
                )
            index_by_name[candidates[depths.index(max(depths))]] = index
        if unused_names := [name for name in names if name not in index_by_name]:
            if not index_by_name:
                raise UserError(
                    f"No image in {path}, such as {unused_names[0]}, matches a ground-truth image, "
                    f"such as {self.samples[0].name}. Pass the --truth and --split that these "
                    "detections were made for."
                )
            message = (
                f"{len(unused_names):,} of {len(names):,} images are not in the scored split, such "
                f"as {unused_names[0]}: their detections are skipped"
            )
            dataset.problems.append(Problem(str(path), None, message))
        return index_by_name

    def _count_common_parts(self, parts: tuple[str, ...], index: int) -> int:
        pairs = zip(parts[1:], self._parts[index][1:], strict=False)
        return len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))
