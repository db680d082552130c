from pathlib import Path

import pytest

from tests.calls import BARE_TOTAL, RIGHT_TOTAL, WRONG_TOTAL, json_lines, write_call

UNKNOWN_SPEAKERS = "unknown: Is the order ready?\nunknown: Yes, it is."
SPANISH = "agent: Hola, ¿está listo el pedido para el lunes?\ncallee: Sí, está listo, gracias."


@pytest.fixture(params=["audit", "build"])
def exit_code(request, callaudit):
    def run(scripts, *options, config=""):
        for number, script in enumerate(scripts):
            write_call(f"in/{number}.json", script, call_id=f"c{number}", metadata={"template": "hotel"})
        Path("gate.toml").write_text(config)
        return callaudit(request.param, "in", "--config", "gate.toml", *options).code

    return run


@pytest.mark.parametrize(
    ("scripts", "fail_on", "expected"),
    [
        ([RIGHT_TOTAL], "review", 0),
        ([WRONG_TOTAL], "review", 1),
        ([WRONG_TOTAL], "look", 1),
        ([BARE_TOTAL], "review", 0),
        ([BARE_TOTAL], "look", 1),
        ([WRONG_TOTAL], "evasion:review", 0),
        ([WRONG_TOTAL], "arithmetic:review", 1),
        ([RIGHT_TOTAL, ""], "review", 0),
        ([""], "review", 2),
        ([RIGHT_TOTAL, UNKNOWN_SPEAKERS], "review", 2),
        ([WRONG_TOTAL, SPANISH], "review", 2),
    ],
)
def test_fail_on(exit_code, scripts, fail_on, expected):
    assert exit_code(scripts, "--fail-on", fail_on) == expected


def test_strict_stops_at_an_unreadable_file_unless_the_config_allows_it(exit_code):
    Path("in").mkdir()
    Path("in/bad.json").write_text("{")
    assert exit_code([WRONG_TOTAL]) == 0
    assert exit_code([WRONG_TOTAL], "--strict") == 2
    assert exit_code([WRONG_TOTAL], "--strict", config="[gate]\nallow_unreadable = true") == 0


def test_the_config_can_allow_calls_that_were_not_checked(exit_code):
    config = "[gate]\nallow_unknown_speakers = true\nallow_unsupported_language = true"
    assert exit_code([RIGHT_TOTAL, UNKNOWN_SPEAKERS, SPANISH], "--strict", config=config) == 0


@pytest.mark.parametrize(
    ("limit", "expected"),
    [
        ("max_count = 1", 0),
        ("max_count = 0", 1),
        ("max_rate = 0.5", 0),
        # The two unanswered calls would make it 25%.
        ("max_rate = 0.4", 1),
        ('max_count = 0\ntemplate = "hotel"', 1),
        ('max_count = 9\ntemplate = "absent"', 2),
    ],
)
def test_limits(exit_code, limit, expected):
    config = f'[[gate.limits]]\nstatus = "review"\n{limit}'
    assert exit_code([WRONG_TOTAL, RIGHT_TOTAL, "", ""], config=config) == expected


def test_a_dismissed_finding_leaves_the_gate_until_its_evidence_changes(exit_code, callaudit):
    assert exit_code([WRONG_TOTAL], "--fail-on", "review") == 1
    finding = json_lines(callaudit("audit", "in", "--format", "jsonl"))[0]["findings"][0]["id"]
    Path("reviews.toml").write_text(f'[[dismissed]]\nfinding = "{finding}"\nreason = "Agreed."\ndate = 2026-12-01')
    gate = ("--fail-on", "review", "--reviews", "reviews.toml")
    assert exit_code([WRONG_TOTAL], *gate) == 0
    assert exit_code([WRONG_TOTAL.replace("3 nights", "So, um, 3 nights")], *gate) == 0
    assert exit_code([WRONG_TOTAL.replace("$420", "$430")], *gate) == 1


@pytest.mark.parametrize(
    ("period", "expected"),
    [
        ("--since 2d", ["gym-question", "tile-stock", "undated"]),
        ("--until 2d", ["hotel-guess", "undated", "van-total"]),
        ("--since 2026-12-14 --until 2026-12-15", ["gym-question", "undated", "van-total"]),
    ],
)
def test_a_period_counts_from_the_newest_call_and_keeps_undated_ones(callaudit, period, expected):
    write_call("exports/undated.json", RIGHT_TOTAL)
    ran = callaudit("audit", "exports", "--format", "jsonl", *period.split())
    assert [call["call_id"] for call in json_lines(ran)] == expected


def test_the_gate_covers_only_the_period(callaudit):
    assert callaudit("build", "exports", "--fail-on", "guess_forcing:review").code == 1
    assert callaudit("build", "exports", "--fail-on", "guess_forcing:review", "--since", "7d").code == 0


def test_a_call_stays_under_its_templates_limit_when_a_mask_changes_the_name(callaudit):
    write_call("in/a.json", WRONG_TOTAL, call_id="a", metadata={"template": "April offer", "name": "April Jones"})
    write_call("in/b.json", RIGHT_TOTAL, call_id="b", metadata={"template": "April offer"})
    write_call("in/c.json", WRONG_TOTAL, call_id="c", metadata={"template": "April refund", "name": "April Jones"})
    Path("gate.toml").write_text('[[gate.limits]]\ntemplate = "April offer"\nstatus = "review"\nmax_count = 0')
    ran = callaudit("audit", "in", "--config", "gate.toml")
    assert ran.code == 1
    assert "1 of 2 calls on [name] offer" in ran.err


def test_a_limit_with_no_calls_is_named_by_its_number(callaudit):
    limit = '[[gate.limits]]\nstatus = "review"\nmax_count = 9\n'
    Path("gate.toml").write_text(f'{limit}{limit}template = "absent"')
    assert "limit number 2 names a template" in callaudit("audit", "exports", "--config", "gate.toml").err
