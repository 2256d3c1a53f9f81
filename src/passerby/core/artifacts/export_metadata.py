"""The metadata that an export directory stores in addition to the manifest."""

from pathlib import Path
from typing import Literal, Self

from pydantic import PositiveInt

from passerby.core.io.files import write_text
from passerby.core.schema import StrictModel, read_versioned_json

EXPORT_FILE = "export.json"
EXPORT_VERSION = 1

ExportFormat = Literal["openvino", "onnx"]
NETWORK_FILES: dict[ExportFormat, str] = {"openvino": "network.xml", "onnx": "network.onnx"}


class Comparison(StrictModel):
    """The metrics of the export and of the checkpoint, on the same images at the same size."""

    images: int
    checkpoint_ap50: float
    checkpoint_ap: float
    ap50: float
    ap: float
    model_labelled: bool = False
    training_size_ap50: float | None = None  # the checkpoint's, if the export has another size
    independent: bool | None = None  # False if these images also decided which layers are INT8


class ExportMetadata(StrictModel):
    version: int = EXPORT_VERSION
    format: ExportFormat
    stride: PositiveInt
    convolutions: int
    int8_convolutions: int
    comparison: Comparison | None

    def write_file(self, directory: Path) -> None:
        write_text(directory / EXPORT_FILE, self.model_dump_json(indent=2) + "\n")

    @classmethod
    def from_directory(cls, directory: Path) -> Self:
        return read_versioned_json(
            cls, directory / EXPORT_FILE, EXPORT_VERSION, "export metadata file"
        )
