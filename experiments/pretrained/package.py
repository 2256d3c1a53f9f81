"""Join a run and its export into a shipped model: python package.py RUN EXPORT OUTPUT_DIRECTORY"""

import shutil
import sys
from pathlib import Path

from passerby.core.artifacts.manifest import Manifest
from passerby.data.metadata.split_record import SPLIT_RECORD_FILE
from passerby.models.saving import load_model, save_weights


def main() -> None:
    run, export, output_directory = map(Path, sys.argv[1:])
    ignore = shutil.ignore_patterns(SPLIT_RECORD_FILE)
    shutil.copytree(export, output_directory, ignore=ignore, dirs_exist_ok=True)
    # Kernels are nearly all of the size. Batch-norm statistics need the range of float32.
    state = load_model(run)[0].state_dict()
    state = {
        name: value.half() if name.endswith("weight") and value.ndim > 1 else value
        for name, value in state.items()
    }
    save_weights(output_directory / "model", state, Manifest.from_directory(export))


if __name__ == "__main__":
    main()
