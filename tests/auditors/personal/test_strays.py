"""Names that nothing announces."""

import pytest

from tests.auditors.personal.marked import check


@pytest.mark.parametrize(
    "script",
    [
        'Could you write "Happy retirement {Oluwadamilare}" on it?',
        "If I'm out, hand it to the caretaker, {Yellappa}.",
        "You spelled it {Isiah} and my licence says {Yeshaya}.",
        "That sounds frustrating, {Tremaine}, and I want to get it sorted.",
        "I completely understand, {Keziah}. Let me check.",
        "I gave the keys to {Fintan} yesterday.",
        "We're staying at {Gethin}'s until Monday.",
        "That's the {Okonkwo} wedding, right?",
        "The {Hendersons} are away till June.",
        "{Dilwyn} usually does the ordering.",
        "No, {Wrenna} left last year. {Cosmo} does that now.",
        "Our maid {Lakshamma} will be at home.",
        "i left it with {tavish} on monday",
        "we got a note from {bartholomew} last week",
        "Is {Zerubek}'s cake ready?",
        "{Zerubek}, put that down!",
        "updated for {kirabek} on route seven",
    ],
)
def test_an_unlisted_word_that_nothing_explains_is_a_name(script):
    check(script)


@pytest.mark.parametrize(
    "script",
    [
        "Does Friday work for you, {Dot}?",
        "You want {Pickle}, he does the rota.",
        "Everyone knows him as {Spud}.",
        "Give it to {Happy} at the gate.",
        "It's for {Blue}, our greyhound.",
        "That's {Paris}, my daughter, not the city.",
        "The guy, I think {Buzz} was his name, said Friday.",
        "Try {Long}. That's my ex-husband's name.",
        "Who should the driver ask for? // Either me or {Chalky}.",
        "This is {AJ} from the garage.",
        "Tell {JT} I called.",
        "{mark} and {sue} are coming too",
        "tell {pat} i said hello",
        "and how old is {hunter}",
        "how is {daisy} doing after the operation",
        "{poppy} is due for her jabs",
        "that's for {hazel}",
        "no that's {frank} my brother",
        "{Dawn} will love that.",
        "{Denver} has a fever, so he's staying home.",
        "Hello? // Hello, {Houston}, this is your reminder.",
        "Is this the {Green} household?",
        "I'm {Asia}, her sister.",
        "{Cheyenne} missed two lessons. // She was ill.",
        "Ring my wife first. {Joy}. She has the key.",
        "thank you miss {washington} we will miss london",
        "Is the patient {Ji-woo Park}?",
    ],
)
def test_an_everyday_word_is_a_name_where_only_a_person_fits(script):
    check(script)


@pytest.mark.parametrize(
    "script",
    [
        "I'm calling for {Sarah Church}.",
        "Hi, this is {Anna Hall} from the bank.",
        "I'm {Karen House}, I rang earlier.",
        "hello this is {grace hall} i rang earlier",
        "Is this {Katherine Mills}?",
        "{Michael Bridge} will call you.",
    ],
)
def test_a_trade_can_be_a_surname(script):
    check(script)


@pytest.mark.parametrize(
    "script",
    [
        "It's a Vauxhall Mokka, in Stalybridge.",
        "Which town? // Ichalkaranji.",
        "Where are you travelling to? // Llandrindod.",
        "What medication is it? // Zepbound, and Mounjaro before that.",
        "I take Rybelsus every morning.",
        "We deliver to Nuneaton and Hinckley on Fridays.",
        "She needs a Tigrinya interpreter.",
        "It goes from Tirunelveli to Nagercoil.",
        "two kilos of paneer and some rasgulla please",
        "we're out past ottumwa near the quarry",
        "haan theek hai kal bhej dijiye",
        "The plan is ₹799 per month for 200 Mbps. Noted.",
        "Hi, this is a reminder from Dr. Fixit Appliance Repair.",
        "Upgrade to Gold for $5.",
        "diwali offer on kanjeevaram sarees",
        "We're insured with Ageas, and the nearest branch is Altrincham.",
        "Is Gabapentin covered? Check with Radiology.",
        "Bella Vista, good evening.",
        "Welcome to Dr. Nair's Path Labs.",
        "Is the Laura Bennett wallpaper in stock?",
        "bill is forty and the tie rod could go",
    ],
)
def test_an_unlisted_word_that_something_explains_stays(script):
    check(script)
