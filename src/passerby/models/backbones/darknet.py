"""Darknet-53, the backbone of YOLOv3."""

from torch import nn

from passerby.models.blocks import Conv
from passerby.models.csp_blocks import Bottleneck
from passerby.models.pyramid import Pyramid, Strides
from passerby.models.stage import Depth, Level, Stage, Width


def build(
    *,
    width: Width,
    depths: tuple[Depth, Depth, Depth, Depth, Depth],
    strides: Strides | None = None,
) -> Stage:
    """``width`` is the stem's, and doubles at each of the five stages."""
    stages = []
    for index, depth in enumerate(depths):
        c_in = width * 2**index
        units = (Bottleneck(2 * c_in, c_in, residual=True) for _ in range(depth))
        stages.append(nn.Sequential(Conv(c_in, 2 * c_in, 3, 2), *units))
    levels = [Level(width * stride, stride) for stride in (1, 2, 4, 8, 16, 32)]
    return Pyramid([Conv(3, width, 3), *stages[:3]], stages[3:], levels, strides)
