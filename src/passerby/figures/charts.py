"""Charts of training, of scores and of data."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import matplotlib
import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, NullFormatter

from passerby.core.boxes import compute_sizes_wh
from passerby.core.io.files import atomic_write
from passerby.data.dataset import Sample
from passerby.evaluation.coco import RECALL_THRESHOLDS, Scores
from passerby.evaluation.miss_rate import CURVE_FPPI, MissCurve

_METRIC_LABELS = {"ap50": "AP50", "ap": "AP", "precision": "precision", "recall": "recall"}


def save_figure(figure: Figure, path: Path, title: str) -> None:
    figure.suptitle(title, parse_math=False, wrap="$" not in title)
    with atomic_write(path) as temp_path:
        figure.savefig(temp_path, dpi=110)


def save_vector_figure(figure: Figure, path: Path) -> None:
    """Write a reproducible PDF with embedded TrueType fonts, as publishers refuse Type 3."""
    with atomic_write(path) as temp_path, matplotlib.rc_context({"pdf.fonttype": 42}):
        figure.savefig(temp_path, metadata={"CreationDate": None})


def escape_label(text: str) -> str:
    """Matplotlib parses `$` as math text, and hides a label that starts with an underscore."""
    return " " * text.startswith("_") + text.replace("$", r"\$")


def get_line_style(index: int) -> dict[str, Any]:
    """Return a color and a dash pattern, which together tell 40 lines apart."""
    return {"color": f"C{index}", "linestyle": ("-", "--", "-.", ":")[index // 10 % 4]}


def format_miss_rate_axes(axes: Axes, min_miss_rate: float) -> None:
    ticks = [0.01, 0.02, 0.05, 0.1, 0.2, 0.3, 0.5, 1]
    lower_limit = max(tick for tick in ticks[:-2] if tick <= max(min_miss_rate, ticks[0]))
    axes.set(xscale="log", yscale="log", xlabel="false positives per image", ylabel="miss rate")
    axes.set_yticks(ticks, map(str, ticks))
    axes.yaxis.set_minor_formatter(NullFormatter())
    axes.set(xlim=CURVE_FPPI[[0, -1]], ylim=(0.95 * lower_limit, 1.03))
    axes.grid(alpha=0.3, which="both")


def plot_curves(path: Path, rows: list[dict[str, float]], title: str) -> None:
    """Plot each loss term for train and val, and the scores, by epoch."""
    terms = [key.removeprefix("train_") for key in rows[0] if key.startswith("train_")]
    panels = {
        "total loss" if term == "loss" else f"{term} loss": {
            f"{split}_{term}": split for split in ("train", "val")
        }
        for term in terms
    } | {"validation scores": _METRIC_LABELS}
    figure = Figure((3.6 * len(panels), 3.6), layout="constrained")
    for axes, (heading, lines) in zip(figure.subplots(1, len(panels)), panels.items(), strict=True):
        for key, label in lines.items():
            recorded = [row for row in rows if key in row]
            axes.plot(
                [row["epoch"] for row in recorded],
                [row[key] for row in recorded],
                ".-",
                ms=3,
                label=label,
            )
        axes.set(title=heading, xlabel="epoch")
        axes.xaxis.set_major_locator(MaxNLocator(6, integer=True))
        axes.grid(alpha=0.3)
        axes.legend()
    axes.set_ylim(0, 1)
    save_figure(figure, path, title)


def plot_precision_recall(path: Path, scores: Scores, classes: list[str], title: str) -> None:
    figure = Figure((5.5, 5), layout="constrained")
    axes = figure.subplots()
    for label, curve in scores.curves.items():
        axes.plot(
            RECALL_THRESHOLDS,
            curve,
            label=f" {classes[label]}: AP50 {scores.class_ap50[label]:.3f}",
        )
    best_f1_label = f" best F1, at confidence {scores.confidence:.3f}"
    axes.plot(scores.recall, scores.precision, "ko", label=best_f1_label)
    axes.set(xlabel="recall", ylabel="precision at IoU 0.5", xlim=(0, 1), ylim=(0, 1.02))
    axes.grid(alpha=0.3)
    for text in axes.legend(loc="lower left").get_texts():
        text.set_parse_math(False)
    save_figure(figure, path, title)


def plot_miss_rates(path: Path, curves: Mapping[str, MissCurve | None], title: str) -> None:
    figure = Figure((8, 5), layout="constrained")
    axes = figure.subplots()
    for name, curve in curves.items():
        if curve:
            fppi, miss_rates = np.append(0, curve.fppi), 1 - np.append(0, curve.recall)
            label = f"{curve.compute_log_average():.1f}% {name} ({curve.positives:,})"
            axes.step(fppi.clip(min=1e-4), miss_rates.clip(min=1e-3), where="post", label=label)
    format_miss_rate_axes(axes, 0)
    if any(curves.values()):
        figure.legend(title="log-average, subset (boxes)", loc="outside right center")
    save_figure(figure, path, title)


def plot_boxes(path: Path, samples: Sequence[Sample], title: str) -> None:
    """Plot histograms of box centers and sizes, as Figure 8 of YOLOv5-MS does."""
    boxes = np.vstack([sample.boxes / (sample.size_wh * 2) for sample in samples])
    centers, sizes = (boxes[:, :2] + boxes[:, 2:]) / 2, compute_sizes_wh(boxes)
    figure = Figure((10, 4.6), layout="constrained")
    center_axes, size_axes = figure.subplots(1, 2)
    for axes, points, limits in (
        (center_axes, centers, [1, 1]),
        (size_axes, sizes, sizes.max(axis=0)),
    ):
        extent = [(0, limit) for limit in limits]
        mesh = axes.hist2d(*points.T, bins=50, range=extent, cmin=1, norm="log")[3]
        figure.colorbar(mesh, label="boxes")
    center_axes.set(
        title="centers", xlabel="x / image width", ylabel="y / image height", ylim=(1, 0)
    )
    size_axes.set(title="sizes", xlabel="width / image width", ylabel="height / image height")
    save_figure(figure, path, title)
