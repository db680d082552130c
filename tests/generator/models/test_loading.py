"""Loads and runs a tiny model. Nothing is downloaded, except from a server that the test starts."""

import json
import os
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import pytest

from auditors.evasion.pairing import pair_questions
from auditors.evasion.weighing import best_sentence
from generator import models
from generator.errors import CallauditError
from generator.models import load_model
from tests.generator.models.tiny import needs_extra, write_model
from tests.weights.examples import FIXTURES, exchange, is_weighed, read_lines

pytestmark = needs_extra
ROOT = Path(models.__file__).parents[1]


def a_close_call():
    """The model is asked about no other kind, and each refit of the weights changes which they are."""
    for line in read_lines(FIXTURES / "replies" / "hard.txt"):
        pairings = list(pair_questions(exchange(line.question, line.answer)))
        if len(pairings) == 1 and is_weighed(pairings[0]):
            best = best_sentence(pairings[0])
            if best and abs(best.weight) < 50:
                return [("callee", line.question), ("agent", line.answer)]
    raise AssertionError("no reply is a close call")


@pytest.fixture
def calls(workspace):
    path = workspace / "call.json"
    path.write_text(json.dumps({"transcript": [{"role": role, "text": text} for role, text in a_close_call()]}))
    return path


def configure(folder, source):
    (folder / "models.toml").write_text(f'[providers]\nrelevance = "{source}"')
    return folder / "models.toml"


def test_a_folder_beside_the_config_is_used_and_its_path_is_not_shown(callaudit, workspace, calls):
    write_model(workspace / "settings" / "private-name", score=6.0)
    config = configure(workspace / "settings", "model:private-name")
    ran = callaudit("audit", calls, "--format", "jsonl", "--config", config)
    report = json.loads(ran.out)["reports"]["evasion"]
    assert (report["verdict"], report["analysis_mode"]) == ("DIRECT_ANSWERS", "heuristic+model")
    assert report["providers"]["relevance"].startswith("local model ")
    assert "private-name" not in ran.out


def test_a_changed_model_is_not_served_from_the_cache(callaudit, workspace, calls):
    config = configure(workspace, "model:ours")
    for score, verdict in [(6.0, "DIRECT_ANSWERS"), (-20.0, "EVASION_DETECTED")]:
        write_model(workspace / "ours", score)
        assert callaudit("build", calls, "-o", "site", "--config", config).code == 0
        (page,) = (workspace / "site" / "calls").glob("*/*.html")
        assert verdict in page.read_text()


@pytest.mark.parametrize("name", ["config.json", "tokenizer.json", "model.safetensors"])
def test_a_damaged_file_is_named(tmp_path, name):
    path = write_model(tmp_path) / name
    path.write_bytes(path.read_bytes()[:-20])
    with pytest.raises(CallauditError, match=f"{name} is damaged"):
        load_model("relevance", f"model:{tmp_path}")


@pytest.mark.parametrize(
    "fault",
    [
        {"model_type": "t5"},
        {"hidden_act": "relu"},
        {"num_hidden_layers": 2},
        {"outputs": 3},
        {"words": 2},
        {"score": float("nan")},
    ],
)
def test_another_kind_of_model_is_refused_as_it_loads(tmp_path, fault):
    write_model(tmp_path, **fault)
    with pytest.raises(CallauditError, match="not a BERT or ELECTRA cross-encoder"):
        load_model("relevance", f"model:{tmp_path}")


def test_text_longer_than_the_model_takes_is_cut(tmp_path):
    model = load_model("relevance", f"model:{write_model(tmp_path, score=1.5)}")
    assert model.score("no " * 500, "yes " * 500) == 1.5


@pytest.fixture
def empty_hub():
    """A hub with no models, which lists what it is asked for."""
    asked = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path)
            self.send_error(404)

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}", asked
        server.shutdown()


def audit_by_name(workspace, calls, hub):
    """In a process of its own, since the client reads its settings once."""
    environment = {key: value for key, value in os.environ.items() if not key.startswith("HF_")}
    environment |= {"HF_HOME": str(workspace / "hub"), "HF_ENDPOINT": hub, "no_proxy": "127.0.0.1"}
    command = [sys.executable, "-m", "generator", "audit", calls, "--format", "jsonl"]
    command += ["--config", configure(workspace, "model:owner/name")]
    return subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True)


def test_an_unknown_name_is_reported_and_nothing_else_is_asked(workspace, calls, empty_hub):
    hub, asked = empty_hub
    ran = audit_by_name(workspace, calls, hub)
    assert ran.returncode == 2
    assert "could not be downloaded (Hugging Face answered 404)" in " ".join(ran.stderr.split())
    assert asked
    assert all("owner/name" in path for path in asked)


def test_a_downloaded_model_is_used_without_connecting(workspace, calls, empty_hub):
    hub, asked = empty_hub
    kept, revision = workspace / "hub" / "hub" / "models--owner--name", "a" * 40
    write_model(kept / "snapshots" / revision)
    (kept / "refs").mkdir()
    (kept / "refs" / "main").write_text(revision)
    ran = audit_by_name(workspace, calls, hub)
    assert json.loads(ran.stdout)["reports"]["evasion"]["providers"] == {"relevance": "owner/name"}
    assert asked == []
