"""Parsing text files with one row of numbers per line."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from passerby.core.errors import UserError
from passerby.core.io.files import read_text

# A spreadsheet's error value, such as #REF!, is an invalid field and not a comment.
_COMMENT = re.compile(r"#(?![A-Z/0]+[!?]|N/A).*")


def read_rows(path: Path, min_columns: int) -> Iterator[tuple[int, list[str]]]:
    """Yield each line's number and fields, skipping blank lines and ``#`` comments.

    ``min_columns`` is the minimum field count of a valid row. Empty fields are preserved, except at
    the end of a row.
    """
    for line_number, text in enumerate(read_text(path).splitlines(), start=1):
        if line_number == 1 and text.strip('"').startswith("sep="):  # Excel's delimiter declaration
            continue
        content = _COMMENT.sub("", text) if "#" in text else text
        if fields := _split_fields(content.replace('"', "").rstrip(" \t,;"), min_columns):
            yield line_number, fields


def read_first_row(paths: Iterable[Path]) -> list[str]:
    """Return the fields of the first row in ``paths``, skipping empty and unreadable files."""
    for path in paths:
        with suppress(UserError):
            for _, fields in read_rows(path, 5):
                return fields
    return []


def _split_fields(text: str, min_columns: int) -> list[str]:
    """Split on the detected delimiter. With any other delimiter, a comma is a decimal separator."""
    fields = text.split()
    if ";" in text:
        fields = text.split(";")
    elif "\t" in text and " " not in text and len(fields) != min_columns:
        fields = text.split("\t")
    elif "," in text and (len(fields) < min_columns or fields[0].endswith(",")):
        fields = text.split(",")
    return [field.replace(",", ".") for field in fields] if "," in text else fields
