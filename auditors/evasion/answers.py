"""The positive rules: each finds words in a reply that look like the answer to a question."""

from collections.abc import Iterable

from auditors.evasion.exchange import Answer, Exchange, Rule
from auditors.evasion.facts import MEASURED, fact_in
from auditors.evasion.polar import taking_up, yes_or_no
from auditors.evasion.replies import Clause, Move
from auditors.evasion.topics import Subject, subject_of, word_subject
from auditors.evasion.wants import POLAR, REQUESTS, Want
from auditors.language import Kind, Stretch
from auditors.language.tokens import QUESTION
from auditors.lexicons import word_set

_LOOSE_TALK = ("replies.generality", "replies.routine", "replies.vague")


def find_answer(exchange: Exchange, clauses: Iterable[Clause]) -> Answer | None:
    """The first clause in which a rule finds an answer. An identity question has rules of its own."""
    if exchange.question.want is Want.IDENTITY:
        return None
    for clause in clauses:
        if _answers_a_rival(exchange, clause) or (clause.late and not _returns_to_question(exchange, clause)):
            continue
        words, rule = _apply_rules(exchange, clause)
        if words:
            return Answer(clause, words, rule)
    return None


def _answers_a_rival(exchange: Exchange, clause: Clause) -> bool:
    """One "yes" or "I don't know" never covers for another question of the same turn."""
    if not exchange.rivals.stems and not exchange.rivals.fields:
        return False
    if exchange.question.want not in POLAR and clause.move is not Move.CANNOT:
        return False
    subject = clause.subject if clause.subject.stems else clause.context_subject
    return subject.meets(exchange.rivals) and not subject.closeness(exchange.question.subject)


def _returns_to_question(exchange: Exchange, clause: Clause) -> bool:
    """By its second turn an agent has mostly moved on, so a "Friday" or a "yes" there must be tied to the question."""
    question, stretch = exchange.question, clause.stretch
    if exchange.reply.is_pending or clause.context_subject.meets(question.subject):
        return True
    if clause.context.cue("replies.returns"):
        return True
    if question.want is Want.MONEY and any(value.kind is Kind.MONEY for value in stretch.values):
        return True
    opener = next((word for word in stretch.words if word not in word_set("evasion.joiners")), "")
    if clause.context.cue("replies.routine") or stretch.opening("replies.no_matter") or _follows_a_query(clause):
        return False
    return opener in word_set("replies.late_openers") or (question.want in MEASURED and _opens_with_value(clause))


def _follows_a_query(clause: Clause) -> bool:
    """A "yes" after "Are you there?" answers that, though it is no question to grade."""
    speech = clause.stretch.speech
    return speech.pauses[speech.sentence_at(clause.stretch.start).utterance.start - 1] == QUESTION


def _opens_with_value(clause: Clause) -> bool:
    values = clause.stretch.values
    return bool(values) and values[0].start - clause.context.start <= 2


def _apply_rules(exchange: Exchange, clause: Clause) -> tuple[Stretch | None, Rule]:
    question = exchange.question
    if clause.move is Move.CANNOT:
        is_at_once = clause is exchange.reply.opening and not exchange.rivals.stems
        is_about_it = is_at_once or "that" in clause.stretch.words or not question.subject.clashes(clause.subject)
        return (clause.marker if is_about_it else None), Rule.CANNOT
    if question.want in REQUESTS and (words := taking_up(exchange, clause)):
        return words, Rule.TAKEN_UP
    if question.want in POLAR and (words := yes_or_no(exchange, clause)):
        return words, Rule.YES_OR_NO
    if question.want in POLAR or question.want is Want.FACT:
        return _to_the_point(exchange, clause), Rule.TO_THE_POINT
    if question.want in MEASURED:
        return _measure(exchange, clause), Rule.MEASURE
    # The agent's errand is the answer to "What is this about?".
    is_errand = question.want is Want.PURPOSE and clause.move is Move.SCRIPT and not clause.late
    if is_errand and clause.subject.stems - subject_of(clause.marker).stems:
        return clause.stretch, Rule.ERRAND
    is_plain = clause.move is Move.STATEMENT and not exchange.is_sales_talk(clause)
    return (fact_in(clause.stretch, question.want) if is_plain else None), Rule.FACT


def _measure(exchange: Exchange, clause: Clause) -> Stretch | None:
    question, stretch = exchange.question, clause.stretch
    if clause.move is Move.QUESTION:
        is_proposal = question.want is Want.TIME and stretch.cue("replies.proposes")
        return fact_in(stretch, question.want) if is_proposal else None
    if _is_sales_figure(exchange, clause):
        return None
    has_unit = any(value.kind not in (Kind.NUMBER, Kind.COUNT) for value in stretch.values)
    if clause.move is not Move.STATEMENT and not (has_unit and clause.move in (Move.VAGUE, Move.DEFER)):
        return None
    if question.subject.clashes(_measured_thing(clause)) or _is_part_of_errand(exchange, clause):
        return None
    if question.want in (Want.TIME, Want.DURATION) and _looks_back(exchange, clause):
        return None
    words = fact_in(stretch, question.want)
    if words and question.stretch.cue("evasion.wants_clock") and not _tells_the_hour(clause):
        return None
    if words is None or (words.values and words.words != ["today"]):
        return words
    # "Today" and "free" turn up in any patter, so they count only in a reply that keeps to the question.
    has_strayed = (clause.after_dodge or clause.late) and not clause.context_subject.meets(question.subject)
    return None if has_strayed or exchange.is_sales_talk(clause) else words


def _is_sales_figure(exchange: Exchange, clause: Clause) -> bool:
    """A lowest price ("starting from"), or a boast about something else."""
    question, stretch = exchange.question, clause.stretch
    if question.want is Want.MONEY and stretch.cue("replies.floor_price"):
        return True
    return bool(stretch.opening("replies.boast") and question.subject.stems) and not question.subject.meets(
        clause.subject
    )


def _measured_thing(clause: Clause) -> Subject:
    """What a figure is the figure of: the words of its sentence that lead up to it."""
    values = clause.stretch.values
    if not values:
        return clause.context_subject
    return subject_of(clause.stretch.speech.stretch(clause.context.start, values[0].start))


def _tells_the_hour(clause: Clause) -> bool:
    """A day is no answer to "what time"."""
    has_hour = any(value.kind not in (Kind.DATE, Kind.WEEKDAY) for value in clause.stretch.values)
    return has_hour or not clause.stretch.values or not word_set("replies.day_parts").isdisjoint(clause.context.words)


def _looks_back(exchange: Exchange, clause: Clause) -> bool:
    """Asked when something will happen, the reply says when something did."""
    asked, said = exchange.question.stretch.words, clause.stretch.words
    is_about_past = not word_set("replies.past").isdisjoint(asked) or "last" in asked or "been" in asked
    return not is_about_past and bool(clause.stretch.cue("replies.happened")) and "for" not in said and "to" not in said


def _is_part_of_errand(exchange: Exchange, clause: Clause) -> bool:
    """Once the agent has turned from the question, a date or a sum in its errand answers only by naming the subject."""
    asked = exchange.question.subject
    if not clause.after_dodge or clause.context_subject.meets(asked):
        return False
    return bool(clause.context.cue("replies.routine")) and bool(asked.stems)


def _to_the_point(exchange: Exchange, clause: Clause) -> Stretch | None:
    """A plain statement about the very thing at issue, or one that rules something on the subject in or out."""
    question, stretch = exchange.question, clause.stretch
    if clause.move is not Move.STATEMENT or not question.subject.meets(clause.subject):
        return None
    is_firm = not word_set("replies.limits").isdisjoint(stretch.words) or stretch.cue("replies.rules_in")
    if (is_firm and not clause.context.cue("replies.generality")) or exchange.reply.first(Move.LOOKUP):
        return stretch
    if not question.point.meets(clause.subject) or exchange.is_sales_talk(clause):
        return None
    is_loose = stretch.words[0] == "our" or any(map(clause.context.cue, _LOOSE_TALK))
    return None if is_loose and not _ends_on_the_point(exchange, clause) else stretch


def _ends_on_the_point(exchange: Exchange, clause: Clause) -> bool:
    """However general, "All our meat is halal" answers "Is it halal?"."""
    words = clause.stretch.words
    is_claim = "is" in words[-3:] or "are" in words[-3:]
    return is_claim and not exchange.question.point.stems.isdisjoint(word_subject(words[-1]).stems)
