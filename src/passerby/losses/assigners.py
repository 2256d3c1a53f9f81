"""Label assignment: which predictions are positives for which target box.

No assigner propagates gradients or reads a tensor on the host. Shapes depend only on input shapes.
"""

from typing import NamedTuple

import torch
from torch import Tensor

from passerby.losses.contracts import Targets, compute_containment
from passerby.losses.iou import compute_ciou, compute_iou

# Boxes are compared with all predictions in chunks of this many rows, which bounds the memory.
_CPU_CHUNK_ROWS = 32
_GPU_CHUNK_ROWS = 512
_ROW_BITS = 32


class Matches(NamedTuple):
    """K slots for each row of `Targets`. Each field is (T, K)."""

    targets: Tensor  # a row of `Targets`
    predictions: Tensor  # a prediction's index within that row's image
    mask: Tensor  # False for an unused slot, whose indices are in range but arbitrary


def assign_by_anchor_ratio(
    boxes: Tensor,
    anchors_wh: Tensor,
    strides: list[int],
    raw_outputs: list[Tensor],
    max_ratio: float,
) -> Matches:
    """YOLOv5: every anchor of a similar shape, in the box's cell and its two nearest neighbors.

    Slots are ordered by level, anchor and cell. An empty box is similar to no anchor.
    """
    centers, sizes = (boxes[:, :2] + boxes[:, 2:]) / 2, boxes[:, 2:] - boxes[:, :2]
    ratios = sizes[:, None, None] / anchors_wh  # (T, levels, anchors, 2)
    ratio_mask = torch.maximum(ratios, 1 / ratios).amax(-1) < max_ratio

    # The five candidates are the center cell, then left, up, right and down.
    slots = torch.arange(5, device=boxes.device)
    directions = (slots > 2).float() * 2 - 1
    cells, cell_masks, level_offset = [], [], 0
    for stride, level in zip(strides, raw_outputs, strict=True):
        height, width = level.shape[2:]
        x, y = (centers / stride)[:, :, None].unbind(1)
        along_x, along_y = slots % 2 == 1, (slots % 2 == 0) & (slots > 0)
        # The distance from the edge of the grid on the neighbor's side.
        distance = torch.where(
            along_x, x.where(slots < 3, width - x), y.where(slots < 3, height - y)
        )
        cell_masks.append((slots == 0) | ((distance % 1 < 0.5) & (distance > 1)))
        column = (x + directions * along_x / 2).long().clamp(0, width - 1)
        row = (y + directions * along_y / 2).long().clamp(0, height - 1)
        cells.append(level_offset + row * width + column)
        level_offset += height * width

    anchor_count = anchors_wh.shape[1]
    anchor_indices = torch.arange(anchor_count, device=boxes.device)[:, None]
    predictions = (torch.stack(cells, 1)[:, :, None] * anchor_count + anchor_indices).flatten(1)
    mask = (ratio_mask[..., None] & torch.stack(cell_masks, 1)[:, :, None]).flatten(1)
    return Matches(_make_row_indices(predictions), predictions, mask)


@torch.no_grad()
def assign_sim_ota(
    targets: Targets, candidates: Matches, boxes: Tensor, scores: Tensor, top_k: int
) -> Matches:
    """YOLOv7's simplified OTA: assign each box its k lowest-cost candidates.

    k is the sum of the box's ``top_k`` highest IoUs, and at least 1.
    ``boxes`` (B, N, 4) and ``scores`` (B, N, classes) are the decoded predictions.
    """
    batch_size, prediction_count = boxes.shape[:2]
    top_k = min(top_k, prediction_count)
    # The boxes of an image share one pool of candidates.
    image_offsets = targets.images[:, None] * prediction_count
    candidate_mask = boxes.new_zeros(batch_size * prediction_count).scatter_reduce(
        0,
        (image_offsets + candidates.predictions).flatten(),
        candidates.mask.flatten().float(),
        "amax",
    )
    candidate_mask = candidate_mask.view(batch_size, prediction_count) > 0
    probabilities = scores.sqrt().clamp(1e-7, 1 - 1e-7)
    # Cross-entropy against a one-hot row: all classes as negatives, corrected for the target class.
    negative_costs, class_logits = -(-probabilities).log1p().sum(2), probabilities.logit()

    planar_boxes = boxes.mT.contiguous()  # Each coordinate is contiguous, so it is vectorized.
    box_mask, rows = targets.compute_box_mask(), _make_row_indices(image_offsets)
    lowest_keys = torch.full_like(candidate_mask, torch.iinfo(torch.long).max, dtype=torch.long)
    chunk_predictions, chunk_masks = [], []
    for chunk in _split_rows(targets.boxes):
        batch_indices = targets.images[chunk]
        eligible = candidate_mask[batch_indices] & box_mask[chunk, None]  # (rows, N)
        ious = compute_iou(planar_boxes[batch_indices].mT, targets.boxes[chunk, None]) * eligible
        costs = negative_costs[batch_indices]
        costs = costs - class_logits[batch_indices, :, targets.labels[chunk]]
        costs = (costs - 3 * (ious + 1e-8).log()).where(eligible, torch.inf)
        dynamic_k = ious.topk(top_k).values.sum(1, keepdim=True).floor().clamp(min=1)
        lowest_costs = costs.topk(top_k, largest=False)
        chunk_predictions.append(lowest_costs.indices)
        within_k = torch.arange(top_k, device=boxes.device) < dynamic_k
        chunk_masks.append(within_k & (lowest_costs.values < torch.inf))
        # The bits of a non-negative float sort as its value does, so one minimum over these keys
        # gives the lowest-cost row. Ties go to the first row.
        keys = costs.clamp(min=0).view(torch.int32).long() * 2**_ROW_BITS + rows[chunk]
        lowest_keys = lowest_keys.scatter_reduce(
            0, batch_indices[:, None].expand_as(keys), keys, "amin"
        )
    predictions, mask = torch.cat(chunk_predictions), torch.cat(chunk_masks)

    # A prediction that several boxes select is assigned to the lowest-cost box, in a single slot.
    flat_indices, rows = image_offsets + predictions, _make_row_indices(predictions)
    key_count = candidate_mask.numel()
    first_rows = _reduce_by_key(rows.where(mask, len(rows)), flat_indices, key_count, "amin")
    last_rows = _reduce_by_key(rows.where(mask, -1), flat_indices, key_count, "amax")
    lowest_cost_rows = lowest_keys.flatten()[flat_indices] % 2**_ROW_BITS
    assigned_rows = lowest_cost_rows.where(first_rows < last_rows, rows)
    return Matches(assigned_rows, predictions, mask & (rows == first_rows))


@torch.no_grad()
def assign_task_aligned(
    targets: Targets,
    points: Tensor,
    boxes: Tensor,
    scores: Tensor,
    top_k: int,
    alpha: float,
    beta: float,
) -> tuple[Matches, Tensor]:
    """YOLOv8's task-aligned assignment: the ``top_k`` points in each box by score^alpha·CIoU^beta.

    Also return each slot's soft class target, (T, K), which is 0 in an unused slot.
    """

    def compute_alignment(
        predicted: Tensor, score: Tensor, target: Tensor
    ) -> tuple[Tensor, Tensor]:
        iou = compute_ciou(predicted, target[:, None]).clamp(min=0)
        return score.pow(alpha) * iou.pow(beta), iou

    planar_boxes = boxes.mT.contiguous()  # Each coordinate is contiguous, so it is vectorized.
    # Points with zero alignment rank by index, between -1 and 0.
    tie_breaks = torch.arange(len(points), device=points.device) / -len(points)
    chunk_predictions, chunk_masks = [], []
    for chunk in _split_rows(targets.boxes):
        batch_indices, target_boxes = targets.images[chunk], targets.boxes[chunk]
        class_scores = scores[batch_indices, :, targets.labels[chunk]]
        alignment, _ = compute_alignment(planar_boxes[batch_indices].mT, class_scores, target_boxes)
        ranking = alignment.where(alignment > 0, tie_breaks).where(
            compute_containment(target_boxes, points), -1
        )
        top_ranked = ranking.topk(min(top_k, len(points)))
        chunk_predictions.append(top_ranked.indices)
        chunk_masks.append(top_ranked.values > -1)
    predictions, mask = torch.cat(chunk_predictions), torch.cat(chunk_masks)

    batch_indices, labels = targets.images[:, None], targets.labels[:, None]
    alignment, iou = compute_alignment(
        boxes[batch_indices, predictions], scores[batch_indices, predictions, labels], targets.boxes
    )
    # A point that several boxes select is assigned to the highest IoU. Ties go to the first row.
    flat_indices, rows = batch_indices * len(points) + predictions, _make_row_indices(predictions)
    key_count = len(boxes) * len(points)
    mask = mask & (iou == _reduce_by_key(iou.where(mask, -1), flat_indices, key_count, "amax"))
    first_rows = _reduce_by_key(rows.where(mask, len(rows)), flat_indices, key_count, "amin")
    mask = mask & (rows == first_rows)

    alignment, iou = alignment.where(mask, 0), iou.where(mask, 0)
    soft_targets = alignment * iou.amax(1, keepdim=True) / (alignment.amax(1, keepdim=True) + 1e-9)
    return Matches(rows, predictions, mask), soft_targets


def _split_rows(rows: Tensor) -> list[slice]:
    """Return at least one chunk, so that an empty batch needs no special case."""
    chunk_rows = _CPU_CHUNK_ROWS if rows.is_cpu else _GPU_CHUNK_ROWS
    return [slice(start, start + chunk_rows) for start in range(0, max(len(rows), 1), chunk_rows)]


def _make_row_indices(slots: Tensor) -> Tensor:
    return torch.arange(len(slots), device=slots.device)[:, None].expand_as(slots)


def _reduce_by_key(values: Tensor, keys: Tensor, key_count: int, reduction: str) -> Tensor:
    """Return, for each element of ``values``, the reduction over all elements with its key."""
    reduced = values.new_zeros(key_count).scatter_reduce(
        0, keys.flatten(), values.flatten(), reduction, include_self=False
    )
    return reduced[keys]
