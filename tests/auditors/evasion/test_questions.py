import pytest

from tests.auditors.evasion.asking import questions

IGNORES_IT = "agent: We appreciate your patience."


def asked(text):
    return [(found["question"], found["kind"]) for found in questions(f"callee: {text}\n{IGNORES_IT}")]


@pytest.mark.parametrize(
    ("text", "question", "kind"),
    [
        ("Okay. How much is it?", "How much is it?", "wh"),
        ("that sounds fine um how many boxes do you need", "how many boxes do you need", "wh"),
        ("sorry i'm driving is the car ready", "is the car ready", "yes_no"),
        ("oh right can my sister collect it", "can my sister collect it", "yes_no"),
        ("at last who's paying for it", "who's paying for it", "wh"),
        ("and when it will reach", "when it will reach", "wh"),
        ("why you people charged me twice", "why you people charged me twice", "wh"),
        ("From which station does it leave?", "From which station does it leave?", "wh"),
        ("I'd like to know why it was refused.", "I'd like to know why it was refused.", "wh"),
        ("I was wondering if you deliver.", "I was wondering if you deliver.", "yes_no"),
        ("Can I have the address?", "Can I have the address?", "wh"),
        ("So I don't have to pay anything?", "I don't have to pay anything?", "yes_no"),
        ("And delivery is at which branch?", "delivery is at which branch?", "wh"),
        ("visiting charge is there or not", "visiting charge is there or not", "yes_no"),
        ("there is a charge or what", "there is a charge or what", "yes_no"),
        ("And if I say no?", "if I say no?", "wh"),
        ("toll is included", "toll is included", "yes_no"),
        ("Are you a nurse or one of them robots?", "Are you a nurse or one of them robots?", "identity"),
        ("Is there a dress code?", "Is there a dress code?", "yes_no"),
        ("Can I see it before I pay?", "Can I see it before I pay?", "yes_no"),
        ("Does my mom have to come?", "Does my mom have to come?", "yes_no"),
        ("do babies need a ticket", "do babies need a ticket", "yes_no"),
        ("can dad bring his own chair", "can dad bring his own chair", "yes_no"),
        ("And the total will be?", "the total will be?", "wh"),
        ("Is a massage okay when I'm pregnant?", "Is a massage okay when I'm pregnant?", "yes_no"),
        ("What happens if I just don't pay?", "What happens if I just don't pay?", "wh"),
        ("why does it say sent when i haven't got it", "why does it say sent when i haven't got it", "wh"),
        ("You sold my loan? Who bought it?", "Who bought it?", "wh"),
        ("Are you recording this?", "Are you recording this?", "yes_no"),
        ("cedar or pine", "cedar or pine", "yes_no"),
        ("delivery charge kitna hai", "delivery charge kitna hai", "wh"),
        ("Are you paying or aren't you?", "Are you paying or aren't you?", "yes_no"),
        ("What was that charge for?", "What was that charge for?", "wh"),
        ("Sorry, what? When is it due?", "When is it due?", "wh"),
        ("Wait, are you a robot?", "are you a robot?", "identity"),
        ("hang on am i talking to a real person", "am i talking to a real person", "identity"),
        ("You're not one of those AI things, are you?", "You're not one of those AI things", "identity"),
        ("Is it a robot vacuum?", "Is it a robot vacuum?", "yes_no"),
        ("Can I speak to a real person?", "Can I speak to a real person?", "yes_no"),
        ("howd you find me", "howd you find me", "wh"),
        ("i was away did ye ring me", "did ye ring me", "yes_no"),
        ("all got it except me what is the reason", "what is the reason", "wh"),
        ("money is gone by when i will get it back", "when i will get it back", "wh"),
        ("okay and refund when it is coming", "when it is coming", "wh"),
        ("you guys insured", "you guys insured", "yes_no"),
        ("any deposit is there", "any deposit is there", "yes_no"),
        ("How is that possible?", "How is that possible?", "wh"),
        ("Where has the deposit gone?", "Where has the deposit gone?", "wh"),
        ("youre not a robot are you", "youre not a robot", "identity"),
    ],
)
def test_a_question_is_found_with_or_without_its_mark(text, question, kind):
    assert asked(text) == [(question, kind)]


@pytest.mark.parametrize(
    "text",
    [
        "Hello? Hello?",
        "Oh hi, how are you?",
        "Carter's, how may I help you?",
        "Sorry, what was that?",
        "You cut out, can you say that again?",
        "Can you hold on a second?",
        "Yes, tell me.",
        "Maybe 7?",
        "Lovely weather, isn't it?",
        "Fifty years, can you believe it?",
        "What a relief.",
        "oh how lovely thank you",
        "Hang on, where did I put my diary?",
        "Kids, where are your shoes? Sorry, not you.",
        "I'm not sure what time we'll arrive.",
        "my wife asked me is it seven or eight and i said eight",
        "when he gets here the dog will bark",
        "what i'll do is leave the gate open",
        "the guy who came last time was great",
        "why they keep changing it i'll never know",
        "Friday, which is fine.",
        "should be fine",
        "have a good one",
        "Yes is correct",
        "monday or tuesday is fine",
        "Honey, do we have plans?",
        "Which is why I called.",
        "Let me know when it's ready.",
        "i'm not sure whether he's in or not",
        "When was it? Yes, Tuesday.",
        "What was the number now... it's 4471.",
        "we do not have any left",
        "you can come any time",
        "any colour is fine",
        "you guys did well",
        "No need, I was just curious.",
        "I'm away that week, is the thing.",
        "Guess who's paying? My brother.",
    ],
)
def test_what_only_looks_like_a_question_is_not_graded(text):
    assert asked(text) == []


def test_each_question_in_a_sentence_stands_alone():
    assert asked("What will it cost, and when do I get it?") == [
        ("What will it cost", "wh"),
        ("when do I get it?", "wh"),
    ]


def test_a_statement_cut_before_its_verb_is_no_question():
    assert questions(f"callee: so the scan\ncallee: is covered then\n{IGNORES_IT}") == []


def test_a_false_start_and_a_choice_are_each_one_question():
    assert len(asked("do you do you deliver")) == 1
    assert len(asked("Is it today or is it tomorrow?")) == 1


def test_a_remark_that_may_be_a_question_counts_only_when_answered():
    assert asked("It's free, isn't it?") == []
    assert [found["grade"] for found in questions("callee: It's free, isn't it?\nagent: Yes.")] == ["clear"]


def test_the_same_words_are_no_question_when_they_answer_one():
    assert questions(f"agent: does that cover the toll\ncallee: toll is included\n{IGNORES_IT}") == []


def test_the_agents_own_questions_are_not_graded():
    assert questions("agent: When will you arrive?\ncallee: Lovely to hear from you.") == []


def test_a_question_belongs_to_the_turn_that_asks_it():
    found = questions(f"callee: so i wanted to ask\ncallee: why it has doubled\n{IGNORES_IT}")
    assert [each["turn_index"] for each in found] == [1]
