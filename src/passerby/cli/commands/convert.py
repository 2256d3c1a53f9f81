"""Convert a data set of any supported format to YOLO or COCO."""

import logging
from pathlib import Path

from passerby.cli.arguments import Parser, parse_data_options, require_empty_directory
from passerby.cli.output import print_json

log = logging.getLogger(__name__)


def run_command(arguments: list[str]) -> None:
    parser = Parser("convert", __doc__)
    parser.add_argument("data", metavar="DATA", type=Path, help="a data set's directory or file")
    parser.add_argument("--to", choices=["yolo", "coco"], required=True)
    parser.add_argument("--out", type=Path, required=True, help="a new output directory")
    parser.add_classes()
    parser.add_data()
    options = parser.parse_args(arguments)
    require_empty_directory(options.out)

    from passerby.data.loading import apply_splits, load_all_splits
    from passerby.data.validation.statistics import count_samples
    from passerby.data.writers import write_dataset

    data_options = parse_data_options(options)
    dataset = load_all_splits(options.data, data_options)
    # Other tools cannot train without a val split.
    if "val" not in dataset.splits and len(dataset.splits.get("train", [])) > 1:
        dataset = apply_splits(dataset, data_options)
    dataset.log_summary()
    write_dataset(dataset, options.out, options.to)
    log.info(f"Saved as {options.to} in {options.out}")
    if options.json:
        splits = {name: count_samples(samples) for name, samples in dataset.splits.items()}
        print_json({"format": options.to, "splits": splits, "problems": dataset.list_problems()})
