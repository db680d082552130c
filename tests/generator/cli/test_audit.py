import csv
import io
import json
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

from generator.version import VERSION
from tests.benchmarks.commands import ROOT
from tests.calls import WRONG_TOTAL, json_lines, write_call


def test_jsonl_gives_each_call_in_input_order_with_evidence_that_indexes_the_masked_turn(callaudit):
    write_call("in/a.json", "agent: Thanks, 202 555 0147. 3 nights at $120 a night comes to $420.", call_id="a")
    write_call("in/b.json", "", call_id="b")
    flagged, silent = json_lines(callaudit("audit", "in", "--format", "jsonl"))
    assert (flagged["status"], silent["status"], silent["reason"]) == ("review", "not_checked", "no speech")
    assert set(flagged["reports"]) == {"guess_forcing", "evasion", "arithmetic", "provenance"}
    masked = json_lines(callaudit("mask", "in"))[0]["transcript"][0]["text"]
    assert masked.startswith("Thanks, [phone].")
    evidence = flagged["findings"][0]["evidence"]
    assert "$420" in [quote["quote"] for quote in evidence]
    assert all(masked[quote["start"] : quote["end"]] == quote["quote"] for quote in evidence)


def test_masked_output_is_valid_input_and_masks_to_itself(callaudit):
    once = callaudit("mask", "exports").out
    assert "[phone]" in once
    assert callaudit("mask", "-", stdin=once.encode()).out == once


def test_an_unreadable_file_costs_only_itself_and_is_not_quoted(callaudit):
    Path("exports/cut.json").write_text('{"transcript": [{"text": "my secret')
    ran = callaudit("audit", "exports", "--format", "jsonl")
    assert (ran.code, len(json_lines(ran))) == (0, 4)
    assert "cut.json" in ran.err
    assert "secret" not in ran.err


@pytest.mark.parametrize("command", ["audit", "mask", "build", "snapshot"])
def test_no_readable_call_exits_2_with_no_output(callaudit, command):
    Path("empty").mkdir()
    ran = callaudit(command, "empty")
    assert (ran.code, ran.out) == (2, "")
    assert "No readable call" in ran.err


def test_a_formula_stays_text_in_csv(callaudit):
    write_call("in/a.json", WRONG_TOTAL, call_id="=cmd|x", metadata={"template": "@SUM(A1)"})
    (row,) = csv.DictReader(io.StringIO(callaudit("audit", "in", "--format", "csv").out))
    assert (row["call_id"], row["template"], row["status"]) == ("'=cmd|x", "'@SUM(A1)", "review")


def test_junit_has_a_failure_for_review_and_an_error_for_an_unreadable_file(callaudit):
    write_call("in/a.json", WRONG_TOTAL, call_id="<a&b>")
    write_call("in/b.json", "")
    Path("in/c.json").write_text("")
    root = ElementTree.fromstring(callaudit("audit", "in", "--format", "junit").out.encode())
    assert [root.get(total) for total in ("tests", "failures", "errors", "skipped")] == ["9", "1", "1", "4"]
    assert root.find(".//testcase[failure]").get("name").startswith("<a&b>")


@pytest.mark.parametrize("output", ["table", "jsonl", "csv", "junit"])
def test_no_control_sequence_reaches_the_terminal(callaudit, output):
    write_call("in/\x1b[2Ja.json", "callee: Why is it \x1b[31m\x9b2J[bold]late?\nagent: Anyway, goodbye.")
    Path("in/\x1b[2Jb.json").write_text("")
    ran = callaudit("audit", "in", "--format", output)
    assert "[bold]late" in ran.out
    assert not {"\x1b", "\x9b"} & set(ran.out + ran.err)


def test_locate_takes_a_page_id_or_a_call_id(callaudit):
    page_id = json_lines(callaudit("audit", "exports/van-total.json", "--format", "jsonl"))[0]["page_id"]
    for name in (page_id, "van-total"):
        assert callaudit("locate", "exports", name).out == "exports/van-total.json\n"
    assert callaudit("locate", "exports", "nobody").code == 2


def test_a_config_in_the_current_folder_is_used_and_named(callaudit):
    Path("callaudit.toml").write_text('[masking]\nalways = ["floor tiles"]')
    ran = callaudit("mask", "exports")
    assert "floor tiles" not in ran.out
    assert "callaudit.toml" in ran.err


def test_graded_at_comes_from_source_date_epoch_and_never_reaches_a_page(callaudit, monkeypatch):
    def graded_at():
        return json_lines(callaudit("audit", "exports", "--format", "jsonl"))[0]["reports"]["provenance"]["gradedAt"]

    assert graded_at() is None
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "86400")
    assert graded_at() == "1970-01-02T00:00:00.000Z"
    callaudit("build", "exports")
    pages = list(Path("site/calls").glob("*/*.html"))
    assert pages
    assert not any("gradedAt" in page.read_text() for page in pages)


def test_a_bug_gives_its_type_and_place_but_not_its_message(callaudit, monkeypatch):
    monkeypatch.setattr("generator.masking.masker.Masker.whole_call", lambda *_: float("jo@example.com"))
    ran = callaudit("mask", "exports")
    assert ran.code == 2
    assert "ValueError" in ran.err
    assert "example.com" not in ran.err


def test_version_and_help(callaudit):
    assert callaudit("--version").out == f"callaudit {VERSION}\n"
    assert "Example: callaudit build" in callaudit("build", "--help").out


@pytest.mark.parametrize("flag", ["--call-result", "--transcript"])
def test_analyze_takes_either_flag_and_an_empty_transcript(callaudit, flag):
    Path("empty.json").write_text('{"status": "COMPLETED", "result": {}}')
    report = json.loads(callaudit("evasion", "analyze", flag, "empty.json").out)
    assert report["verdict"] == "NO_CALLEE_QUESTIONS"
    assert "call_id" not in report


@pytest.mark.parametrize(
    ("arguments", "stdin", "cause"),
    [
        ("arithmetic analyze --call-result nowhere.json", b"", "No such file"),
        ("arithmetic analyze --call-result -", b"7", "error:"),
        (
            "arithmetic analyze --call-result exports/van-total.json --out exports/van-total.json",
            b"",
            "the call itself",
        ),
        ("arithmetic craft --number +12025559999", b"", "555"),
        ("evasion craft --scenario other", b"", "booking-candid"),
        ("provenance lint-task", b"[", "not valid JSON"),
        ("provenance lint-task", b'{"task": "Ask.", "critical_fields": "price"}', "list of names"),
        ("audit exports --fail-on sums:review", b"", "arithmetic"),
        ("audit exports --since yesterday", b"", "2026-12-14"),
    ],
)
def test_bad_input_exits_2_with_its_cause(callaudit, arguments, stdin, cause):
    ran = callaudit(*arguments.split(), stdin=stdin)
    assert (ran.code, ran.out) == (2, "")
    assert cause in ran.err


def test_analyze_does_not_choose_among_several_calls(callaudit):
    calls = callaudit("mask", "exports").out.encode()
    assert "holds 4 calls" in callaudit("arithmetic", "analyze", "--call-result", "-", stdin=calls).err
    chosen = callaudit("arithmetic", "analyze", "--call-result", "-", "--call", "van-total", stdin=calls)
    assert json.loads(chosen.out)["verdict"] == "ARITHMETIC_ERRORS_FOUND"


@pytest.mark.parametrize(
    "command", ["guess-forcing analyze", "arithmetic analyze", "evasion analyze", "provenance grade"]
)
def test_the_short_way_to_a_report_prints_what_the_long_way_does(callaudit, command):
    short = callaudit(*command.split(), "--call-result", "exports/van-total.json")
    assert short == callaudit(*command.split(), "--call-result=exports/van-total.json")
    assert (short.code, short.out[0]) == (0, "{")


def test_analyze_loads_neither_typer_nor_another_auditor(workspace):
    script = "import sys, atexit; atexit.register(lambda: print(*sys.modules)); from generator.cli import main; main()"
    arguments = ["evasion", "analyze", "--call-result", workspace / "exports/van-total.json"]
    ran = subprocess.run(
        [sys.executable, "-c", script, *arguments], cwd=ROOT, capture_output=True, check=True, text=True
    )
    loaded = set(ran.stdout.splitlines()[-1].split())
    assert "auditors.evasion" in loaded
    assert loaded.isdisjoint({"typer", "pydantic", "jinja2", "auditors.arithmetic", "auditors.provenance"})
