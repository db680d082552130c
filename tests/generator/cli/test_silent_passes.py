"""Commands that could succeed without having done what was asked."""

import json
from pathlib import Path

import pytest

WRONG_TOTAL = "Three nights at $120 comes to $420."


def write_call(path, *texts, call_id="1", roles=("agent", "callee")):
    turns = [{"role": roles[at % 2], "text": text} for at, text in enumerate(texts)]
    path.parent.mkdir(exist_ok=True)
    path.write_text(json.dumps({"call_id": call_id, "transcript": turns}))


@pytest.mark.parametrize("command", ["audit", "build", "snapshot"])
def test_a_gate_does_not_pass_on_a_call_that_lost_its_id_to_another(callaudit, command):
    write_call(Path("days/monday.json"), WRONG_TOTAL, "Fine.")
    write_call(Path("days/tuesday.json"), "When do you open?", "At nine.", "Thank you.")
    ran = callaudit(command, "days", "--fail-on", "review")
    assert ran.code == 2
    assert "monday.json: a different call has the same id. That one is in days/tuesday.json" in ran.err


def test_verify_does_not_take_a_second_snapshot_for_a_transcript(callaudit):
    for call in ("van-total", "tile-stock"):
        callaudit("snapshot", "exports", "--call", call, "-o", "evidence/")
    ran = callaudit("verify", *Path("evidence").glob("*.html"), "--calls", "exports")
    assert ran.code == 2
    assert "one snapshot or site at a time" in ran.err


def test_a_new_folder_for_a_snapshot_may_have_a_dot_in_its_name(callaudit):
    callaudit("snapshot", "exports", "-o", "v1.2")
    assert sorted(path.suffix for path in Path("v1.2").iterdir()) == [".html", ".sha256"]


def test_a_pattern_after_baseline_is_warned_of(callaudit):
    for name in ("a", "b"):
        write_call(Path(f"old/{name}.json"), WRONG_TOTAL, "Fine.", call_id=name)
    assert "takes one file or folder" in callaudit("build", "exports", "--baseline", "old/a.json", "old/b.json").err
    assert "takes one file or folder" not in callaudit("build", "old/b.json", "--baseline", "old/a.json").err


def test_mask_is_strict_about_unknown_speakers(callaudit):
    write_call(Path("odd/call.json"), WRONG_TOTAL, "Fine.", roles=("Speaker 1", "Speaker 2"))
    assert callaudit("mask", "odd").code == 0
    ran = callaudit("mask", "odd", "--strict")
    assert ran.code == 2
    assert "1 call had unknown speakers" in ran.err


def test_an_automated_system_is_the_agent(callaudit):
    Path("call.txt").write_text(f"BOT: Hello.\nUSER: Three nights, please.\nAutomated system: {WRONG_TOTAL}")
    assert callaudit("audit", "call.txt", "--fail-on", "review").code == 1


def test_one_value_named_by_both_of_its_calls_ids_is_warned_of(callaudit):
    page_id = json.loads(callaudit("audit", "exports/tile-stock.json", "--format", "jsonl").out)["page_id"]
    Path("twice.csv").write_text(f"call_id,field,held\ntile-stock,ship_day,yes\n{page_id},ship_day,no\n")
    assert "another row names by another id: lines 2, 3" in callaudit("build", "exports", "--outcomes", "twice.csv").err


def test_true_is_no_count(callaudit):
    Path("gate.toml").write_text('[[gate.limits]]\nstatus = "review"\nmax_count = true\n')
    ran = callaudit("audit", "exports", "--config", "gate.toml")
    assert ran.code == 2
    assert "whole number" in ran.err
