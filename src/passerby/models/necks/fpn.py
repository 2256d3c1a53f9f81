"""The top-down necks of YOLOv3 and YOLOv3-tiny."""

from typing import Annotated

import torch
from pydantic import Field
from torch import Tensor, nn

from passerby.core.errors import UserError
from passerby.models.blocks import Conv, upsample_features
from passerby.models.stage import Depth, Level, Stage, Width, validate_levels


class TopDownNeck(Stage):
    """Each level alternates 1×1 and 3×3 convolutions. Its last 1×1 feeds the next finer level."""

    def __init__(self, inputs: list[Level], widths: list[int], depths: list[int]) -> None:
        super().__init__()
        self.towers, self.exits, self.leads = nn.ModuleList(), nn.ModuleList(), nn.ModuleList()
        tower_channels = 0
        for level, width, depth in reversed(list(zip(inputs, widths, depths, strict=True))):
            half_width, channels = width // 2, level.channels
            if tower_channels:
                self.leads.append(Conv(tower_channels, half_width))
                channels += half_width
            layers = [Conv(channels, half_width)] if depth else []
            for _ in range(depth - 1):
                layers += [Conv(half_width, width, 3), Conv(width, half_width)]
            tower_channels = half_width if depth else channels
            self.towers.append(nn.Sequential(*layers))
            self.exits.append(Conv(tower_channels, width, 3))
        self.outputs = [Level(w, level.stride) for w, level in zip(widths, inputs, strict=True)]

    def forward(self, features: list[Tensor]) -> list[Tensor]:
        tower_outputs = [self.towers[0](features[-1])]
        for index, reduce in enumerate(self.leads, start=1):
            upsampled = upsample_features(reduce(tower_outputs[-1]))
            concatenated = torch.cat([upsampled, features[-1 - index]], 1)
            tower_outputs.append(self.towers[index](concatenated))
        outputs = [conv(x) for conv, x in zip(self.exits, tower_outputs, strict=True)]
        return outputs[::-1]


def build(
    inputs: list[Level], *, widths: Annotated[list[Width], Field(min_length=1)], depths: list[Depth]
) -> Stage:
    """Per level, finest first: the output's width, and the number of 1×1 layers in its tower."""
    validate_levels(inputs, len(widths), "fpn")
    if len(depths) != len(widths):
        raise UserError(f"neck.depths needs {len(widths)} values, one for each of neck.widths.")
    return TopDownNeck(inputs, widths, depths)
