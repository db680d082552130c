"""The rules were fitted to these model-labelled calls, so this guards against slipping back and measures nothing."""

import json
from pathlib import Path

import pytest

from auditors.call import Call, Turn
from tests.auditors.arithmetic.hearing import audit

FILES = sorted((Path(__file__).parents[3] / "fixtures" / "labelled").glob("*arithmetic*.jsonl"))


def wrong_totals(call_id, rows):
    return {(call_id, row["turn_index"], row["stated_result"]) for row in rows if row["status"] == "INCORRECT"}


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_the_wrong_totals_are_found_and_few_others(path):
    found, labelled = set(), set()
    for case in map(json.loads, path.read_text(encoding="utf-8").splitlines()):
        report = audit(Call([Turn(turn["role"], turn["text"]) for turn in case["transcript"]]))
        found |= wrong_totals(case["call_id"], report.to_dict()["computations"])
        labelled |= wrong_totals(case["call_id"], case["expected"]["arithmetic"].get("computations", []))
    assert len(found & labelled) >= 0.9 * len(labelled) > 0
    assert len(found & labelled) >= 0.95 * len(found)
