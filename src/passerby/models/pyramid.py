"""A sequential backbone whose output strides are an option."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import Field, PositiveInt
from torch import Tensor, nn

from passerby.core.errors import UserError
from passerby.models.stage import Level, Stage

Strides = Annotated[list[PositiveInt], Field(min_length=1)]


class Pyramid(Stage):
    """Runs ``early_blocks`` and then ``late_blocks``. ``levels`` describes each block's output.

    ``strides`` selects the outputs: by default the last early block's, and every late block's.
    A block has the same weight keys for any ``strides``, and those past the coarsest are dropped.
    """

    def __init__(
        self,
        early_blocks: Sequence[nn.Module],
        late_blocks: Sequence[nn.Module],
        levels: Sequence[Level],
        strides: list[int] | None,
    ) -> None:
        super().__init__()
        available = [level.stride for level in levels]
        strides = strides or available[len(early_blocks) - 1 :]
        if strides != sorted({*available} & {*strides}):
            raise UserError(
                f"backbone.strides={strides} must be ascending and among this backbone's strides, "
                f"which are {available}."
            )
        self._output_indices = [available.index(stride) for stride in strides]
        self.outputs = [levels[index] for index in self._output_indices]
        block_count = self._output_indices[-1] + 1
        late_count = max(block_count - len(early_blocks), 0)
        self.segments = nn.ModuleList(
            [nn.Sequential(*early_blocks[:block_count]), *late_blocks[:late_count]]
        )

    def forward(self, maps: list[Tensor]) -> list[Tensor]:
        (x,) = maps
        early_blocks, *late_blocks = self.segments
        features = []
        for index, block in enumerate([*early_blocks.children(), *late_blocks]):
            x = block(x)
            if index in self._output_indices:
                features.append(x)
        return features
