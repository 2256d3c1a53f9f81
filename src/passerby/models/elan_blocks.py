"""The aggregation blocks of YOLOv7 (Wang, Bochkovskiy and Liao, 2022)."""

import torch
from torch import Tensor, nn

from passerby.models.blocks import Conv, pool_pyramid


class ELAN(nn.Module):
    """Two 1×1 branches and a chain of four 3×3, whose every ``tap``-th output is concatenated."""

    def __init__(
        self, c_in: int, hidden_channels: int, chain_channels: int, c_out: int, tap: int
    ) -> None:
        super().__init__()
        self.bypass, self.entry = Conv(c_in, hidden_channels), Conv(c_in, hidden_channels)
        self.chain = nn.ModuleList(
            Conv(channels, chain_channels, 3)
            for channels in (hidden_channels, chain_channels, chain_channels, chain_channels)
        )
        self.merge = Conv(2 * hidden_channels + 4 // tap * chain_channels, c_out)
        self.tap = tap

    def forward(self, x: Tensor) -> Tensor:
        features = [self.entry(x)]
        for conv in self.chain:
            features.append(conv(features[-1]))
        return self.merge(torch.cat([*features[:: -self.tap], self.bypass(x)], 1))


class PoolDownsample(nn.Module):
    """Downsample by a parallel strided convolution and max-pool, of ``branch_channels`` each."""

    def __init__(self, c_in: int, branch_channels: int) -> None:
        super().__init__()
        self.strided = nn.Sequential(
            Conv(c_in, branch_channels), Conv(branch_channels, branch_channels, 3, 2)
        )
        self.pooled = nn.Sequential(nn.MaxPool2d(2), Conv(c_in, branch_channels))

    def forward(self, x: Tensor) -> Tensor:
        return torch.cat([self.strided(x), self.pooled(x)], 1)


class SPPCSPC(nn.Module):
    """Spatial pyramid pooling inside a cross-stage block."""

    def __init__(self, c_in: int, channels: int) -> None:
        super().__init__()
        self.before = nn.Sequential(
            Conv(c_in, channels), Conv(channels, channels, 3), Conv(channels, channels)
        )
        self.after = nn.Sequential(Conv(4 * channels, channels), Conv(channels, channels, 3))
        self.bypass = Conv(c_in, channels)
        self.merge = Conv(2 * channels, channels)

    def forward(self, x: Tensor) -> Tensor:
        return self.merge(torch.cat([self.after(pool_pyramid(self.before(x))), self.bypass(x)], 1))
