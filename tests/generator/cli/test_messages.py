"""Nothing is left out, or left unchecked, without a word."""

import json
from pathlib import Path

import pytest

from tests.calls import RIGHT_TOTAL, WRONG_TOTAL, json_lines, write_call


def test_calls_whose_ids_mask_alike_all_survive_being_read_back(callaudit):
    write_call("in/a.json", WRONG_TOTAL, call_id="+12025550147")
    write_call("in/b.json", RIGHT_TOTAL, call_id="+12025550148")
    once = callaudit("mask", "in").out
    again = json_lines(callaudit("audit", "-", "--format", "jsonl", stdin=once.encode()))
    assert [(call["call_id"], call["status"]) for call in again] == [("[phone]", "review"), ("[phone] (2)", "ok")]


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        ("Speaker 1: 3 nights at $120 comes to $420.\nSpeaker 2: Fine.", "unknown speakers"),
        ("Agent: Hola, ¿está listo el pedido para el lunes?\nUser: Sí, está listo, gracias.", "unsupported language"),
        ('{"error": {"code": "not_found"}}', "no speech"),
        ("[1, 2]", "no speech"),
    ],
)
def test_analyze_warns_when_its_clean_verdict_means_nothing(callaudit, text, warning):
    ran = callaudit("arithmetic", "analyze", "--call-result", "-", stdin=text.encode())
    assert (ran.code, json.loads(ran.out)["verdict"]) == (0, "NO_SPOKEN_COMPUTATIONS")
    assert warning in ran.err


def test_analyze_is_quiet_about_a_call_that_it_could_check(callaudit):
    write_call("a.json", RIGHT_TOTAL)
    assert callaudit("arithmetic", "analyze", "--call-result", "a.json").err == ""


def test_a_snapshot_of_an_unchecked_call_comes_with_a_warning(callaudit):
    write_call("a.json", "unknown: Is the order ready?\nunknown: Yes, it is.")
    assert "unknown speakers" in callaudit("snapshot", "a.json").err


def test_a_dash_is_no_folder_for_a_snapshot(callaudit):
    assert callaudit("snapshot", "exports", "-o", "-").code == 2
    assert not Path("-").exists()


def test_audit_counts_the_files_that_it_skipped(callaudit):
    write_call("in/a.json", RIGHT_TOTAL)
    Path("in/a.wav").write_bytes(b"RIFF")
    assert "Skipped: 1 file" in callaudit("audit", "in").out


def test_an_empty_period_is_pointed_out(callaudit):
    write_call("in/a.json", WRONG_TOTAL, started_at="2026-01-01")
    assert "no call is in the period" in callaudit("audit", "in", "--since", "2027-01-01").err


def test_lint_task_takes_camel_case_keys_and_windows_text(callaudit):
    request = '{"task": "Ask the café.", "resultSchema": {}, "criticalFields": ["price"]}'
    linted = json.loads(callaudit("provenance", "lint-task", stdin=request.encode("cp1252")).out)
    assert linted["task"].startswith("Ask the café.")
    assert linted["result_schema"] == {"x-provenance-critical": ["price"]}


@pytest.mark.parametrize(
    "config", ['title = "Kestrel calls"\n[masking]\nalways = ["kestrel"]', '[speakers]\nKestrel = "x"']
)
def test_a_config_cannot_put_a_private_word_on_show(callaudit, config):
    Path("own.toml").write_text(config)
    ran = callaudit("audit", "exports", "--config", "own.toml")
    assert ran.code == 2
    assert "own.toml, line" in ran.err
    assert "kestrel" not in ran.err.lower()


def test_analyze_takes_a_page_id_or_a_task_id(callaudit):
    turns = [{"speaker": "bot", "text": "Hello."}]
    tasks = [{"id": name, "recipients": [{"attempts": [{"id": "1", "transcript_turns": turns}]}]} for name in "ab"]
    Path("tasks.json").write_text(json.dumps(tasks))
    page_id = json_lines(callaudit("audit", "tasks.json", "--format", "jsonl"))[1]["page_id"]
    for name in ("b/1", "b", page_id):
        ran = callaudit("arithmetic", "analyze", "--call-result", "tasks.json", "--call", name)
        assert json.loads(ran.out)["call_id"] == "b/1"


def test_verify_says_when_only_the_line_endings_changed(callaudit):
    callaudit("snapshot", "exports", "-o", "kept.html")
    Path("kept.html").write_bytes(Path("kept.html").read_bytes().replace(b"\n", b"\r\n"))
    ran = callaudit("verify", "kept.html")
    assert ran.code == 1
    assert "Only its line endings differ" in ran.out


@pytest.mark.parametrize(
    ("labels", "code", "message"),
    [
        ({"arithmatic": {}}, 2, "Write `arithmetic`"),
        ({"arithmetic": {"verdit": "ALL_COMPUTATIONS_CORRECT"}}, 2, "Write `verdict`"),
        ({"note": "Easy."}, 0, ""),
    ],
)
def test_eval_refuses_a_misspelt_label_but_not_a_note(callaudit, labels, code, message):
    write_call("case.json", RIGHT_TOTAL, expected={"evasion": {"verdict": "NO_CALLEE_QUESTIONS"}, **labels})
    ran = callaudit("eval", "case.json")
    assert ran.code == code
    assert message in ran.err


def test_eval_reads_windows_text(callaudit):
    labels = {"arithmetic": {"computations": [{"turn_index": 0, "stated_result": 11, "status": "INCORRECT"}]}}
    case = {"transcript": "Agent: 2 seats × £5 comes to £11.", "expected": labels}
    ran = callaudit("eval", "-", stdin=json.dumps(case, ensure_ascii=False).encode("cp1252"))
    assert "totals: 1/1" in ran.out


def test_the_summary_counts_broken_lines_apart_from_broken_files(callaudit):
    write_call("in/log.jsonl", RIGHT_TOTAL)
    Path("in/log.jsonl").write_text("{0}\n{{oops\n{0}\n{{oops\n".format(Path("in/log.jsonl").read_text()))
    assert "Unreadable: 2 lines, named" in callaudit("build", "in").out
    Path("in/broken.json").write_text('{\n"transcript": [\n')
    assert "Unreadable: 1 file and 2 lines, named" in callaudit("build", "in").out
    assert "1 file and 2 lines could not be read" in Path("site/index.html").read_text()
