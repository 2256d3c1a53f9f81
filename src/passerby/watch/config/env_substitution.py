"""Substituting ``${NAME}`` in a site file, and encoding the credentials in its URLs."""

import os
import re
from typing import Annotated
from urllib.parse import quote, unquote

from pydantic import BeforeValidator, SecretStr

_REFERENCE = re.compile(r"\$\{([A-Za-z_]\w*)\}")
_SCHEME = re.compile(r"[A-Za-z][\w+.-]*://")
_BARE_HOST = re.compile(r"(\[[\w:.%]+\]|[^:@/?#]+)(:\d+)?[/?]")


def _get_env_variable(match: re.Match[str]) -> str:
    if not (value := os.environ.get(match[1])):
        raise ValueError(f"the environment variable {match[1]} is not set")
    return value


def expand_env_variables(text: object) -> object:
    return _REFERENCE.sub(_get_env_variable, text) if isinstance(text, str) else text


def _expand_exact_reference(text: object) -> object:
    """Expand ``text`` only if all of it is one reference, since a password may contain ``${x}``."""
    return (
        expand_env_variables(text) if isinstance(text, str) and _REFERENCE.fullmatch(text) else text
    )


def _encode_credential(text: str) -> str:
    decoded = expand_env_variables(text) if _REFERENCE.fullmatch(text) else unquote(text)
    return quote(str(decoded), safe="")


def _expand_url(text: object) -> object:
    """Expand a URL, and percent-encode its credentials, which may be written unencoded."""
    if not isinstance(text := _expand_exact_reference(text), str):
        return text
    if not (scheme := _SCHEME.match(text)):
        return expand_env_variables(text)
    prefix, remainder = scheme[0].lower(), text[scheme.end() :]
    if "@" not in remainder or _BARE_HOST.match(remainder):
        return f"{prefix}{expand_env_variables(remainder)}"
    credentials, _, host_and_path = remainder.rpartition("@")
    userinfo = ":".join(map(_encode_credential, credentials.split(":", 1)))
    return f"{prefix}{userinfo}@{expand_env_variables(host_and_path)}"


def add_credentials(url: str, username: str, password: str) -> str:
    scheme, _, remainder = url.partition("://")
    return f"{scheme}://{quote(username, safe='')}:{quote(password, safe='')}@{remainder}"


Password = Annotated[SecretStr, BeforeValidator(_expand_exact_reference)]
SecretText = Annotated[SecretStr, BeforeValidator(expand_env_variables)]
SecretUrl = Annotated[SecretStr, BeforeValidator(_expand_url)]
