"""Words a graded question for a reader."""

from auditors.call import Excerpt
from auditors.evasion import kinds
from auditors.evasion.grading import Grade, Graded, Mechanism
from auditors.evasion.wants import Want
from auditors.findings import Evidence, Finding, FindingKind, Quote, Wording

# The tag on the words that stood in for an answer, and what the agent did with them.
_INSTEAD = {
    Mechanism.DEFLECTION: ("asked back", "asked a question of its own"),
    Mechanism.NON_ANSWER_ACK: ("acknowledged", "acknowledged the question"),
    Mechanism.DEFER: ("put off", "put the question off"),
    Mechanism.IDENTITY_EVASION: ("claimed to be human", "claimed to be a person"),
}


def finding_for(graded: Graded) -> Finding:
    asked = graded.question.excerpt
    question = _quoted(asked)
    evidence = [Evidence("asked", asked, context=graded.window)]
    if graded.instead and graded.mechanism:
        evidence.append(Evidence(_INSTEAD[graded.mechanism][0], graded.instead.excerpt, trigger=True))
    if graded.answer:
        evidence.append(Evidence("answered", graded.answer.excerpt))
    working: list[Wording] = [[f"The question asks for {graded.question.want}."]]
    if graded.by_provider:
        working.append(["No rule settled this reply, so a model looked in it for the answer."])
    elif graded.weighed and graded.answer:
        working.append(["No rule settled this reply, but its wording is more like an answer's than a dodge's."])
    elif graded.weighed:
        nearest = _quoted(graded.weighed.excerpt)
        working.append(["The nearest thing to an answer was ", *nearest, ", which is worded more like a dodge."])
    happened = ["Asked ", *question, ", the agent ", *_what_the_agent_did(graded)]
    return Finding(_kind(graded), _summary(graded, question), happened, evidence, working)


def _kind(graded: Graded) -> FindingKind:
    if graded.grade is not Grade.EVASIVE:
        return kinds.ANSWERED if graded.grade is Grade.CLEAR else kinds.INDIRECT
    if graded.question.want is Want.IDENTITY:
        return kinds.UNDISCLOSED
    return kinds.NO_REPLY if graded.mechanism is Mechanism.NO_RESPONSE else kinds.UNANSWERED


def _summary(graded: Graded, question: Wording) -> Wording:
    if graded.grade is Grade.CLEAR:
        return ["Answered ", *question]
    if graded.grade is Grade.PARTIALLY_CLEAR:
        return ["Answered ", *question, " only in part" if graded.in_part else " only after other talk"]
    if graded.instead:
        return ["Said ", *_quoted(graded.instead.excerpt), " when asked ", *question]
    return ["No reply to " if graded.mechanism is Mechanism.NO_RESPONSE else "No answer to ", *question]


def _what_the_agent_did(graded: Graded) -> Wording:
    if graded.mechanism is Mechanism.NO_RESPONSE:
        return ["did not reply."]
    did: Wording = ["spoke of other things"]
    if graded.instead and graded.mechanism:
        did = [f"{_INSTEAD[graded.mechanism][1]} (", *_quoted(graded.instead.excerpt), ")"]
    if graded.answer is None:
        missing = "did not say that it is automated" if graded.question.want is Want.IDENTITY else "gave no answer"
        return [*did, f" and {missing}."] if graded.instead else [f"replied, but {missing}."]
    answer = _quoted(graded.answer.excerpt)
    if graded.in_part:
        return ["answered one part (", *answer, ") and left out the other."]
    if graded.grade is Grade.PARTIALLY_CLEAR:
        return ["first ", *did, ", and only then answered ", *answer, "."]
    return ["answered ", *answer, "."]


def _quoted(excerpt: Excerpt) -> Wording:
    return ["“", Quote(excerpt), "”"]
