"""The residual and cross-stage blocks of YOLOv3, YOLOv5 and YOLOv8."""

import torch
from torch import Tensor, nn

from passerby.models.blocks import Conv, pool_pyramid


class Bottleneck(nn.Module):
    def __init__(
        self, channels: int, hidden_channels: int, residual: bool, first_kernel: int = 1
    ) -> None:
        super().__init__()
        self.first = Conv(channels, hidden_channels, first_kernel)
        self.second = Conv(hidden_channels, channels, 3)
        self.residual = residual

    def forward(self, x: Tensor) -> Tensor:
        y = self.second(self.first(x))
        return x + y if self.residual else y


class C3(nn.Module):
    """Half the channels pass through bottlenecks, and half bypass them."""

    def __init__(self, c_in: int, c_out: int, depth: int, residual: bool) -> None:
        super().__init__()
        hidden_channels = c_out // 2
        units = (Bottleneck(hidden_channels, hidden_channels, residual) for _ in range(depth))
        self.main = nn.Sequential(Conv(c_in, hidden_channels), *units)
        self.bypass = Conv(c_in, hidden_channels)
        self.merge = Conv(2 * hidden_channels, c_out)

    def forward(self, x: Tensor) -> Tensor:
        return self.merge(torch.cat([self.main(x), self.bypass(x)], 1))


class C2f(nn.Module):
    """Like `C3`, but the output of every unit is an input of the last convolution."""

    def __init__(self, c_in: int, c_out: int, depth: int, residual: bool) -> None:
        super().__init__()
        hidden_channels = c_out // 2
        self.split = Conv(c_in, 2 * hidden_channels)
        self.units = nn.ModuleList(
            Bottleneck(hidden_channels, hidden_channels, residual, 3) for _ in range(depth)
        )
        self.merge = Conv((2 + depth) * hidden_channels, c_out)

    def forward(self, x: Tensor) -> Tensor:
        features = list(self.split(x).chunk(2, 1))
        for unit in self.units:
            features.append(unit(features[-1]))
        return self.merge(torch.cat(features, 1))


class SPPF(nn.Module):
    """Spatial pyramid pooling between two 1×1 convolutions."""

    def __init__(self, channels: int) -> None:
        super().__init__()
        self.reduce = Conv(channels, channels // 2)
        self.merge = Conv(4 * (channels // 2), channels)

    def forward(self, x: Tensor) -> Tensor:
        return self.merge(pool_pyramid(self.reduce(x)))
