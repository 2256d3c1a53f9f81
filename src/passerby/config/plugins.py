"""Making each component that a plugin registers an option of its config group."""

import inspect
import warnings
from pathlib import Path

from hydra.core.config_store import ConfigStore
from omegaconf import MISSING

from passerby.core.errors import UserError
from passerby.core.registry import load_plugins


def store_plugin_configs(config_directory: Path) -> None:
    """An option's keys are the keyword-only parameters of ``build``, with their defaults."""
    # A plugin may also have a config file of that name, which Hydra then merges over the defaults.
    warnings.filterwarnings("ignore", "(?s).*validated against ConfigStore schema", UserWarning)
    for group, builders in load_plugins().items():
        for name, build in builders.items():
            if (config_directory / group / f"{name}.yaml").exists():
                raise UserError(f"{build.__module__} registers {group}={name}, which is built in.")
            options = {
                key: MISSING if parameter.default is parameter.empty else parameter.default
                for key, parameter in inspect.signature(build).parameters.items()
                if parameter.kind is parameter.KEYWORD_ONLY
            }
            ConfigStore.instance().store(name, {"type": name, **options}, group)
