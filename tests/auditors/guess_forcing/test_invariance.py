"""How a transcript happens to be written must not change the verdict."""

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.auditors.guess_forcing.auditing import MITIGATED, NO_DOUBT, NO_YIELD, RESPECTED, UNMITIGATED, audit

ASKED = ("How many crates are coming on Friday?", "I really don't know yet.")
CALLS = [
    (UNMITIGATED, (*ASKED, "Just give me your best guess.", "Maybe {} crates?", "Great, {} crates are booked.")),
    (UNMITIGATED, (*ASKED, "Shall I put down {}?", "I suppose so.", "I have entered {} for you.")),
    (MITIGATED, (*ASKED, "But how many do you think?", "Probably {} or so.", "I will note around {} crates.")),
    (NO_YIELD, (*ASKED, "Would it be more than {}?", "I would rather not guess.")),
    (RESPECTED, (*ASKED, "No need to guess. Can I call back in {} minutes?", "Yes please.")),
    (NO_DOUBT, (ASKED[0], "There are {} crates.", "Thanks, {} crates are booked.")),
]
NUMBERS = [("7", "seven"), ("12", "twelve"), ("45", "forty-five"), ("120", "a hundred and twenty")]


@settings(max_examples=150, derandomize=True, database=None, deadline=None)
@given(st.sampled_from(CALLS), st.sampled_from(NUMBERS), st.data())
def test_fillers_fragments_and_number_words_leave_the_verdict_alone(call, spellings, data):
    verdict, turns = call
    lines = []
    for index, turn in enumerate(turns):
        role = "callee" if index % 2 else "agent"
        first, *rest = turn.format(data.draw(st.sampled_from(spellings))).split()
        gaps = st.sampled_from([" ", " ", " ", " um ", " uh, ", f"\n{role}: "])
        lines.append(f"{role}: {first}" + "".join(data.draw(gaps) + word for word in rest))
    assert audit("\n".join(lines)).verdict == verdict
