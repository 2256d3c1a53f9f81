"""No attention: the backbone's feature maps pass to the neck unchanged."""

from torch import Tensor

from passerby.models.stage import Level, Stage


class PassThrough(Stage):
    def __init__(self, inputs: list[Level]) -> None:
        super().__init__()
        self.outputs = inputs

    def forward(self, features: list[Tensor]) -> list[Tensor]:
        return features


def build(inputs: list[Level]) -> Stage:
    return PassThrough(inputs)
