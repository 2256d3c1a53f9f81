"""Splitting into train and val without leakage between adjacent frames."""

import zlib
from itertools import groupby

import numpy as np

from passerby.core.errors import UserError, format_suggestion
from passerby.data.dataset import Sample
from passerby.data.paths import make_natural_sort_key
from passerby.data.settings import DataOptions

Splits = dict[str, list[Sample]]

_VAL_FRACTION = 1 / 9  # the 8:1 of YOLOv5-MS


def sort_samples(samples: list[Sample]) -> list[Sample]:
    """Sort by camera, then by file name, which is assumed to be in temporal order."""
    return sorted(
        samples,
        key=lambda sample: (
            make_natural_sort_key(sample.camera),
            make_natural_sort_key(sample.name.rpartition("/")[2]),
        ),
    )


def make_splits(source_splits: Splits, options: DataOptions) -> tuple[Splits, str | None]:
    """Return splits that include train and val, and the split method (None if predefined)."""
    splits, method = source_splits, None
    if options.hold_out:
        splits = source_splits | _hold_out_cameras(source_splits, options.hold_out)
        method = f"by holding out {', '.join(options.hold_out)}"
    elif options.split_by or not ("train" in source_splits and "val" in source_splits):
        pool = sort_samples([*source_splits.get("train", []), *source_splits.get("val", [])])
        if len(pool) < 2:
            raise UserError(
                f"Train and val need at least 2 usable images, and there are {len(pool)}."
            )
        by_camera = options.split_by == "camera"
        val = set(_select_val_by_camera(pool) if by_camera else _select_val_by_time(pool))
        splits = source_splits | {
            "train": [sample for sample in pool if sample not in val],
            "val": [sample for sample in pool if sample in val],
        }
        method = "8:1 by " + (
            "whole cameras" if by_camera else "time: val is each camera's last frames"
        )
    counts = {"train": options.train_frames, "val": options.val_frames}
    subsampled = {
        name: _subsample_split(splits[name], count, name) for name, count in counts.items() if count
    }
    return {
        name: (splits | subsampled)[name] for name in ("train", "val", "test") if name in splits
    }, method


def _group_by_camera(pool: list[Sample]) -> list[list[Sample]]:
    return [list(frames) for _, frames in groupby(pool, key=lambda sample: sample.camera)]


def _select_val_by_time(pool: list[Sample]) -> list[Sample]:
    """Return the val samples of a temporal split.

    Collected (model-labelled) frames often end with many empty frames, so samples with and without
    boxes are split separately. Other data is split that way only if val would have no boxes,
    because a stored run can resume only with an unchanged split.
    """
    val = _select_last_frames(pool)
    samples_with_boxes = [sample for sample in pool if len(sample.boxes)]
    is_model_labelled = any(sample.model_labelled for sample in pool)
    if len(samples_with_boxes) < 2 or (
        not is_model_labelled and any(len(sample.boxes) for sample in val)
    ):
        return val
    empty_samples = [sample for sample in pool if not len(sample.boxes)]
    return _select_last_frames(samples_with_boxes) + _select_last_frames(empty_samples)


def _select_last_frames(pool: list[Sample]) -> list[Sample]:
    val: list[Sample] = []
    cumulative_count = 0
    for frames in _group_by_camera(pool):
        # Round the cumulative count, so that many short sequences still total `_VAL_FRACTION`.
        cumulative_count += len(frames)
        val += frames[len(frames) - (round(cumulative_count * _VAL_FRACTION) - len(val)) :]
    return val or pool[-1:]


def _select_val_by_camera(pool: list[Sample]) -> list[Sample]:
    cameras = sorted(
        _group_by_camera(pool), key=lambda frames: zlib.crc32(frames[0].camera.encode())
    )
    if len(cameras) < 2:
        raise UserError(
            "Splitting by camera needs at least 2 cameras, each with its own image directory."
        )
    target_count = len(pool) * _VAL_FRACTION
    val: list[Sample] = []
    for frames in cameras:
        if abs(len(val) + len(frames) - target_count) < abs(len(val) - target_count):
            val += frames
    return val or min(cameras, key=len)


def _hold_out_cameras(source_splits: Splits, held_out_cameras: list[str]) -> Splits:
    def matches_camera(sample: Sample, names: list[str]) -> bool:
        return any(f"{sample.camera}/".startswith(f"{name}/") for name in names)

    pool = sort_samples([*source_splits.get("train", []), *source_splits.get("val", [])])
    for name in held_out_cameras:
        if not any(matches_camera(sample, [name]) for sample in pool):
            suggestion = format_suggestion(name, {sample.camera for sample in pool})
            raise UserError(f"There is no camera {name!r}. {suggestion}")
    train = [
        sample
        for sample in source_splits.get("train", pool)
        if not matches_camera(sample, held_out_cameras)
    ]
    return {
        "train": train,
        "val": [sample for sample in pool if matches_camera(sample, held_out_cameras)],
    }


def _subsample_split(samples: list[Sample], count: int, split: str) -> list[Sample]:
    """Select ``count`` samples with a fixed seed, so that all runs of a study share them."""
    if count > len(samples):
        raise UserError(f"{split}_frames={count}, but the {split} split has only {len(samples)}.")
    indices = np.random.default_rng(0).choice(len(samples), count, replace=False)
    return [samples[index] for index in np.sort(indices)]
