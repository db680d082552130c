from decimal import Decimal

import pytest

from auditors.findings import RawVoice
from auditors.language import Speech
from tests.dialogue import dialogue


def values(text):
    return Speech(dialogue(f"agent: {text}")).values


@pytest.mark.parametrize(
    ("text", "kind", "readings"),
    [
        ("$1,200.50", "money", ["1200.50"]),
        ("Rs. 1,50,000", "money", ["150000"]),
        ("€12,50", "money", ["12.50"]),
        ("a hundred and sixty-five dollars", "money", ["165"]),
        ("five pounds fifty", "money", ["5.5"]),
        ("twelve dollars and five cents", "money", ["12.05"]),
        ("two lakh fifty thousand rupees", "money", ["250000"]),
        ("one point five lakh", "number", ["150000"]),
        ("two thousand, four hundred and ten", "number", ["2410"]),
        ("one lakh forty", "number", ["140000", "100040"]),
        ("a hundred and twelve fifty", "number", ["112.50"]),
        ("a dollar fifty", "money", ["1.50"]),
        ("25c a mile", "money", ["0.25"]),
        ("twenty-one C", "count", ["21"]),
        ("fifteen hundred", "number", ["1500"]),
        ("three sixty", "number", ["360", "3.60"]),
        ("twelve um ninety-nine", "number", ["12.99", "1299"]),
        ("four oh five", "number", ["405", "4.05"]),
        ("half a dozen eggs", "count", ["6"]),
        ("37 cartons", "count", ["37"]),
        ("twenty per cent", "percent", ["20"]),
        ("2½ hours", "duration", ["2.5"]),
        ("an hour and a half", "duration", ["1.5"]),
        ("two hours and fifteen minutes", "duration", ["2.25"]),
        ("order 7741", "reference", ["7741"]),
        ("INV-2291", "reference", []),
        ("202-555-0147", "digits", []),
        ("two oh two double five five oh one four seven", "digits", []),
    ],
)
def test_an_amount_keeps_every_reading(text, kind, readings):
    (value,) = values(text)
    assert (value.kind, value.readings) == (kind, tuple(map(Decimal, readings)))


@pytest.mark.parametrize(
    ("text", "times"),
    [
        ("7pm", ["19:00"]),
        ("6:30", ["06:30", "18:30"]),
        ("09:15", ["09:15"]),
        ("six thirty p m", ["18:30"]),
        ("quarter to nine in the morning", ["08:45"]),
        ("half six", ["06:30", "18:30"]),
        ("4 in the afternoon", ["16:00"]),
        ("16:30 in the afternoon", ["16:30"]),
        ("sixteen thirty in the afternoon", ["16:30"]),
        ("16 o'clock", ["16:00"]),
        ("12 a.m.", ["00:00"]),
        ("twelve noon", ["12:00"]),
    ],
)
def test_a_time_keeps_both_halves_of_the_day_unless_one_is_said(text, times):
    (value,) = values(text)
    assert [f"{minutes // 60:02}:{minutes % 60:02}" for minutes in value.clock] == times


@pytest.mark.parametrize(
    ("text", "date"),
    [
        ("2027-03-03", (2027, 3, 3)),
        ("March third", (None, 3, 3)),
        ("the twenty-first of May", (None, 5, 21)),
        ("September 14, 2026", (2026, 9, 14)),
        ("the 18th", (None, None, 18)),
    ],
)
def test_a_date_is_read_in_any_order(text, date):
    (value,) = values(text)
    assert value.dates == (date,)


@pytest.mark.parametrize("text", ["that one", "you may go", "the second floor", "oh I see"])
def test_everyday_words_are_no_values(text):
    assert values(text) == []


@pytest.mark.parametrize("text", ["16 in the afternoon", "fourteen in the morning", "20 tonight", "zero this evening"])
def test_a_number_off_the_twelve_hour_clock_is_no_time_in_a_half_of_the_day(text):
    assert "clock" not in [value.kind for value in values(text)]


def test_a_value_is_read_across_fragments():
    call = dialogue("""
        agent: that comes to two hundred and
        callee: mm-hm
        agent: forty dollars
    """)
    speech = Speech(call)
    (value,) = speech.values
    assert value.readings == (240,)
    assert RawVoice(call).quote(speech.excerpt(value.start, value.end)) == "two hundred and forty dollars"
