"""The criterion of the anchor-free head: task-aligned class, box and distribution focal terms."""

from dataclasses import dataclass

import torch
from pydantic import NonNegativeFloat, PositiveInt
from torch import Tensor
from torch.nn import functional as F

from passerby.core.errors import UserError
from passerby.losses.assigners import assign_task_aligned
from passerby.losses.contracts import BoxLoss, Criterion, MaskedBoxLoss, Targets
from passerby.models.heads.anchor_free import AnchorFreeHead
from passerby.models.stage import Head


def compute_distribution_focal_loss(distance_logits: Tensor, distances: Tensor) -> Tensor:
    """DFL (Li et al., 2020) of logits (N, 4, bins) against distances in strides (N, 4): (N,)."""
    bins = torch.arange(distance_logits.shape[-1], device=distance_logits.device)
    # The two bins around a distance share its weight by linear interpolation.
    distances = distances.clamp(0, len(bins) - 1.01)
    target_distribution = (1 - (distances[..., None] - bins).abs()).clamp(min=0)
    return -(target_distribution * distance_logits.log_softmax(-1)).sum(-1).mean(-1)


@dataclass(frozen=True)
class AlignedCriterion:
    head: AnchorFreeHead
    box_loss: MaskedBoxLoss
    top_k: int
    alpha: float
    beta: float
    gains: dict[str, float]

    @property
    def static_shapes(self) -> bool:
        return self.box_loss.static_shapes

    def __call__(self, raw_outputs: list[Tensor], targets: Targets) -> dict[str, Tensor]:
        distance_logits, class_logits = self.head.flatten_logits(raw_outputs)
        grid_points = torch.cat(self.head.cells(raw_outputs))
        boxes = self.head.decode_boxes(distance_logits.detach(), grid_points)
        scores = class_logits.detach().sigmoid()
        matches, soft_targets = assign_task_aligned(
            targets, grid_points[:, :2], boxes, scores, self.top_k, self.alpha, self.beta
        )
        rows, point_indices, mask = (field.flatten() for field in matches)
        soft_targets, target_boxes = soft_targets.flatten(), targets.boxes[rows]
        flat_indices = targets.images[rows] * len(grid_points) + point_indices

        slots = flat_indices * self.head.classes + targets.labels[rows]
        target_scores = scores.new_zeros(scores.numel()).scatter_reduce(
            0, slots, soft_targets, "amax"
        )
        weights = targets.counted(grid_points[:, :2], len(class_logits)).flatten()
        weights = weights.scatter_reduce(0, flat_indices, mask.float(), "amax")
        weights = weights.view(len(class_logits), -1, 1)
        class_loss = F.binary_cross_entropy_with_logits(
            class_logits, target_scores.view(class_logits.shape), weights, reduction="sum"
        )

        positive_logits = distance_logits.flatten(0, 1).index_select(0, flat_indices)
        positive_points = grid_points[point_indices]
        centers, strides = positive_points[:, :2], positive_points[:, 2:]
        distances = torch.cat([centers - target_boxes[:, :2], target_boxes[:, 2:] - centers], 1)
        predicted_boxes = self.head.decode_boxes(positive_logits, positive_points)
        box_loss = (soft_targets * self.box_loss(predicted_boxes, target_boxes, mask).loss).sum()
        dfl = compute_distribution_focal_loss(positive_logits, distances / strides)
        terms = {"box": box_loss, "class": class_loss, "dfl": (soft_targets * dfl).sum()}
        normalizer = soft_targets.sum().clamp(min=1)
        return {name: value * self.gains[name] / normalizer for name, value in terms.items()}


def build(
    head: Head,
    box_loss: BoxLoss,
    image_size: int,
    *,
    top: PositiveInt,
    alpha: NonNegativeFloat,
    beta: NonNegativeFloat,
    box_gain: NonNegativeFloat,
    class_gain: NonNegativeFloat,
    dfl_gain: NonNegativeFloat,
) -> Criterion:
    if not isinstance(head, AnchorFreeHead):
        raise UserError(
            "criterion=tal trains distances from cell centers, which this head does not predict. "
            "Choose head=anchor_free, or criterion=yolov5 or ota."
        )
    gains = {"box": box_gain, "class": class_gain, "dfl": dfl_gain}
    return AlignedCriterion(head, MaskedBoxLoss(box_loss), top, alpha, beta, gains)
