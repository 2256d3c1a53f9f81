"""Train, compare and deploy pedestrian detectors for many cameras."""

import importlib
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from passerby.config.launch import train
    from passerby.core.detections import Detections
    from passerby.core.images import read_image
    from passerby.core.registry import register_component
    from passerby.inference.detector import Detector

__version__ = "0.5.0"
__all__ = ["Detections", "Detector", "read_image", "register_component", "train"]

# Imported on first use, so that `import passerby` loads neither torch nor OpenCV.
_MODULES = {
    "Detections": "core.detections",
    "Detector": "inference.detector",
    "read_image": "core.images",
    "register_component": "core.registry",
    "train": "config.launch",
}


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module 'passerby' has no attribute {name!r}")
    return getattr(importlib.import_module(f"passerby.{_MODULES[name]}"), name)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
