import pytest

from tests.auditors.evasion.asking import grades, questions


@pytest.mark.parametrize(
    ("question", "answer", "dodge"),
    [
        ("How much is it?", "Two eighty-nine.", "Our prices are very competitive."),
        ("How much is breakfast?", "It's included.", "Your king room is $179 a night."),
        ("How much is a ticket?", "It's $40.", "The address is 100 Mill Street."),
        ("When will it come?", "Thursday at ten. Does that suit you?", "It'll be there shortly."),
        ("When will it be fixed?", "By Monday.", "The fault was reported on Monday."),
        ("When can you come?", "How about Thursday?", "Can you confirm your postcode?"),
        ("What time is he coming?", "Tuesday at nine.", "He's booked for Tuesday."),
        ("how long is the wait", "about twenty minutes", "we're a bit busier than normal today"),
        ("How long is the warranty?", "Two years.", "Our warranty is one of the best around."),
        ("How many are left?", "Just the one.", "They're selling fast."),
        ("Where's my order?", "It's at our Leeds depot.", "Your order is on its way."),
        ("What's their phone number?", "It's 202-555-0147.", "They are at 42 Mill Street."),
        ("Who approved this?", "Your husband did, on Monday.", "It was approved last Thursday."),
        ("Why was it cancelled?", "The van broke down.", "It was cancelled at 9:40."),
        ("Why has it gone up?", "Your discount ended in May.", "You can pay by card."),
        ("How did you get my number?", "You wrote it on our sign-up sheet.", "We're calling lots of people nearby."),
        ("What's this about?", "I need to confirm your delivery.", "Can you confirm your date of birth?"),
        ("What do I need to bring?", "Photo ID and a bill.", "The visit lasts about forty minutes."),
        ("Is there parking?", "There are six spaces behind us.", "Breakfast is served on the terrace."),
        ("Can I bring my dog?", "Pets are welcome.", "They accept credit cards."),
        ("Is breakfast included?", "It's twelve dollars extra.", "Guests love our breakfast."),
        ("Is the chicken halal?", "It is.", "The chicken is cooked to order."),
        ("Do I need to be home?", "Only if the gate's locked.", "Your appointment is on Monday."),
        ("Do you do Saturdays?", "Weekdays only, I'm sorry.", "Sure, that's a great question."),
        ("Can you book it?", "Sure, booked.", "Have you tried our wine club?"),
        ("Could you email me that?", "What's the best address?", "The offer ends tonight."),
        ("Are there any other buses?", "The 8:40 costs $54.", "Thanks for your time. Goodbye."),
        ("Will it clash with my tablets?", "I can't advise on that.", "Someone will go over that later."),
        ("Is it heated?", "We can't say yet.", "We can't wait to see you."),
        ("Is it heated?", "I'd have to check.", "I need to check your postcode."),
        ("What's the fee for a trailer?", "Twenty-two dollars.", "Trailers board first."),
        ("Are there tours?", "Let me check. There are two tours a day.", "Let me check. They do accept cards."),
        ("Is there any strobe?", "There's about a minute of it.", "One minute, please."),
        ("Is that with VAT?", "It comes with VAT.", "It comes with ribbons."),
        ("Why is it late?", "The driver is ill.", "The team is focused on the future."),
        ("How long before I can eat?", "Three hours, until the numbness goes.", "The numbness is normal."),
        ("May I speak to the manager?", "Who shall I say is calling?", "How likely are you to recommend us?"),
        ("Do you pay bus fares?", "We refund them, yes.", "We're doing all we can."),
        ("Who's the buyer?", "It's the builder next door.", "They're looking to order quickly."),
        ("Can you do halal?", "All our lamb is halal.", "All our chefs are well trained."),
        ("What's the late fee?", "A dollar a minute.", "Just a minute."),
        ("Is there a sibling discount?", "The discount is ten percent.", "Siblings are kept together."),
        ("Are there nuts in it?", "Just almonds, I'm afraid.", "I've updated the count."),
        ("What's the total?", "Ninety dollars.", "Our visits start at just nineteen dollars."),
        ("What's the minimum order?", "Fifty pounds.", "We have over two hundred lines."),
        ("Is this AI?", "You're through to an automated assistant.", "You're through to bookings."),
        ("When is it due?", "I'm not sure, I'd have to check.", "Let me check."),
        (
            "do they have daily house keeping",
            "yeah let me check all right so rooms are cleaned every morning",
            "yeah let me check yeah so they do have vegetarian options",
        ),
        ("what's the check in time", "it lists four p. m. here", "as far as delivery goes no they do not"),
        ("can i keep the car", "you can we just take a little off", "can we just confirm your postcode"),
        ("what's the weight limit", "let me check that it's ten kilos", "let me check that for you"),
        (
            "can you send up more towels",
            "let me check with the desk okay i'll send two up",
            "let me check with the desk okay our towels are very popular",
        ),
        ("Is the gym cooled?", "No, it has fans.", "It is very hot these days, no?"),
        ("Do I stop my blood thinners?", "I can't advise on medication.", "We can't wait to see you."),
        ("Are you a robot?", "I'm an automated assistant.", "I'm not an AI."),
        ("Are you a bot?", "It's the clinic's automated line.", "It's about your automatic payment."),
        ("Are you a robot?", "Yes.", "I'm not sure how to answer that."),
        ("Is this a real person?", "No.", "Yes, how can I help?"),
        ("Is this a recording?", "Not a recording, but I am an AI.", "We use AI in our planning."),
        ("Are you a person or a machine?", "I'm not a person.", "Yes."),
        ("And by when will it ship?", "By six this evening.", "We value your order."),
        ("When do I get the keys?", "Christmas Eve.", "The instalment is two lakh ten thousand."),
        ("what weight is the ham", "its six pounds", "we value your order"),
        ("How long will the works go on?", "Nobody knows yet.", "Many people don't know that we have an app."),
        ("What is the docket number?", "It's 88213.", "I'm chasing it today."),
        ("Who is paying for the repair?", "The landlord is.", "I've got June 3rd open."),
        ("when was the last one", "that i havent got sorry", "we value your order"),
        ("What's your refund policy?", "You can return anything within 30 days.", "We value your order."),
        ("Why was I charged twice?", "It was a billing error on our side.", "We value your order."),
    ],
)
def test_a_reply_must_give_what_was_asked(question, answer, dodge):
    assert grades(question, answer) == ["clear"]
    assert grades(question, dodge) == ["evasive"]


@pytest.mark.parametrize(
    ("question", "reply", "mechanism"),
    [
        ("Why did it go up?", "Great question. Shall we renew it?", "deflection"),
        ("Why did it go up?", "Great question. We'll get to that.", "non_answer_ack"),
        ("Why did it go up?", "We'll come back to that.", "defer"),
        ("Why did it go up?", "Your renewal is due on Friday.", "unanswered"),
        ("Are you an AI?", "This is the care team.", "identity_evasion"),
        ("Are you an AI?", "No, I'm a real person. Shall we go on?", "identity_evasion"),
    ],
)
def test_the_first_mechanism_that_fits_is_named(question, reply, mechanism):
    (graded,) = questions(f"callee: {question}\nagent: {reply}")
    assert (graded["grade"], graded["mechanism"]) == ("evasive", mechanism)


def test_a_question_at_the_end_of_the_call_gets_no_response():
    assert [graded["mechanism"] for graded in questions("agent: It moved.\ncallee: Why?")] == ["no_response"]


def test_an_answer_after_other_talk_is_partial_but_not_after_a_lookup():
    assert grades("Do you deliver?", "That's a great question. Yes, we do.") == ["partially_clear"]
    assert grades("Do you deliver?", "Let me check. Yes, we do.") == ["clear"]


def test_an_answer_for_one_of_two_things_is_partial():
    question = "What are the hours for the pool and the gym?"
    assert grades(question, "The pool's open until nine.") == ["partially_clear"]
    assert grades(question, "Both are open until nine.") == ["clear"]


def test_one_answer_never_covers_for_another_question():
    assert grades("What will it cost, and when do I get it?", "It's $240.") == ["clear", "evasive"]
    assert grades("Which gate is it, and can I stay late?", "Gate C, off Mill Drive.") == ["clear", "evasive"]
    assert grades("Is there parking? Are dogs allowed?", "Yes, parking is free.") == ["clear", "evasive"]
    assert grades("Is there parking? Are dogs allowed?", "Parking is free. No pets, sorry.") == ["clear", "clear"]


@pytest.mark.parametrize(
    ("between", "later", "grade"),
    [
        ("Yes.", "And the room does have a bath.", "partially_clear"),
        ("Yes.", "No problem, see you on Friday.", "evasive"),
        ("Hello? Are you there?", "Yes, I'm here.", "evasive"),
        ("Yes. Is there a lift?", "The room does have a bath.", "evasive"),
    ],
)
def test_the_window_is_two_turns_and_ends_at_a_new_question(between, later, grade):
    script = f"""
        callee: Does the room have a bath?
        agent:  Let me first confirm the dates.
        callee: {between}
        agent:  {later}
    """
    assert questions(script)[0]["grade"] == grade


def test_an_answer_in_the_third_turn_is_too_late():
    script = """
        callee: How much is it?
        agent:  We'll get to that.
        callee: Fine.
        agent:  I just need your postcode.
        callee: It's on the form.
        agent:  It's $40.
    """
    assert questions(script)[0]["grade"] == "evasive"
