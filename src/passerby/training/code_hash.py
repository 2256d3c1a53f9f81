"""The code that decides a run's result: its components, and how they are trained and scored."""

import hashlib
import sys
from contextlib import suppress
from functools import cache
from pathlib import Path

from passerby.core.artifacts.model_locator import HUB_PREFIX, locate_checkpoint
from passerby.core.errors import UserError
from passerby.core.registry import load_plugins
from passerby.training.settings import RunSettings
from passerby.training.settings_hash import compute_hash
from passerby.training.source_files import find_module, find_source_files, parse_source

_PACKAGES_BY_GROUP = {
    "backbone": "passerby.models.backbones",
    "attention": "passerby.models.attention",
    "neck": "passerby.models.necks",
    "head": "passerby.models.heads",
    "loss": "passerby.losses.box",
    "criterion": "passerby.losses.criteria",
}
_SHARED_MODULES = "passerby.training.module", "passerby.evaluation.evaluate"
_DISTILLATION_PACKAGE = "passerby.training.distillation"
# Input, output and execution. What these read is covered by the hashes of settings and data.
_EXCLUDED_MODULES = {
    "passerby": ["config", "inference"],
    "passerby.core": ["artifacts", "errors", "io", "registry", "schema", "system", "write_errors"],
    "passerby.data": ["classes", "loading", "metadata", "readers", "settings", "validation"],
    "passerby.training": ["checkpoint_io", "compilation", "environment", "settings"],
}
_EXCLUDED_PREFIXES = tuple(
    f"{p}.{name}." for p, names in _EXCLUDED_MODULES.items() for name in names
)
_LIBRARIES = {"albumentations", "lightning", "timm", "torch", "torchvision"}


def list_code_files(settings: RunSettings) -> list[Path]:
    """Return the source files of passerby, of plugins and of ``_target_`` classes that a run uses.

    Imports of installed libraries are not followed.
    """
    builders, names = load_plugins(), [*_SHARED_MODULES]
    for group, package in _PACKAGES_BY_GROUP.items():
        name = str(getattr(settings, group).get("type"))
        build = builders[group].get(name)
        names.append(build.__module__ if build else f"{package}.{name}")
    configs = [settings.scheduler, *settings.callbacks.values()]
    configs += settings.augment.transforms.values()
    targets = filter(None, [settings.optimizer.target, *(c.get("_target_") for c in configs)])
    names += [target for target in targets if target.partition(".")[0] not in _LIBRARIES]
    packages = {name.partition(".")[0] for name in names}
    excluded = _EXCLUDED_PREFIXES + (() if settings.distill else (f"{_DISTILLATION_PACKAGE}.",))

    def is_followed(name: str) -> bool:
        package = name.partition(".")[0]
        if package == "passerby":
            return not f"{name}.".startswith(excluded)
        return package in packages or _is_local_package(package)

    # passerby/__init__.py holds only the version and the lazy exports.
    package_file = Path(__file__).parents[1] / "__init__.py"
    return [path for path in find_source_files(names, is_followed) if path != package_file]


def compute_code_hash(settings: RunSettings) -> str:
    """Hash `list_code_files`, and the weights behind ``init`` and a local teacher."""
    digests = [parse_source(path.read_bytes()).digest for path in list_code_files(settings)]
    for model in (settings.init, settings.distill and settings.distill.teacher):
        if model and not model.startswith(HUB_PREFIX):
            with suppress(UserError):  # A resumed run no longer needs them.
                digests += map(_hash_file, locate_checkpoint(model).glob("*.safetensors"))
    return compute_hash(sorted(digests))


def _hash_file(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _is_local_package(name: str) -> bool:
    """Return whether the top-level module ``name`` is a working copy, and not an installed one."""
    if name in sys.stdlib_module_names or name in _LIBRARIES or not (spec := find_module(name)):
        return False
    location = next(iter(spec.submodule_search_locations or [spec.origin or ""]))
    return bool(location) and not _is_installation_directory(Path(location).parent)


@cache
def _is_installation_directory(directory: Path) -> bool:
    return any(directory.glob("*.dist-info"))
