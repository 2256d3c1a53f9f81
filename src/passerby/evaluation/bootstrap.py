"""How much a score depends on the sample of images, by a bootstrap over clusters of them."""

from collections.abc import Sequence

import numpy as np

from passerby.evaluation.cluster_statistics import ClusterStatistics
from passerby.evaluation.miss_rate import REFERENCE_FPPI, compute_log_average

_RESAMPLE_COUNT = 1000


def draw_cluster_weights(cluster_count: int) -> np.ndarray:
    """Return how often each resample draws each cluster. Equal counts give equal weights."""
    probabilities = np.full(cluster_count, 1 / cluster_count)
    weights = np.random.default_rng(0).multinomial(cluster_count, probabilities, _RESAMPLE_COUNT)
    return weights.astype(np.float32)


def compute_weighted_scores(
    statistics: ClusterStatistics, weights: np.ndarray
) -> dict[str, np.ndarray]:
    """Return ap50, ap and miss_rate for each row of ``weights`` (resamples, clusters).

    A score is NaN in a resample that has no boxes.
    """
    with np.errstate(invalid="ignore", divide="ignore"):
        box_counts = statistics.box_counts @ weights.T  # (classes, resamples)
        class_aps = [
            _integrate_precision(counts, weights) / np.maximum(class_box_counts, 1)
            for counts, class_box_counts in zip(statistics.ap_counts, box_counts, strict=True)
        ]
        aps = np.sum(class_aps, axis=0) / np.count_nonzero(box_counts, axis=0)
        miss_rates = _compute_miss_rates(statistics, weights)
    return {"ap50": aps[0], "ap": aps.mean(axis=0), "miss_rate": miss_rates}


def _integrate_precision(counts: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """Sum the precision envelope over the true positives. Return (IoU thresholds, resamples)."""
    true_positives, false_positives = (weights @ counts.cumsum(-1, np.float32)).swapaxes(0, 1)
    precision = true_positives / np.maximum(true_positives + false_positives, 1)
    envelope = np.maximum.accumulate(precision[..., ::-1], axis=-1)[..., ::-1]
    return np.asarray((envelope * np.diff(true_positives, prepend=0)).sum(axis=-1))


def _compute_miss_rates(statistics: ClusterStatistics, weights: np.ndarray) -> np.ndarray:
    true_positives, false_positives = weights @ statistics.miss_counts.cumsum(axis=-1)
    fppi = false_positives / (weights @ statistics.image_counts)[:, None]
    bin_counts = (fppi[:, None] <= REFERENCE_FPPI[:, None]).sum(axis=-1)
    detected = np.take_along_axis(np.pad(true_positives, ((0, 0), (1, 0))), bin_counts, axis=1)
    return compute_log_average(detected / (weights @ statistics.miss_box_counts)[:, None])


def compute_standard_error(differences: Sequence[np.ndarray], cluster_count: int) -> float | None:
    """Return the standard error of the mean of ``differences``, each with one value per resample.

    The bootstrap's variance is too small by (n - 1) / n for n clusters, which is corrected here.
    """
    values = np.mean(differences, axis=0)
    if cluster_count < 2 or len(values := values[np.isfinite(values)]) < 2:
        return None
    return float(np.sqrt(values.var() * cluster_count / (cluster_count - 1)))
