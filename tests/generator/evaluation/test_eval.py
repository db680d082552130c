import json
from pathlib import Path

from tests.calls import RIGHT_TOTAL, WRONG_TOTAL, write_call


def label(name, script, result, status):
    computations = [{"turn_index": 0, "stated_result": result, "status": status}]
    write_call(f"cases/{name}.json", script, expected={"arithmetic": {"computations": computations, "complete": True}})


def test_precision_and_recall_come_with_their_counts_and_intervals(callaudit):
    label("found", WRONG_TOTAL, 420, "INCORRECT")
    label("false-alarm", WRONG_TOTAL, 420, "CORRECT")
    label("missed", RIGHT_TOTAL, 360, "INCORRECT")
    label("unheard", "agent: Good morning.", 7, "INCORRECT")
    ran = callaudit("eval", "cases", "--format", "json", "--misses")
    totals = json.loads(ran.out)["checks"]["arithmetic"]["totals"]
    assert totals["matrix"]["INCORRECT"] == {"CORRECT": 1, "INCORRECT": 1, "not found": 1}
    wrong = totals["classes"]["INCORRECT"]
    assert wrong["precision"] == {"count": 1, "total": 2, "share": 0.5, "interval": [0.0945, 0.9055]}
    assert (wrong["recall"]["count"], wrong["recall"]["total"]) == (1, 3)
    assert len(ran.err.splitlines()) == 3
    assert "1/2 50.0% (9-91)" in callaudit("eval", "cases").out


def test_a_misspelt_label_stops_the_run_at_its_line(callaudit):
    lines = [{"transcript": [], "expected": {"evasion": {"verdict": code}}} for code in ("DIRECT_ANSWERS", "EVASIVE")]
    Path("cases.jsonl").write_text("\n".join(map(json.dumps, lines)))
    ran = callaudit("eval", "cases.jsonl")
    assert ran.code == 2
    assert "line 2: expected.evasion.verdict" in ran.err


def test_calls_without_labels_are_an_error(callaudit):
    assert "`expected`" in callaudit("eval", "exports").err


def test_masking_is_measured_on_what_to_hide_and_what_to_keep(callaudit):
    script = "callee: My number is 202 555 0147, the total is $420 and I live in Leeds."
    hide, keep = ("202 555 0147", "Leeds"), ("$420", "0147", "total")
    labels = {"hide": hide, "keep": keep}
    expected = {key: [{"turn_index": 0, "text": text} for text in texts] for key, texts in labels.items()}
    write_call("cases/one.json", script, expected={"masking": expected})
    details = json.loads(callaudit("eval", "cases", "--format", "json").out)["checks"]["masking"]["details"]
    assert details["matrix"] == {"hidden": {"hidden": 1, "readable": 1}, "readable": {"hidden": 1, "readable": 2}}


def test_a_masking_label_that_is_not_in_its_turn_is_an_error_that_does_not_quote_it(callaudit):
    hide = [{"turn_index": 0, "text": "Okonkwo"}]
    write_call("cases/one.json", "callee: Hello.", expected={"masking": {"hide": hide}})
    ran = callaudit("eval", "cases")
    assert ran.code == 2
    assert "not in turn 0" in ran.err
    assert "Okonkwo" not in ran.err
