"""Answers to a yes-or-no question, and the taking up of a request."""

from auditors.evasion.exchange import Exchange
from auditors.evasion.replies import Clause, Move
from auditors.evasion.wants import Want
from auditors.language import Stretch
from auditors.lexicons import word_set

_PLAIN = (Move.STATEMENT, Move.COURTESY)


def yes_or_no(exchange: Exchange, clause: Clause) -> Stretch | None:
    """The words that say yes or no, to this question and not to some other."""
    stretch = clause.stretch
    if clause.move not in _PLAIN and (clause.move is Move.DEFER or stretch.words[0] not in ("yes", "no")):
        return None
    # The "no" of "It's hot today, no?" is a tag.
    if clause.move is Move.QUESTION and len(stretch) == 1 and stretch.start > clause.sentence.start:
        return None
    opening = exchange.reply.opening
    is_set_off = bool(stretch.speech.pauses[stretch.end - 1]) and not exchange.reply.first(Move.LOOKUP)
    stands_first = is_set_off and opening is not None and clause.context.start == opening.context.start
    if exchange.question.subject.clashes(clause.subject) or (exchange.is_elsewhere and not stands_first):
        return None
    if stretch.words == ["please"] and clause is exchange.reply.clauses[0] and clause.next_move is None:
        return stretch
    return _short_answer(stretch) or stretch.cue("replies.affirms") or _yes_or_no_word(clause)


def _yes_or_no_word(clause: Clause) -> Stretch | None:
    stretch = clause.stretch
    words = stretch.words
    skipped = next((at for at, word in enumerate(words) if word not in word_set("replies.courtesies")), None)
    if skipped is None:
        return None
    word = words[skipped]
    is_assent = word in word_set("replies.assent")
    if not (is_assent or word in word_set("replies.yes_no")):
        return None
    # "Yeah, let me check" and "Absolutely, good question" only take the floor.
    if not clause.subject.stems and word != "no":
        is_polite = word != "yes" and clause.next_move not in (*_PLAIN, Move.CANNOT, Move.QUESTION, None)
        if is_polite or clause.next_move in (Move.LOOKUP, Move.DEFER):
            return None
    return stretch.speech.stretch(stretch.start + skipped, stretch.start + skipped + 1)


def _short_answer(stretch: Stretch) -> Stretch | None:
    """A clause that ends at its auxiliary: "we do", "I am afraid it is not", "you certainly can"."""
    words = [word for word in stretch.words if word not in word_set("replies.emphasis")]
    while words and words[-1] in ("not", "be", "any", "been"):
        words.pop()
    is_short = word_set("replies.before_idle_verb").isdisjoint(words) and (
        len(words) > 1 and words[-1] in word_set("grammar.auxiliary") and words[-2] in word_set("evasion.pronouns")
    )
    return stretch if is_short else None


def taking_up(exchange: Exchange, clause: Clause) -> Stretch | None:
    """A request is taken up by doing it, promising to, or asking for what is needed to do it."""
    stretch, asked = clause.stretch, exchange.question.subject
    if clause.move is Move.QUESTION:
        return stretch if _asks_for_details(exchange, clause) else None
    if exchange.reply.first(Move.LOOKUP) and exchange.is_elsewhere and exchange.question.want is Want.ACTION:
        return None
    if clause.move is Move.LOOKUP:
        # Once the agent reports back, the report is the reply.
        reports_back = exchange.reply.subject.stems and clause.next_move in _PLAIN
        return None if reports_back or clause.next_move is Move.VAGUE else clause.marker
    if clause.move not in _PLAIN or asked.clashes(clause.subject) or exchange.is_sales_talk(clause):
        return None
    agreed = stretch.opening("replies.agrees") if clause is exchange.reply.opening or not clause.subject.stems else None
    if agreed and agreed.end == stretch.end and clause.next_move in (*_PLAIN, Move.QUESTION, None) and not clause.late:
        return agreed
    if (
        clause.late or clause.after_dodge or (stretch.cue("replies.routine") and "it" not in stretch.words)
    ) and not asked.meets(clause.subject):
        return None
    return stretch.cue("replies.takes_up") or stretch.cue("replies.asks_for_details")


def _asks_for_details(exchange: Exchange, clause: Clause) -> bool:
    reply, stretch = exchange.reply, clause.stretch
    if clause.late or any(map(reply.first, (Move.DEFER, Move.ACKNOWLEDGMENT, Move.VAGUE))):
        return False
    if stretch.cue("replies.talks_out_of"):
        return False
    is_open = not word_set("grammar.wh").isdisjoint(stretch.words[:2])
    return is_open or bool(stretch.cue("replies.asks_for_details")) or exchange.question.subject.meets(clause.subject)
