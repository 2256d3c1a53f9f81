"""The scores of an evaluation as flat columns, with their labels and units."""

import re
from typing import Any

from passerby.evaluation.protocols import PROTOCOLS

HEIGHT_PREFIX = "ap50_height_"
SUBSET_PREFIX = "miss_rate_"
TEST_PREFIX = "test_"
SIZE_COLUMNS = {"ap_small": "Small", "ap_medium": "Medium", "ap_large": "Large"}
SCORE_LABELS = {"ap50": "AP50", "ap": "AP", "ap75": "AP75", "precision": "P", "recall": "R"}
_SUBSETS = {subset for protocol in PROTOCOLS.values() for subset in protocol.subsets}
_SCORE_COLUMN = re.compile(
    rf"({TEST_PREFIX})?({'|'.join([*SCORE_LABELS, *SIZE_COLUMNS])}|miss_rate|leak_count"
    rf"|{HEIGHT_PREFIX}.+|{SUBSET_PREFIX}({'|'.join(_SUBSETS)}))"
)


def is_score_column(name: str) -> bool:
    return bool(_SCORE_COLUMN.fullmatch(name))


def is_miss_rate(column: str) -> bool:
    """Miss rates are in percent, and lower is better. Other scores are fractions."""
    return column.rpartition(":")[2].startswith("miss_rate")


def get_percent_factor(column: str) -> int:
    return 1 if is_miss_rate(column) else 100


def get_score_label(column: str) -> str:
    return "Reasonable MR" if column == "miss_rate" else SCORE_LABELS[column]


def flatten_scores(results: dict[str, Any], prefix: str = "") -> dict[str, float]:
    """Return the columns of `Evaluation.to_dict`. A protocol's miss_rate is on Reasonable."""
    subsets = results.get("miss_rate_by_subset", {})
    scores = {name: results.get(name) for name in SCORE_LABELS}
    scores["miss_rate"] = subsets.get("reasonable", results.get("miss_rate"))
    scores |= {HEIGHT_PREFIX + k: row["ap50"] for k, row in results.get("by_height", {}).items()}
    scores |= {f"ap_{size}": row["ap"] for size, row in results.get("by_size", {}).items()}
    scores |= {SUBSET_PREFIX + name: miss_rate for name, miss_rate in subsets.items()}
    scores["leak_count"] = len(results.get("leaks", [])) or None
    return {prefix + name: round(value, 6) for name, value in scores.items() if value is not None}
