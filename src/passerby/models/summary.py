"""A network's parameter count, file size and FLOPs."""

from dataclasses import dataclass

import torch
from torch import nn
from torch.utils.flop_counter import FlopCounterMode

from passerby.models.network import Network


@dataclass(frozen=True)
class NetworkSummary:
    parameters: int
    parameters_fused: int
    gflops: float  # 2 × multiply-adds of the fused network on one square image
    size_mb: float  # the unfused parameters at half precision, in units of 10⁶ bytes


def _count_parameters(module: nn.Module) -> int:
    return sum(parameter.numel() for parameter in module.parameters())


def summarize_network(network: Network, image_size: int = 640) -> NetworkSummary:
    fused_network = network.make_fused_copy().cpu()
    # FLOPs are linear in the image area, so extrapolate from two small inputs.
    probe_size = 2 * network.stride
    flop_counts = []
    for height in (probe_size, 2 * probe_size):
        with FlopCounterMode(display=False) as counter:
            fused_network(torch.zeros(1, 3, height, probe_size))
        flop_counts.append(counter.get_total_flops())
    area_ratio = (image_size / probe_size) ** 2
    flops = flop_counts[0] + (flop_counts[1] - flop_counts[0]) * (area_ratio - 1)
    parameter_count = _count_parameters(network)
    return NetworkSummary(
        parameter_count, _count_parameters(fused_network), flops / 1e9, 2 * parameter_count / 1e6
    )
