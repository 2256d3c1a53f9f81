"""The cross-stage backbone of YOLOv5, YOLOv5-MS, YOLOv5s-SPD and YOLOv8."""

from typing import Literal

from torch import nn

from passerby.models.blocks import Conv, DownsampleKind, Focus, make_downsample_block
from passerby.models.csp_blocks import C3, SPPF, C2f
from passerby.models.pyramid import Pyramid, Strides
from passerby.models.stage import Depth, Level, Stage, Width

StemKind = Literal["conv6", "conv3", "focus"]


def _make_stem(kind: StemKind, width: int) -> nn.Module:
    if kind == "focus":
        return Focus(3, width)
    return Conv(3, width, 6 if kind == "conv6" else 3, 2)


def build(
    *,
    stem: StemKind,
    down: DownsampleKind,
    block: Literal["c3", "c2f"],
    widths: tuple[Width, Width, Width, Width, Width],
    depths: tuple[Depth, Depth, Depth, Depth],
    strides: Strides | None = None,
) -> Stage:
    """``widths`` are for strides 2 to 32, and ``depths`` for strides 4 to 32."""
    block_class = C3 if block == "c3" else C2f
    stages = []
    for c_in, width, depth in zip(widths, widths[1:], depths, strict=False):
        downsample_block, channels = make_downsample_block(down, c_in, width)
        stages.append(
            nn.Sequential(downsample_block, block_class(channels, width, depth, residual=True))
        )
    early_blocks = [_make_stem(stem, widths[0]), *stages[:2]]
    late_blocks = [stages[2], nn.Sequential(stages[3], SPPF(widths[4]))]
    levels = [Level(width, 2 << index) for index, width in enumerate(widths)]
    return Pyramid(early_blocks, late_blocks, levels, strides)
