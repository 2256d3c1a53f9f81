"""A saved model: a manifest of plain values, and safetensors weights."""

from collections.abc import Mapping
from pathlib import Path

from safetensors import SafetensorError
from safetensors.torch import load_file, save
from torch import Tensor

from passerby.core.artifacts.manifest import MANIFEST_FILE, Manifest, find_model
from passerby.core.errors import UserError
from passerby.core.io.files import atomic_write
from passerby.models.network import Network

WEIGHTS_FILE = "weights.safetensors"


def save_model(directory: Path, network: Network, manifest: Manifest) -> None:
    """Save an unfused network."""
    save_weights(directory, network.state_dict(), manifest)


def save_weights(directory: Path, state: Mapping[str, Tensor], manifest: Manifest) -> None:
    """Write ``state``, then ``manifest``, so that a directory with a manifest is complete."""
    tensors = {name: value.cpu().contiguous() for name, value in state.items()}
    with atomic_write(directory / WEIGHTS_FILE) as temp_path:
        temp_path.write_bytes(save(tensors))
    manifest.write_file(directory)


def load_model(path: Path) -> tuple[Network, Manifest]:
    """Load the unfused network, on the CPU, from a run directory or its model directory."""
    directory = find_model(path)
    manifest = Manifest.from_directory(directory)
    network = Network.from_manifest(manifest)
    weights_path = directory / WEIGHTS_FILE
    try:
        network.load_state_dict(load_file(weights_path))
    except (SafetensorError, FileNotFoundError) as error:
        raise UserError(f"{weights_path} is missing or corrupt ({error}). Restore it.") from error
    except RuntimeError as error:
        raise UserError(
            f"{weights_path} does not match the network that {MANIFEST_FILE} describes. "
            "Both files must come from the same run."
        ) from error
    return network.eval(), manifest
