from collections import defaultdict

import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from torch.nn import functional as F

from passerby.losses.assigners import (
    Matches,
    assign_by_anchor_ratio,
    assign_sim_ota,
    assign_task_aligned,
)
from passerby.losses.iou import compute_ciou, compute_iou

from helpers import build_targets

ANCHORS = torch.tensor([[[10.0, 13], [33, 23]], [[30, 61], [59, 119]]])
STRIDES = [8, 16]
RAW_OUTPUTS = [torch.zeros(1, 1, 64 // stride, 96 // stride) for stride in STRIDES]


def list_matched_pairs(matches):
    return sorted(zip(*(column[matches.mask].tolist() for column in matches[:2]), strict=True))


def make_candidates(mask):
    rows, predictions = torch.meshgrid(*map(torch.arange, mask.shape), indexing="ij")
    return Matches(rows, predictions, mask)


@given(st.lists(st.tuples(*[st.integers(1, n) for n in (95, 63, 150, 150)]), max_size=6))
def test_assign_by_anchor_ratio_matches_a_reference_loop(rows):
    expected, level_offset = [], 0
    for anchors, stride in zip(ANCHORS.tolist(), STRIDES, strict=True):
        grid_width, grid_height = 96 // stride, 64 // stride
        for target, (x, y, w, h) in enumerate(rows):
            x, y = x / stride, y / stride
            cells = [(x, y)]
            cells += [(x - 0.5, y)] * (x % 1 < 0.5 and x > 1)
            cells += [(x, y - 0.5)] * (y % 1 < 0.5 and y > 1)
            cells += [(x + 0.5, y)] * ((grid_width - x) % 1 < 0.5 and grid_width - x > 1)
            cells += [(x, y + 0.5)] * ((grid_height - y) % 1 < 0.5 and grid_height - y > 1)
            for anchor, (aw, ah) in enumerate(anchors):
                if max(w / aw, aw / w, h / ah, ah / h) < 4:
                    flat_indices = [
                        level_offset + int(cy) * grid_width + int(cx) for cx, cy in cells
                    ]
                    expected += [(target, 2 * cell + anchor) for cell in flat_indices]
        level_offset += grid_width * grid_height
    targets = build_targets([(x - w / 2, y - h / 2, x + w / 2, y + h / 2) for x, y, w, h in rows])
    matches = assign_by_anchor_ratio(targets.boxes, ANCHORS, STRIDES, RAW_OUTPUTS, 4)
    assert list_matched_pairs(matches) == sorted(expected)


def test_assign_sim_ota_uses_dynamic_k_and_assigns_each_prediction_once():
    targets = build_targets([[0, 0, 10, 10], [0, 0, 10, 11], [50, 50, 60, 60]])
    overlapping_boxes = [[0, 0, 10, 10], [0, 0, 10, 9], [0, 0, 10, 12], [0, 0, 10, 2]]
    boxes = torch.tensor(
        [[*overlapping_boxes, [55, 55, 65, 65], [58, 58, 68, 68]]], dtype=torch.float32
    )
    candidates = make_candidates(torch.eye(3, dtype=torch.bool).repeat_interleave(2, 1))
    # k is 2 for the first two boxes, which both select prediction 0, and 1 for the last.
    matches = assign_sim_ota(targets, candidates, boxes, torch.full((1, 6, 1), 0.5), 10)
    assert list_matched_pairs(matches) == [(0, 0), (0, 1), (1, 2), (2, 4)]


@given(st.integers(0, 10**6))
def test_assign_task_aligned_matches_a_reference_loop(seed):
    torch.manual_seed(seed)
    points = torch.rand(60, 2) * 40
    boxes = torch.cat([points - 4 - torch.rand(60, 2) * 9, points + 4 + torch.rand(60, 2) * 9], 1)
    scores, corners = torch.rand(60, 2), torch.rand(4, 2) * 20
    target_boxes, labels = torch.cat([corners, corners + 18], 1), [0, 1, 1, 0]
    iou = compute_ciou(boxes[None], target_boxes[:, None]).clamp(min=0)
    alignment = scores.T[labels] ** 0.5 * iou**6
    assigned_row = {}
    for row, (x1, y1, x2, y2) in enumerate(target_boxes):
        inside = [point for point, (x, y) in enumerate(points) if x1 < x < x2 and y1 < y < y2]
        for point in sorted(inside, key=lambda point: -alignment[row, point])[:3]:
            if point not in assigned_row or iou[row, point] > iou[assigned_row[point], point]:
                assigned_row[point] = row
    expected = {}
    for point, row in assigned_row.items():
        assigned_points = [other for other in assigned_row if assigned_row[other] == row]
        expected[row, point] = float(
            alignment[row, point]
            * iou[row, assigned_points].max()
            / (alignment[row, assigned_points].max() + 1e-9)
        )

    targets = build_targets(target_boxes.tolist(), labels=labels)
    matches, soft_targets = assign_task_aligned(
        targets, points, boxes[None], scores[None], 3, 0.5, 6
    )
    keys = zip(*(column[matches.mask].tolist() for column in matches[:2]), strict=True)
    actual = dict(zip(keys, soft_targets[matches.mask].tolist(), strict=True))
    assert not soft_targets[~matches.mask].any()
    assert actual == pytest.approx(expected, abs=1e-5)


@given(st.integers(0, 10**6), st.sampled_from([0, 1, 4, 9, 40]))
def test_assign_sim_ota_matches_a_reference_loop(seed, box_count):
    torch.manual_seed(seed)
    corners, starts = torch.rand(box_count, 2) * 20, torch.rand(3, 30, 2) * 20
    boxes, scores = torch.cat([starts, starts + 14], 2), torch.rand(3, 30, 2)
    target_boxes, images = torch.cat([corners, corners + 15], 1), torch.randint(3, (box_count,))
    labels, mask = torch.randint(2, (box_count,)), torch.rand(box_count, 30) < 0.2
    expected = []
    for image in range(3):
        rows = (images == image).nonzero()[:, 0].tolist()
        pool = mask[rows].any(0).nonzero()[:, 0].tolist()
        costs, rows_by_prediction = {}, defaultdict(list)
        for row in rows:
            ious = compute_iou(target_boxes[row], boxes[image, pool])
            one_hot = torch.eye(2)[labels[row]].expand(len(pool), 2)
            losses = F.binary_cross_entropy(scores[image, pool].sqrt(), one_hot, reduction="none")
            costs[row] = dict(
                zip(pool, (losses.sum(1) - 3 * (ious + 1e-8).log()).tolist(), strict=True)
            )
            dynamic_k = max(1, int(sum(sorted(ious.tolist())[-10:])))
            for prediction in sorted(pool, key=costs[row].get)[:dynamic_k]:
                rows_by_prediction[prediction].append(row)
        for prediction, selecting_rows in rows_by_prediction.items():
            _, assigned_row = min(
                (costs[row][prediction], row)
                for row in (rows if selecting_rows[1:] else selecting_rows)
            )
            expected.append((assigned_row, prediction))
    targets = build_targets(target_boxes.tolist(), images.tolist(), labels.tolist())
    matches = assign_sim_ota(targets, make_candidates(mask), boxes, scores, 10)
    assert list_matched_pairs(matches) == sorted(expected)
