from datetime import UTC, datetime

import pytest

from auditors import audit_call
from auditors.call import Call, FieldSpec, Turn
from auditors.checks import source_date
from auditors.findings import Status
from auditors.lexicons import Lexicon, bundled_lexicon
from auditors.provenance import CHECK, grade_call
from auditors.providers import Alignment, Corroboration
from tests.dialogue import dialogue, quotes

LOOKED_UP = """
    agent @8:   Which day will it ship?
    callee @11: Let me check.
    callee @20: Monday, we have 37 cartons.
"""
MONDAY = {"ship_day": "Monday"}


def only_field(call, **options):
    (field,) = grade_call(call, **options).to_dict()["fields"]
    return field


def test_the_report_has_the_documented_keys():
    call = dialogue(LOOKED_UP, fields=MONDAY, call_id="c-17", organisation="org-4")
    report = grade_call(call, now=datetime(2026, 3, 2, 10, tzinfo=UTC))
    assert report.to_dict() == {
        "callId": "c-17",
        "recipientId": "org-4",
        "fields": [
            {
                "field": "ship_day",
                "value": "Monday",
                "grade": "verified",
                "signals": ["A:gap=10.0s", "B:let me check", "C:stock_count '37 cartons'"],
                "span": "Monday",
                "turnIndex": 2,
                "turnOffset": 20,
                "unstable": False,
                "gapSeconds": 10.0,
            }
        ],
        "weakestGrade": "verified",
        "gradedAt": "2026-03-02T10:00:00.000Z",
    }
    assert quotes(report) == ["Let me check", "Monday", "37 cartons"]


@pytest.mark.parametrize(("offset", "grade"), [(8, "asserted"), (9, "verified")])
def test_a_silence_counts_only_over_six_seconds(offset, grade):
    call = dialogue(f"agent @0: Which day will it ship?\ncallee @{offset}: Monday, 37 cartons.", fields=MONDAY)
    assert only_field(call)["grade"] == grade


def test_talk_between_question_and_answer_is_no_silence():
    script = """
        agent @0:   Which day will it ship?
        callee @3:  What is the name on that order, please?
        agent @7:   It is under Marlow Hardware.
        callee @10: Monday, 37 cartons.
    """
    assert only_field(dialogue(script, fields=MONDAY))["grade"] == "asserted"


def test_a_correction_marks_the_value_unstable():
    field = only_field(dialogue("agent: Which day?\ncallee: Friday. No wait, Monday.", fields=MONDAY))
    assert (field["grade"], field["unstable"]) == ("asserted", True)
    assert field["signals"] == ["I:self-correction final=Monday"]


@pytest.mark.parametrize(
    ("reply", "fields", "critical", "code", "status"),
    [
        ("Friday.", MONDAY, (), "VALUE_CONTRADICTED", Status.REVIEW),
        ("Maybe Monday.", MONDAY, ["ship_day"], "CRITICAL_NOT_ESTABLISHED", Status.REVIEW),
        ("Maybe Monday.", MONDAY, (), "ASSUMED", Status.LOOK),
        ("Maybe Monday.", {**MONDAY, "price": 40}, (), "RECORDED_NEVER_SAID", Status.LOOK),
        ("Monday.", MONDAY, ["ship_day"], "ASSERTED", Status.OK),
        ("Monday.", {**MONDAY, "price": None}, (), "ASSERTED", Status.OK),
        ("One sec. Monday, 37 cartons.", MONDAY, (), "VERIFIED", Status.OK),
        ("Hello?", {"ship_day": "unknown"}, ["ship_day"], "NEVER_CAME_UP", Status.NOTHING),
        ("Monday.", {}, (), "NO_FIELDS", Status.NOTHING),
    ],
)
def test_the_conclusion_is_the_worst_finding(reply, fields, critical, code, status):
    report = grade_call(dialogue(f"agent: Which day?\ncallee: {reply}", fields=fields), critical_fields=critical)
    assert (report.conclusion().code, report.conclusion().status) == (code, status)
    assert report.conclusion() in CHECK.verdicts
    statuses = [finding.kind.status for finding in report.findings()]
    assert min(statuses, key=lambda each: each.rank, default=Status.NOTHING) is status


def test_the_weakest_grade_is_among_critical_fields_if_there_are_any():
    call = dialogue(LOOKED_UP, fields={**MONDAY, "price": None})
    assert grade_call(call).to_dict()["weakestGrade"] == "unstated"
    assert grade_call(call, critical_fields=["ship_day"]).to_dict()["weakestGrade"] == "verified"


def test_a_finding_lists_the_signals_found_and_missing():
    (finding,) = grade_call(dialogue("agent: Which day?\ncallee: Maybe Monday.", fields=MONDAY)).findings()
    lines = ["".join(part for part in line if isinstance(part, str)) for line in finding.working]
    assert lines == ["Found: doubt (“”).", "Missing: a pause or words of checking; a detail that nobody asked for."]
    assert (finding.field, finding.grade) == (("ship_day", "Monday"), "assumed")


def test_nested_results_get_dotted_names_and_can_be_ignored_whole():
    fields = {"ship": {"day": "Monday"}, "lines": [{"cartons": 37}], "meta": {"mood": "calm"}}
    report = grade_call(dialogue(LOOKED_UP, fields=fields), ignored_fields=["meta"]).to_dict()
    assert [(field["field"], field["span"]) for field in report["fields"]] == [
        ("ship.day", "Monday"),
        ("lines.0.cartons", "37 cartons"),
    ]


def test_a_configured_kind_finds_the_question_of_an_obscure_field():
    call = dialogue("agent: How much is it?\ncallee: No idea.", fields={"q7": None})
    assert only_field(call)["grade"] == "unstated"
    assert only_field(call, field_kinds={"q7": "price"})["grade"] == "assumed"
    with pytest.raises(ValueError, match="kind must be one of"):
        grade_call(call, field_kinds={"q7": "cash"})


def test_tomorrow_is_compared_once_the_date_of_the_call_is_known():
    script, fields = "agent: When does it ship?\ncallee: Tomorrow.", {"ship_date": "2027-03-03"}
    assert only_field(dialogue(script, fields=fields, started_at=datetime(2027, 3, 2)))["grade"] == "asserted"
    assert only_field(dialogue(script, fields=fields, started_at=datetime(2027, 2, 2)))["grade"] == "assumed"


@pytest.mark.parametrize(
    ("spec", "grade"),
    [
        (FieldSpec("x", "Monday", "weekday", 0, (2,)), "verified"),
        (FieldSpec("x", "Monday", "weekday", 0), "verified"),
        (FieldSpec("x", "Monday", "weekday", None, (2,)), "asserted"),
        (FieldSpec("x", "Monday", "weekday", 0, (2,), readback_requested=True), "asserted"),
        (FieldSpec("x", "Monday", "text", 0, (2,)), "asserted"),
        (FieldSpec("x", "Friday", "weekday", 0, (2,)), "assumed"),
        (FieldSpec("x", None, "price", 0, (2,)), "assumed"),
        (FieldSpec("x", "Monday", "weekday", 0, ()), "unstated"),
        (FieldSpec("x", "Monday", "weekday", 0, (0,)), "unstated"),
    ],
)
def test_a_field_spec_overrides_the_search(spec, grade):
    assert only_field(dialogue(LOOKED_UP, fields={"other": 1}, field_specs=[spec]))["grade"] == grade


@pytest.mark.parametrize("run", [grade_call, audit_call])
def test_the_library_refuses_an_unknown_kind(run):
    with pytest.raises(ValueError, match="kind must be one of"):
        run(dialogue(LOOKED_UP, field_specs=[FieldSpec("x", "Monday", expects="day")]))
    with pytest.raises(ValueError, match="kind must be one of"):
        run(dialogue(LOOKED_UP), field_kinds={"x": "day"})
    assert run(dialogue(LOOKED_UP, field_specs=[FieldSpec("x", "Monday", expects="weekday")]))


def test_a_spec_outside_the_call_is_refused():
    with pytest.raises(ValueError, match="does not have"):
        grade_call(dialogue(LOOKED_UP, field_specs=[FieldSpec("x", "Monday", answer_turns=(3,))]))


def test_an_unknown_speakers_value_is_unstated():
    assert only_field(dialogue("agent: Which day?\nunknown: Monday.", fields=MONDAY))["grade"] == "unstated"


def test_lexicons_can_be_swapped():
    call = dialogue("agent: Which day?\ncallee: Monday, shayad.", fields=MONDAY)
    assert only_field(call)["signals"] == ["D:shayad"]
    assert only_field(call, lexicons=[bundled_lexicon("en")])["grade"] == "asserted"
    own = Lexicon.from_json('{"language": "x", "hedge": ["shayad"]}')
    assert only_field(call, lexicons=[own])["grade"] == "assumed"


class Says:
    name = "parrot"

    def __init__(self, words):
        self.words = words

    def corroborate(self, answer_text, expects):
        return [Corroboration("place", self.words)]

    def align(self, answer_text, expects):
        return Alignment(self.words is not None, self.words)


@pytest.mark.parametrize(("words", "grade"), [("by barge", "verified"), ("by air", "asserted"), ("Monday", "asserted")])
def test_a_providers_detail_counts_only_if_it_was_said(words, grade):
    call = dialogue("agent: Which day?\ncallee: Let me check. Monday, by barge.", fields=MONDAY)
    report = grade_call(call, corroboration=Says(words)).to_dict()
    assert (report["fields"][0]["grade"], report["providers"]) == (grade, {"corroboration": "parrot"})
    assert "providers" not in grade_call(call).to_dict()


@pytest.mark.parametrize(
    ("reply", "words", "grade"),
    [
        ("A pony, guv.", "a pony", "asserted"),
        ("A pony, guv.", "a monkey", "assumed"),
        ("Thirty.", "thirty", "assumed"),
        ("Twenty-five.", None, "assumed"),
    ],
)
def test_a_provider_judges_the_kind_of_answer_but_undoes_no_contradiction(reply, words, grade):
    call = dialogue(f"agent: How much is it?\ncallee: {reply}", fields={"price": 25})
    assert only_field(call, alignment=Says(words))["grade"] == grade


def test_the_time_of_grading_falls_back_to_the_source_date(monkeypatch):
    call = Call([Turn("agent", "Hello.")])
    monkeypatch.delenv("SOURCE_DATE_EPOCH", raising=False)
    assert grade_call(call).to_dict()["gradedAt"] is None
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "86400")
    assert grade_call(call).to_dict()["gradedAt"] == "1970-01-02T00:00:00.000Z"
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "soon")
    with pytest.raises(ValueError, match="whole number"):
        source_date()


@pytest.mark.parametrize(("reply", "context"), [("Maybe Monday.", ((0, 7, 16),)), ("Monday.", ())])
def test_the_question_is_shown_only_beside_a_flagged_answer(reply, context):
    (finding,) = grade_call(dialogue(f"agent: Hello. Which day?\ncallee: {reply}", fields=MONDAY)).findings()
    assert finding.evidence[0].context == context
