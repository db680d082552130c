"""The rules that hold for JSON of any vendor or none."""

import json
import pickle
from datetime import UTC, datetime

import pytest

from auditors.call import Call, FieldSpec, Role
from generator.errors import UnreadableCall
from generator.readers import limits, read_document
from generator.settings import Reading, TemplateRule
from tests.generator.readers.reading import hinted, is_skipped, json_lines, offsets, one_call, read, refusal, said


def turns(*roles):
    return [{"role": role, "text": f"Turn {number}."} for number, role in enumerate(roles)]


def bare(**more):
    return {"transcript": turns("agent", "callee"), **more}


@pytest.mark.parametrize(
    ("labels", "direction", "roles"),
    [
        (["ROBOT", "Called Party", "AI Agent", "Speaker 1", "Ines"], None, "agent callee agent unknown unknown"),
        (["caller", "recipient"], "inbound", "agent callee"),
        (["caller", "assistant"], None, "callee agent"),
        (["caller", "Ines"], "inbound", "callee unknown"),
        (["caller", "Ines"], "outbound", "agent unknown"),
        (["system", "tool", "Agent.", "ｕｓｅｒ", None, 1], None, "agent callee unknown unknown"),
    ],
)
def test_roles(labels, direction, roles):
    call = one_call({"transcript": turns(*labels), "direction": direction})
    assert " ".join(turn.role for turn in call.turns) == roles


def test_mapped_labels_beat_the_table():
    call = one_call(turns("REP", "human"), speakers={"Rep": Role.CALLEE, "Human": Role.AGENT})
    assert [turn.role for turn in call.turns] == [Role.CALLEE, Role.AGENT]


def test_a_speakers_name_is_a_hint():
    rows = [{"role": "user", "speaker": "Ines Roe", "text": "Hi"}, *turns("Customer (Tam)", "Speaker 2", "Oda Lund")]
    assert hinted(one_call({"transcript": rows})) == {"Ines Roe", "Tam", "Oda Lund"}


def test_text_is_cleaned_and_so_are_fields():
    text = " Cafe\u0301\u200b \u202e2½\n\t\x1b[32mx\x00 \ud800 "
    call = one_call(
        {"turns": [{"role": "bot", "text": text}], "structured_result": {"\ud800": [float("nan"), "\u200ba"]}}
    )
    assert call.turns[0].text == "Café 2½ x \ufffd"
    assert call.fields == {"\ufffd": [None, "a"]}


@pytest.mark.parametrize(
    ("key", "times", "expected"),
    [
        ("offsetSeconds", [0, 4.0, None], [0, 4, None]),
        ("start", ["0.5", "4,5", "n/a"], [0.5, 4.5, None]),
        (
            "start",
            ["5E-01", "０．５", "1,204.25", "1.204,25", "1 204", "1,500"],
            [0.5, 0.5, 1204.25, 1204.25, 1204, 1.5],
        ),
        ("time", ["00:04", "1:02:03", True], [4, 3723, None]),
        ("start_ms", [500, 4000, -1], [0.5, 4, None]),
        ("ts", [1789398000, 1789398004.5, None], [0, 4.5, None]),
        ("ts", [None, 1789398000000, 1789398004100], [None, 0, 4.1]),
        ("ts", [3, 1789398000, 9], [3, None, 9]),
        ("timestamp", ["2026-09-14T15:00:00Z", "2026-09-14T17:00:07+02:00", ""], [0, 7, None]),
    ],
)
def test_offsets(key, times, expected):
    assert repr(offsets(one_call([{"role": "agent", "text": "Hi", key: time} for time in times]))) == repr(expected)


@pytest.mark.parametrize(
    "start",
    [
        *(1789398000, 1789398000000, "1789398000", "2026-09-14 15:00", "2026-09-14T11:00:00-04:00", 46279.625),
        *("14/09/2026 15:00:00", "9/14/26 3:00 PM", "14.09.2026, 15:00", "2026/09/14 15:00:00 UTC", "14-Sep-26 15:00"),
        *("Mon, 14 Sep 2026 17:00:00 +0200", "September 14th, 2026 at 8:00 a.m. PDT", "2026-09-14t15:00:00z"),
    ],
)
def test_a_start_in_any_spelling(start):
    assert one_call(bare(started_at=start)).started_at == datetime(2026, 9, 14, 15, tzinfo=UTC)


@pytest.mark.parametrize("start", ["soon", "0001-01-01T00:00:00+01:00", 1e300, 0, "31/02/2026", [], "9" * 5000])
def test_a_start_that_is_no_date_is_absent(start):
    assert one_call(bare(started_at=start)).started_at is None


def test_a_date_that_reads_two_ways_is_not_guessed():
    assert refusal(bare(started_at="03/09/2026")).hint == "Write dates as YYYY-MM-DD."


@pytest.mark.parametrize(
    "wrap",
    [
        lambda call: [{"headers": {}, "query": {}, "body": {"data": call}}],
        lambda call: {"Payload": json.dumps({"calls": [call, None, 3]})},
        lambda call: json.dumps(json.dumps(call)),
        lambda call: {"messages": [], "transcript": None, "result": call},
    ],
)
def test_envelopes(wrap):
    assert one_call(wrap(bare(call_id="c"))) == one_call(bare(call_id="c"))


def test_documents_in_a_row_are_each_read():
    text = json.dumps(bare(call_id="a"), indent=2) + "\n" + json.dumps(bare(call_id="b"), indent=2)
    assert [call.call_id for call in read(text)] == ["a", "b"]


def test_turn_lines_group_by_call_and_keep_their_place_among_whole_calls():
    def line(call_id, text):
        return {"conversation_id": call_id, "agent_id": "x", "role": "agent", "text": text}

    calls = read(json_lines(line("a", "One"), bare(call_id="b"), line(7, "Two"), line("a", "Three")))
    assert [(call.call_id, len(call.turns)) for call in calls] == [("a", 2), ("b", 2), ("7", 1)]


@pytest.mark.parametrize("broken", range(3))
@pytest.mark.parametrize("rubbish", ['{"call_id": "x", "transcript": [{"ro', "42", "# exported today", "[" * 5000])
def test_a_broken_line_costs_only_itself(broken, rubbish):
    lines = [json.dumps(bare()), json.dumps(bare())]
    lines.insert(broken, rubbish)
    results = read("\n".join(lines), "calls.jsonl")
    assert results.pop(broken).source == f"calls.jsonl, line {broken + 1}"
    assert [type(result) for result in results] == [Call, Call]


def test_a_cut_off_list_with_a_call_on_each_line_is_not_json_lines():
    assert "cut off" in refusal(f"[{json.dumps(bare())},\n{json.dumps(bare())},\n{json.dumps(bare())}").cause


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (" \n", "empty"),
        ("42", "bare value"),
        ('"Agent: secret"', "bare value"),
        ("secret", "malformed"),
        ('{"transcript": "secret', "cut off"),
        ('{"transcript": [],}', "malformed"),
        (b"\x89PNG\r\n\x1a\n\x00\x00\x00\rsecret", "binary"),
        ('{"transcript": 42}', "neither"),
        ('{"transcript": [{"role": "agent", "said": "a secret"}]}', "known key"),
        ('{"a": ' + "1" * 5000 + "}", "digits"),
        ("[" * 101 + "]" * 101, "100 levels"),
        ("[" * 100_000, "100 levels"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_an_unreadable_file_gives_its_cause_and_no_input(content, cause):
    error = refusal(content)
    assert cause in error.cause
    assert "secret" not in str(error)
    assert str(pickle.loads(pickle.dumps(error))) == str(error)


@pytest.mark.parametrize(
    "document",
    [{}, [], [1, 2], {"name": "app"}, [{"name": "Ines", "role": "admin"}], {"messages": ["a"]}, "[" * 100 + "]" * 100],
)
def test_sound_json_that_is_no_transcript_is_skipped(document):
    assert is_skipped(document)


def test_the_limits_are_exact_and_cost_only_their_call():
    turn = {"role": "agent", "text": "a"}
    calls = [[turn] * 20_000, [turn] * 20_001, [turn | {"text": "a" * 100_000}], [turn | {"text": "a" * 100_001}]]
    most, too_many, longest, too_long = read([{"transcript": call} for call in calls])
    assert (len(most.turns), len(longest.turns[0].text)) == (20_000, 100_000)
    assert "20,000 turns" in too_many.cause
    assert "100,000 characters" in too_long.cause


def test_the_size_limit_holds_for_a_document_and_a_line_but_not_for_json_lines(monkeypatch):
    monkeypatch.setattr(limits, "MAX_DOCUMENT_BYTES", 300_000)
    big = bare(summary="a" * 400_000)
    assert "larger than the limit" in refusal(big).cause
    assert "larger than the limit" in refusal(json.dumps(big, indent=1)).cause
    assert [type(result) for result in read(json_lines(bare(), big, bare()))] == [Call, UnreadableCall, Call]


def test_turn_lists_nested_in_each_other_are_read_once_each():
    document = turns("agent")
    for _ in range(30):
        document = [*turns("agent"), {"data": document}]
    assert len(read(document)) == 31


def test_a_transcript_with_no_labels_is_unknown_speech_rather_than_none():
    assert said(one_call({"transcript": "hello is that the shop"})) == ["unknown: hello is that the shop"]


def test_inputs_are_hints_and_labels_are_not():
    expected = {"masking": {"hide": [{"text": "Oda"}]}}
    metadata = {"template": "t", "vip": True, "guest": {"name": "Ines", "pins": [4417]}}
    call = one_call(bare(metadata=metadata, phone="+1 202 555 0101", customer_name="Tam", expected=expected))
    assert {hint.key: hint.text for hint in call.hints} == {
        "phone": "+1 202 555 0101",
        "guest.name": "Ines",
        "guest.pins": "4417",
        "customer_name": "Tam",
    }


RULES = (TemplateRule("by-path", "v9", path="stock/**/*.json"), TemplateRule("by-task", task_contains="the BOOKING"))


@pytest.mark.parametrize(
    ("name", "more", "group"),
    [
        ("a.json", {}, (None, None, None)),
        ("2026/Sept 14/hotel/raw/a.json", {}, ("hotel", None, None)),
        ("2026-09-14/a.json", {}, (None, None, None)),
        ("marketing/a.json", {}, ("marketing", None, None)),
        ("stock/a.json", {}, ("by-path", "v9", None)),
        ("x/a.json", {"task": "Confirm the\nbooking."}, ("by-task", None, None)),
        ("stock/a.json", {"metadata": {"Template": "t", "templateVersion": 2, "vendor": "V"}}, ("t", "2", "V")),
        ("a.json", {"metadata": {"vendor": "V", "account": {"name": "Ours"}}}, (None, None, "Ours")),
        ("x/a.json", {"object": "goal_run", "goal_id": "g"}, ("g", None, None)),
    ],
)
def test_grouping(name, more, group):
    call = one_call(bare(**more), name, template_rules=RULES, organisation_keys=("account.name",))
    assert (call.template, call.template_version, call.organisation) == group


def test_a_grading_request_counts_the_turns_that_were_kept():
    rows = [{"speaker": "bot", "text": " "}, "noise", *turns("bot", "user")]
    specs = [
        {"field": "eta", "value": 2, "expects": "count", "questionTurn": 1, "answerTurns": [0, 2], "critical": True},
        {"field": "price", "questionTurn": None, "answerTurns": []},
        {"field": "open", "expects": "Yes_No"},
    ]
    document = {"callId": "c", "recipientId": "org-4", "turns": rows, "fields": specs}
    (call,) = read_document(json.dumps(document).encode(), "c.json", Reading())
    assert (call.call_id, call.organisation) == ("c", "org-4")
    assert call.field_specs == (
        FieldSpec("eta", 2, "count", 0, (1,), critical=True),
        FieldSpec("price", answer_turns=()),
        FieldSpec("open", expects="yes_no"),
    )


@pytest.mark.parametrize("spec", [{"answerTurns": [2]}, {"questionTurn": -1}, {"answerTurns": ["first"]}])
def test_a_field_that_names_no_turn_is_refused(spec):
    assert "count the transcript's turns from 0" in refusal(bare(fields=[{"field": "eta", **spec}])).hint


@pytest.mark.parametrize("text", ["{}", "[]", '{"status": "COMPLETED"}', '{"result": {}}', '{"transcript": ""}'])
def test_a_named_document_may_lack_its_transcript(text):
    assert [call.turns for call in read_document(text.encode(), "call", Reading())] == [()]


@pytest.mark.parametrize("text", ["", "42", '{"a":', "some prose"])
def test_a_named_document_must_be_a_call(text):
    with pytest.raises(UnreadableCall):
        read_document(text.encode(), "call", Reading())
