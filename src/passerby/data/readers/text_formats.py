"""Identifying the format of directories of text label files, from their first rows."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from contextlib import suppress
from itertools import islice
from pathlib import Path

from passerby.core.errors import UserError
from passerby.core.io.files import find_files
from passerby.data.readers.rows import read_rows

_SAMPLED_ROW_COUNT = 20
_NUMBER = re.compile(r"\s*[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?\s*")
_INTEGER = re.compile(r"\s*-?\d+(\.0*)?\s*")


def group_text_files(paths: Iterable[Path]) -> dict[str | None, list[Path]]:
    """Group the .txt files among ``paths`` by the format of their directory, or None."""
    paths_by_directory = defaultdict(list)
    for path in paths:
        if path.suffix.lower() == ".txt":
            paths_by_directory[path.parent].append(path)
    paths_by_format: dict[str | None, list[Path]] = defaultdict(list)
    for text_paths in paths_by_directory.values():
        paths_by_format[_identify_directory(text_paths)] += text_paths
    return paths_by_format


def find_text_labels(root: Path, format_name: str) -> list[Path]:
    paths = group_text_files(find_files(root, {".txt"})).get(format_name, [])
    non_label_names = ("classes.txt", "readme.txt", "train.txt", "val.txt", "test.txt")
    return [path for path in paths if path.name.lower() not in non_label_names]


def _identify_directory(paths: list[Path]) -> str | None:
    votes: Counter[str] = Counter()
    for path in paths:
        with suppress(UserError):  # An unreadable file is reported by the format's reader.
            rows = islice(read_rows(path, 5), _SAMPLED_ROW_COUNT)
            votes.update(filter(None, (_identify_row(fields, path.name) for _, fields in rows)))
        if votes.total() >= _SAMPLED_ROW_COUNT:
            break
    return votes.most_common(1)[0][0] if votes else None


def _identify_row(fields: list[str], file_name: str) -> str | None:
    if not fields or not all(map(_NUMBER.fullmatch, fields[1:])):
        return None
    if not _NUMBER.fullmatch(fields[0]):
        return "kitti" if len(fields) in (15, 16) else None
    if all(map(_INTEGER.fullmatch, fields)):
        if len(fields) in (1, 5) and file_name.lower().endswith(".jpg.txt"):
            return "widerperson"
        if len(fields) == 8:
            return "visdrone"
    return "yolo" if len(fields) >= 5 else None
