"""The neck of YOLOv7, ending in one RepVGG block per level."""

from itertools import pairwise
from typing import Annotated

from pydantic import Field
from torch import nn

from passerby.models.blocks import Conv, RepVGG
from passerby.models.elan_blocks import ELAN, PoolDownsample
from passerby.models.path_aggregation import FusionBlock, PathAggregation
from passerby.models.stage import Level, Stage, Width, validate_levels


def _make_elan(c_in: int, width: int) -> nn.Module:
    return ELAN(c_in, width, width // 2, width, tap=1)


def build(inputs: list[Level], *, widths: Annotated[list[Width], Field(min_length=2)]) -> Stage:
    """``widths`` are those of the levels, finest first. The outputs are twice as wide."""
    validate_levels(inputs, len(widths), "elan_pan")
    # The channel count of each level's map on the top-down path, from the second finest.
    coarser_channels = [*widths[1:-1], inputs[-1].channels]
    top_down = [
        FusionBlock(Conv(channels, width), _make_elan(2 * width, width), Conv(c_in, width))
        for (c_in, _), width, channels in reversed(
            list(zip(inputs, widths, coarser_channels, strict=False))
        )
    ]
    bottom_up = [
        FusionBlock(PoolDownsample(finer, finer), _make_elan(2 * finer + channels, width))
        for (finer, width), channels in zip(pairwise(widths), coarser_channels, strict=True)
    ]
    outputs = [Level(2 * width, level.stride) for width, level in zip(widths, inputs, strict=True)]
    output_convs = [RepVGG(width, 2 * width) for width in widths]
    return PathAggregation(top_down, bottom_up, outputs, output_convs=output_convs)
