"""The anchor head of YOLOv3, YOLOv5 and YOLOv7."""

import math

import torch
from torch import Tensor, nn

from passerby.core.artifacts.manifest import Anchors
from passerby.core.errors import UserError
from passerby.models.stage import Head, Level, flatten_outputs


class ImplicitConv(nn.Module):
    """YOLOv7's learned vectors: one is added before a layer, and one multiplies its output."""

    def __init__(self, layer: nn.Conv2d) -> None:
        super().__init__()
        self.layer = layer
        self.shift = nn.Parameter(torch.normal(0.0, 0.02, (layer.in_channels,)))
        self.gain = nn.Parameter(torch.normal(1.0, 0.02, (layer.out_channels,)))

    def forward(self, x: Tensor) -> Tensor:
        return self.layer(x + self.shift.to(x.dtype)[:, None, None]) * self.gain[:, None, None]


class AnchorHead(Head):
    """One 1×1 convolution per level. Each anchor predicts x, y, w, h, objectness and classes."""

    anchors_wh: Tensor  # (levels, anchors per level, 2), in input pixels

    def __init__(self, inputs: list[Level], classes: int, anchors: Anchors, implicit: bool) -> None:
        super().__init__(inputs, classes)
        self.register_buffer("anchors_wh", torch.tensor(anchors), persistent=False)
        self.layers = nn.ModuleList()
        for level, sizes in zip(inputs, anchors, strict=True):
            layer = nn.Conv2d(level.channels, len(sizes) * (5 + classes), 1)
            assert layer.bias is not None
            # The initial bias assumes 8 objects in a 640 px image, and equally likely classes.
            bias = layer.bias.detach().view(len(sizes), -1)
            bias[:, 4] += math.log(8 / (640 / level.stride) ** 2)
            bias[:, 5:] += math.log(0.6 / (classes - 0.99999))
            self.layers.append(ImplicitConv(layer) if implicit else layer)

    def forward(self, features: list[Tensor]) -> list[Tensor]:
        return [layer(x) for layer, x in zip(self.layers, features, strict=True)]

    def flatten_logits(self, raw_outputs: list[Tensor]) -> Tensor:
        """Return (B, N, 5 + classes), ordered by level, row, column and anchor."""
        return flatten_outputs(raw_outputs, 5 + self.classes)

    def make_priors(self, raw_outputs: list[Tensor]) -> Tensor:
        """Return each prediction's cell center x, y, its stride and its anchor's w, h: (N, 5)."""
        levels = []
        for grid_points, anchors in zip(self.cells(raw_outputs), self.anchors_wh, strict=True):
            # len(grid_points) would specialize an exported graph to one image size.
            shape = grid_points.shape[0], len(anchors), -1
            pairs = grid_points[:, None].expand(shape), anchors.expand(shape)
            levels.append(torch.cat(pairs, -1).flatten(0, 1))
        return torch.cat(levels)

    @staticmethod
    def decode_boxes(logits: Tensor, priors: Tensor) -> Tensor:
        """Decode logits (..., 4 or more) against their priors (..., 5) into pixel ``xyxy``."""
        activations = logits[..., :4].sigmoid() * 2
        center = priors[..., :2] + (activations[..., :2] - 1) * priors[..., 2:3]
        half_size = activations[..., 2:].square() * priors[..., 3:] / 2
        return torch.cat([center - half_size, center + half_size], -1)

    def decode_scores(self, logits: Tensor) -> Tensor:
        """With one class the class logit is never trained, so objectness alone is the score."""
        objectness = logits[..., 4:5].sigmoid()
        return objectness if self.classes == 1 else objectness * logits[..., 5:].sigmoid()

    def decode(self, maps: list[Tensor]) -> tuple[Tensor, Tensor]:
        logits = self.flatten_logits(maps)
        return self.decode_boxes(logits, self.make_priors(maps)), self.decode_scores(logits)


def build(inputs: list[Level], classes: int, anchors_wh: Anchors | None, *, implicit: bool) -> Head:
    if anchors_wh is None:
        raise UserError("The anchor head needs anchors. Choose anchors=coco, paper or kmeans.")
    if len(anchors_wh) != len(inputs):
        raise UserError(
            f"The anchors cover {len(anchors_wh)} levels, but the neck outputs {len(inputs)}. "
            "Choose anchors=kmeans, or a set with as many levels as the neck."
        )
    if len({len(sizes) for sizes in anchors_wh}) > 1 or not anchors_wh[0]:
        raise UserError("anchors.sizes must give every level the same number of anchors.")
    return AnchorHead(inputs, classes, anchors_wh, implicit)
