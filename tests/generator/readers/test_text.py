"""Plain text, captions and tables."""

from datetime import UTC, datetime

import pytest

from auditors.call import Call, Hint, Role
from tests.generator.readers.reading import hinted, is_skipped, offsets, one_call, read, refusal, said


@pytest.mark.parametrize(
    ("line", "offset"),
    [
        ("Agent: Hi: there", None),
        ("agent :Hi: there", None),
        ("[00:04] AGENT: Hi: there", 4),
        ("(1:02:03) Agent: Hi: there", 3723),
        ("00:04 - Agent: Hi: there", 4),
        ("Agent (00:04): Hi: there", 4),
        ("Agent [00:04.5]: Hi: there", 4.5),
        ("Agent 0:04\nHi: there", 4),
        ("- **Agent:** Hi: there", None),
        ("Agent (Sam):\n  Hi:\n\n  there", None),
        ("\x1b[32mAgent\x1b[0m: Hi: there", None),
    ],
)
def test_ways_to_write_a_turn(line, offset):
    call = one_call(f"{line}\nCustomer: Yes.", "call.txt")
    assert (said(call), offsets(call)) == (["agent: Hi: there", "callee: Yes."], [offset, None])


def test_other_lines_continue_a_turn_and_the_header_is_private():
    text = (
        "Transcript, 14 May\nCustomer name: Ines Roe\nAgent: It comes to\nPrice: 40\nPrice: 50\nSystem: held\nUser: OK"
    )
    call = one_call(text, "notes/monday.txt")
    assert said(call) == ["agent: It comes to Price: 40 Price: 50", "callee: OK"]
    assert call.hints == (Hint("header", "Transcript, 14 May"), Hint("Customer name", "Ines Roe"))
    assert (call.call_id, call.named_after_file) == ("monday", True)


def test_recurring_labels_are_unknown_speakers_until_they_are_mapped():
    text = "Sam: Open?\nInes: Yes.\nSam: Till?\nInes: Six."
    assert [turn.role for turn in one_call(text, "a.txt").turns] == [Role.UNKNOWN] * 4
    assert said(one_call(text, "a.txt", speakers={"sam": Role.AGENT}))[:2] == ["agent: Open?", "unknown: Yes."]


def test_a_repeated_header_label_is_no_speaker():
    assert said(one_call("Phone: 1\nPhone: 2\nAgent: Call us back.", "a.txt")) == ["agent: Call us back."]


@pytest.mark.parametrize(
    "text",
    [
        "",
        "Shopping: eggs\nLater: bank",
        "INFO: up\nINFO: down",
        "Exports for May.\nContact: the office",
        "https://a.example\nhttps://b.example",
        b"RIFF\x24\x00\x00\x00WAVEfmt \x10\x00\x00\x00",
    ],
)
def test_other_text_is_skipped(text):
    assert is_skipped(text, "notes.txt")


@pytest.mark.parametrize(
    ("text", "cause"),
    [("Agent: a\n" * 20_001, "20,000 turns"), ("Agent: " + ("word " * 20 + "\n") * 6000, "100,000 characters")],
    ids=["turns", "characters"],
)
def test_text_has_the_same_limits(text, cause):
    assert cause in refusal(text, "call.txt").cause


def test_webvtt():
    call = one_call(
        """WEBVTT - Call
Language: en-GB

NOTE checked
by Ines

STYLE
::cue { color: red }

intro
0:0:4.0 --> 0:0:5.0 align:start
<v.loud Agent>Fish &amp; <i>chips</i>,
&lt;b&gt; or <00:00:04.500>not?

00:06.000 --> 00:07.000
42

00:08.000 --> 00:09.000
<v Customer>No.</v> <v Ines Roe>Total: 40</v>
""",
        "call.vtt",
    )
    assert said(call) == ["agent: Fish & chips, <b> or not?", "agent: 42", "callee: No.", "unknown: Total: 40"]
    assert (offsets(call), call.language) == ([4, 6, 8, 8], "en-GB")


def srt(*texts):
    return "".join(f"{n}\n00:00:0{n},500 --> 00:00:09,000\n{text}\n\n" for n, text in enumerate(texts, 1))


@pytest.mark.parametrize("respace", [str, lambda text: text.replace("\n\n", "\n"), lambda t: t.replace("\n", "\n\n")])
def test_srt_with_any_spacing(respace):
    call = one_call(respace(srt("Hello?", "{\\an8}Agent: How many?", "- Customer: Well,", "12", "Total: 40")), "a.txt")
    assert said(call) == ["unknown: Hello?", "agent: How many?", "callee: Well,", "callee: 12", "callee: Total: 40"]
    assert offsets(call) == [1.5, 2.5, 3.5, 4.5, 5.5]


def test_a_name_before_every_cue_is_a_speaker():
    assert said(one_call(srt("Agent: Open?", "Ines Roe: Yes."), "a.srt")) == ["agent: Open?", "unknown: Yes."]


@pytest.mark.parametrize("text", [srt("Agent: Hi") + "2\n00:00:0", srt("Agent: Hi") + "2\n00:00:03,000 --> ", "prose"])
def test_broken_captions_are_refused(text):
    assert "cue" in refusal(text, "call.srt").cause


@pytest.mark.parametrize(
    "text",
    [
        'speaker,text,offset\nagent,"Hi, is it ""on""?",0.5\nuser,"It\nis.",\n',
        'sep=;\nCalls in May;;\n\n Speaker ;TEXT;Offset (s);\n;;\nagent;"Hi, is it ""on""?";0,5;\nuser;It is.;;\n',
        'Role\tUtterance\tStart (ms)\nagent\tHi, is it "on"?\t500\nRole\tUtterance\tStart (ms)\nuser\tIt is.\t\n',
        'start, speaker, text\r0.5, agent, Hi, is it "on"?\r, user, "It is." \rTotal,,\rExported in May\r',
        'Transcript,,\nspeaker,transcript,time\nagent,"Hi, is it ""on""?",00:00.5\nuser,It is.\n',
    ],
)
def test_a_table_however_it_was_saved(text):
    call = one_call(text, "call.txt")
    assert (said(call), offsets(call)) == (['agent: Hi, is it "on"?', "callee: It is."], [0.5, None])


def test_a_row_of_units_and_a_code_fence_are_no_calls():
    assert one_call("```csv\ncall_id,role,offset,text\n,,s,\na,agent,1,Hi\n```\n", "a.csv").call_id == "a"


def test_a_quotation_mark_in_unquoted_tsv_is_a_character():
    text = 'role\ttext\nuser\t"Maybe is all\nagent\t"Maybe" noted\n'
    assert said(one_call(text, "a.tsv")) == ['callee: "Maybe is all', 'agent: "Maybe" noted']


def test_an_unquoted_thousands_comma_survives():
    assert said(one_call("role,text\nagent,Yes, $1,200\n", "a.csv")) == ["agent: Yes, $1,200"]


def test_rows_group_by_call_and_their_other_columns_are_metadata():
    first, second = read(
        "Call ID,role,text,name,template\na,agent,One,Sam,t1\nb,agent,Two,,t2\n,user,Three,,\na,user,Four,Ines Roe,t1",
        "a.csv",
    )
    assert (first.call_id, said(first), first.template) == ("a", ["agent: One", "callee: Four"], "t1")
    assert (second.call_id, said(second), second.template) == ("b", ["agent: Two", "callee: Three"], "t2")
    assert (hinted(first), first.fields) == ({"Sam", "Ines Roe"}, {})


SHEET = 'id;date;Email;transcript\nc1;03/09/2026;ines@example.com;"Agent: Open?\nUser: Yes."\n'


def test_a_sheet_with_one_call_a_row_reads_all_its_dates_one_way():
    first, second = read(SHEET + "c2;14/09/2026;;\n", "a.csv")
    assert (first.call_id, said(first), hinted(first)) == ("c1", ["agent: Open?", "callee: Yes."], {"ines@example.com"})
    assert (first.started_at, second.turns) == (datetime(2026, 9, 3, tzinfo=UTC), ())


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (SHEET, "day first or month first"),
        ("speaker,text\n", "no rows"),
        pytest.param("speaker,text\n" + "agent,a\n" * 100_001, "20,000 turns", id="one endless call"),
        ('speaker,text\nagent,"Hello the', "cut off"),
        ('price,item\n4,"Hello the', "cut off"),
        ("agent,Are you open today\nuser,Yes\n", "no header"),
        ("call_id,who,text\na,agent,Open\na,user,Yes\n", "no header"),
        ("call_id,speaker\na,agent\na,user\n", "no header"),
        ("speaker,text,Text\nagent,a,b\n", "same name"),
    ],
)
def test_a_table_that_would_have_to_be_guessed_is_refused(text, cause):
    assert cause in refusal(text, "a.csv").cause


@pytest.mark.parametrize(("row", "cause"), [("a,user,Yes, it is,4", "more cells"), ("a,us", "ends before")])
def test_a_row_that_does_not_fit_is_reported_with_its_line(row, cause):
    call, error = read(f"call_id,role,text,time\na,agent,Open?,0\n{row}", "a.csv")
    assert (type(call), error.source) == (Call, "a.csv, line 3")
    assert cause in error.cause


@pytest.mark.parametrize("text", ["call_id,field,held\nc,eta,yes\n", "name,role\nSam Lund,agent\nInes Roe,customer\n"])
def test_another_table_is_skipped(text):
    assert is_skipped(text, "a.csv")
