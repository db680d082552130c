"""Looks in a reply for the words that answer one question."""

from collections.abc import Container, Iterator
from typing import NamedTuple

from auditors.evasion.facts import MEASURED, fact_in
from auditors.evasion.questions import Question
from auditors.evasion.replies import Clause, Move, Reply
from auditors.evasion.topics import Subject
from auditors.evasion.wants import POLAR, Want
from auditors.language import Stretch
from auditors.lexicons import word_set

_TALK_AROUND = (Move.QUESTION, Move.ACKNOWLEDGMENT, Move.DEFER, Move.SCRIPT, Move.VAGUE)
_LONGEST_FRAGMENT = 8


class Answer(NamedTuple):
    clause: Clause
    words: Stretch


class Exchange(NamedTuple):
    """One question and its reply, with what else bears on reading them."""

    question: Question
    reply: Reply
    rivals: Subject
    """What only the other questions of the same turn are about."""
    said_before: Subject
    """What the agent had just been saying."""


def find_answer(exchange: Exchange) -> Answer | None:
    """The first clause that a rule shows to be the answer."""
    for index, clause in enumerate(exchange.reply.clauses):
        if not _answers_a_rival(exchange, clause) and (words := _answer_in(exchange, index, clause)):
            return Answer(clause, words)
    return None


def _answers_a_rival(exchange: Exchange, clause: Clause) -> bool:
    subject = clause.subject if clause.subject.stems else clause.sentence_subject
    return (
        subject.meets(exchange.rivals)
        and not subject.closeness(exchange.question.subject)
        and (exchange.question.want in POLAR or clause.move is Move.CANNOT)
    )


def _answer_in(exchange: Exchange, index: int, clause: Clause) -> Stretch | None:
    question = exchange.question
    if clause.late and not _returns_to_question(exchange, clause):
        return None
    if clause.move is Move.CANNOT:
        return None if question.subject.clashes(clause.subject) else clause.marker
    if question.want in (Want.ACTION, Want.OPTIONS) and (words := _taking_up(exchange, clause)):
        return words
    if question.want in POLAR:
        return _yes_or_no(exchange, index, clause) or _statement_on_subject(exchange, clause)
    return _wanted_fact(exchange, clause)


def _returns_to_question(exchange: Exchange, clause: Clause) -> bool:
    """By its second turn an agent has mostly moved on, so a "Friday" or a "yes" there must be tied to the question."""
    if clause.sentence_subject.meets(exchange.question.subject) or clause.stretch.cue("replies.returns"):
        return True
    earlier = [other.move for other in exchange.reply.clauses if not other.late]
    if Move.LOOKUP in earlier or set(earlier) == {Move.COURTESY}:
        return True
    if exchange.question.want in MEASURED - {Want.TIME, Want.DURATION}:
        return True
    opener = next((word for word in clause.stretch.words if word not in word_set("evasion.joiners")), "")
    return opener in ("yes", "no", "it", "they", "he", "she") and clause.move in (Move.STATEMENT, Move.CANNOT)


def _wanted_fact(exchange: Exchange, clause: Clause) -> Stretch | None:
    question = exchange.question
    if clause.move is Move.QUESTION:
        proposed = question.want is Want.TIME and clause.stretch.cue("replies.proposes")
        return fact_in(clause.stretch, question.want) if proposed else None
    if question.want is Want.PURPOSE and clause.move is Move.SCRIPT and clause.subject.stems and not clause.late:
        return clause.stretch
    if question.want in MEASURED:
        firm = clause.move is Move.STATEMENT or (clause.stretch.values and clause.move in (Move.VAGUE, Move.DEFER))
        about_it = not question.subject.clashes(clause.sentence_subject)
        return fact_in(clause.stretch, question.want) if firm and about_it else None
    if clause.move is not Move.STATEMENT:
        return None
    if words := fact_in(clause.stretch, question.want):
        return words
    return _statement_on_subject(exchange, clause) if question.want is Want.FACT else None


def _statement_on_subject(exchange: Exchange, clause: Clause) -> Stretch | None:
    if clause.move is not Move.STATEMENT or clause.stretch.opening("replies.names_subject"):
        return None
    subject = exchange.question.subject
    if subject.meets(clause.subject) or (subject.closeness(clause.subject) and not subject.clashes(clause.subject)):
        return clause.stretch
    return None


def _yes_or_no(exchange: Exchange, index: int, clause: Clause) -> Stretch | None:
    if clause.move not in (Move.STATEMENT, Move.COURTESY):
        return None
    stretch, clauses = clause.stretch, exchange.reply.clauses
    following = clauses[index + 1] if index + 1 < len(clauses) and clauses[index + 1].late == clause.late else None
    asked = exchange.question.subject
    opens_reply = all(earlier.move is Move.COURTESY for earlier in clauses[:index][:_LONGEST_FRAGMENT])
    if asked.clashes(clause.subject) or (not opens_reply and _reply_is_elsewhere(exchange)):
        return None
    if words := _short_answer(stretch) or stretch.cue("replies.affirms"):
        return words
    position = next(_past_courtesies(stretch), None)
    if position is None:
        return None
    word = stretch.speech.words[position]
    # "Yeah, let me check" and "Absolutely, good question" only take the floor.
    takes_floor = (
        following is not None
        and not clause.subject.stems
        and (
            (following.move is Move.LOOKUP and word != "no")
            or (following.move in _TALK_AROUND[1:] and word not in ("yes", "no"))
        )
    )
    if takes_floor or (word not in word_set("replies.yes_no") and word not in word_set("replies.assent")):
        return None
    if following and not stretch.speech.pauses[stretch.end - 1] and _reply_is_elsewhere(exchange):
        return None
    return stretch.speech.stretch(position, position + 1)


def _reply_is_elsewhere(exchange: Exchange) -> bool:
    stated = [clause.subject for clause in exchange.reply.clauses if clause.move is Move.STATEMENT and not clause.late]
    asked = exchange.question.subject
    return any(map(asked.clashes, stated)) and not any(map(asked.meets, stated))


def _past_courtesies(stretch: Stretch) -> Iterator[int]:
    words = stretch.speech.words
    return (at for at in range(stretch.start, stretch.end) if words[at] not in word_set("replies.courtesies"))


def _short_answer(stretch: Stretch) -> Stretch | None:
    """A clause that ends at its auxiliary: "we do", "I am afraid it is not", "you certainly can"."""
    words = [word for word in stretch.words if word not in word_set("replies.emphasis")]
    if (
        len(words) > 2
        and words[0] in word_set("grammar.subject")
        and words[1] in ("do", "did", "does")
        and words[2] in word_set("replies.object_or_subject")
    ):
        del words[2:]
    if words and words[-1] in ("not", "be"):
        words.pop()
    is_short = (
        len(words) >= 2 and words[-1] in word_set("grammar.auxiliary") and words[-2] in word_set("evasion.pronouns")
    )
    return stretch if is_short else None


def _taking_up(exchange: Exchange, clause: Clause) -> Stretch | None:
    """A request is taken up by doing it, promising to, or asking for what is needed to do it."""
    stretch, asked = clause.stretch, exchange.question.subject
    if clause.move is Move.QUESTION:
        if clause.late or exchange.reply.first(Move.DEFER) or exchange.reply.first(Move.ACKNOWLEDGMENT):
            return None
        asks_details = stretch.cue("replies.asks_for_details") or not word_set("grammar.wh").isdisjoint(
            stretch.words[:2]
        )
        return stretch if asks_details or asked.meets(clause.subject) else None
    if clause.move is Move.LOOKUP:
        return clause.marker
    if clause.move in (Move.STATEMENT, Move.COURTESY) and not asked.clashes(clause.subject):
        agreed = stretch if stretch.words in (["okay"], ["all", "right"], ["got", "it"], ["understood"]) else None
        return stretch.cue("replies.takes_up") or stretch.cue("replies.asks_for_details") or agreed
    return None


def presume_answer(exchange: Exchange, taken: Container[int]) -> Answer | None:
    """With no rule to go on, a plain statement that comes first and is about nothing else is taken as the answer.

    `taken` holds the starts of the clauses that answer other questions.
    """
    for clause in exchange.reply.clauses:
        if clause.late or clause.move in (Move.QUESTION, Move.DEFER, Move.SCRIPT, Move.VAGUE):
            return None
        is_free = clause.stretch.start not in taken or exchange.question.want is Want.FACT
        if clause.stretch.opening("replies.asks_for_details"):
            return None
        if clause.move is Move.STATEMENT and clause.subject.stems and is_free:
            return Answer(clause, clause.stretch) if _could_answer(exchange, clause) else None
    return None


def _could_answer(exchange: Exchange, clause: Clause) -> bool:
    want, words = exchange.question.want, clause.stretch.words
    if (
        len(clause.subject.stems) > 1
        and clause.subject.stems <= exchange.said_before.stems
        and want is not Want.PURPOSE
    ):
        return False
    if want in MEASURED or want is Want.SOURCE:
        return False
    is_fragment = (
        len(words) <= _LONGEST_FRAGMENT
        and word_set("grammar.auxiliary").isdisjoint(words)
        and words[0] not in ("we", "i")
    )
    if want in (Want.PLACE, Want.PERSON):
        return is_fragment or (words[0] in word_set("replies.anaphors") and not clause.stretch.values)
    if want in (Want.PURPOSE, Want.OPTIONS):
        return True
    if want is Want.REASON:
        return _could_explain(clause.stretch)
    if exchange.question.subject.narrow_fields and exchange.reply.first(Move.LOOKUP):
        # Whoever has looked a thing up names it.
        return False
    if _reply_is_elsewhere(exchange) and not is_fragment:
        return False
    if want is Want.FACT or is_fragment:
        return True
    opener = next((word for word in words if word not in word_set("evasion.lead_ins")), "")
    return bool(
        opener in word_set("replies.anaphors")
        or not word_set("replies.negations").isdisjoint(words)
        or clause.stretch.opening("replies.presents")
    )


def _could_explain(clause: Stretch) -> bool:
    """A reason tells what happened or how things stand. A bare figure or a promise does neither."""
    words = clause.words
    if any(word.endswith("ed") or word in word_set("replies.past") for word in words) and "will" not in words:
        return True
    return not (clause.values or clause.opening("replies.offers"))
