"""Rewording Hydra's errors as one message that names the key that was meant."""

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from difflib import get_close_matches
from pathlib import Path

import yaml
from hydra.errors import HydraException, MissingConfigException, OverrideParseException
from omegaconf.errors import OmegaConfBaseException

from passerby.core.errors import UserError, format_suggestion

# The names that other training tools have for a setting.
_KEYS_BY_ALIAS = {
    **dict.fromkeys(["epoch", "epochs", "num_epochs", "n_epochs"], "trainer.max_epochs"),
    **dict.fromkeys(["batch", "bs"], "data.batch_size"),
    **dict.fromkeys(["imgsz", "img", "img_size", "size"], "data.image_size"),
    **dict.fromkeys(["lr0", "learning_rate"], "optimizer.lr"),
    **dict.fromkeys(["dataset", "data_dir", "path"], "data.root"),
    **dict.fromkeys(["device", "gpus"], "trainer.devices"),
    **dict.fromkeys(["weights", "pretrained"], "init"),
    **dict.fromkeys(["out", "project", "save_dir"], "output_dir"),
    "num_workers": "data.workers",
    "model": "+experiment",
}


@contextmanager
def translate_hydra_errors(
    overrides: Sequence[str], list_keys: Callable[[], Collection[str]]
) -> Iterator[None]:
    """``list_keys`` returns the dotted keys to suggest."""
    try:
        yield
    except MissingConfigException as error:
        missing_file = error.missing_cfg_file or ""
        group, _, name = missing_file.rpartition("/")
        for override in overrides:
            if Path(override.partition("=")[2]).stem in missing_file:
                _reject_data_path(override)
        hint = (
            format_suggestion(name, error.options) if error.options else str(error).splitlines()[0]
        )
        raise UserError(f"There is no {group or 'config'} named {name!r}. {hint}") from error
    except OverrideParseException as error:
        _reject_data_path(error.override)
        raise UserError(
            f"Cannot read the override {error.override}. Write it as key=value. A value with "
            "brackets, commas or letters beyond ASCII needs inner quotes: \"key='value'\"."
        ) from error
    except (HydraException, OmegaConfBaseException, yaml.YAMLError) as error:
        message = " ".join(str(error).split())
        if isinstance(cause := error.__cause__, OmegaConfBaseException) and cause.full_key:
            # Hydra names only the first unknown part of a key such as `train.epochs`.
            keys = (override.partition("=")[0] for override in overrides)
            key = next((k for k in keys if k.startswith(f"{cause.full_key}.")), cause.full_key)
            message = f"{key} is not a setting here. {_suggest_key(key, list_keys())}"
        raise UserError(message) from error


def _reject_data_path(override: str) -> None:
    key, _, value = override.partition("=")
    if key == "data" and ("/" in value or Path(value).suffix or Path(value).exists()):
        raise UserError(f"data= selects a preset, not a path. Did you mean data.root={value}?")


def _suggest_key(key: str, known_keys: Collection[str]) -> str:
    group, _, leaf = key.rpartition(".")
    keys_by_leaf = {name.rpartition(".")[2]: name for name in known_keys} | _KEYS_BY_ALIAS
    siblings = [name for name in known_keys if name.rpartition(".")[0] == group]
    close_siblings = get_close_matches(leaf, [name.rpartition(".")[2] for name in siblings], 1, 0.7)
    if leaf in keys_by_leaf:
        return f"Did you mean {keys_by_leaf[leaf]}?"
    if close_siblings:
        return f"Did you mean {'.'.join(filter(None, [group, close_siblings[0]]))}?"
    if close_leaves := get_close_matches(leaf, keys_by_leaf, 1, 0.75):
        return f"Did you mean {keys_by_leaf[close_leaves[0]]}?"
    return "`passerby train --help` lists the settings."
