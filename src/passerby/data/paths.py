"""Inferring an image's split, camera and temporal order from its path."""

import re
import zlib
from functools import lru_cache
from pathlib import PurePath, PurePosixPath

SPLIT_WORDS: dict[str, tuple[str, ...]] = {
    "train": ("train", "training"),
    "val": ("val", "valid", "validation"),
    "test": ("test", "testing"),
}
DEFAULT_CAMERA = "all"
_MAX_DIRECTORY_NAME_LENGTH = 60  # characters, of up to four bytes each

SPLIT_BY_WORD = {word: split for split, words in SPLIT_WORDS.items() for word in words}
_LAYOUT_DIRECTORY = re.compile(
    rf"(images?|imgs?|jpegimages|image_2|visdrone\d*-det-[\w-]+|leftimg8bit|annotations|frames|data|obj|default|\.\.|/+|\w:"
    rf"|(obj_)?({'|'.join(SPLIT_BY_WORD)})(\d{{4}}|_data)?)",
    re.IGNORECASE,
)


def parse_path(text: str) -> PurePosixPath:
    """Parse a path with either Windows or POSIX separators."""
    return PurePosixPath(text.replace("\\", "/"))


def parse_split_name(name: str) -> str | None:
    """Return the split that ``name`` denotes as a whole, such as ``Validation`` or ``val2017``."""
    return SPLIT_BY_WORD.get(name.lower().rstrip("0123456789"))


def infer_split_name(text: str) -> str | None:
    """Return the split of the last split word in ``text``, such as ``instances_val2017.json``."""
    words = re.findall(r"[a-z]+", text.lower())
    return next((SPLIT_BY_WORD[word] for word in reversed(words) if word in SPLIT_BY_WORD), None)


@lru_cache(4096)
def infer_camera_name(directory: PurePath | str) -> str:
    """Return ``directory`` as a camera name, without layout components such as ``images``."""
    return (
        "/".join(
            part for part in PurePath(directory).parts if not _LAYOUT_DIRECTORY.fullmatch(part)
        )
        or DEFAULT_CAMERA
    )


def make_directory_name(camera: str) -> str:
    """Return ``camera`` if it is a safe directory name, or else a sanitized name with a hash."""
    sanitized = re.sub(
        r'^[. ]|[. ]$|[<>:"/\\|?*\x00-\x1f]', "_", camera[:_MAX_DIRECTORY_NAME_LENGTH]
    )
    if sanitized == camera and not _LAYOUT_DIRECTORY.fullmatch(camera):
        return camera
    checksum = zlib.crc32(camera.encode(errors="replace"))
    return f"{sanitized[: _MAX_DIRECTORY_NAME_LENGTH - 9]}-{checksum:08x}"


def make_natural_sort_key(text: str) -> list[str | int]:
    """Return a sort key that orders frame9 before frame10."""
    return [int(part) if i % 2 else part for i, part in enumerate(re.split(r"([0-9]+)", text))]
