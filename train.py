"""``python train.py ARGS`` is ``passerby train ARGS``."""

import sys

from passerby.cli.main import main

if __name__ == "__main__":
    sys.exit(main(["train", *sys.argv[1:]]))
