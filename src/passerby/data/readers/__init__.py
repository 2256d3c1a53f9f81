"""Annotation readers. Each module has ``read_annotations(request)``, which opens no image."""

from dataclasses import dataclass
from pathlib import Path

from passerby.data.settings import DataOptions


@dataclass(frozen=True)
class ReadRequest:
    root: Path  # a directory, or one annotation file
    options: DataOptions
    find_images: bool = True  # False skips the image search when only labels are needed
    include_val_file: bool = False  # for a train file, also read its sibling val file

    @property
    def directory(self) -> Path:
        """The directory that contains the images, at any depth."""
        directory = self.root if self.root.is_dir() else self.root.parent
        return (
            directory.parent if directory.name.lower() in ("annotations", "label_2") else directory
        )

    def list_explicit_files(self) -> list[Path]:
        """Return ``root`` if it is a file, and its sibling val file if ``include_val_file``."""
        if self.root.is_dir():
            return []
        candidates = [
            self.root.with_name(self.root.name.replace("train", word)) for word in ("val", "valid")
        ]
        val_files = [path for path in candidates if path != self.root and path.is_file()]
        return [self.root, *val_files[: self.include_val_file]]
