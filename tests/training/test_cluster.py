"""Slurm's and torchrun's variables, with CPU processes in place of GPUs."""

import os

import pytest

from passerby.training.trainer import build_trainer

from helpers import compose_settings

SBATCH = {"SLURM_JOB_ID": "7", "SLURM_JOB_NAME": "train", "SLURM_NODELIST": "127.0.0.1"} | {
    **dict.fromkeys(["SLURM_NTASKS", "SLURM_NNODES"], "1"),
    **dict.fromkeys(["SLURM_PROCID", "SLURM_LOCALID", "SLURM_NODEID"], "0"),
    "ENVIRONMENT": "BATCH",
}
SRUN = SBATCH | {"SLURM_STEP_ID": "0"}
TORCHRUN = {"TORCHELASTIC_RUN_ID": "a", "WORLD_SIZE": "4", "LOCAL_WORLD_SIZE": "2"} | {
    "RANK": "3",
    "LOCAL_RANK": "1",
    "GROUP_RANK": "1",
}
SECOND_NODE = {"SLURM_NNODES": "2", "SLURM_NODEID": "1"}


@pytest.fixture(scope="module")
def trainer_settings():
    return compose_settings("trainer.accelerator=cpu").trainer


@pytest.mark.parametrize(
    ("variables", "devices", "rank", "starts_processes"),
    [
        (SBATCH, 4, 0, True),
        (SBATCH | {"LOCAL_RANK": "2"}, 4, 2, False),
        (SBATCH | {"SLURM_NTASKS": "4"}, 4, 0, True),
        (SRUN, 4, 0, True),
        (SRUN | {"SLURM_NTASKS": "4", "SLURM_PROCID": "3", "SLURM_LOCALID": "3"}, "auto", 3, False),
        (SRUN | SECOND_NODE | {"SLURM_NTASKS": "4", "SLURM_PROCID": "2"}, "auto", 2, False),
        (SRUN | SECOND_NODE | {"SLURM_NTASKS": "2", "SLURM_PROCID": "1"}, 2, 2, True),
        (SBATCH | TORCHRUN, "auto", 3, False),
        (TORCHRUN, 2, 3, False),
    ],
)
def test_four_processes_train_each_with_its_own_rank(
    variables, devices, rank, starts_processes, trainer_settings, monkeypatch
):
    monkeypatch.setattr(os, "environ", {**os.environ, **variables})
    for module in (
        "fabric.utilities.rank_zero.rank_zero_only",
        "pytorch.strategies.ddp.utils_rank_zero_only",
    ):
        monkeypatch.setattr(f"lightning.{module}.rank", 0)  # so that it is restored
    trainer = build_trainer(trainer_settings.model_copy(update={"devices": devices}))
    environment = trainer.strategy.cluster_environment
    environment.validate_settings(trainer.num_devices, trainer.num_nodes)
    assert (trainer.world_size, trainer.global_rank) == (4, rank)
    assert environment.creates_processes_externally != starts_processes
