"""The CIoU loss, YOLOv5's default."""

from torch import Tensor

from passerby.losses.contracts import BoxLoss, BoxTerms
from passerby.losses.iou import compute_ciou


def build() -> BoxLoss:
    def compute_loss(predicted: Tensor, target: Tensor, mask: Tensor | None = None) -> BoxTerms:
        ciou = compute_ciou(predicted, target)
        return BoxTerms(1 - ciou, ciou.detach().clamp(min=0))

    return compute_loss
