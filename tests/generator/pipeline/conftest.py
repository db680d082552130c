import pytest

from tests.generator.pipeline.project import WRONG_TOTAL, Project, call


@pytest.fixture
def empty(tmp_path, monkeypatch):
    project = Project(tmp_path)
    monkeypatch.setenv("XDG_CACHE_HOME", str(project.cache))
    return project


@pytest.fixture
def project(empty):
    """Three calls, built once. Only `call_bee` needs review."""
    empty.write("ant.json", call("call_ant"))
    empty.write("bee.json", call("call_bee", WRONG_TOTAL))
    empty.write("cat.json", call("call_cat"))
    empty.build()
    return empty


@pytest.fixture
def mixed(empty):
    """Files and lines, with duplicates, calls that need a suffix, and a broken file."""
    empty.write_many(24)
    empty.write("log.jsonl", call(None), call("call_n1", WRONG_TOTAL, more_turns=1), call(None), call("call_n0"))
    empty.write("renewals/twin.json", call(None))
    (empty.calls / "broken.json").write_text("{")
    return empty
