"""Base types for validated settings and stored files."""

import os
from pathlib import Path
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError

from passerby.core.errors import UserError, format_validation_error
from passerby.core.io.files import read_json

Fraction = Annotated[float, Field(ge=0, le=1)]
# Made absolute so that a stored run can be resumed from any working directory.
AbsolutePath = Annotated[
    str, Field(min_length=1), AfterValidator(lambda path: os.path.abspath(os.path.expanduser(path)))
]


class StrictModel(BaseModel):
    """An immutable model that rejects unknown keys, infinities and NaN."""

    model_config = ConfigDict(
        extra="forbid", frozen=True, allow_inf_nan=False, coerce_numbers_to_str=True
    )


def check_version(document: Any, max_version: int, source: object, key: str = "version") -> None:
    """Raise `UserError` unless ``document[key]`` is an integer from 1 to ``max_version``."""
    version = document.get(key) if isinstance(document, dict) else None
    if not isinstance(version, int) or version < 1:
        raise UserError(f"{source} has no format version, so passerby did not write it.")
    if version > max_version:
        raise UserError(
            f"{source} has format version {version}, and this release reads up to {max_version}. "
            "Upgrade passerby."
        )


def read_versioned_json[ModelT: StrictModel](
    model_class: type[ModelT], path: Path, max_version: int, description: str
) -> ModelT:
    values = read_json(path)
    check_version(values, max_version, path)
    try:
        return model_class.model_validate(values)
    except ValidationError as error:
        raise UserError(
            f"{path} is not a valid {description}: {format_validation_error(error)}"
        ) from error
