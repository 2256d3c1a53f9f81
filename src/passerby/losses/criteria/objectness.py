"""The criterion of anchor heads: box, objectness and class terms, as in YOLOv5 and YOLOv7."""

from dataclasses import dataclass
from typing import Annotated, Literal

import torch
from pydantic import Field, NonNegativeFloat
from torch import Tensor
from torch.nn import functional as F

from passerby.core.errors import UserError
from passerby.losses.assigners import Matches, assign_by_anchor_ratio, assign_sim_ota
from passerby.losses.contracts import BoxLoss, Criterion, MaskedBoxLoss, Targets
from passerby.models.heads.anchor import AnchorHead
from passerby.models.stage import Head

_OTA_TOP_K = 10


@dataclass(frozen=True)
class ObjectnessCriterion:
    head: AnchorHead
    box_loss: MaskedBoxLoss
    use_sim_ota: bool
    max_ratio: float
    gains: dict[str, float]
    level_weights: list[float]

    @property
    def static_shapes(self) -> bool:
        return self.box_loss.static_shapes

    def __call__(self, raw_outputs: list[Tensor], targets: Targets) -> dict[str, Tensor]:
        logits, priors = self.head.flatten_logits(raw_outputs), self.head.make_priors(raw_outputs)
        batch_size, prediction_count = logits.shape[:2]
        matches = self._assign_targets(raw_outputs, targets, logits.detach(), priors)
        rows, predictions, mask = (field.flatten() for field in matches)
        # Unlike advanced indexing, index_select has a deterministic gradient.
        flat_indices = targets.images[rows] * prediction_count + predictions
        positives = logits.flatten(0, 1).index_select(0, flat_indices)
        positive_priors = priors[predictions]

        # Each term is a mean within a level, summed over levels.
        in_level = torch.stack(
            [(positive_priors[:, 2] == stride) & mask for stride in self.head.strides]
        )
        weights = (in_level / in_level.sum(1, keepdim=True).clamp(min=1)).sum(0)
        box_terms = self.box_loss(
            self.head.decode_boxes(positives, positive_priors), targets.boxes[rows], mask
        )
        terms = {"box": (box_terms.loss * weights).sum()}

        objectness = logits.new_zeros(batch_size * prediction_count).scatter_reduce(
            0, flat_indices, box_terms.quality, "amax"
        )
        objectness_weights = targets.counted(priors[:, :2], batch_size).flatten()
        objectness_weights = objectness_weights.scatter_reduce(
            0, flat_indices, mask.float(), "amax"
        )
        losses = F.binary_cross_entropy_with_logits(
            logits[..., 4].flatten(), objectness, objectness_weights, reduction="none"
        )
        anchor_count = self.head.anchors_wh.shape[1]
        level_losses = losses.view(batch_size, prediction_count).split(
            [anchor_count * level[0, 0].numel() for level in raw_outputs], 1
        )
        weighted_levels = zip(self.level_weights, level_losses, strict=False)
        terms["objectness"] = torch.stack([w * loss.mean() for w, loss in weighted_levels]).sum()

        if self.head.classes > 1:
            class_indices = torch.arange(self.head.classes, device=logits.device)
            one_hot = (targets.labels[rows, None] == class_indices).float()
            losses = F.binary_cross_entropy_with_logits(positives[:, 5:], one_hot, reduction="none")
            terms["class"] = (losses.mean(1) * weights).sum()
        return {name: value * self.gains[name] for name, value in terms.items()}

    def _assign_targets(
        self, raw_outputs: list[Tensor], targets: Targets, logits: Tensor, priors: Tensor
    ) -> Matches:
        head = self.head
        matches = assign_by_anchor_ratio(
            targets.boxes, head.anchors_wh, head.strides, raw_outputs, self.max_ratio
        )
        if not self.use_sim_ota:
            return matches
        boxes, scores = head.decode_boxes(logits, priors), head.decode_scores(logits)
        return assign_sim_ota(targets, matches, boxes, scores, _OTA_TOP_K)


def build(
    head: Head,
    box_loss: BoxLoss,
    image_size: int,
    *,
    assigner: Literal["shape", "ota"],
    max_ratio: Annotated[float, Field(gt=1)],
    box_gain: NonNegativeFloat,
    objectness_gain: NonNegativeFloat,
    class_gain: NonNegativeFloat,
    level_weights: list[NonNegativeFloat],
) -> Criterion:
    """The gains assume 3 levels, 80 classes and 640 px, and are rescaled to the actual values."""
    if not isinstance(head, AnchorHead):
        raise UserError(
            "This criterion trains objectness on anchors, and the head has neither. "
            "Choose criterion=tal, or head=anchor."
        )
    level_count = len(head.strides)
    if len(level_weights) < level_count:
        raise UserError(f"criterion.level_weights needs {level_count} values, one per level.")
    gains = {
        "box": box_gain * 3 / level_count,
        "objectness": objectness_gain * (image_size / 640) ** 2 * 3 / level_count,
        "class": class_gain * head.classes / 80 * 3 / level_count,
    }
    return ObjectnessCriterion(
        head, MaskedBoxLoss(box_loss), assigner == "ota", max_ratio, gains, level_weights
    )
