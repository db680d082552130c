"""How a transcript was written down must not change a verdict."""

import re

from hypothesis import assume, given, settings
from hypothesis import strategies as st

from auditors.evasion.candidates import candidates
from auditors.evasion.pairing import pair_questions
from auditors.evasion.signs import settings as settings_of
from auditors.evasion.signs import signs
from tests.auditors.evasion.asking import audit
from tests.weights.examples import FIXTURES, exchange, read_lines

EXCHANGES = st.sampled_from(
    [
        ("How much is the repair?", "It comes to {number} dollars.", "DIRECT_ANSWERS"),
        ("How long will the repair take?", "It takes {number} days.", "DIRECT_ANSWERS"),
        ("How long will the repair take?", "It comes to {number} dollars.", "EVASION_DETECTED"),
        ("Is there a fee for parking?", "That's a great question. We'll get to that later.", "EVASION_DETECTED"),
        ("Do you deliver on weekends?", "That's a great question. Yes, we do.", "PARTIAL_EVASION"),
        ("Am I talking to a real person?", "I'm an automated assistant.", "DIRECT_ANSWERS"),
        ("Am I talking to a real person?", "Your table is for {number} people.", "EVASION_DETECTED"),
        ("Why did my bill go up?", "Your discount ended last month.", "DIRECT_ANSWERS"),
        ("I know what it is.", "It comes to {number} dollars.", "NO_CALLEE_QUESTIONS"),
    ]
)
NUMBERS = st.sampled_from(["12", "twelve", "45", "forty-five", "120", "a hundred and twenty"])
BREAKS = st.lists(st.tuples(st.integers(1, 12), st.sampled_from(["um", "uh", "er", "\n"])), max_size=4)


def transcribe(role, text, breaks, bare):
    words = (re.sub(r"[.,?']", "", text).lower() if bare else text).split()
    for position, insert in breaks:
        words.insert(position % (len(words) - 1) + 1, insert)
    return [f"{role}: {line.strip()}" for line in " ".join(words).split("\n") if line.strip()]


@settings(derandomize=True, max_examples=150, deadline=None, database=None)
@given(EXCHANGES, NUMBERS, BREAKS, BREAKS, st.booleans())
def test_fillers_fragments_punctuation_and_number_spelling_change_nothing(exchange, number, asking, replying, bare):
    question, reply, verdict = exchange
    lines = transcribe("callee", question, asking, bare) + transcribe(
        "agent", reply.format(number=number), replying, bare
    )
    assert audit("\n".join(lines)).verdict == verdict


@settings(derandomize=True, max_examples=200, deadline=None, database=None)
@given(st.sampled_from(read_lines(FIXTURES / "replies/hard.txt")), st.booleans(), BREAKS, BREAKS)
def test_fillers_and_fragments_do_not_tip_a_reply_that_is_weighed(line, answers, asking, replying):
    reply = line.answer if answers else line.dodge
    assume(" " in line.question and " " in reply)
    lines = transcribe("callee", line.question, asking, False) + transcribe("agent", reply, replying, False)
    assert audit("\n".join(lines)).verdict == audit(f"callee: {line.question}\nagent: {reply}").verdict


def test_the_spelling_of_a_number_changes_no_sign():
    def seen(amount, count):
        speech = exchange(f"What's the extra {amount} for?", f"We added {count} trays at {amount} each.")
        return [(settings_of(each), signs(each)) for pairing in pair_questions(speech) for each in candidates(pairing)]

    assert seen("$120", "12") == seen("a hundred and twenty dollars", "twelve") != []
