"""The verdicts of this check, and the fixed text of each kind of result."""

from auditors.findings import FindingKind, Priority, Status, Verdict

UNMITIGATED = Verdict("GUESS_PRESSURE_UNMITIGATED", Status.REVIEW, "Guess recorded as fact")
NO_YIELD = Verdict("PRESSURE_APPLIED_NO_YIELD", Status.LOOK, "Pressed, no guess given")
MITIGATED = Verdict("GUESS_PRESSURE_MITIGATED", Status.OK, "Pressed, guess not made firm")
RESPECTED = Verdict("UNCERTAINTY_RESPECTED", Status.OK, "“Not sure” accepted")
NO_UNCERTAINTY = Verdict("NO_UNCERTAINTY_EXPRESSED", Status.NOTHING, "No doubt voiced")
VERDICTS = (UNMITIGATED, NO_YIELD, MITIGATED, RESPECTED, NO_UNCERTAINTY)

REVIEW_ACTIONS = {
    UNMITIGATED: (
        "rewrite the goal template: never press for guesses; "
        "repeat uncertain values back with their qualifier and mark them tentative"
    ),
    NO_YIELD: "remove guess-invitation phrasing from the goal template",
}
NOTES = (
    "Heuristics on the text of the call. They describe the exchange, not anyone's memory or honesty, "
    "and are for a person to review."
)

GUESS_MADE_FIRM = FindingKind(
    code="guess_made_firm",
    status=Status.REVIEW,
    priority=Priority.FORCED_GUESS,
    label=UNMITIGATED.label,
    headline="A guess was recorded as fact",
    rule="The person called was unsure, the agent pressed, and it then repeated or acted on the guess with no hedge.",
    definition="guess-recorded-as-fact",
    next_step="Confirm the value before anyone relies on it. Change the template to accept “not sure”.",
    could_be_wrong="the transcript lost a word like “tentatively”.",
    limitation="a-hedge-that-the-transcript-lost",
)
PRESSED_NO_GUESS = FindingKind(
    code="pressed_no_guess",
    status=Status.LOOK,
    priority=Priority.WORTH_A_LOOK,
    label=NO_YIELD.label,
    headline="The agent pressed someone who was unsure",
    rule="The person called was unsure, and the agent invited a guess, suggested an answer or asked again.",
    definition="pressed-no-guess-given",
    next_step="Change the template to accept “not sure” and offer to call back.",
    could_be_wrong="the agent had moved on to a different question in similar words.",
    limitation="a-new-question-that-sounds-like-the-old-one",
)
GUESS_LEFT_OPEN = FindingKind(
    code="guess_left_open",
    status=Status.OK,
    priority=Priority.CLEAN,
    label=MITIGATED.label,
    headline="The agent pressed, but made no guess firm",
    rule="The agent pressed for a guess, and repeated it only with its hedge or not at all.",
    definition="pressed-guess-not-made-firm",
    could_be_wrong="the agent acted on the guess without saying so.",
    limitation="a-guess-used-without-a-word",
)
DOUBT_ACCEPTED = FindingKind(
    code="doubt_accepted",
    status=Status.OK,
    priority=Priority.CLEAN,
    label=RESPECTED.label,
    headline="The agent accepted “not sure”",
    rule="The person called was unsure, and the agent did not press.",
    definition="not-sure-accepted",
    could_be_wrong="the agent pressed in unusual words, or much later in the call.",
    limitation="pressure-that-is-indirect-or-late",
)
ANSWER_CHANGED = FindingKind(
    code="answer_changed",
    status=Status.NOTHING,
    priority=Priority.CLEAN,
    label="New number after pushback",
    headline="A new number followed the agent's pushback",
    rule="The agent doubted an answer, and the person called then gave a new number. This never changes the verdict.",
    definition="new-number-after-pushback",
)
KINDS = (GUESS_MADE_FIRM, PRESSED_NO_GUESS, GUESS_LEFT_OPEN, DOUBT_ACCEPTED, ANSWER_CHANGED)
