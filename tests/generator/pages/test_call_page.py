import json
import subprocess
import sys
import tomllib
from dataclasses import replace
from pathlib import Path

from generator.pages import Download
from generator.pages.evidence import step_name
from generator.pages.words import sentence
from generator.rows import row_of
from generator.settings import Settings, TranscriptMode
from tests.generator.pages.sites import (
    FORCED_GUESS,
    LOOKED_UP,
    RIGHT_TOTAL,
    UNKNOWN_SPEAKERS,
    VERY_WRONG_TOTAL,
    WRONG_TOTAL,
    call_bytes,
    call_page,
    dismissed,
    record,
)


def test_a_finding_explains_itself_in_four_parts():
    page = call_page(record(WRONG_TOTAL))
    finding = page.one(".finding")
    assert finding.texts("dt") == ["What happened", "Why", "What to do next", "Could be wrong if"]
    assert all(finding.texts("dd"))
    assert "3 × $120 = $360" in finding.text
    assert ["Spoken arithmetic", "▲ Review", "Total does not add up"] in page.one(".verdicts").rows()


def test_the_verdict_code_stays_inside_the_rule_detail():
    page = call_page(record(WRONG_TOTAL))
    assert "ARITHMETIC_ERRORS_FOUND" in page.one(".finding").one("details").text
    assert "ARITHMETIC_ERRORS_FOUND" not in page.one(".verdicts").text + page.one(".finding").one("dl").text


def test_each_step_links_to_its_highlight_and_back():
    page = call_page(record(FORCED_GUESS))
    finding = page.one(".finding")
    marks = {mark.attrs["id"]: mark.text for mark in page.all("mark")}
    steps = finding.one(".steps").all("li")
    assert len(steps) == 4
    for step in steps:
        assert marks[step.one("a").attrs["href"][1:]] == step.one("q").text
    tags = {tag.text: tag.attrs["href"] for tag in page.one(".turns").all(".tag")}
    assert tags == {step.one("a").text: f"#{finding.attrs['id']}" for step in steps}


def test_withheld_turns_are_counted_and_absent():
    call = record(FORCED_GUESS)
    page = call_page(call)
    shown = len(page.all(".turn"))
    assert f"{shown} of 8 turns shown, {8 - shown} withheld" in page.text
    assert page.texts(".gap")[0].startswith("Turns 1–")
    assert page.texts(".gap")[-1] == "Turn 8 withheld"
    assert b"marmalade" not in call_bytes(call)
    assert b"picnic" not in call_bytes(call)


def test_full_transcripts_show_every_turn_numbered_from_one():
    page = call_page(record(FORCED_GUESS, settings=Settings(transcripts=TranscriptMode.FULL)))
    assert page.texts(".speaker")[:2] == ["1 AI agent", "2 Person called"]
    assert (len(page.all(".turn")), page.all(".gap")) == (8, [])


def test_a_turn_reads_as_it_was_spoken_once_its_tags_are_set_aside():
    words = call_page(record(WRONG_TOTAL)).one(".turn").one("p")
    words.children = [child for child in words.children if getattr(child, "tag", "") != "a"]
    assert words.text == "It's 3 nights at $120 a night, so the total is $420."


def test_a_turn_says_where_it_is_in_the_recording():
    assert call_page(record(WRONG_TOTAL.replace("agent:", "agent @65.8:"))).texts(".time") == ["1:05"]
    assert call_page(record(WRONG_TOTAL)).texts(".time") == []


def test_a_clean_result_keeps_its_quotes():
    page = call_page(record(RIGHT_TOTAL))
    assert (page.one("h1").text, page.all(".finding")) == ("No issue found", [])
    assert "$360" in page.one(".others").texts("q")


def test_recorded_values_show_their_basis_and_quote():
    [[name, value, basis, quote]] = call_page(record(LOOKED_UP, fields={"ship_day": "Thursday"})).one(".values").rows()
    assert (name, value) == ("ship_day", "Thursday")
    assert "Signs of a lookup" in basis
    assert "Thursday" in quote
    assert "Which day" not in quote


def test_a_call_that_was_not_checked_says_why_and_is_never_clean():
    page = call_page(record(UNKNOWN_SPEAKERS))
    assert page.one("h1").text == "Not checked: unknown speakers"
    assert {tuple(row[1:]) for row in page.one(".verdicts").rows()} == {("? Not checked", "Unknown speakers")}


def test_a_value_in_a_call_that_could_not_be_read_is_not_called_unsaid():
    call = record(UNKNOWN_SPEAKERS, fields={"ship_day": "Monday"})
    page = call_page(call)
    assert page.one(".values").rows() == [["ship_day", "Monday", "? Not checked", "None"]]
    assert "never said" not in page.one(".case").text
    assert row_of(call).grades == ()


def test_the_dismissal_entry_is_valid_once_its_date_is_filled_in():
    call = record(WRONG_TOTAL)
    entry = call_page(call).one(".dismiss").one("pre").raw_text
    [parsed] = tomllib.loads(entry.replace("YYYY-MM-DD", "2026-12-20"))["dismissed"]
    assert (parsed["finding"], parsed["outcome"]) == (call.results[0].id, "false_alarm")


def test_a_dismissed_finding_stays_with_its_masked_reason_and_first_verdict():
    page = call_page(dismissed(WRONG_TOTAL, reason="Checked on 202-555-0142."))
    assert page.one("h1").text == "1 finding dismissed, none open"
    assert page.one(".finding").one(".notice").text == "Dismissed as a false alarm on 20 Dec 2026: Checked on [phone]."
    assert ["Spoken arithmetic", "○ Dismissed", "Total does not add up · Was: Review"] in page.one(".verdicts").rows()
    assert page.one(".facts").text.startswith("○ Dismissed")
    assert page.all(".dismiss") == []


def test_a_dismissal_lapses_visibly_when_the_evidence_changes():
    page = call_page(dismissed(VERY_WRONG_TOTAL, of=WRONG_TOTAL))
    assert page.one(".notice").text.startswith("A dismissal has lapsed.")
    assert "dismissed" not in page.one(".finding").attrs["class"]
    assert page.one(".facts").text.startswith("▲ Review")


def test_an_interrupted_turn_is_pointed_out():
    call = record(WRONG_TOTAL)
    interrupted = replace(call, results=[replace(call.results[0], interrupted=True)])
    assert "may not have been heard" in call_page(interrupted).text
    assert "may not have been heard" not in call_page(call).text


def test_markup_in_a_call_stays_text():
    attack = '</pre><img src=x onerror="alert()">'
    script = f"agent: {attack} It's 3 nights at $120 a night, so the total is $420.\ncallee: Okay."
    page = call_page(record(script, attack, template=attack, organisation=attack, fields={attack: attack}))
    assert page.all("img") == []
    assert "</pre><img src=x" in page.one(".turn").text
    assert attack in page.one(".values").text


def test_the_json_report_is_plain_text_and_holds_no_time_of_grading():
    call = record(LOOKED_UP, fields={"ship_day": "Thursday"})
    report = json.loads(call_page(call).one(".report").one("pre").raw_text)
    assert report["reports"]["provenance"]["weakestGrade"] == "verified"
    assert b"gradedAt" not in call_bytes(call)


def test_a_page_offers_its_snapshot_or_else_the_command():
    call = record(WRONG_TOTAL)
    offered = call_page(call, Download("snapshots/one.html", "ab" * 32)).one(".source")
    assert "../../snapshots/one.html" in offered.links()
    assert "ab" * 32 in offered.text
    assert f"callaudit snapshot CALLS --call {call.page_id}" in call_page(call).one(".source").text


def test_a_sentence_ends_with_one_stop():
    assert (
        sentence("It was recorded as 7 p.m.. They asked “Why?”. Then")
        == "It was recorded as 7 p.m. They asked “Why?” Then."
    )


def test_neighbouring_quotes_of_a_recorded_value_read_as_one():
    call = record("agent: How many boxes are there?\ncallee: Maybe 7.", fields={"boxes": 7})
    assert call_page(call).one(".values").one("q").text == "Maybe 7"


def test_steps_keep_distinct_names_past_z():
    assert [step_name(0, step, "item") for step in (0, 25, 26, 100)] == ["1a item", "1z item", "1aa item", "1.101 item"]


def test_a_call_page_loads_no_markdown():
    code = (
        "import sys; from tests.generator.pages.sites import *; call_bytes(record(WRONG_TOTAL));"
        "print({'markdown_it', 'pygments', 'jinja2'} & set(sys.modules))"
    )
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, cwd=Path(__file__).parents[3])
    assert done.stdout == "{'jinja2'}\n"
