import pytest
import torch
import torchvision
from hypothesis import given
from hypothesis import strategies as st

from passerby.core.registry import build_component
from passerby.losses import box

from helpers import compose_settings

PREDICTED = torch.tensor([[0.0, 0, 2, 2], [0, 0, 2, 2]])
TARGET = torch.tensor([[1.0, 1, 3, 3], [0, 0, 2, 4]])


def build_box_loss(*overrides):
    return build_component(box, "loss", compose_settings(*overrides).loss)


@pytest.mark.parametrize(
    ("name", "expected"), [("eiou", [0.968254, 0.8]), ("focal_eiou", [0.365966, 0.565685])]
)
def test_losses_match_precomputed_values(name, expected):
    loss = build_box_loss(f"loss={name}")(PREDICTED, TARGET).loss
    assert loss.tolist() == pytest.approx(expected, 1e-5)


def test_normalized_focal_eiou_is_a_weighted_mean():
    loss = build_box_loss("loss=focal_eiou", "loss.normalise=true")(PREDICTED, TARGET).loss.mean()
    assert loss == pytest.approx((0.365966 + 0.565685) / (7**-0.5 + 2**-0.5), 1e-5)


@given(st.integers(0, 10**6))
def test_ciou_and_its_gradient_equal_torchvision(seed):
    corners, sizes = torch.rand(2, 2, 20, 2, generator=torch.Generator().manual_seed(seed)) * 50
    predicted, target = torch.cat([corners, corners + sizes + 1], -1).unbind()
    predicted.requires_grad_()
    actual = build_component(box, "loss", {"type": "ciou"})(predicted, target).loss
    expected = torchvision.ops.complete_box_iou_loss(predicted, target)
    torch.testing.assert_close(actual, expected)
    torch.testing.assert_close(
        *(torch.autograd.grad(x.sum(), predicted) for x in (actual, expected))
    )


@pytest.mark.parametrize(
    "overrides",
    [["loss=ciou"], ["loss=eiou"], ["loss=focal_eiou"], ["loss=focal_eiou", "loss.normalise=true"]],
)
@pytest.mark.parametrize(
    "predicted",
    [[50.0, 50, 60, 60], [1.0, 1, 3, 3], [2.0, 2, 2, 2]],
    ids=["disjoint", "equal", "point"],
)
def test_degenerate_pairs_have_finite_loss_and_gradient(overrides, predicted):
    boxes = torch.tensor([predicted], requires_grad=True)
    terms = build_box_loss(*overrides)(boxes, TARGET[:1])
    terms.loss.sum().backward()
    assert terms.loss.isfinite().all() and boxes.grad.isfinite().all()
    assert 0 <= terms.quality <= 1
