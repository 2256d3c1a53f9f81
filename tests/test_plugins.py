"""Components from a package outside the checkout."""

import re
import shutil
import subprocess
import sys

import pytest

import passerby
from passerby.core import registry
from passerby.core.errors import UserError

from helpers import (
    ROOT,
    SHORT_RUN_OVERRIDES,
    SMALL_MODEL_OVERRIDES,
    compose_settings,
    get_error_message,
    parse_json_output,
    run_cli,
    run_cli_subprocess,
    write_file,
    write_yolo,
)


def read_documented_file(name):
    """Return the code block of docs/extending.md that starts with a comment of ``name``."""
    page = (ROOT / "docs/extending.md").read_text()
    return re.search(rf"```\w+\n((?:# @[^\n]*\n)?# {re.escape(name)}\n.*?)```", page, re.DOTALL)[1]


@pytest.fixture
def empty_registry(monkeypatch, tmp_path):
    monkeypatch.setattr(registry, "_BUILDERS", {group: {} for group in registry._BUILDERS})
    monkeypatch.syspath_prepend(tmp_path)
    yield
    sys.modules.pop("my_blocks", None)


def test_the_documented_package_is_installed_swept_reported_exported_and_predicts(tmp_path):
    for name in ("pyproject.toml", "my_blocks.py"):
        write_file(tmp_path / "package" / name, read_documented_file(name))
    offline = "--no-deps", "--no-build-isolation", "--no-index"
    pip = sys.executable, "-m", "pip", "install", *offline
    subprocess.run([*pip, "--target", "site", "./package"], check=True, capture_output=True)

    def run_with_plugin(*arguments):
        environment = {"PYTHONPATH": str(tmp_path / "site")}
        return parse_json_output(run_cli_subprocess(*arguments, "--json", env=environment))

    model = *SMALL_MODEL_OVERRIDES, "attention=eca", "attention.kernel=5", "loss=log_iou"
    data = write_yolo(tmp_path / "data")
    sweep = "-m", "seed=0,1", f"data.root={data}", "output_dir=sweep"
    jobs = run_with_plugin("train", *model, *SHORT_RUN_OVERRIDES, *sweep)
    assert [(job["seed"], job["failed"]) for job in jobs] == [(0, False), (1, False)]
    (row,) = run_with_plugin("report", "sweep", "--rounds", 1, "--size", 64)["rows"]
    assert row["ap50"] == pytest.approx(sum(job["ap50"] for job in jobs) / 2, abs=1e-4)

    run, image = jobs[0]["output_dir"], data / "images/val/000.png"
    # Outside its run, a model that has learned nothing is not refused.
    run_with_plugin("export", shutil.copytree(f"{run}/model", "model"), "--out", "export")
    (expected,) = run_with_plugin("predict", run, image, "--conf", 0)
    # An export holds its own graph, so only the run needs the plugin.
    (frame,) = parse_json_output(run_cli("predict", "export", image, "--conf", 0, "--json"))
    assert frame["boxes"][0][4] == pytest.approx(expected["boxes"][0][4], rel=1e-2)
    message = get_error_message(run_cli("predict", run, image))
    assert "'eca'" in message and "PASSERBY_PLUGINS" in message


def test_a_module_listed_in_the_environment_works_in_summary_train_and_eval(
    empty_registry, monkeypatch, tmp_path
):
    write_file(tmp_path / "my_blocks.py", read_documented_file("my_blocks.py"))
    monkeypatch.setenv("PASSERBY_PLUGINS", " my_blocks,")
    plain, extended = (
        parse_json_output(
            run_cli("summary", "yolov5s", *SMALL_MODEL_OVERRIDES, f"attention={name}", "--json")
        )
        for name in ("none", "eca")
    )
    assert extended["parameters"] == plain["parameters"] + 3
    data = write_yolo(tmp_path / "data")
    overrides = *SMALL_MODEL_OVERRIDES, *SHORT_RUN_OVERRIDES, "attention=eca", f"data.root={data}"
    results = passerby.train([*overrides, "output_dir=run"])
    scores = parse_json_output(run_cli("eval", "run", "--data", data, "--json"))
    assert scores["ap50"] == results["ap50"]
    assert "my_blocks" not in (tmp_path / "run/model/model.json").read_text()


def test_the_documented_study_runs_from_outside_the_checkout(tmp_path):
    for name in ("DIR/experiment/row6_msrcr.yaml", "DIR/study/retinex.yaml"):
        write_file(tmp_path / name, read_documented_file(name))
    overrides = *SMALL_MODEL_OVERRIDES, *SHORT_RUN_OVERRIDES, "seed=0", "recipe=quick"
    study = "+study=retinex", f"data.root={write_yolo(tmp_path / 'data')}", "--config-dir", "DIR"
    parse_json_output(run_cli("train", *overrides, *study, "--json"))
    report = "report", "tables/retinex/runs.csv", "runs/retinex", "--rounds", 0, "--json"
    rows = parse_json_output(run_cli(*report))["rows"]
    assert [row["experiment"] for row in rows] == ["ablation_row6", "row6_msrcr"]
    (config,) = tmp_path.glob("runs/retinex/row6_msrcr*/config.yaml")
    assert "method: msrcr" in config.read_text()


def test_a_plugin_that_cannot_be_imported_is_named(monkeypatch):
    monkeypatch.setenv("PASSERBY_PLUGINS", "absent_blocks")
    assert "the plugin absent_blocks" in get_error_message(run_cli("summary", "yolov5s"))


def test_a_name_cannot_be_taken_twice(empty_registry):
    with pytest.raises(UserError, match="Did you mean attention"):
        passerby.register_component("atention", "mine")
    passerby.register_component("loss", "mine")(lambda: None)
    with pytest.raises(UserError, match="register loss=mine"):
        passerby.register_component("loss", "mine")(re.compile)
    passerby.register_component("loss", "focal_eiou")(lambda: None)
    with pytest.raises(UserError, match="built in"):
        compose_settings()


def test_importing_the_package_loads_no_library():
    code = "import sys, passerby; passerby.register_component; print(*sys.modules)"
    modules = run_cli_subprocess(program=("-c", code)).stdout.split()
    assert "passerby.core.registry" in modules and not {"torch", "cv2", "hydra"} & {*modules}
