import io
import json
import os
import pickle
import sys

import pytest

from auditors.call import Call
from generator.errors import CallauditError, UnreadableCall
from generator.readers import Skipped, find_units, read_calls, read_unit, read_unit_with_lines
from generator.settings import Reading
from tests.generator.readers.reading import json_lines


def call(call_id, turns=1, **more):
    return {"call_id": call_id, "transcript": [{"role": "agent", "text": "Hello there. " * 40}] * turns, **more}


def fill(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(content if isinstance(content, str) else json.dumps(content))


def results(*paths, **options):
    return [found for unit in find_units(paths, **options) for found in read_unit(unit, Reading())]


def test_a_real_folder(tmp_path):
    clutter = {"README.md": "Agent: Hi\nUser: Yo", "a/._z.json": "\0\5\26\7", "a/z.wav": "RIFF", "a/~$b.csv": ""}
    passed_over = {".git/a.json": call("git"), "old/.callaudit/v": "", "old/a.json": call("old"), "out/a.json": ""}
    fill(tmp_path, {"license.json": call("3"), "a/z.json": call("2"), "a/b/c.txt": call("1"), **clutter, **passed_over})
    (tmp_path / "a" / "loop").symlink_to(tmp_path)
    (tmp_path / "a" / "up").symlink_to(tmp_path.parent)
    (tmp_path / "twin").symlink_to(tmp_path / "a")
    os.mkfifo(tmp_path / "pipe.json")
    found = results(tmp_path, tmp_path / "license.json", exclude=[tmp_path / "out"])
    assert [item.call_id for item in found if isinstance(item, Call)] == ["1", "2", "3"]
    assert [item for item in found if not isinstance(item, Call)] == [
        Skipped(str(tmp_path / name)) for name in [*clutter, "pipe.json"]
    ]


def test_a_link_to_nowhere_is_unreadable_only_where_a_transcript_was_promised(tmp_path):
    (tmp_path / "a.json").symlink_to(tmp_path / "a.json")
    (tmp_path / "b.json").symlink_to(tmp_path / "gone")
    (tmp_path / "latest").symlink_to(tmp_path / "gone too")
    found = results(tmp_path)
    assert [type(item) for item in found] == [UnreadableCall, UnreadableCall, Skipped]
    assert found[1].cause == "the file cannot be opened (no such file or directory)"


def test_broken_json_under_another_name_is_reported_only_if_it_was_a_call(tmp_path):
    fill(tmp_path, {"a.txt": '{"transcript": [', "b.txt": "{ braces in a note", "c.txt": "[" * 5000})
    assert [type(item) for item in results(tmp_path)] == [UnreadableCall, Skipped, Skipped]


def test_a_missing_path_stops_before_anything_is_read(tmp_path):
    fill(tmp_path, {"a.json": call("a")})
    with pytest.raises(CallauditError, match="absent: there is no such file or folder"):
        next(find_units([tmp_path, tmp_path / "absent"]))


def test_a_name_that_is_not_utf8_gives_a_clean_id(tmp_path):
    fill(tmp_path, {os.fsdecode(b"caf\xe9/caf\xe9.txt"): "Agent: Hi"})
    (found,) = results(tmp_path)
    assert found.call_id == found.template == "caf\ufffd"


def test_big_json_lines_split_into_ranges_that_stay_put(tmp_path):
    path = tmp_path / "calls.jsonl"
    path.write_text(json_lines(*(call(str(number)) for number in range(500))))
    before = list(find_units([path]))
    path.write_text(path.read_text() + json_lines(call("500")) + '{"call_id": "cut')
    assert len(before) == 8
    assert list(find_units([path]))[:-1] == pickle.loads(pickle.dumps(before[:-1]))
    *calls, error = results(path)
    assert [found.call_id for found in calls] == [str(number) for number in range(501)]
    assert error.source == f"{path}, line 502"
    assert [line for line, _ in read_unit_with_lines(before[1], Reading())] == list(range(65, 129))


def test_a_big_file_with_a_turn_on_any_line_is_one_unit(tmp_path):
    path = tmp_path / "calls.jsonl"
    path.write_text(json_lines(*(call(str(number)) for number in range(500)), {"role": "user", "text": "Hi"}))
    assert [unit.end for unit in find_units([path])] == [None]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_big_files_stream_in_any_encoding(tmp_path, encoding):
    text = "£45 café " * 100 + "é"
    lines = [json.dumps({"transcript": f"User: {text}"}, ensure_ascii=False)] * 300
    (tmp_path / "a.jsonl").write_text("\r\n".join(lines), encoding=encoding)
    (tmp_path / "b.csv").write_text("call_id,role,text\n" + "".join(f"{n},user,{text}\n" for n in range(300)), encoding)
    assert [found.turns[0].text for found in results(tmp_path)] == [text] * 600


@pytest.mark.parametrize("count", [1, 500])
def test_stdin_is_carried_in_its_units(monkeypatch, count):
    data = json_lines(*(call(str(number)) for number in range(count))).encode()
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
    assert [found.call_id for found in read_calls("-")] == [str(number) for number in range(count)]


def test_the_fullest_copy_of_a_call_stands_where_the_first_did(tmp_path):
    def copy(turns, fields, summary):
        return call("a", turns, structured_result=dict.fromkeys(fields), summary=summary)

    copies = [copy(1, "xyz", "short"), call("b"), copy(2, "x", "first"), copy(2, "x", "later"), copy(2, "", "bare")]
    other_platform = {"call_id": "a", "call_status": "ended"}
    fill(tmp_path, {"1.jsonl": json_lines(*copies, other_platform), "2/c.txt": "Agent: Hi", "3/c.txt": "Agent: Hi"})
    found = [(item.call_id, item.summary) for item in read_calls(str(tmp_path))]
    assert found == [("a", "later"), ("b", None), ("a", None), ("c", None), ("c", None)]


def test_read_calls_raises_unless_errors_are_received(tmp_path):
    fill(tmp_path, {"a.json": call("a"), "b.json": "", "c.json": call("c")})
    errors = []
    assert [found.call_id for found in read_calls([tmp_path], on_error=errors.append)] == ["a", "c"]
    assert [str(error) for error in errors] == [f"{tmp_path / 'b.json'}: the file is empty."]
    with pytest.raises(UnreadableCall):
        list(read_calls(tmp_path))
