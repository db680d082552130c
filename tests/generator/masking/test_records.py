from dataclasses import replace
from hashlib import sha256

import pytest

from auditors.call import Turn
from generator.masking.records import Recorder
from generator.settings import Settings, TranscriptMode
from tests.calls import WRONG_TOTAL
from tests.dialogue import dialogue


def record(script, mode=TranscriptMode.EVIDENCE, **details):
    return Recorder(Settings(transcripts=mode)).record(dialogue(script, **details))


def shown(masked):
    return {
        turn.turn_index: "".join("…" if piece.cut else piece.text for piece in turn.pieces)
        for turn in masked.shown_turns
    }


def test_only_turns_with_evidence_are_in_the_record():
    script = f"callee: I keep bees.\n{WRONG_TOTAL}"
    assert list(shown(record(script))) == [1]
    assert "bees" not in repr(record(script))
    assert list(shown(record(script, TranscriptMode.FULL))) == [0, 1, 2]


def test_a_long_turn_shows_the_sentence_that_matters_and_marks_the_cuts():
    chatter = "The garden is lovely at this time of year. " * 3
    masked = record(f"agent: {chatter}3 nights at $120 a night comes to $420. {chatter.strip()}")
    assert shown(masked) == {0: "…3 nights at $120 a night comes to $420. …"}


def test_a_highlight_after_a_mask_stays_on_its_words():
    masked = record("agent: I'll write to jo.bloggs@example.com, and 3 nights at $120 a night comes to $420.")
    assert [piece.text for piece in masked.shown_turns[0].pieces if piece.marks][-1] == "$420"


def test_a_page_id_is_the_digest_of_platform_and_id():
    expected = sha256(b'["call-e","call_7f3a/att_1"]').hexdigest()[:16]
    assert record(WRONG_TOTAL, call_id="call_7f3a/att_1", platform="call-e").page_id == expected


@pytest.mark.parametrize("named_after_file", [False, True])
def test_no_id_is_made_from_a_masked_detail(named_after_file):
    first, second = (
        record(f"{WRONG_TOTAL} Ring {phone}.", call_id=f"lead-{phone}", named_after_file=named_after_file)
        for phone in ("2025550147", "4155550162")
    )
    assert first == second
    assert first.call_id == "lead-[phone]"


def test_findings_that_are_alike_get_different_ids():
    masked = record("callee: Are you a robot? Are you a robot?")
    assert len({result.id for result in masked.results}) == len(masked.results) > 0


def test_a_value_not_found_among_unknown_speakers_is_not_checked_rather_than_flagged():
    masked = record("unknown: Which day?\nunknown: Monday.", fields={"ship_day": "Monday"})
    assert (masked.status, masked.unchecked) == ("not_checked", "unknown speakers")
    assert [result.id for result in masked.results] == [None]


def test_a_finding_in_an_interrupted_turn_says_so():
    call = dialogue(WRONG_TOTAL)
    cut_off = replace(call, turns=[Turn("agent", call.turns[0].text, interrupted=True)])
    assert [Recorder(Settings()).record(each).results[0].interrupted for each in (call, cut_off)] == [False, True]


@pytest.mark.parametrize(
    ("template", "expected"),
    [
        ("sarah_johnson", "[name]"),
        ("SarahJohnson_2026", "[name]_2026"),
        ("Call Sarah Johnson", "Call [name]"),
        ("Riley", "Riley"),
        ("emma-appt-reminder", "emma-appt-reminder"),
        ("bill-reminder", "bill-reminder"),
    ],
)
def test_a_full_name_in_a_template_is_masked_though_nobody_spoke_it(template, expected):
    assert record(WRONG_TOTAL, template=template).template == expected


def test_a_phone_number_stored_as_a_float_is_masked_and_an_amount_is_not():
    masked = record(WRONG_TOTAL, fields={"phone": 2025550148.0, "cb": 2025550149.0, "price": 1200.0})
    values = {field["field"]: field["value"] for field in masked.checks["provenance"].report["fields"]}
    assert values == {"phone": "[phone]", "cb": "[phone]", "price": 1200.0}
    assert "20255501" not in repr(masked)
