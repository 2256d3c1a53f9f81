"""Training with emulated CUDA graphs. test_cuda.py makes the same checks on a GPU."""

import pytest
import torch

from passerby.models.attention.se import SqueezeExcite

from graph_emulation import emulate_cuda_graphs
from helpers import (
    SHORT_RUN_OVERRIDES,
    SMALL_MODEL_OVERRIDES,
    parse_json_output,
    read_epochs,
    run_cli,
)

# Gradients are summed over two batches, warm-up ends in epoch 2, and each third batch is short.
RECIPE = (
    *SHORT_RUN_OVERRIDES,
    "data.device_cache_gb=1",
    "trainer.precision=32",
    "trainer.max_epochs=5",
    "optimizer.nominal_batch=8",
    "optimizer.warmup_epochs=1.5",
    "optimizer.warmup_min_batches=0",
    "ema.ramp_steps=3",
)


def train_with_and_without_graphs(directory, *overrides):
    """Assert that both runs give the same results, and return the first one's messages."""
    messages, states, curves = [], [], []
    for enabled in ("true", "false"):
        run = directory / f"graphs_{enabled}"
        flags = f"trainer.cuda_graphs={enabled}", f"output_dir={run}", "--json"
        process = run_cli("train", *RECIPE, *overrides, *flags)
        parse_json_output(process)
        messages.append(process.stderr)
        checkpoint = torch.load(run / "last.ckpt", weights_only=True)
        states.append([checkpoint["state_dict"], checkpoint["optimizer_states"][0]["state"]])
        curves.append(
            [[row[k] for k in ("train_loss", "val_loss", "ap")] for row in read_epochs(run)]
        )
    torch.testing.assert_close(*states, rtol=0, atol=0)
    assert curves[0] == curves[1]
    return messages[0]


@pytest.mark.parametrize(
    "overrides",
    [
        [*SMALL_MODEL_OVERRIDES, "+experiment=yolov5_ms", "recipe=quick"],
        [*SMALL_MODEL_OVERRIDES, "criterion=ota", "recipe=quick"],
        [*SMALL_MODEL_OVERRIDES, "head=anchor_free"],
        ["+experiment=passerby_n"],
    ],
    ids=["yolov5", "ota", "tal", "nearby"],
)
def test_replays_change_no_result(overrides, tmp_path, monkeypatch):
    graphs = emulate_cuda_graphs(monkeypatch)
    assert "slowly" not in train_with_and_without_graphs(tmp_path, *overrides)
    # Two training shapes, the update, the fusion and two validation shapes.
    assert len(graphs) == 6 and all(graph.replay_count > 1 for graph in graphs)


def read_value(module, features):
    return features[0].max().item()


def count_call(module, features):
    module.call_count = getattr(module, "call_count", 0) + 1


@pytest.mark.parametrize(
    ("action", "reason"),
    [(read_value, "not permitted when capturing"), (count_call, "SqueezeExcite.call_count")],
)
def test_a_block_that_cannot_be_captured_trains_with_one_warning(
    action, reason, tmp_path, monkeypatch
):
    forward = SqueezeExcite.forward

    def act_and_forward(module, features):
        action(module, features)
        return forward(module, features)

    monkeypatch.setattr(SqueezeExcite, "forward", act_and_forward)
    emulate_cuda_graphs(monkeypatch)
    messages = train_with_and_without_graphs(
        tmp_path, *SMALL_MODEL_OVERRIDES, "attention=se", "data.batch_size=2"
    )
    assert messages.count("without CUDA graphs") == 1 and reason in messages


def test_graphs_are_released_when_validation_runs_out_of_memory(tmp_path, monkeypatch):
    forward, errors = SqueezeExcite.forward, [torch.OutOfMemoryError()]

    def fail_once(module, features):
        if not module.training and errors:
            raise errors.pop()
        return forward(module, features)

    monkeypatch.setattr(SqueezeExcite, "forward", fail_once)
    emulate_cuda_graphs(monkeypatch)
    messages = train_with_and_without_graphs(
        tmp_path, *SMALL_MODEL_OVERRIDES, "attention=se", "data.batch_size=2"
    )
    assert "Training runs without CUDA graphs" in messages and "too little memory" in messages
