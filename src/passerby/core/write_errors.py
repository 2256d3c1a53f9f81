"""Reporting a full disk with the path that was being written, whichever library wrote it."""

import errno
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

_STORAGE_ERRNOS = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
# Libraries in C++ and Rust report a failed write only in a message.
_ERRNO_BY_MESSAGE = {os.strerror(code): code for code in _STORAGE_ERRNOS} | dict.fromkeys(
    ("iostream error", "PytorchStreamWriter failed writing"), errno.ENOSPC
)


class StorageError(OSError):
    """A write to ``filename`` that failed for lack of space."""


def _find_storage_error(error: BaseException | None) -> OSError | None:
    """Search ``error`` and its causes, preferring a `StorageError`."""
    chain: list[BaseException] = []
    while error is not None and error not in chain:
        chain.append(error)
        error = error.__cause__ or error.__context__
    for item in chain:
        if isinstance(item, StorageError):
            return item
    for item in chain:
        if isinstance(item, OSError) and item.errno in _STORAGE_ERRNOS:
            return item
        for message, code in _ERRNO_BY_MESSAGE.items():
            # PyTorch reports a full /dev/shm in the same words, with a path of its own.
            if message in str(item) and "/torch_" not in str(item):
                return OSError(code, os.strerror(code))
    return None


@contextmanager
def name_write_errors(path: Path) -> Iterator[None]:
    """Raise `StorageError` with ``path`` if the block runs out of space.

    A path that the error names is kept, unless it is temporary.
    """
    try:
        yield
    except Exception as error:
        if (cause := _find_storage_error(error)) is None:
            raise
        is_named = cause.filename and ".partial." not in str(cause.filename)
        filename = cause.filename if is_named else path
        raise StorageError(cause.errno, cause.strerror, str(filename)) from error


def describe_storage_error(error: BaseException) -> str | None:
    """Return a message if ``error`` was caused by a lack of space, and otherwise None."""
    if (cause := _find_storage_error(error)) is None:
        return None
    return (
        f"Cannot write {cause.filename or 'the output'}: {cause.strerror}. Free some disk space, "
        "or choose an output directory on another disk, and run the command again."
    )
