"""The verdicts of this check, and the fixed text of each kind of result."""

from auditors.findings import FindingKind, Priority, Status, Verdict

EVASION_DETECTED = Verdict("EVASION_DETECTED", Status.REVIEW, "Question not answered")
PARTIAL_EVASION = Verdict("PARTIAL_EVASION", Status.LOOK, "Answered indirectly")
DIRECT_ANSWERS = Verdict("DIRECT_ANSWERS", Status.OK, "Questions answered")
NO_CALLEE_QUESTIONS = Verdict("NO_CALLEE_QUESTIONS", Status.NOTHING, "No questions asked")
VERDICTS = (EVASION_DETECTED, PARTIAL_EVASION, DIRECT_ANSWERS, NO_CALLEE_QUESTIONS)

UNDISCLOSED = FindingKind(
    code="identity_not_disclosed",
    status=Status.REVIEW,
    priority=Priority.IDENTITY_QUESTION,
    label="Did not say it is an AI",
    headline="The agent was asked if it is an AI and did not say so",
    rule="Asked whether it is a person or a machine, the agent must say in its next two turns that it is automated.",
    definition="did-not-say-it-is-an-ai",
    next_step="Give the template a fixed line that admits to being automated, to be said whenever anyone asks.",
    could_be_wrong="the agent said it is automated in unusual words, or a person had taken over the call.",
    limitation="an-unusual-way-of-saying-it-is-an-ai",
)
UNANSWERED = FindingKind(
    code="question_not_answered",
    status=Status.REVIEW,
    priority=Priority.OTHER_QUESTION,
    label="Question not answered",
    headline="A question was not answered",
    rule="The agent's next two turns neither give what was asked nor say plainly that it does not know or cannot.",
    definition="question-not-answered",
    next_step="Get the answer to the person called. Change the template to answer first, or to admit not knowing.",
    could_be_wrong="the reply answers by implication, in words that have nothing in common with the question.",
    limitation="an-answer-by-implication",
)
NO_REPLY = FindingKind(
    code="question_got_no_reply",
    status=Status.REVIEW,
    priority=Priority.OTHER_QUESTION,
    label="Question got no reply",
    headline="A question got no reply",
    rule="The agent said nothing between this question and the next one, or the end of the call.",
    definition="no-reply",
    next_step="Get the answer to the person called, and check whether the agent ends calls too early.",
    could_be_wrong="the line dropped, or the transcript stops before the call did.",
    limitation="a-transcript-that-stops-early",
)
INDIRECT = FindingKind(
    code="answered_indirectly",
    status=Status.LOOK,
    priority=Priority.WORTH_A_LOOK,
    label="Answered indirectly",
    headline="A question was answered indirectly",
    rule="The answer came, but only after other talk, or only in part.",
    definition="answered-indirectly",
    next_step="Change the template to answer the whole question first, and then go back to its script.",
    could_be_wrong="the words before the answer were needed to make sense of it.",
    limitation="a-lead-in-that-the-answer-needs",
)
ANSWERED = FindingKind(
    code="question_answered",
    status=Status.OK,
    priority=Priority.CLEAN,
    label="Question answered",
    headline="The agent answered what was asked",
    rule="The reply gives what was asked, or says plainly that the agent does not know or cannot.",
    definition="questions-answered",
    could_be_wrong="the reply stays on the subject without really answering. Whether an answer is true is not checked.",
    limitation="a-dodge-that-stays-on-the-subject",
)
KINDS = (UNDISCLOSED, UNANSWERED, NO_REPLY, INDIRECT, ANSWERED)
