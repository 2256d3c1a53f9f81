"""The interfaces between a network's components."""

from collections.abc import Sequence
from typing import Annotated, NamedTuple

import torch
from pydantic import Field
from torch import Tensor, nn

from passerby.core.errors import UserError

Width = Annotated[int, Field(ge=2, le=8192)]
Depth = Annotated[int, Field(ge=0, le=64)]


class Level(NamedTuple):
    """One feature map's channel count, and its stride in input pixels."""

    channels: int
    stride: int


class Stage(nn.Module):
    """A component that transforms a list of feature maps (B, C, H, W) into another, finest first.

    ``outputs`` declares the returned maps, and is passed to the next component as ``inputs``.
    """

    outputs: list[Level]

    def load_pretrained_weights(self) -> bool:
        """Called on a backbone when a new run starts. Return whether it loaded any weights."""
        return False


class Trunk(Stage):
    """A backbone of sequential segments, each of which outputs one feature map."""

    def __init__(self, segments: Sequence[nn.Module], outputs: Sequence[Level]) -> None:
        super().__init__()
        self.segments = nn.ModuleList(segments)
        self.outputs = list(outputs)

    def forward(self, maps: list[Tensor]) -> list[Tensor]:
        (x,) = maps
        features = []
        for segment in self.segments:
            x = segment(x)
            features.append(x)
        return features


class Head(nn.Module):
    """Computes raw outputs from feature maps, and decodes them into boxes and scores."""

    def __init__(self, inputs: Sequence[Level], classes: int) -> None:
        super().__init__()
        self.strides = [level.stride for level in inputs]
        self.classes = classes

    def decode(self, maps: list[Tensor]) -> tuple[Tensor, Tensor]:
        """Return float32 ``xyxy`` boxes in input pixels (B, N, 4) and scores (B, N, classes)."""
        raise NotImplementedError

    def cells(self, maps: list[Tensor]) -> list[Tensor]:
        """Return, per level, each cell's center x, center y and stride in pixels, (H·W, 3)."""
        levels = []
        for stride, level in zip(self.strides, maps, strict=True):
            ys, xs = (
                (torch.arange(n, device=level.device) + 0.5) * stride for n in level.shape[2:]
            )
            x, y = torch.meshgrid(xs, ys, indexing="xy")
            levels.append(torch.stack([x, y, torch.full_like(x, stride)], -1).flatten(0, 1))
        return levels


def flatten_outputs(raw_outputs: list[Tensor], width: int) -> Tensor:
    """Concatenate (B, k·width, H, W) maps as float32 (B, N, width), by level, row, column and k."""
    flattened = [
        level.permute(0, 2, 3, 1).reshape(level.shape[0], -1, width) for level in raw_outputs
    ]
    return torch.cat(flattened, 1).float()


def validate_levels(inputs: Sequence[Level], level_count: int, neck_name: str) -> None:
    """Raise `UserError` unless ``inputs`` has ``level_count`` levels whose strides double."""
    strides = [level.stride for level in inputs]
    if strides != [strides[0] * 2**index for index in range(level_count)]:
        raise UserError(
            f"The {neck_name} neck expects {level_count} feature maps, each with twice the stride "
            f"of the previous one, but the backbone outputs {len(inputs)} (strides {strides}). "
            "Choose another neck or backbone."
        )
