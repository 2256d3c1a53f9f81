"""Showing a run as it goes: a bar and a line per epoch on standard error, and its curves."""

import sys
import time
from typing import Any

from lightning.pytorch import Callback, LightningModule, Trainer
from tqdm import tqdm

from passerby.figures.charts import plot_curves
from passerby.training.callbacks.history import HistoryCallback

_PLOT_INTERVAL_S = 120


class ProgressCallback(Callback):
    def __init__(self, history: HistoryCallback, title: str, show_bar: bool) -> None:
        self._history, self._title, self._show_bar = history, title, show_bar
        self._bar: tqdm[Any] | None = None
        self._last_plot = time.monotonic()

    def on_train_start(self, trainer: Trainer, pl_module: LightningModule) -> None:
        batch_count = int(trainer.num_training_batches)
        self._bar = tqdm(
            total=batch_count * (trainer.max_epochs or 1),
            initial=batch_count * trainer.current_epoch,
            desc="training",
            unit="batch",
            smoothing=0,
            leave=False,
            dynamic_ncols=True,
            disable=None if self._show_bar and trainer.is_global_zero else True,
        )

    def on_train_batch_end(self, *args: Any, **kwargs: Any) -> None:
        assert self._bar is not None
        self._bar.update()

    def on_train_epoch_end(self, trainer: Trainer, pl_module: LightningModule) -> None:
        if not trainer.is_global_zero:
            return
        row, epoch_count = self._history.rows[-1], trainer.max_epochs or 1
        fields = [
            f"epoch {row['epoch']:>{len(str(epoch_count))}}/{epoch_count}",
            f"loss {row['train_loss']:.4f}",
        ]
        if "ap" in row:
            fields.append(
                "AP50 {ap50:.3f}  AP {ap:.3f}  P {precision:.3f}  R {recall:.3f}".format(**row)
            )
        if "miss_rate" in row:
            fields.append(f"miss rate {row['miss_rate']:.1f}%")
        remaining = tqdm.format_interval(row["seconds"] * (epoch_count - row["epoch"]))
        fields.append(f"{row['images_per_second']:.0f} images/s  {remaining} left")
        tqdm.write("  ".join(fields), file=sys.stderr)
        if time.monotonic() - self._last_plot > _PLOT_INTERVAL_S:
            plot_curves(self._history.run.curves, self._history.rows, self._title)
            self._last_plot = time.monotonic()

    def on_train_end(self, *args: Any, **kwargs: Any) -> None:
        if self._bar is not None:
            self._bar.close()

    on_exception = on_train_end
