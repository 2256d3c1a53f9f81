import gzip
import json
import re
import shutil
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from helpers import get_error_message, parse_json_output, run_cli_subprocess

PROJECT = {"id": "p", "name": "walks", "entityName": "us", "entity": {"id": "e", "name": "us"}}


class MockWandbServer(ThreadingHTTPServer):
    """The subset of the W&B API that the client needs to log runs and save a report."""

    def __init__(self):
        self.runs, self.reports, self.streamed_payloads, self.files, self.unauthorized = (
            {},
            [],
            [],
            [],
            False,
        )
        server = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                body = self.rfile.read(int(self.headers["Content-Length"]))
                body = json.loads(gzip.decompress(body) if body[:2] == b"\x1f\x8b" else body)
                if self.path.endswith("graphql"):
                    name = re.search(r"(?:query|mutation) (\w+)", body["query"])[1]
                    response = {"data": server.resolve_query(name, body.get("variables") or {})}
                else:
                    server.streamed_payloads.append(body)
                    response = {}
                self.send_response(401 if server.unauthorized else 200)
                self.end_headers()
                self.wfile.write(json.dumps(response).encode())

            def do_PUT(self):
                self.rfile.read(int(self.headers["Content-Length"]))
                self.send_response(200)
                self.end_headers()

            def log_message(self, *_):
                pass

        super().__init__(("127.0.0.1", 0), Handler)
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def resolve_query(self, name, variables):
        last_page = {"pageInfo": {"endCursor": None, "hasNextPage": False}}
        if name == "UpsertBucket":
            run = self.runs.setdefault(variables.get("name") or variables["id"], {})
            run |= {key: value for key, value in variables.items() if value}
            bucket = {"id": run["name"], "name": run["name"], "project": PROJECT}
            return {"upsertBucket": {"bucket": bucket}}
        if name == "upsertView":
            self.reports.append(json.loads(variables["spec"]))
            return {
                "upsertView": {
                    "view": variables | {"id": "abc=", "project": PROJECT, "spec": self.reports[-1]}
                }
            }
        if name == "CreateRunFiles":
            self.files += variables["files"]
            url = f"http://127.0.0.1:{self.server_port}/file"
            files = [{"name": file, "uploadUrl": url} for file in variables["files"]]
            return {
                "createRunFiles": {"runID": variables["run"], "uploadHeaders": [], "files": files}
            }
        edges = [
            {
                "node": {
                    "id": run_id,
                    "name": run_id,
                    "state": "finished",
                    "tags": run.get("tags", []),
                },
                "cursor": run_id,
            }
            for run_id, run in self.runs.items()
        ]
        projects = [
            {"node": PROJECT | {"createdAt": "2027-01-01", "isBenchmark": False, "user": None}}
        ]
        return {
            "viewer": {"id": "me", "entity": "us", "username": "me", "teams": {"edges": []}},
            "models": {"edges": projects if self.runs else []} | last_page,
            "project": PROJECT
            | {"internalId": "i", "runCount": len(edges), "runs": {"edges": edges} | last_page},
        }


@pytest.fixture
def server():
    with MockWandbServer() as server:
        yield server
        server.shutdown()


def delete_weights(tmp_path):
    """Without weights, a report draws no detections, so its process does not import torch."""
    for model_directory in tmp_path.glob("sweep/*/model"):
        shutil.rmtree(model_directory)


def run_report_with_wandb(server, tmp_path, mode="online"):
    environment = {
        "WANDB_BASE_URL": f"http://127.0.0.1:{server.server_port}",
        "WANDB_API_KEY": "k" * 40,
        "WANDB_MODE": mode,
        **{f"WANDB_{kind}_DIR": str(tmp_path / "home") for kind in ("CONFIG", "CACHE", "DATA")},
    }
    command = "report", "sweep", "--rounds", "0", "--out", "out", "--wandb", "walks", "--json"
    return run_cli_subprocess(*command, env=environment)


def test_publishing_uploads_each_run_once_and_saves_a_report(make_run, server, tmp_path):
    make_run("with", 0, 0.5)
    make_run("without", 0, 0.4, attention={"type": "none"})
    delete_weights(tmp_path)
    assert (
        "/us/walks/reports/" in parse_json_output(run_report_with_wandb(server, tmp_path))["wandb"]
    )
    configs = {run["displayName"]: json.loads(run["config"]) for run in server.runs.values()}
    assert {name: config["switches"]["value"]["se"] for name, config in configs.items()} == {
        "with_seed0": True,
        "without_seed0": False,
    }
    assert {run["groupName"] for run in server.runs.values()} == {"sweep"}
    payloads = json.dumps(server.streamed_payloads)
    assert payloads.count("train_loss") >= 24 and not any("media" in name for name in server.files)
    (report,) = map(json.dumps, server.reports)
    assert all(run_id in report for run_id in server.runs) and "| without | with |" in report

    # W&B refuses the id of a deleted run, so that run alone is uploaded again under a new id.
    kept_id, deleted_id = server.runs
    del server.runs[deleted_id]
    parse_json_output(run_report_with_wandb(server, tmp_path))
    (new_id,) = server.runs.keys() - {kept_id}
    assert new_id != deleted_id and server.runs[new_id]["displayName"] == "without_seed0"
    assert all(run_id in json.dumps(server.reports[1]) for run_id in server.runs)


def test_offline_mode_is_named_and_nothing_is_sent(make_run, server, tmp_path):
    make_run("a", 0, 0.5)
    delete_weights(tmp_path)
    message = get_error_message(run_report_with_wandb(server, tmp_path, "offline"))
    assert "mode is offline" in message and not server.runs and not server.reports
    assert (tmp_path / "out/report.html").exists()


def test_an_authentication_error_keeps_the_local_report(make_run, server, tmp_path):
    make_run("a", 0, 0.5)
    delete_weights(tmp_path)
    server.unauthorized = True
    assert "wandb login" in get_error_message(run_report_with_wandb(server, tmp_path))
    assert (tmp_path / "out/report.html").exists()
