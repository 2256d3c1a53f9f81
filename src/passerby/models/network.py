"""A whole network: backbone, attention, neck and head."""

import copy
from typing import Self

import torch
from torch import Tensor, nn

from passerby.core.artifacts.manifest import Anchors, Architecture, Manifest
from passerby.core.registry import build_component
from passerby.models import attention, backbones, heads, necks
from passerby.models.stage import Head, Stage


def _build_body(architecture: Architecture) -> tuple[Stage, Stage, Stage]:
    """Build the backbone, attention and neck, each sized from the one before."""
    backbone = build_component(backbones, "backbone", architecture.backbone)
    attend = build_component(attention, "attention", architecture.attention, backbone.outputs)
    return backbone, attend, build_component(necks, "neck", architecture.neck, attend.outputs)


def count_levels(architecture: Architecture) -> int:
    """Return how many maps the head will predict from."""
    return len(_build_body(architecture)[-1].outputs)


class Network(nn.Module):
    """Maps RGB images in [0, 1], (B, 3, H, W), to raw maps that ``head.decode`` turns into boxes.

    Height and width must be multiples of ``stride``.
    """

    def __init__(
        self, architecture: Architecture, classes: int, anchors_wh: Anchors | None
    ) -> None:
        super().__init__()
        self.backbone, self.attention, self.neck = _build_body(architecture)
        self.head: Head = build_component(
            heads, "head", architecture.head, self.neck.outputs, classes, anchors_wh
        )
        self.stride = max(level.stride for level in self.backbone.outputs + self.neck.outputs)
        self._to_channels_last()

    @classmethod
    def from_manifest(cls, manifest: Manifest) -> Self:
        return cls(manifest.architecture, len(manifest.classes), manifest.anchors_wh)

    def forward(self, images: Tensor) -> list[Tensor]:
        return self.head(self.neck(self.attention(self.backbone([images]))))

    @torch.no_grad()
    def make_fused_copy(self) -> Self:
        """Return a copy for inference, in which each block with a ``fused`` method is replaced."""
        network = copy.deepcopy(self)
        for parent in list(network.modules()):
            for name, child in parent.named_children():
                if callable(fused := getattr(child, "fused", None)):
                    setattr(parent, name, fused())
        network._to_channels_last()
        return network.eval().requires_grad_(False)

    def _to_channels_last(self) -> None:
        self.to(memory_format=torch.channels_last)  # type: ignore[call-overload]


def to_network_input(images: Tensor) -> Tensor:
    """Turn RGB uint8 (B, H, W, 3) into the network's input, which stays channels-last in memory."""
    return images.permute(0, 3, 1, 2).float().div_(255)
