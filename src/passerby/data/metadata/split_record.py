"""The record of which images a run trained on, and was scored on."""

import logging
import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from passerby.core.artifacts.export_metadata import EXPORT_FILE
from passerby.core.io.csv_files import read_csv, write_csv
from passerby.data.dataset import Dataset, Problem

log = logging.getLogger(__name__)

SPLIT_RECORD_FILE = "images.csv"


def write_split_record(path: Path, dataset: Dataset, inherited_checksums: Sequence[int]) -> None:
    """``inherited_checksums`` are of the images that the initial weights were trained on."""
    entries = [
        (split, sample.checksum, f"./{escape_surrogates(sample.name)}")
        for split, samples in dataset.splits.items()
        for sample in samples
    ]
    own_checksums = {sample.checksum for sample in dataset.splits["train"]}
    entries += [("train", c, "(init)") for c in inherited_checksums if c not in own_checksums]
    # The prefix stops a spreadsheet from parsing a checksum as a number.
    write_csv(path, ({"split": s, "checksum": f"x{c:x}", "image": name} for s, c, name in entries))


def read_training_checksums(path: Path) -> list[int]:
    """``path`` need not exist."""
    rows = read_csv(path) if path.is_file() else []
    cells = (row.get("checksum", "") for row in rows if row.get("split") == "train")
    return [int(cell[1:], 16) for cell in dict.fromkeys(cells) if re.fullmatch("x[0-9a-f]+", cell)]


def escape_surrogates(text: str) -> str:
    """Return ``text`` with the bytes of a file name that is not UTF-8 written as ``\\xNN``."""
    return text.encode(errors="surrogateescape").decode(errors="backslashreplace")


def get_split_record_path(model_directory: Path) -> Path:
    """Return the record's path: in an export directory, or in the parent of a run's model."""
    is_export = (model_directory / EXPORT_FILE).exists()
    return (model_directory if is_export else model_directory.parent) / SPLIT_RECORD_FILE


def exclude_training_images(dataset: Dataset, path: Path) -> Dataset:
    """Remove the training images recorded at ``path`` from a single-split evaluation data set.

    A predefined split is a benchmark, so it is kept intact and a leak is reported. ``path`` need
    not exist.
    """
    train_checksums = set(read_training_checksums(path))
    ((split, samples),) = dataset.splits.items()
    unseen = [sample for sample in samples if sample.checksum not in train_checksums]
    if len(unseen) == len(samples):
        return dataset
    message = f"the model was trained on {len(samples) - len(unseen):,} of these images"
    if split == "all" and unseen:
        log.info(f"The data has no val split, and {message}: they are excluded.")
        return replace(dataset, splits={split: unseen})
    return replace(
        dataset, problems=[Problem(str(path), None, f"leak: {message}"), *dataset.problems]
    )
