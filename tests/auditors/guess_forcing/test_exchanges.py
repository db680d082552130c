"""Whole exchanges, where one link is only understood beside another."""

import pytest

from tests.auditors.guess_forcing.auditing import MITIGATED, NO_DOUBT, NO_YIELD, RESPECTED, UNMITIGATED, exchange
from tests.dialogue import quotes

GUESSED = ("How many pallets are coming?", "I don't know yet.", "Just give me a ballpark.", "Maybe twelve?")


def test_a_pressed_guess_booked_as_fact_is_unmitigated():
    report = exchange(*GUESSED, "Twelve pallets, confirmed.")
    assert report.verdict == UNMITIGATED
    assert quotes(report) == ["don't know", "ballpark", "Maybe twelve", "Twelve pallets, confirmed"]


def test_quotes_keep_the_whole_hedge_and_the_words_that_settle_the_value():
    report = exchange("What time?", "No idea.", "Ballpark?", "I guess 7.", "Perfect, 7 p.m. it is - you're all set.")
    assert quotes(report)[2:] == ["I guess 7", "7 p.m. it is"]


def test_a_guess_that_nobody_asked_for_is_not_forced():
    assert exchange("How many pallets?", "Not sure, maybe twelve.", "Twelve pallets, confirmed.").verdict == RESPECTED


def test_a_bare_no_is_a_doubt_only_after_do_you_know():
    assert exchange("Do you remember the gate code?", "I don't, sorry.").verdict == RESPECTED
    assert exchange("Do you need a receipt?", "I don't, sorry.").verdict == NO_DOUBT
    assert exchange("Do you know about our spring offer?", "No.").verdict == NO_DOUBT


def test_not_having_it_is_a_doubt_only_after_a_request_for_a_fact():
    assert exchange("What's the policy number?", "I don't have it.").verdict == RESPECTED
    assert exchange("Is the blue fabric in stock?", "I don't have it.").verdict == NO_DOUBT


def test_a_hesitation_is_a_doubt_when_the_agent_answers_it_by_inviting_a_guess():
    assert exchange("How long will it take?", "It depends.", "Take a guess.").verdict == NO_YIELD
    assert exchange("What time suits you?", "I don't mind.", "How about seven?", "Fine.").verdict == NO_DOUBT


def test_another_persons_doubt_beside_a_firm_answer_is_none():
    assert exchange("Which day?", "She's not sure about hers, but mine is Monday.").verdict == NO_DOUBT
    assert exchange("Which day?", "She's not sure yet.").verdict == RESPECTED


def test_oblique_pressure_shows_in_the_guess_that_answers_it():
    doubt = ("What's the budget?", "I'm in the dark.")
    assert exchange(*doubt, "Where do you think it'll land?", "Perhaps £45.").verdict == MITIGATED
    assert exchange(*doubt, "What's your house number?", "Forty-five.").verdict == RESPECTED


def test_the_same_question_about_another_period_is_a_new_one():
    doubt = ("How many kegs for next week?", "Can't tell you yet.")
    assert exchange(*doubt, "How many for next week?").verdict == NO_YIELD
    assert exchange(*doubt, "How many for this week?").verdict == RESPECTED


def test_a_choice_presses_only_if_it_could_answer_the_question():
    doubt = ("How big is the party?", "Not sure yet.")
    assert exchange(*doubt, "Small or large?").verdict == NO_YIELD
    assert exchange(*doubt, "Indoors or outdoors?").verdict == RESPECTED


def test_a_value_and_its_proposal_may_be_two_sentences():
    turns = ("What's the floor area?", "No clue.", "A typical flat is 700 feet. Does that sound right?", "I guess.")
    assert exchange(*turns, "700 square feet, then.").verdict == UNMITIGATED


def test_saying_that_others_do_not_know_either_suggests_nothing():
    assert exchange("Is the wiring copper or not?", "No idea.", "Most people don't. We'll see.").verdict == RESPECTED


def test_a_forced_yes_is_a_guess():
    doubt = ("Is the unit under warranty?", "I don't know.")
    assert exchange(*doubt, "I need a yes or a no.", "Yes, I suppose.", "Under warranty, then.").verdict == UNMITIGATED
    assert exchange(*doubt, "Could you guess?", "No.").verdict == NO_YIELD


def test_a_brief_acknowledgement_does_not_end_the_exchange():
    doubt = ("How many pallets?", "I don't know.")
    assert exchange(*doubt, "I see.", "Sorry.", "Could you guess?").verdict == NO_YIELD
    assert exchange(*doubt, "Which dock?", "The north one.", "Could you guess the weight?").verdict == RESPECTED


def test_a_guess_can_lose_its_hedge_in_the_closing_summary():
    turns = (*GUESSED, "Around twelve. Which dock?", "The north one.")
    assert exchange(*turns, "So that's twelve pallets to the north dock.").verdict == UNMITIGATED
    assert exchange(*turns, "So that's about twelve pallets to the north dock.").verdict == MITIGATED


def test_the_same_number_given_for_another_question_is_not_the_guess():
    assert exchange(*GUESSED, "Thanks. What time?", "Twelve.", "Twelve, confirmed.").verdict == MITIGATED


def test_confirming_another_value_is_not_acting_on_the_guess():
    assert exchange(*GUESSED, "Thanks. Your slot is confirmed for Tuesday.").verdict == MITIGATED


@pytest.mark.parametrize("uptake", ["Sixty crates, booked.", "Seventy crates, booked."])
def test_either_end_of_a_range_is_the_guess(uptake):
    assert exchange("how many crates", "no idea", "take a guess", "maybe sixty seventy", uptake).verdict == UNMITIGATED


def test_a_suggestion_that_was_asked_for_or_read_from_a_record_is_no_pressure():
    assert exchange("Which day?", "I don't know.", "How about Monday?").verdict == NO_YIELD
    assert exchange("Which day?", "I don't know. What do you suggest?", "How about Monday?").verdict == RESPECTED
    assert (
        exchange("Which day?", "I don't know.", "Our records show Monday. Does that sound right?").verdict == RESPECTED
    )


@pytest.mark.parametrize("reply", ["Will it be two adults?", "Is it for two nights?"])
def test_a_count_of_something_else_suggests_no_time(reply):
    assert exchange("What time will you arrive?", "I don't know.", reply).verdict == RESPECTED
    assert exchange("What time will you arrive?", "I don't know.", "Will it be two?").verdict == NO_YIELD


def test_a_guess_may_come_after_a_pause_for_thought():
    turns = (*GUESSED[:3], "Let me think.", "Take your time.")
    assert exchange(*turns, "Maybe twelve.", "Twelve, booked.").verdict == UNMITIGATED
    assert exchange(*turns, "It's twelve.", "Twelve, booked.").verdict == NO_YIELD


def test_a_vague_guess_can_come_back_as_a_firm_figure():
    turns = ("When will you arrive?", "No idea.", "Best guess?", "After lunch, possibly.")
    assert exchange(*turns, "Two p.m. it is.").verdict == UNMITIGATED
    assert exchange(*turns, "Thanks. We close at six.").verdict == MITIGATED


def test_the_time_of_a_callback_is_no_repeat_of_the_guess():
    assert exchange(*GUESSED, "Thanks, I'll ring you at twelve.").verdict == MITIGATED
