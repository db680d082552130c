import pytest

from generator.masking.records import Recorder
from generator.pipeline import audit_calls, work
from generator.rows import row_of
from generator.settings import Settings
from tests.generator.pipeline.project import WRONG_TOTAL, Heard, call


def audited(project):
    heard = Heard()
    return list(audit_calls([project.calls], Settings(), heard)), heard


def test_calls_come_as_a_build_settles_them(empty):
    empty.write("a.jsonl", call("call_ant"), call(None), call("call_bee", more_turns=1), call(None))
    empty.write("b.json", call("call_bee", WRONG_TOTAL))
    empty.write("c.json", call("call_ant", WRONG_TOTAL))
    (empty.calls / "greeting.wav").write_bytes(b"RIFF")
    calls, heard = audited(empty)
    assert not empty.cache.exists()
    assert [row_of(one.record) for one in calls] == empty.build().rows
    assert [one.record.status == "review" for one in calls] == [True, False, False, False]
    assert calls[3].record.page_id == calls[1].record.page_id + "-2"
    assert calls[0].names == [calls[0].record.page_id, "call_ant"]
    sources = [one.source.removeprefix(f"{empty.calls}/") for one in calls]
    assert sources == ["c.json", "a.jsonl, line 2", "a.jsonl, line 3", "a.jsonl, line 4"]
    assert (heard.skips, heard.steps[:2]) == (1, [(0, 1), (1, 1)])


@pytest.mark.parametrize("bug", [ValueError, OSError, RecursionError])
def test_a_bug_costs_one_call_quotes_nothing_and_is_not_remembered(empty, monkeypatch, bug):
    records = Recorder.records

    def faulty(self, calls, copy=1):
        if any(one.call_id == "call_bee" for one in calls):
            raise bug(calls[0].turns[1].text)
        return records(self, calls, copy)

    path = empty.write("log.jsonl", call("call_ant"), call("call_bee"), call("call_cat"))
    with monkeypatch.context() as patch:
        patch.setattr(Recorder, "records", faulty)
        assert [row.call_id for row in empty.build().rows] == ["call_ant", "call_cat"]
    cause = f"an internal error stopped its audit ({bug.__name__})"
    assert empty.heard.errors == [f"{path}, line 2: {cause}. Please report it."]
    assert len(empty.build().rows) == 3


def test_a_bug_in_a_reader_costs_one_file(project, monkeypatch):
    read = work.read_unit_with_lines

    def faulty(unit, reading):
        if unit.relative == "bee.json":
            raise KeyError("Four guests.")
        return read(unit, reading)

    monkeypatch.setattr(work, "read_unit_with_lines", faulty)
    calls, heard = audited(project)
    assert len(calls) == 2
    assert heard.errors == [
        f"{project.calls / 'bee.json'}: an internal error stopped its audit (KeyError). Please report it."
    ]


def test_a_file_rewritten_while_it_is_read_is_not_remembered_under_its_old_key(empty, monkeypatch):
    read = work.read_unit_with_lines

    def racing(unit, reading):
        empty.write("ant.json", call("call_ant", WRONG_TOTAL, more_turns=1))
        return read(unit, reading)

    empty.write("ant.json", call("call_ant"))
    with monkeypatch.context() as patch:
        patch.setattr(work, "read_unit_with_lines", racing)
        assert empty.build().rows[0].status == "review"
    empty.write("ant.json", call("call_ant"))
    assert empty.build().rows[0].status != "review"


def test_a_call_that_vanishes_between_the_rounds_is_reported(empty):
    class Deleting(Heard):
        def progress(self, done, total):
            if done:
                second.unlink(missing_ok=True)

    empty.write("a.json", call(None))
    second = empty.write("b.json", call(None))
    heard = Deleting()
    assert len(list(audit_calls([empty.calls], Settings(), heard))) == 1
    assert heard.errors == [f"{second}: the file changed while it was being read. Run the command again."]
