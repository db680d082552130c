"""The fixed words of this check's results and verdicts."""

from auditors.findings import FindingKind, Priority, Status, Verdict

CONTRADICTED = FindingKind(
    code="VALUE_CONTRADICTED",
    status=Status.REVIEW,
    priority=Priority.UNSUPPORTED_VALUE,
    label="The person called said otherwise",
    headline="A recorded value differs from what was said",
    rule="The person called answered with a different value of the same kind, or took the recorded one back.",
    definition="the-person-called-said-otherwise",
    next_step="Read the quote, then correct the record or confirm the value.",
    could_be_wrong="the recorded value was worked out from the answer, or the answer was about something else.",
    limitation="values-worked-out-from-an-answer",
)
CRITICAL = FindingKind(
    code="CRITICAL_NOT_ESTABLISHED",
    status=Status.REVIEW,
    priority=Priority.UNSUPPORTED_VALUE,
    label="Critical value not established",
    headline="A critical value was not established",
    rule="A field marked critical is assumed, or has a value that the person called never said.",
    definition="critical-value-not-established",
    next_step="Confirm the value before anyone acts on it.",
    could_be_wrong="the person gave the value in other words than those recorded.",
    limitation="answers-in-other-words",
)
NEVER_SAID = FindingKind(
    code="RECORDED_NEVER_SAID",
    status=Status.LOOK,
    priority=Priority.WORTH_A_LOOK,
    label="Recorded, but the person called never said it",
    headline="A value was recorded that the person called never said",
    rule="The field has a value, but no live person gave it or answered a question about it.",
    definition="recorded-but-never-said",
    next_step="Find out where the value came from. If it is not meant to be spoken, list it as a field not to grade.",
    could_be_wrong="the person gave the value in other words than those recorded.",
    limitation="answers-in-other-words",
)
ASSUMED = FindingKind(
    code="ASSUMED",
    status=Status.LOOK,
    priority=Priority.WORTH_A_LOOK,
    label="Not established; do not act on it",
    headline="A value was not established",
    rule="The answer was hedged, put off, off the point or a bare round estimate.",
    definition="not-established",
    next_step="Confirm the value; change the template to ask the person to look it up.",
    could_be_wrong="the doubt was politeness, or was about something else.",
    limitation="what-a-hedge-is-about",
)
ASSERTED = FindingKind(
    code="ASSERTED",
    status=Status.OK,
    priority=Priority.CLEAN,
    label="Stated, source unknown; confirm first",
    headline="A value was stated, source unknown",
    rule="The person answered directly with the recorded value, without all the signs of a lookup.",
    definition="stated-source-unknown",
    next_step="Have a person look at it before acting on it.",
    could_be_wrong="the transcript lost a word such as “probably”.",
    limitation="lost-or-unlisted-hedges",
)
VERIFIED = FindingKind(
    code="VERIFIED",
    status=Status.OK,
    priority=Priority.CLEAN,
    label="Signs of a lookup, not proof",
    headline="A value came with signs of a lookup",
    rule="A pause or words of checking, a detail nobody asked for, no correction, and any read-back repeated.",
    definition="signs-of-a-lookup",
    could_be_wrong="the pause had another cause.",
    limitation="pauses-that-are-no-lookup",
)
NEVER_CAME_UP = FindingKind(
    code="NEVER_CAME_UP",
    status=Status.NOTHING,
    priority=Priority.CLEAN,
    label="Never came up",
    headline="A field never came up",
    rule="The field is empty, and no live person answered a question about it.",
    definition="never-came-up",
)

KINDS = (CONTRADICTED, CRITICAL, NEVER_SAID, ASSUMED, ASSERTED, VERIFIED, NEVER_CAME_UP)
VERDICT_OF = {kind.code: Verdict(kind.code, kind.status, kind.label) for kind in KINDS}
NO_FIELDS = Verdict("NO_FIELDS", Status.NOTHING, "No values recorded")
VERDICTS = (*VERDICT_OF.values(), NO_FIELDS)
