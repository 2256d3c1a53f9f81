"""The top-down and bottom-up paths shared by the path-aggregation necks."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn

from passerby.models.blocks import upsample_features
from passerby.models.stage import Level, Stage


class FusionBlock(nn.Module):
    """Concatenate an adjacent level's feature map with this level's, and apply ``fusion``.

    The caller applies ``reduce`` to the adjacent map first. ``lateral`` applies to this level's.
    """

    def __init__(
        self, reduce: nn.Module, fusion: nn.Module, lateral: nn.Module | None = None
    ) -> None:
        super().__init__()
        # These attribute names are keys in saved weights.
        self.lead, self.mix, self.side = reduce, fusion, lateral or nn.Identity()

    def forward(self, neighbor: Tensor, current: Tensor) -> Tensor:
        return self.mix(torch.cat([neighbor, self.side(current)], 1))


class PathAggregation(Stage):
    """Propagate features top-down to the finest level, then bottom-up (Liu et al., 2018).

    ``top_down`` runs from the coarsest pair of levels, and ``bottom_up`` from the finest. With
    ``rejoin_lead`` the bottom-up path concatenates each level's map after its top-down
    ``reduce`` layer instead of before it, as in YOLOv5.
    """

    def __init__(
        self,
        top_down: Sequence[FusionBlock],
        bottom_up: Sequence[FusionBlock],
        outputs: Sequence[Level],
        rejoin_lead: bool = False,
        output_convs: Sequence[nn.Module] = (),
    ) -> None:
        super().__init__()
        self.top_down, self.bottom_up = nn.ModuleList(top_down), nn.ModuleList(bottom_up)
        self.exits = nn.ModuleList(output_convs or [nn.Identity() for _ in outputs])
        self.outputs = list(outputs)
        self.rejoin_lead = rejoin_lead

    def forward(self, features: list[Tensor]) -> list[Tensor]:
        *finer_features, x = features
        skip_connections = []
        for block in self.top_down:
            neighbor = block.get_submodule("lead")(x)
            skip_connections.append(neighbor if self.rejoin_lead else x)
            x = block(upsample_features(neighbor), finer_features.pop())
        outputs = [x]
        for block in self.bottom_up:
            neighbor = block.get_submodule("lead")(outputs[-1])
            outputs.append(block(neighbor, skip_connections.pop()))
        return [conv(output) for conv, output in zip(self.exits, outputs, strict=True)]
