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
    assert "1/2 50% (9-91)" in callaudit("eval", "cases").out


def test_a_misspelt_label_stops_the_run_at_its_line(callaudit):
    lines = [{"transcript": [], "expected": {"evasion": {"verdict": code}}} for code in ("DIRECT_ANSWERS", "EVASIVE")]
    Path("cases.jsonl").write_text("\n".join(map(json.dumps, lines)))
    ran = callaudit("eval", "cases.jsonl")
    assert ran.code == 2
    assert "line 2: expected.evasion.verdict" in ran.err


def test_calls_without_labels_are_an_error(callaudit):
    assert "`expected`" in callaudit("eval", "exports").err
