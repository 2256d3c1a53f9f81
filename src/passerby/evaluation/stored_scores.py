"""A run's scores on other data or under a corruption, kept in its directory for reports."""

from pathlib import Path
from typing import Any, Self

from pydantic import BaseModel

from passerby.core.corruptions import Corruption
from passerby.core.io.files import write_text
from passerby.core.schema import StrictModel, read_versioned_json
from passerby.data.annotations import compute_checksum
from passerby.data.dataset import Dataset

SCORES_VERSION = 1
_DIRECTORY = "evaluations"


class ScoresKey(BaseModel, frozen=True):
    """What decides an evaluation's scores, beside the model."""

    images_hash: str
    protocol: str
    corruption: Corruption | None = None

    def get_path(self, run_directory: Path) -> Path:
        name = f"{self.corruption.name}{self.corruption.severity}" if self.corruption else "clean"
        return run_directory / _DIRECTORY / f"{self.images_hash}_{self.protocol}_{name}.json"


class StoredScores(StrictModel):
    version: int = SCORES_VERSION
    key: ScoresKey
    data: str  # the data set's name and split
    weights_checksum: int
    results: dict[str, Any]

    @classmethod
    def from_file(cls, path: Path) -> Self:
        return read_versioned_json(cls, path, SCORES_VERSION, "evaluation")


def format_data_label(name: str, dataset: Dataset) -> str:
    """Name a data set that has one split."""
    (split,) = dataset.splits
    return name if split == "all" else f"{name} {split}"


def _compute_weights_checksum(run_directory: Path) -> int:
    paths = sorted(run_directory.glob("model/*.safetensors"))
    return compute_checksum(b"".join(path.read_bytes() for path in paths))


def store_scores(
    run_directory: Path, key: ScoresKey, data: str, results: dict[str, Any]
) -> StoredScores:
    checksum = _compute_weights_checksum(run_directory)
    results = {name: value for name, value in results.items() if name != "problems"}
    scores = StoredScores(key=key, data=data, weights_checksum=checksum, results=results)
    write_text(key.get_path(run_directory), scores.model_dump_json(indent=2) + "\n")
    return scores


def read_stored_scores(run_directory: Path) -> dict[ScoresKey, StoredScores]:
    """Return the evaluations of the run's present weights."""
    paths = sorted(run_directory.glob(f"{_DIRECTORY}/[!.]*.json"))
    checksum = paths and _compute_weights_checksum(run_directory)
    evaluations = map(StoredScores.from_file, paths)
    return {scores.key: scores for scores in evaluations if scores.weights_checksum == checksum}
