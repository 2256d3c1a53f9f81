"""Time and memory of ``inspect``, and of starting to train, as a data set grows.

    python benchmarks/scale.py DATA [COUNT ...]

DATA's training images are repeated up to each count, each copy made distinct by a JPEG comment.
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from passerby.data.loading import load_for_training


def write_replicated_dataset(source: Path, root: Path, image_count: int) -> None:
    dataset = load_for_training(source)
    for index in range(image_count):
        split = "val" if index % 9 == 0 else "train"
        sample = dataset.splits[split][index % len(dataset.splits[split])]
        name = f"{split}/camera{index // 1000}/{split}{index:06}"
        data = sample.source.read_encoded()
        corners = (sample.boxes / (sample.size_wh * 2)).tolist()
        rows = [
            f"0 {(x1 + x2) / 2} {(y1 + y2) / 2} {x2 - x1} {y2 - y1}\n" for x1, y1, x2, y2 in corners
        ]
        files = {
            f"images/{name}.jpg": data[:2] + b"\xff\xfe\x00\x0a%08d" % index + data[2:],
            f"labels/{name}.txt": "".join(rows).encode(),
        }
        for path, content in files.items():
            (root / path).parent.mkdir(parents=True, exist_ok=True)
            (root / path).write_bytes(content)


def measure_command(*arguments: str) -> str:
    start = time.perf_counter()
    process = subprocess.Popen([sys.executable, *arguments], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0
    return f"{time.perf_counter() - start:.1f} s, {usage.ru_maxrss * 1024 / 1e9:.2f} GB"


INDEX_SCRIPT = (
    "import sys, pathlib; from passerby.data.loading import load_for_training as load; "
    "load(pathlib.Path(sys.argv[1]))"
)
TRAIN_ARGUMENTS = [
    *("-m", "passerby", "train", "+experiment=yolov5_ms", "recipe=quick"),
    *("trainer.max_epochs=1", "trainer.limit_train_batches=50"),
]


def main(source: str, *image_counts: str) -> None:
    for image_count in map(int, image_counts or (5_000, 50_000)):
        with tempfile.TemporaryDirectory() as temp_directory:
            write_replicated_dataset(Path(source), Path(temp_directory, "data"), image_count)
            os.sync()  # Flush now, so that write-back is not included in the timings.
            data = f"{temp_directory}/data"
            train_overrides = [f"data.root={data}", f"output_dir={temp_directory}/run"]
            commands = {
                "index": ["-c", INDEX_SCRIPT, data],
                "inspect": ["-m", "passerby", "inspect", data, "--json"],
                "50 batches and validation": [*TRAIN_ARGUMENTS, *train_overrides],
            }
            for name, arguments in commands.items():
                print(f"{image_count:,} images, {name}: {measure_command(*arguments)}", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
