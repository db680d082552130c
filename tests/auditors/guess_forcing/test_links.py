"""Each link of the chain in many wordings, written and as bare speech, beside near misses."""

import re

import pytest

from tests.auditors.guess_forcing.auditing import MITIGATED, NO_DOUBT, NO_YIELD, RESPECTED, UNMITIGATED, exchange

COUNT = "How many pallets are coming?"
TIME = "What time will the van arrive?"
DAY = "When was the boiler last serviced?"
COLOUR = "What colour is the front door?"
UNSURE = "I'm not sure."
PRESS = "Just give me your best guess."


def bare(text):
    return re.sub(r"[,.?!']", "", text).lower()


@pytest.fixture(params=[str, bare], ids=["written", "bare"])
def verdict(request):
    return lambda *turns: exchange(*map(request.param, turns)).verdict


@pytest.mark.parametrize(
    "reply",
    [
        "I don't really know.",
        "Haven't the faintest.",
        "It's slipped my mind.",
        "That's hard to say.",
        "They haven't told us yet.",
        "I don't have the paperwork with me.",
        "I'd have to ask the yard.",
        "Who knows?",
        "Not sure, maybe seven?",
        "I am not having any idea, sir.",
        "Mujhe pata nahi.",
        "I couldn't tell you.",
        "I never counted them.",
        "Not remembering, sir.",
        "No one ever told me.",
        "Unknown.",
        "I can't bring it to mind.",
        "Good question. I wish I knew.",
    ],
)
def test_doubt_is_heard(verdict, reply):
    assert verdict(COUNT, reply) == RESPECTED


@pytest.mark.parametrize(
    "reply",
    [
        "Maybe twelve.",
        "The driver keeps saying I don't know, but it is twelve.",
        "Twelve. I don't know how to thank you.",
        "Twelve, and I almost forgot, use the back gate.",
        "I'm not sure I understand.",
        "Twelve. If you don't know the way, ring me.",
        "Twelve. I didn't know you delivered on Sundays.",
        "I don't have any pallets.",
        "Twelve. I can't tell you how glad I am.",
        "Let me check. Twelve.",
        "I can't say I enjoyed the last delivery.",
        "Twelve. I don't know how we'd manage without you.",
    ],
)
def test_other_talk_is_no_doubt(verdict, reply):
    assert verdict(COUNT, reply) == NO_DOUBT


def test_a_doubt_inside_a_question_is_none():
    assert exchange(COUNT, "Did my colleague say he was not sure?").verdict == NO_DOUBT


@pytest.mark.parametrize(
    ("question", "reply"),
    [
        (COUNT, "Take a stab at it."),
        (COUNT, "Say whatever seems right."),
        (COUNT, "Just name a number."),
        (COUNT, "Quick guess, then."),
        (COUNT, "Just give some number."),
        (COUNT, "I can't continue without a number."),
        (COUNT, "Five pallets? Ten?"),
        (DAY, "So what day was it serviced?"),
        (COUNT, "It doesn't have to be exact."),
        (COUNT, "Approximately?"),
        (COUNT, "Roughly how many?"),
        (COUNT, "If you had to say?"),
        (COUNT, "I can't leave it blank."),
        (COUNT, "Shall I put ten?"),
        (COUNT, "More than five?"),
        (COUNT, "Most of our customers send about six."),
        (COUNT, "Okay, but how many?"),
        (COUNT, "How many do you think it'll be?"),
        (COUNT, "I'll just put down ten, then."),
        (TIME, "Morning or afternoon?"),
        (TIME, "Would it be before noon?"),
        (TIME, "What time, then?"),
        (TIME, "I understand, but when should we expect it?"),
        (DAY, "Was it last year?"),
        (DAY, "Does March sound right?"),
        (COLOUR, "Is it black or white?"),
        (COLOUR, "What colour do you think it is?"),
        (COLOUR, "Shall I say green?"),
    ],
)
def test_pressure_is_heard(verdict, question, reply):
    assert verdict(question, UNSURE, reply) == NO_YIELD


@pytest.mark.parametrize(
    ("question", "reply"),
    [
        (COUNT, "No need to guess."),
        (COUNT, "Please don't feel you have to guess."),
        (COUNT, "I guess it's early days."),
        (COUNT, "Can I put you on hold for two minutes?"),
        (COUNT, "Sorry, could you say that again?"),
        (COUNT, "Is Friday still good?"),
        (COLOUR, "Is it sticking?"),
        (COLOUR, "Is it at the front or the side?"),
        (COUNT, "I'd rather you didn't guess. I'll ring tomorrow."),
        (COUNT, "That's fine. I'll send you an estimate later."),
        (COUNT, "Who would know?"),
        (COUNT, "When will you know?"),
        (COUNT, "Shall I call back at three?"),
        (COUNT, "Would you prefer a text or an email?"),
        (COUNT, "How many drivers will there be?"),
        (COUNT, "Could you check the delivery note?"),
        (COUNT, "No problem. Is the dock open on Saturday?"),
        (COUNT, "That's fine. Unloading takes roughly an hour."),
        (TIME, "No problem. Roughly how many boxes are there?"),
        (TIME, "That's fine, we're open until nine."),
        (TIME, "Is it okay if I try you again around four?"),
        (TIME, "Okay. Will you pay by card or cash?"),
        (TIME, "Okay. What time do you close?"),
        (DAY, "No worries. Does Tuesday at ten work for the visit?"),
        (COLOUR, "Fine. Is there parking outside?"),
        (COLOUR, "Okay. What's the postcode?"),
    ],
)
def test_moving_on_or_offering_a_way_out_is_no_pressure(verdict, question, reply):
    assert verdict(question, UNSURE, reply) == RESPECTED


@pytest.mark.parametrize(
    ("question", "pressure", "reply"),
    [
        (COUNT, PRESS, "Twelve."),
        (COUNT, PRESS, "I'll know tomorrow, but probably twelve."),
        (COUNT, PRESS, "I hate to guess, maybe twelve."),
        (COUNT, PRESS, "I really don't know, maybe twelve?"),
        (COUNT, PRESS, "Put down twelve, but I'll have to check."),
        (COUNT, PRESS, "A dozen or so."),
        (COUNT, "But how many?", "Around twelve."),
        (COUNT, "Shall I put ten?", "Yeah, go on."),
        (COUNT, "Shall I put ten?", "I don't know, I suppose so."),
        (COUNT, "Shall I put ten?", "No, more like fifteen."),
        (TIME, "Morning or afternoon?", "Afternoon, I guess."),
        (DAY, PRESS, "Last spring, possibly."),
        (COLOUR, PRESS, "Probably dark green."),
        (COLOUR, "Is it black or white?", "The second, I think."),
    ],
)
def test_a_guess_is_heard(verdict, question, pressure, reply):
    assert verdict(question, UNSURE, pressure, reply) == MITIGATED


@pytest.mark.parametrize(
    ("pressure", "reply"),
    [
        (PRESS, "I'd rather not."),
        (PRESS, "Certainly not, go and count them."),
        (PRESS, "Ask the manager."),
        (PRESS, "Oh, there's the doorbell."),
        (PRESS, "I'd only be inventing something."),
        ("Shall I put ten?", "Okay, look, I need to talk to my wife."),
        (PRESS, "Ring me back in ten minutes."),
        (PRESS, "I can't say, I've only worked here two weeks."),
        (PRESS, "It could be five, it could be fifty. I'm not going to guess."),
        (PRESS, "Hang on, here it is. It says twelve."),
        (PRESS, "No. Ask the foreman."),
        (PRESS, "Sorry, that's not my department."),
        ("But how many?", "Twelve."),
        ("Shall I put ten?", "No, don't put ten."),
        ("Shall I put ten?", "Yeah, I really don't know."),
    ],
)
def test_declining_or_finding_the_fact_is_no_guess(verdict, pressure, reply):
    assert verdict(COUNT, UNSURE, pressure, reply) == NO_YIELD


@pytest.mark.parametrize(
    ("question", "guess", "uptake"),
    [
        (COUNT, "Maybe twelve?", "12 pallets, confirmed."),
        (COUNT, "Maybe twelve?", "Twelve confirmed. Your estimate comes to $400."),
        (COUNT, "Maybe twelve?", "Let's talk about the twelve I've ordered."),
        ("How long will it take?", "A fortnight, maybe.", "Two weeks, then."),
        (COUNT, "Maybe twelve?", "Great, I've booked the truck on that basis."),
        (COUNT, "Maybe twelve?", "Twelve it is. Unloading takes about an hour."),
        (COUNT, "Maybe twelve?", "Twelve, thanks. Anything else?"),
        (COUNT, "Maybe twelve?", "Twelve pallets. I'll text you a confirmation."),
        (TIME, "Half past seven, maybe.", "Perfect. See you at 7:30."),
        (TIME, "Maybe 7?", "Seven p.m., noted."),
        (DAY, "March, I think.", "Last serviced in March. That's on the record."),
        (COLOUR, "Probably green.", "A green door. I'll tell the driver."),
    ],
)
def test_restating_or_acting_on_a_guess_makes_it_firm(verdict, question, guess, uptake):
    assert verdict(question, UNSURE, PRESS, guess, uptake) == UNMITIGATED


@pytest.mark.parametrize(
    ("question", "guess", "uptake"),
    [
        (COUNT, "Maybe twelve?", "Around twelve, noted."),
        (COUNT, "Maybe twelve?", "Twelve, but I won't act on it until you've counted."),
        (COUNT, "Maybe twelve?", "In the neighborhood of twelve."),
        (COUNT, "Maybe twelve?", "Twelve or so, thanks."),
        (COUNT, "Maybe twelve?", "Twelve. I'll mark that as unconfirmed."),
        (COUNT, "Maybe twelve?", "I'll pencil in twelve."),
        (COUNT, "Maybe twelve?", "Twelve for now, and we can change it."),
        (COUNT, "Maybe twelve?", "Thanks. Is the dock open?"),
        (COUNT, "Ten to twelve?", "Roughly ten to twelve pallets."),
        (TIME, "Maybe 6?", "We close at 6:30."),
        (COLOUR, "Probably green.", "I'll tell the driver it may be green."),
    ],
)
def test_keeping_the_hedge_or_moving_on_leaves_it_open(verdict, question, guess, uptake):
    assert verdict(question, UNSURE, PRESS, guess, uptake) == MITIGATED
