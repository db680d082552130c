"""Files that could pass for something else without anyone noticing."""

import pytest

from generator.readers import limits
from tests.generator.readers.reading import hinted, is_skipped, json_lines, one_call, read, refusal, said

TURNS = [{"role": "agent", "text": "Which day?"}, {"role": "user", "text": "Monday."}]
SPEC = {"field": "day", "value": "Monday", "questionTurn": 0, "answerTurns": [1]}


@pytest.mark.parametrize(
    "document",
    [
        {"dialog": TURNS},
        {"records": [{"transcript": TURNS}]},
        {"first": {"transcript": "Agent: Which day?\nUser: Monday."}},
        {"call_id": "c", "status": "completed", "history": TURNS},
    ],
)
def test_a_dialogue_under_an_unknown_key_is_reported(document):
    assert "key that is not known" in refusal(document).cause


@pytest.mark.parametrize(
    "document",
    [{"staff": [{"role": "agent"}, {"role": "customer"}]}, {"name": "Riley", "model": {"messages": TURNS}}],
)
def test_json_about_something_else_is_still_skipped(document):
    assert is_skipped(document)


@pytest.mark.parametrize(
    "document",
    [
        {"object": "call", "id": "c", "transcript": TURNS},
        {"id": "t", "recipients": [{"attempts": [{"transcript_turns": TURNS}]}]},
    ],
)
def test_field_specs_are_read_beside_a_call_e_call(document):
    (spec,) = one_call({**document, "fields": [SPEC]}).field_specs
    assert (spec.field, spec.answer_turns) == ("day", (1,))


def test_a_field_spec_is_never_dropped_for_its_name():
    (spec,) = one_call({"transcript": TURNS, "fields": [{"name": "day", "value": "Monday"}]}).field_specs
    assert (spec.field, spec.value) == ("day", "Monday")
    assert "no name" in refusal({"transcript": TURNS, "fields": [{"value": "Monday"}]}).cause


@pytest.mark.parametrize(
    "cover",
    ["Customer: Zed Quill\nAgent: Bob\nDate: 3 May\n\n", "Date: 3 May\r\nCustomer: Zed Quill\r\n-----\r\n"],
)
def test_a_paragraph_that_names_the_parties_is_a_header(cover):
    call = one_call(f"{cover}Agent: Hi.\nCustomer: Hello.", "call.txt")
    assert said(call) == ["agent: Hi.", "callee: Hello."]
    assert "Zed Quill" in hinted(call)


@pytest.mark.parametrize("opening", ["Date: 3 May\nCustomer: Hello", "Customer: Harbor Inn"])
def test_short_opening_turns_are_no_header(opening):
    assert len(one_call(f"{opening}\n\nAgent: Hi.", "call.txt").turns) == 2


def test_a_phone_column_saved_as_floats_gives_the_number():
    assert "2025550147" in hinted(one_call("speaker,text,mobile\nagent,Hi.,2025550147.0\n", "call.csv"))


def rows_as(name, call_ids):
    if name.endswith(".csv"):
        return "call_id,speaker,text\n" + "".join(f"{call_id},agent,Hi.\n" for call_id in call_ids)
    return json_lines(*({"call_id": call_id, "role": "agent", "text": "Hi."} for call_id in call_ids))


@pytest.mark.parametrize("name", ["rows.csv", "rows.jsonl"])
def test_a_file_that_opens_with_one_hopeless_call_is_refused_there(monkeypatch, name):
    monkeypatch.setattr(limits, "HOPELESS_ROWS", 5)
    assert "turns" in refusal(rows_as(name, "aaaaaab"), name).cause
    assert [call.call_id for call in read(rows_as(name, "aaaaabb"), name)] == ["a", "b"]
