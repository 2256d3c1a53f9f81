"""The data set statistics that ``passerby inspect`` reports."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import numpy as np

from passerby.core.errors import UserError
from passerby.data.anchors import compute_anchor_recall, compute_input_sizes, fit_anchors
from passerby.data.dataset import Dataset, Sample


def list_distinct_samples(dataset: Dataset) -> list[Sample]:
    """Return each image once, though several splits may list it."""
    return list({str(s.source): s for split in dataset.splits.values() for s in split}.values())


def count_samples(samples: Sequence[Sample]) -> dict[str, int]:
    present_count = sum(sample.checksum is not None for sample in samples)
    return {
        "images": present_count,
        "images_absent": len(samples) - present_count,
        "boxes": sum(len(sample.boxes) for sample in samples),
        "ignored": sum(len(sample.ignored) for sample in samples),
    }


def compute_statistics(dataset: Dataset, image_size: int) -> dict[str, Any]:
    samples = list_distinct_samples(dataset)
    heights = np.concatenate(
        [[], *(s.boxes[:, 3] - s.boxes[:, 1] for s in samples if s.has_known_size)]
    )
    return {
        "format": dataset.format,
        "model_labelled": dataset.model_labelled,
        **count_samples(samples),
        "images_unlabelled": sum(not sample.has_label_file for sample in samples),
        "classes": dataset.class_map,
        "splits": {name: count_samples(split) for name, split in dataset.splits.items()},
        "cameras": dict(Counter(sample.camera for sample in samples)),
        "most_boxes": max((len(sample.boxes) for sample in samples), default=0),
        "median_height": float(np.median(heights)) if len(heights) else None,
        "anchors": _summarize_anchors(dataset.splits.get("train") or samples, image_size),
        "notes": dataset.notes,
        "problems": dataset.list_problems(),
    }


def _summarize_anchors(samples: Sequence[Sample], image_size: int) -> dict[str, Any] | None:
    """Return the anchors that ``anchors=kmeans`` would fit, or None if there are too few boxes."""
    if sized_samples := [sample for sample in samples if sample.has_known_size]:
        sizes = compute_input_sizes(sized_samples, image_size)
        with suppress(UserError):
            anchors = fit_anchors(sizes, levels=3, per_level=3)
            return {
                "image_size": image_size,
                "sizes": anchors,
                "recall": compute_anchor_recall(sizes, anchors),
            }
    return None
