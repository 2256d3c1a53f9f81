"""Finding the source files that a module depends on, and hashing them, without running them."""

import ast
import hashlib
import sys
from collections.abc import Callable, Iterable
from functools import cache
from importlib.machinery import ModuleSpec, PathFinder
from importlib.util import find_spec, resolve_name
from pathlib import Path
from typing import Any, NamedTuple


class ParsedSource(NamedTuple):
    digest: str
    imports: list[str]  # dotted names of modules or of their attributes; relative ones start with .


def find_source_files(names: Iterable[str], is_followed: Callable[[str], bool]) -> list[Path]:
    """Return the files of the dotted ``names``, and of all that they import, recursively.

    An import is skipped unless ``is_followed`` accepts it. A name may end in attributes.
    """
    pending, visited, paths = list(names), set(), set()
    while pending:
        if (name := pending.pop()) in visited:
            continue
        visited.add(name)
        pending += filter(None, [name.rpartition(".")[0]])
        if (spec := find_module(name)) and spec.origin and spec.origin.endswith(".py"):
            paths.add(path := Path(spec.origin))
            imports = parse_source(path.read_bytes()).imports
            absolute = (resolve_name(n, spec.parent) for n in imports if spec.parent or n[0] != ".")
            pending += filter(is_followed, absolute)
    return sorted(paths)


def find_module(name: str) -> ModuleSpec | None:
    """Unlike `importlib.util.find_spec`, this does not import the module's parent packages."""
    if name in sys.modules:
        return getattr(sys.modules[name], "__spec__", None)
    parent_name = name.rpartition(".")[0]
    if not parent_name:
        return find_spec(name)
    parent = find_module(parent_name)
    if parent is None or parent.submodule_search_locations is None:
        return None
    directories = getattr(sys.modules.get(parent_name), "__path__", None)
    return PathFinder.find_spec(name, directories or parent.submodule_search_locations)


@cache
def parse_source(source: bytes) -> ParsedSource:
    """The digest ignores comments, docstrings and formatting, and the Python version."""
    tokens: list[str] = []
    imports: list[str] = []

    def visit_value(value: Any) -> None:
        if isinstance(value, ast.AST):
            if isinstance(value, ast.Import):
                imports.extend(alias.name for alias in value.names)
            elif isinstance(value, ast.ImportFrom):
                prefix = "." * value.level + (f"{value.module}." if value.module else "")
                imports.extend(prefix + alias.name for alias in value.names)
            tokens.append(type(value).__name__)
            for field in value._fields:
                # Each Python version adds optional fields, so only those in use are included.
                child: Any = getattr(value, field, None)
                if (child or field == "value") and field not in ("ctx", "kind"):
                    tokens.append(field)
                    is_f_string = isinstance(value, ast.JoinedStr)
                    visit_value(_join_literals(child) if is_f_string else child)
        elif isinstance(value, list):
            for item in value:
                if not _has_no_effect(item):
                    visit_value(item)
        else:
            tokens.append(ascii(value))
        tokens.append(")")

    try:
        visit_value(ast.Module([s for s in ast.parse(source).body if not _has_no_effect(s)], []))
    except SyntaxError:  # Importing the file reports the error.
        return ParsedSource(hashlib.sha256(source).hexdigest(), [])
    return ParsedSource(hashlib.sha256(" ".join(tokens).encode()).hexdigest(), imports)


def _has_no_effect(node: object) -> bool:
    is_literal = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    return is_literal or isinstance(node, ast.Pass)


def _join_literals(parts: list[ast.expr]) -> list[object]:
    """Python versions differ in where they split the literal text of an f-string."""
    joined: list[Any] = [""]
    for part in parts:
        if isinstance(part, ast.Constant):
            joined[-1] += part.value
        else:
            joined += [part, ""]
    return joined
