"""What holds with or without the `models` extra."""

import subprocess
import sys
from pathlib import Path

import pytest

from generator import models
from generator.errors import CallauditError
from generator.model_files import find_model
from generator.models import RelevanceModel, anchored, model_versions
from tests.generator.models.tiny import EXTRA

FILES = ("config.json", "tokenizer.json", "model.safetensors")


def folder_with(folder, names=FILES):
    folder.mkdir(parents=True)
    for name in names:
        (folder / name).write_text(name)
    return folder


@pytest.mark.parametrize(
    ("leaning", "score", "answers"),
    [(0, -4.0, True), (-0.1, -4.0, False), (0.5, -6.0, False), (1, -6.0, True), (-1, 1.0, True), (-1.4, 0.0, False)],
)
def test_the_score_is_added_to_the_leaning_of_the_rules(leaning, score, answers):
    model = RelevanceModel("fixed", lambda question, reply: score)
    assert model.reconsider("Is it far?", "Two streets away.", leaning) == ("Two streets away." if answers else None)


def test_the_model_reads_a_question_mark_and_a_bounded_text():
    read = []
    model = RelevanceModel("fixed", lambda *texts: read.append(texts) or 0.0)
    assert model.find_answer("is it far", "two streets away") == "two streets away"
    model.find_answer("so " * 5000 + "is it far?", "no " * 5000)
    assert read[0] == ("is it far?", "two streets away")
    assert read[1][0].endswith("is it far?")
    assert max(map(len, read[1])) < 1100


@pytest.mark.parametrize("role", ["corroboration", "alignment"])
def test_provenance_signals_take_no_model(callaudit, role):
    Path("models.toml").write_text(f'[providers]\n{role} = "model"')
    ran = callaudit("audit", "exports", "--config", "models.toml")
    assert (ran.code, ran.out) == (2, "")
    assert f"no model for the {role} provider" in ran.err


@pytest.mark.parametrize("command", [["audit"], ["build", "-o", "site"]])
def test_a_missing_extra_is_named(callaudit, monkeypatch, command):
    monkeypatch.setattr(models, "find_spec", lambda name: None)
    Path("models.toml").write_text('[providers]\nrelevance = "model"')
    ran = callaudit(*command, "exports", "--config", "models.toml")
    assert ran.code == 2
    assert ".[models]" in ran.err


def test_a_build_without_a_model_imports_none_of_the_extra(workspace):
    build = ["build", workspace / "exports", "-o", workspace / "site"]
    command = [sys.executable, "-X", "importtime", "-m", "generator", *build]
    ran = subprocess.run(command, cwd=Path(models.__file__).parents[1], capture_output=True, text=True, check=True)
    imported = {line.rpartition("|")[2].strip() for line in ran.stderr.splitlines()}
    assert "generator.models" in imported
    assert imported.isdisjoint(EXTRA)


def test_a_folder_goes_by_its_content_and_not_its_path(tmp_path):
    first, copy = (find_model(str(folder_with(tmp_path / name))) for name in ("private-name", "copy"))
    assert first.public_name() == copy.public_name() == f"local model {first.digest()[:8]}"


@pytest.mark.parametrize("name", FILES)
def test_the_digest_covers_each_file(tmp_path, name):
    files = find_model(str(folder_with(tmp_path / "model")))
    before = files.digest()
    (files.folder / name).write_text("changed")
    assert files.digest() != before


def test_pickled_weights_are_never_a_substitute(tmp_path):
    folder = folder_with(tmp_path / "model", [*FILES[:2], "pytorch_model.bin"])
    with pytest.raises(CallauditError, match=r"has no model\.safetensors"):
        find_model(str(folder))


@pytest.mark.parametrize("name", ["./absent", "../absent", "/absent/model", "absent", "a/b/c", "two words/model"])
def test_a_missing_folder_is_not_looked_for_online(name):
    with pytest.raises(CallauditError, match="neither a folder nor a Hugging Face name"):
        find_model(name)


def test_a_folder_is_found_beside_the_config(tmp_path):
    folder = folder_with(tmp_path / "models" / "ours")
    assert anchored("model:models/ours", tmp_path) == f"model:{folder}"
    for source in ("model", "model:owner/name", "models:models"):
        assert anchored(source, tmp_path) == source


def test_own_code_is_not_taken_for_a_model():
    assert model_versions({"relevance": "models.local:build"}) == []
