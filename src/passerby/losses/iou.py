"""The IoU family, for float32 ``xyxy`` boxes (..., 4) that broadcast against each other."""

import math

import torch
from torch import Tensor

_EPS = 1e-7


def _compute_sizes(boxes: Tensor) -> Tensor:
    return boxes[..., 2:] - boxes[..., :2]


def _compute_areas(sizes: Tensor) -> Tensor:
    return sizes[..., 0] * sizes[..., 1]


def compute_iou(a: Tensor, b: Tensor) -> Tensor:
    overlap_sizes = torch.minimum(a[..., 2:], b[..., 2:]) - torch.maximum(a[..., :2], b[..., :2])
    intersection = _compute_areas(overlap_sizes.clamp(min=0))
    return intersection / (
        _compute_areas(_compute_sizes(a)) + _compute_areas(_compute_sizes(b)) - intersection + _EPS
    )


def _compute_enclosing_squared(a: Tensor, b: Tensor) -> Tensor:
    """Return the squared width and height of the smallest box that encloses ``a`` and ``b``."""
    sizes = torch.maximum(a[..., 2:], b[..., 2:]) - torch.minimum(a[..., :2], b[..., :2])
    return sizes.square() + _EPS


def _compute_center_penalty(a: Tensor, b: Tensor, enclosing_squared: Tensor) -> Tensor:
    offset = (a[..., :2] + a[..., 2:] - b[..., :2] - b[..., 2:]) / 2
    return offset.square().sum(-1) / enclosing_squared.sum(-1)


def _compute_aspect_angle(boxes: Tensor) -> Tensor:
    sizes = _compute_sizes(boxes)
    return torch.atan(sizes[..., 0] / (sizes[..., 1] + _EPS))


def compute_ciou(a: Tensor, b: Tensor) -> Tensor:
    """CIoU (Zheng et al., 2020): IoU minus penalties for center distance and aspect ratio."""
    iou = compute_iou(a, b)
    aspect = 4 / math.pi**2 * (_compute_aspect_angle(a) - _compute_aspect_angle(b)).square()
    trade_off = (aspect / (1 - iou + aspect + _EPS)).detach()
    return (
        iou - _compute_center_penalty(a, b, _compute_enclosing_squared(a, b)) - trade_off * aspect
    )


def compute_eiou(a: Tensor, b: Tensor) -> Tensor:
    """EIoU (Zhang et al., 2021): IoU minus penalties for center distance, width and height."""
    enclosing = _compute_enclosing_squared(a, b)
    size_penalty = ((_compute_sizes(a) - _compute_sizes(b)).square() / enclosing).sum(-1)
    return compute_iou(a, b) - _compute_center_penalty(a, b, enclosing) - size_penalty
