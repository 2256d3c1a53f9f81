import copy

import pytest
import torch
from torch import nn

from passerby.models.blocks import Focus, RepVGG, SpaceToDepth


@pytest.mark.parametrize("channels", [4, 12, 24])
def test_repvgg_gradients_with_few_channels_match_float64(channels):
    torch.manual_seed(0)
    block = RepVGG(channels, 8, 2).to(memory_format=torch.channels_last)
    reference = copy.deepcopy(block).double()
    x = torch.randn(8, channels, 32, 32).contiguous(memory_format=torch.channels_last)
    block(x).square().mean().backward()
    reference(x.double()).square().mean().backward()
    for actual, expected in zip(block.parameters(), reference.parameters(), strict=True):
        torch.testing.assert_close(actual.grad, expected.grad.float(), atol=1e-5, rtol=1e-3)


def test_space_to_depth_order():
    x = torch.randn(2, 3, 4, 6)
    slices = [x[..., row::2, column::2] for row, column in [(0, 0), (1, 0), (0, 1), (1, 1)]]
    assert torch.equal(SpaceToDepth()(x), torch.cat(slices, 1))


def test_focus_is_space_to_depth_then_a_3x3():
    x, focus = torch.randn(2, 3, 8, 12), Focus(3, 5)
    expected = nn.functional.silu(focus.norm(focus.conv(SpaceToDepth()(x))))
    torch.testing.assert_close(focus(x), expected)


@pytest.mark.parametrize(
    ("c_out", "stride", "expected"), [(6, 1, True), (6, 2, False), (9, 1, False)]
)
def test_repvgg_has_an_identity_branch_only_if_it_preserves_the_shape(c_out, stride, expected):
    assert (RepVGG(6, c_out, stride).identity is not None) == expected
