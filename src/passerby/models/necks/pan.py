"""The neck of YOLOv5 (C3 blocks) and YOLOv8 (C2f blocks, and no 1×1 before upsampling)."""

from itertools import pairwise
from typing import Annotated, Literal

from pydantic import Field
from torch import nn

from passerby.models.blocks import Conv, DownsampleKind, make_downsample_block
from passerby.models.csp_blocks import C3, C2f
from passerby.models.path_aggregation import FusionBlock, PathAggregation
from passerby.models.stage import Depth, Level, Stage, Width, validate_levels


def build(
    inputs: list[Level],
    *,
    block: Literal["c3", "c2f"],
    down: DownsampleKind,
    widths: Annotated[list[Width], Field(min_length=2)],
    depth: Depth,
) -> Stage:
    """``widths`` are those of the outputs, finest first: one per input feature map."""
    validate_levels(inputs, len(widths), "pan")
    block_class = C3 if block == "c3" else C2f
    top_down, bottom_up, skip_channels = [], [], []
    channels = inputs[-1].channels
    for level, width in zip(inputs[-2::-1], widths[-2::-1], strict=True):
        reduce, neighbor_channels = (
            (Conv(channels, width), width) if block == "c3" else (nn.Identity(), channels)
        )
        fusion = block_class(neighbor_channels + level.channels, width, depth, residual=False)
        top_down.append(FusionBlock(reduce, fusion))
        skip_channels.append(neighbor_channels)
        channels = width
    for finer_width, width in pairwise(widths):
        downsample_block, neighbor_channels = make_downsample_block(down, finer_width, finer_width)
        fusion = block_class(neighbor_channels + skip_channels.pop(), width, depth, residual=False)
        bottom_up.append(FusionBlock(downsample_block, fusion))
    outputs = [Level(width, level.stride) for width, level in zip(widths, inputs, strict=True)]
    return PathAggregation(top_down, bottom_up, outputs, rejoin_lead=True)
