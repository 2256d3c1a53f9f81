"""The project's Albumentations transforms. Other modules take Albumentations from here."""

import os
from typing import Any, Literal

import cv2
import numpy as np

from passerby.core import retinex

# Unless this is set first, importing Albumentations asks the internet for its latest version.
os.environ["NO_ALBUMENTATIONS_UPDATE"] = "1"

import albumentations as A

__all__ = ["A", "Retinex"]


class Retinex(A.ImageOnlyTransform):
    """Retinex enhancement of RGB uint8 images. ``scales`` are in pixels of a 640 px image."""

    def __init__(
        self,
        method: Literal["ssr", "msr", "msrcr"] = "msr",
        scales: tuple[float, ...] = (15, 80, 250),
        p: float = 0.5,
    ) -> None:
        super().__init__(p=p)
        self.method, self.scales = method, scales
        self._enhance = retinex.Retinex(method=method, scales=list(scales))

    def apply(self, img: np.ndarray, **params: Any) -> np.ndarray:
        if img.ndim == 2 or img.shape[2] == 1:
            return self._enhance(cv2.cvtColor(img, cv2.COLOR_GRAY2RGB))[..., 0].reshape(img.shape)
        return self._enhance(img)
