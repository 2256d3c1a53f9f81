"""The backbone of YOLOv7, up to and including its pyramid pooling."""

from torch import nn

from passerby.models.blocks import Conv
from passerby.models.elan_blocks import ELAN, SPPCSPC, PoolDownsample
from passerby.models.pyramid import Pyramid, Strides
from passerby.models.stage import Level, Stage, Width


def build(*, width: Width, strides: Strides | None = None) -> Stage:
    """``width`` is the first layer's, and every other width is a multiple of it."""

    def make_stage(c_in: int, hidden_channels: int) -> nn.Module:
        return nn.Sequential(
            PoolDownsample(c_in, c_in // 2),
            ELAN(c_in, hidden_channels, hidden_channels, 4 * hidden_channels, 2),
        )

    stem = nn.Sequential(
        Conv(3, width, 3),
        Conv(width, 2 * width, 3, 2),
        Conv(2 * width, 2 * width, 3),
        Conv(2 * width, 4 * width, 3, 2),
        ELAN(4 * width, 2 * width, 2 * width, 8 * width, 2),
    )
    early_blocks = [stem, make_stage(8 * width, 4 * width)]
    late_blocks = [
        make_stage(16 * width, 8 * width),
        nn.Sequential(make_stage(32 * width, 8 * width), SPPCSPC(32 * width, 16 * width)),
    ]
    levels = [Level(n * width, stride) for n, stride in ((8, 4), (16, 8), (32, 16), (16, 32))]
    return Pyramid(early_blocks, late_blocks, levels, strides)
