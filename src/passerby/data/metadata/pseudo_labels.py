"""The marker file that identifies a data set as model-labelled."""

import json
import os
from functools import cache
from pathlib import Path

from passerby.core.io.files import write_text

RECORD_FILE = "model_labelled.jsonl"
RECORD_VERSION = 1


def mark_model_labelled(directory: Path) -> None:
    write_text(directory / RECORD_FILE, json.dumps({"version": RECORD_VERSION}))


class PseudoLabelLookup:
    """A cached lookup of `RECORD_FILE` in the ancestor directories of a label file."""

    def __init__(self) -> None:
        self._has_marker_cached = cache(self._has_marker)

    def is_model_labelled(self, label_file: str) -> bool:
        return self._has_marker_cached(os.path.dirname(label_file))

    def _has_marker(self, directory: str) -> bool:
        parent = os.path.dirname(directory)
        return os.path.exists(os.path.join(directory, RECORD_FILE)) or (
            parent != directory and self._has_marker_cached(parent)
        )
