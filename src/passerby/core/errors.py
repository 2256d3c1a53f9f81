"""The exception for invalid user input, and formatting of its messages."""

import re
import reprlib
from collections.abc import Iterable
from difflib import get_close_matches

from pydantic import ValidationError

_UNKNOWN_KEY_ERROR_TYPES = {"extra_forbidden", "unexpected_keyword_argument"}
# A password may contain spaces and @, so the login extends to the line's last @. `Path` reduces a
# URL's two slashes to one.
_URL_LOGIN = re.compile(
    r"\b((?:rtsp|rtmp|http|mqtt)s?(?::?[/\\]+|:))[^\n/:]*:[^\n]*@", re.IGNORECASE
)
_BARE_LOGIN = re.compile(r"\b\w+:\S+@(?=\d+\.\d+\.\d+\.\d+|[\w.-]+(:\d|/))")
_URL_PASSWORD_PARAMETER = re.compile(
    r"((?:rtsp|rtmp|http)s?:\S*?(?:pass\w*|pwd|token|auth|key)=)\S+", re.IGNORECASE
)


class UserError(Exception):
    """An invalid command, setting or file. The message states the cause and the fix."""


def redact_passwords(text: str) -> str:
    """Replace the logins and the password parameters of the URLs in ``text``."""
    if "@" in text:
        text = _BARE_LOGIN.sub("***@", _URL_LOGIN.sub(r"\1***@", text))
    return _URL_PASSWORD_PARAMETER.sub(r"\1***", text)


def redact_key(key: str) -> str:
    """Keep only the first word of a mistyped key, since the rest may be its secret value."""
    return re.sub(r"(?s)[^\w-].*", "…", key)


def format_suggestion(word: str, choices: Iterable[str]) -> str:
    """Return a sentence that suggests the closest match to ``word``, or lists all ``choices``."""
    options = sorted(choices)
    if matches := get_close_matches(word, options, n=1):
        return f"Did you mean {matches[0]}?"
    return f"Choose from: {', '.join(options)}."


def format_validation_error(error: ValidationError, prefix: str = "", values: bool = True) -> str:
    """Format ``error`` by dotted key. ``values=False`` omits input values, which may be secrets."""
    messages: dict[str, str] = {}
    for item in error.errors()[:50]:
        parts = [str(part) for part in (prefix, *item["loc"]) if part != ""]
        if not values and parts and item["type"] in _UNKNOWN_KEY_ERROR_TYPES:
            parts[-1] = redact_key(parts[-1])
        key = ".".join(parts)
        reason = item["msg"].removeprefix("Value error, ")
        if item["type"] in _UNKNOWN_KEY_ERROR_TYPES:
            message = f"{key} is not a setting; check its spelling"
        elif item["type"].startswith("missing"):
            message = f"{key} is missing"
        elif isinstance(item["input"], dict) or not key or not values:
            message = f"{key}: {reason}" if key else reason
        else:
            message = f"{key}={reprlib.repr(item['input'])}: {reason}"
        messages.setdefault(key, message)
    return "; ".join(list(messages.values())[:5]) + "."
