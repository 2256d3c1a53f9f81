"""The EIoU and Focal-EIoU losses (YOLOv5-MS eq. 10 and 12)."""

from pydantic import NonNegativeFloat
from torch import Tensor

from passerby.losses.contracts import BoxLoss, BoxTerms
from passerby.losses.iou import compute_eiou, compute_iou


def build(*, gamma: NonNegativeFloat, normalise: bool) -> BoxLoss:
    """Weight the EIoU loss by IoU^``gamma``; ``normalise`` scales the weights to a mean of 1."""

    def compute_loss(predicted: Tensor, target: Tensor, mask: Tensor | None = None) -> BoxTerms:
        eiou = compute_eiou(predicted, target)
        # Detached, because the weight's gradient is infinite where the boxes do not overlap.
        weight = compute_iou(predicted.detach(), target).pow(gamma)
        if normalise:
            mean = (
                weight.mean() if mask is None else (weight * mask).sum() / mask.sum().clamp(min=1)
            )
            weight = weight / mean.clamp(min=1e-7)
        return BoxTerms(weight * (1 - eiou), eiou.detach().clamp(min=0))

    return compute_loss
