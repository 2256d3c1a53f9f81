"""Precision, recall, AP50 and AP as a torchmetrics metric."""

from typing import Any

import numpy as np
import torch
from torch import Tensor
from torchmetrics import Metric
from torchmetrics.utilities import dim_zero_cat

from passerby.core.detections import Detections
from passerby.data.dataset import Sample
from passerby.evaluation.coco import MatchResult, match_detections, score_matches


class DetectionScores(Metric):
    """Matches each frame as it arrives, so that processes exchange only matches."""

    is_differentiable = False
    higher_is_better = True
    full_state_update = False

    rows: list[Tensor]  # per detection: frame, score, label, and its match at each threshold
    positives: Tensor
    frames: Tensor

    def __init__(self, classes: int, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.add_state("rows", [], dist_reduce_fx="cat")
        self.add_state("positives", torch.zeros(classes, dtype=torch.long), dist_reduce_fx="sum")
        self.add_state("frames", torch.tensor(0), dist_reduce_fx="sum")

    def update(self, found: Detections, truth: Sample, frame: int) -> None:
        """Add a frame. The index ``frame`` breaks score ties, however frames are distributed."""
        match_result = match_detections(found, truth)
        rows = np.column_stack([np.full(len(found), frame), *match_result])
        self.rows.append(torch.from_numpy(rows).float().to(self.device, non_blocking=True))
        counts = np.bincount(truth.labels, minlength=len(self.positives))
        self.positives += torch.from_numpy(counts).to(self.device, non_blocking=True)
        self.frames += 1

    def compute(self) -> dict[str, float]:
        rows = dim_zero_cat(self.rows).cpu().numpy()
        rows = rows[np.argsort(rows[:, 0], kind="stable")]
        match_result = MatchResult(rows[:, 1], rows[:, 2], rows[:, 3:])
        scores = score_matches(match_result, self.positives.cpu().numpy(), int(self.frames))
        return scores.get_summary_metrics()
