"""Squeeze-and-excitation on the coarsest feature map (Hu et al., 2018; YOLOv5-MS eq. 4 to 6)."""

from pydantic import PositiveInt
from torch import Tensor, nn

from passerby.core.errors import UserError
from passerby.models.stage import Level, Stage


class SqueezeExcite(Stage):
    def __init__(self, inputs: list[Level], hidden_channels: int) -> None:
        super().__init__()
        channels = inputs[-1].channels
        self.gate = nn.Sequential(
            nn.Linear(channels, hidden_channels, bias=False),
            nn.ReLU(),
            nn.Linear(hidden_channels, channels, bias=False),
            nn.Sigmoid(),
        )
        self.outputs = inputs

    def forward(self, features: list[Tensor]) -> list[Tensor]:
        *finer_features, x = features
        return [*finer_features, x * self.gate(x.mean((2, 3)))[:, :, None, None]]


def build(inputs: list[Level], *, reduction: PositiveInt) -> Stage:
    channels = inputs[-1].channels
    if reduction > channels:
        raise UserError(
            f"attention.reduction={reduction} exceeds the coarsest feature map's "
            f"{channels} channels."
        )
    return SqueezeExcite(inputs, channels // reduction)
