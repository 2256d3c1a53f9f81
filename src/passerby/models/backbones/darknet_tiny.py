"""The convolution and max-pool backbone of YOLOv3-tiny. By default it outputs two maps."""

from torch import nn

from passerby.models.blocks import Conv
from passerby.models.pyramid import Pyramid, Strides
from passerby.models.stage import Level, Stage, Width


def build(*, width: Width, strides: Strides | None = None) -> Stage:
    """``width`` is the first layer's, and doubles at each later one."""

    def make_pooled_conv(c_in: int) -> nn.Module:
        return nn.Sequential(nn.MaxPool2d(2), Conv(c_in, 2 * c_in, 3))

    fine = [Conv(3, width, 3), *(make_pooled_conv(width * n) for n in (1, 2, 4, 8))]
    coarse = nn.Sequential(
        make_pooled_conv(16 * width),
        nn.ZeroPad2d((0, 1, 0, 1)),
        nn.MaxPool2d(2, 1),
        Conv(32 * width, 64 * width, 3),
    )
    levels = [Level(width * stride, stride) for stride in (1, 2, 4, 8, 16)]
    return Pyramid(fine, [coarse], [*levels, Level(64 * width, 32)], strides)
