"""Queries, corrections and delays around a detail."""

import pytest

from tests.auditors.personal.marked import check


@pytest.mark.parametrize(
    "script",
    [
        "What's your phone number? // {415 555 0142}. // {0143}? // No, {42}.",
        "What's your phone number? // {415 555 0142}. // Ending {four three}? // No, {four two}.",
        "Your account number? // {88231907}. // I have {88231970}. // No, it's {oh seven} at the end.",
        "Your member ID? // {W 4 4 7 1 9}. // Was that {M}? // No, {W}.",
        "I have {June 3rd, 1980}. // No, {1981}.",
        "I have {Dana Whitfield}. // It's {Whitford}, not {Whitfield}.",
        "Best number? // Same as this, but ending {19}.",
        "Is it {42 Elm Road}? // It's {24}, you've swapped them.",
        "I have you born {March 3rd, 1980}. // {Eighty-one}.",
        "Card number? // {Four one one one}. // And the next? // {Nineteen ninety}. // The rest? // {Eleven hundred}.",
        "Spell the surname? // {B-R-O}. // And after that? // {W-N}.",
        "it's {sixty two} no hang on {sixty four garrick road}",
    ],
)
def test_a_correction_is_part_of_the_detail(script):
    check(script)


@pytest.mark.parametrize(
    "script",
    [
        "Your DOB? // Why do you need it? // For security. // Fine. {Third of May, ninety-one}.",
        "Your account number? // Why do you need that? // It's just so I can find your file. // Okay, it's {4471}.",
    ],
)
def test_a_request_stands_while_it_is_explained(script):
    check(script)


@pytest.mark.parametrize(
    "script",
    [
        "Is it {42 Elm Road}? // That's the one.",
        "Order? // {88231907}. // Twelve fifty, please.",
        "Their birthdays are {May 2} and",
        "How many are on order {88231907}? // Four.",
        "So that's 3 boxes on order {88231907}? // No, 4.",
        "Your number is {415 555 0142}. How many guests? // No, wait, 6.",
        "Account number? // Why? // Never mind. How many boxes? // 1250.",
    ],
)
def test_another_number_is_no_correction(script):
    check(script)
