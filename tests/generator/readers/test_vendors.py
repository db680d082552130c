"""What each platform's export holds, beyond its samples."""

import json
from datetime import UTC, datetime

import pytest

from auditors.call import DetailKind, Hint
from tests.generator.readers.reading import SAMPLES, hinted, is_skipped, offsets, one_call, read, said, sample

AT_THREE = datetime(2026, 9, 14, 15, tzinfo=UTC)
UUID = "-aaaa-4bbb-8ccc-ddddeeeeffff"


@pytest.mark.parametrize(
    ("name", "platform", "call_id", "template", "version", "hints"),
    [
        ("calle-call-task", "call-e", "call_tiles/att_tiles", None, None, {"+12025550101", "Orla Quenneville"}),
        ("calle-webhook", "call-e", "call_bicycle/att_bicycle", None, None, {"+12025550104"}),
        ("calle-call-v2", "call-e", "call_van", None, None, {"+12025550105", "hire@example.com"}),
        ("calle-goal-run", "call-e", "rgrp_window", "goal_delivery_window", "3", set()),
        ("calle-cli-status", "call-e", "run_table", None, None, {"+12025550107"}),
        (
            "vapi-call",
            "vapi",
            f"000000c1{UUID}",
            f"000000b0{UUID}",
            None,
            {"+12025550110", "Tobiah Renwicke", "Tobiah"},
        ),
        ("vapi-end-of-call-report", "vapi", f"000000c2{UUID}", f"000000b0{UUID}", None, {"Ysolde Marchetti"}),
        ("retell-call", "retell", "call_guests", "Front desk", "2", {"+12025550112", "Ansel Drummore"}),
        ("elevenlabs-conversation", "elevenlabs", "conv_room", "Reception", None, {"+12025550114", "Corvin Halloway"}),
        ("bland-call", "bland", f"000000e1{UUID}", None, None, {"2025550116", "+12025550197", "Edda Voskuijlen"}),
        ("livekit-report", "livekit", "AJ_example", "order-desk", None, {"+12025550117"}),
    ],
)
def test_a_sample_gives_its_identity_start_and_hints(name, platform, call_id, template, version, hints):
    call = one_call(sample(f"{name}.json"))
    assert (call.platform, call.call_id, call.template, call.template_version) == (platform, call_id, template, version)
    assert hinted(call) >= hints
    assert 0 <= (call.started_at - AT_THREE).total_seconds() < 41
    assert not call.named_after_file


def attempt(name, *texts, **more):
    return {"id": name, "transcript_turns": [{"speaker": "user", "text": text} for text in texts], **more}


def task(*recipients, **more):
    return {"id": "t", "object": "call_task", "created_at": "2026-09-14T15:00:00Z", "recipients": recipients, **more}


def test_a_recipients_result_goes_to_its_last_attempt_with_speech_and_beats_the_tasks():
    recipient = {"structured_result": {"a": 1}, "attempts": [attempt("x", "Hi"), attempt("y", "Hi"), attempt("z", " ")]}
    calls = read(task(recipient, structured_result={"a": 2, "b": None}))
    assert [(call.call_id, call.fields) for call in calls] == [("t/x", {}), ("t/y", {"a": 1, "b": None}), ("t/z", {})]


def test_without_speech_the_result_goes_to_the_last_attempt():
    calls = read(task({"structured_result": {"a": 1}, "attempts": [attempt("x"), attempt("y")]}))
    assert [call.fields for call in calls] == [{}, {"a": 1}]


def test_a_recipient_never_dialled_is_a_call_and_an_aggregate_result_goes_to_none():
    calls = read(task({"id": "r1", "attempts": []}, {"id": "r2"}, structured_result={"count": 0}))
    assert [(call.call_id, call.turns, call.fields) for call in calls] == [("t/r1", (), {}), ("t/r2", (), {})]


def test_a_failed_attempts_local_time_gives_way_to_the_creation_time():
    assert one_call(task({"attempts": [attempt("x", started_at="2026-09-14T23:00:00")]})).started_at == AT_THREE


@pytest.mark.parametrize(
    "document",
    [
        {"object": "list", "data": [{"id": "e1", "call_id": "c1", "status": "queued", "message": "Dialling."}]},
        {"error": {"code": "not_found", "message": "No such call."}},
        {"isError": True, "structuredContent": {"run_id": "r", "status": "FAILED"}},
        {"content": [{"type": "text", "text": "Run status: COMPLETED."}]},
        {"type": "post_call_audio", "data": {"agent_id": "a", "conversation_id": "c", "full_audio": "AAAA"}},
        {"message": {"type": "status-update", "call": {"id": "c", "orgId": "o"}}},
        {"message": {"type": "function-call", "call": {"id": "c", "orgId": "o"}}},
        {"message": {"type": "hang", "call": {"id": "c", "orgId": "o"}}},
        {"message": {"type": "transcript", "role": "user", "transcript": "Hel"}},
        {"type": "conversation-update", "messages": [{"role": "user", "message": "Hi"}]},
        {"id": "assistant", "orgId": "o", "model": {"provider": "x"}},
    ],
)
def test_a_vendors_other_documents_are_no_calls(document):
    assert is_skipped(document)


def run(transcript, **more):
    return {"run_id": "r", "status": "COMPLETED", "result": {"transcript": transcript, **more}}


@pytest.mark.parametrize("joiner", ["\n", " ", "\r\n"])
def test_a_runs_string_splits_at_each_timed_label(joiner):
    call = one_call(
        run(joiner.join(["[00:00:00] BOT: Hi,", "[00:01.5] BOT: open?", "[01:00:06] USER: Note: to 6:30."]))
    )
    assert said(call) == ["agent: Hi,", "agent: open?", "callee: Note: to 6:30."]
    assert offsets(call) == [0, 1.5, 3606]


def test_a_runs_bookkeeping_is_no_field():
    extracted = {"goal": "Ask", "toPhones": ["+12025550106"], "repair": None, "calling": {}, "closes_at": None}
    assert one_call(run(None, extracted=extracted)).fields == {"closes_at": None}


@pytest.mark.parametrize("status", ["NO ANSWER", "PREPARING"])
def test_a_run_without_a_result_is_a_call_without_speech(status):
    call = one_call({"run_id": "r", "status": status, "result": None})
    assert (call.call_id, call.turns) == ("r", ())


@pytest.mark.parametrize(
    "wrap",
    [
        lambda r: {"jsonrpc": "2.0", "id": 1, "result": {"content": [], "structuredContent": r}},
        lambda r: {"content": [{"type": "text", "text": "Done."}, {"type": "text", "text": json.dumps(r)}]},
        lambda r: {"ok": True, "run_id": "outer", "status": "PREPARING", "status_result": {"structuredContent": r}},
        lambda r: {"run_id": "outer", "status": "COMPLETED", "get_call_run_result": None, "final_result": r},
    ],
)
def test_a_run_is_found_in_its_wrappers(wrap):
    call = one_call(wrap(run("[00:00:02] USER: Yes.")))
    assert (call.call_id, said(call)) == ("r", ["callee: Yes."])


def test_the_results_transcript_beats_the_top_levels_but_its_id_and_summary_do_not():
    inner = {"call_id": "inner", "post_summary": "Inner.", "transcript": "Agent: inner"}
    call = one_call({"call_id": "top", "post_summary": "Top.", "transcript": "Agent: top", "result": inner})
    assert (call.call_id, call.summary, said(call)) == ("top", "Top.", ["agent: inner"])


@pytest.mark.parametrize("status", ["OK", "DONE"])
def test_an_upper_case_status_around_another_vendors_call_is_no_run(status):
    assert one_call({"status": status, "result": sample("retell-call.json")}).platform == "retell"


def test_vapi_drops_the_prompt_and_tools_and_keeps_a_missing_offset_null():
    messages = [
        {"role": "system", "message": "Ask for Ines."},
        {"role": "assistant", "message": "Hello", "secondsFromStart": 1.5, "time": 1789398001500},
        {"role": "tool_calls", "message": "lookup"},
        {"role": "tool_call_result", "result": "not found"},
        {"role": "user", "message": "Hi", "time": 1789398003000},
    ]
    call = one_call({"id": "v", "orgId": "o", "messages": messages, "artifact": {"messages": messages}})
    assert (said(call), offsets(call), call.task) == (["agent: Hello", "callee: Hi"], [1.5, None], "Ask for Ines.")


def test_vapi_names_a_lone_output_and_lets_the_report_beat_its_call():
    outputs = {"u1": {"name": "Booked", "result": False}, "u2": {"name": "Order", "result": {"boxes": 2}}}
    report = {
        "type": "end-of-call-report",
        "call": {"id": "v", "assistantId": "a1", "customer": {"name": "Ines Roe"}},
        "assistant": {"name": "Reminders"},
        "artifact": {"structuredOutputs": outputs},
        "analysis": {"structuredData": {"day": None}},
    }
    call = one_call({"message": report})
    assert (call.fields, call.template) == ({"Booked": False, "boxes": 2, "day": None}, "Reminders")
    assert Hint("name", "Ines Roe", DetailKind.NAME) in call.hints


@pytest.mark.parametrize(
    "document",
    [
        {"id": "v", "artifact": {"messages": [{"role": "system", "message": "x"}], "transcript": "AI: Hi\nUser: Yo\n"}},
        {"call_id": "r", "call_status": "ended", "transcript_object": [], "transcript": "Agent: Hi\nUser: Yo\n"},
        {"c_id": "b", "concatenated_transcript": "assistant: Hi \n agent-action: Waited \n user : Yo \n "},
    ],
)
def test_a_transcript_string_serves_when_there_are_no_turns(document):
    assert said(one_call(document)) == ["agent: Hi", "callee: Yo"]


def test_retell_keeps_only_speech():
    rows = [
        {"role": role, "content": "x"} for role in ("tool_call_result", "node_transition", "dtmf", "sms", "injected")
    ]
    rows += [{"role": "agent", "content": "Hi", "words": []}, {"role": "transfer_target", "content": "Desk"}]
    call = one_call({"call_id": "r", "call_status": "ended", "scrubbed_transcript_with_tool_calls": rows})
    assert (said(call), offsets(call)) == (["agent: Hi", "unknown: Desk"], [None, None])


@pytest.mark.parametrize(
    ("platform", "listing"),
    [
        ("retell", {"items": [{"call_id": "c", "call_status": "ended"}], "has_more": False}),
        ("elevenlabs", {"conversations": [{"conversation_id": "c", "agent_id": "a"}], "has_more": False}),
        ("vapi", {"results": [{"id": "c", "orgId": "o", "status": "queued"}]}),
        ("bland", {"calls": [{"call_id": "c", "call_length": 0.4}]}),
        ("generic", [{"call_id": "c", "status": "no_answer"}]),
    ],
)
def test_a_list_row_is_a_call_without_speech(platform, listing):
    call = one_call(listing)
    assert (call.platform, call.call_id, call.turns) == (platform, "c", ())


def test_elevenlabs_reads_what_was_heard_of_an_interrupted_turn():
    turns = [
        {"role": "agent", "message": None, "tool_calls": [{}]},
        {"role": "agent", "message": "That is", "original_message": "That is $40.", "interrupted": True},
    ]
    results = {"nights": {"value": None, "rationale": "Not said."}}
    variables = {"dynamic_variables": {"system__conversation_id": "c", "system__caller_id": "anonymous"}}
    document = {"conversation_id": "c", "agent_id": "a", "transcript": turns}
    document |= {"analysis": {"data_collection_results": results}, "conversation_initiation_client_data": variables}
    call = one_call(document)
    assert (said(call), call.turns[0].interrupted, call.fields) == (["agent: That is"], True, {"nights": None})
    assert call.hints == (Hint("system__caller_id", "anonymous"),)


def test_bland_keeps_the_goodbye_and_counts_from_the_first_row_without_a_start():
    rows = [("agent-action", "Pressed 1", 1), ("robot", "Hi", 3), ("agent-action", "Ended call: Bye now", 9)]
    turns = [{"user": user, "text": text, "created_at": f"2026-09-14T15:00:0{at}Z"} for user, text, at in rows]
    call = one_call({"data": {"payload": {"c_id": "b", "transcripts": turns}}})
    assert (said(call), offsets(call)) == (["agent: Hi", "agent: Bye now"], [2, 8])


def test_livekit_joins_parts_strips_expressions_and_counts_from_the_first_spoken_turn():
    items = [
        {"type": "message", "role": "system", "content": ["Be kind."], "createdAt": 1789397990000},
        {
            "type": "message",
            "role": "assistant",
            "content": ['<expr type="x"/>Hi', "there"],
            "createdAt": 1789398000000,
        },
        {"type": "function_call_output", "output": "secret", "role": "user"},
        {
            "type": "message",
            "role": "user",
            "content": [{"type": "audio_content", "transcript": "Yo"}, {"type": "image_content", "image": "x"}],
            "createdAt": 1789398009000,
            "metrics": {"started_speaking_at": 1789398004.5},
            "interrupted": True,
        },
    ]
    call = one_call({"items": items})
    assert (said(call), offsets(call), call.started_at) == (["agent: Hi there", "callee: Yo"], [0, 4.5], AT_THREE)
    assert [turn.interrupted for turn in call.turns] == [False, True]


def test_openai_parts_are_joined_and_tool_traffic_is_dropped():
    messages = [
        {"role": "developer", "content": "Be brief."},
        {"role": "user", "content": [{"type": "text", "text": "Is it"}, {"type": "image_url"}, {"text": "open?"}]},
        {"role": "assistant", "content": None, "tool_calls": [{"id": "1"}]},
        {"type": "function_call", "call_id": "1", "status": "completed", "arguments": "{}"},
        {"role": "tool", "content": "open"},
        {"role": "assistant", "content": "Yes."},
    ]
    assert said(one_call(messages)) == said(one_call({"messages": messages})) == ["callee: Is it open?", "agent: Yes."]


def test_contact_lens_looks_up_roles_and_takes_its_id_from_the_file_name():
    document = {
        "Participants": [{"ParticipantId": "p1", "ParticipantRole": "CUSTOMER"}],
        "Transcript": [
            {"ParticipantId": "p1", "Content": "I am [NAME].", "BeginOffsetMillis": 1500},
            {"ParticipantId": "AGENT", "Content": "Thanks."},
        ],
    }
    call = one_call(document, "ab-12_analysis_2026-09-14T15:00:00Z.json")
    assert (call.call_id, call.named_after_file) == ("ab-12", False)
    assert (said(call), offsets(call)) == (["callee: I am [NAME].", "agent: Thanks."], [1.5, None])
    assert one_call((SAMPLES / "contact-lens.json").read_bytes()).summary == "A late fee was explained."


@pytest.mark.parametrize(
    "extra",
    [
        {"id": "x", "org_id": "o"},
        {"call_id": "x", "call_status": "done"},
        {"conversation_id": "x", "agent_id": "a"},
        {"participants": [{"name": "Ines"}]},
        {"call_id": "x", "call_length": 3},
        {"status": "COMPLETED", "result": "fine"},
        {"type": "follow-up"},
        {"participant": "Ines", "message": "Done."},
    ],
)
def test_a_bare_call_is_not_lost_to_a_vendor_whose_key_it_shares(extra):
    call = one_call({"transcript": [{"role": "agent", "text": "Hi"}], "structured_result": {"a": 1}, **extra})
    assert (said(call), call.fields) == (["agent: Hi"], {"a": 1})


@pytest.mark.parametrize(
    "document",
    [
        {"role": "driver", "transcript": "Agent: Hi"},
        {"participants": [{"participant_id": "1"}], "transcript": "Agent: Hi"},
        {"object": "list", "data": [{"transcript": "Agent: Hi"}]},
        "role,transcript\ndriver,Agent: Hi\n",
    ],
)
def test_nor_is_one_whose_transcript_is_a_string(document):
    assert said(one_call(document, "export")) == ["agent: Hi"]
