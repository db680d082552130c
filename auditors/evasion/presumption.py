"""The default for a reply that no rule settles. People often answer by implication, so its shape is weighed.

An answer speaks of this caller's case and comes down on one side: "Only if your gate is locked". A dodge speaks of the
business, of people in general, or of the agent's own errand: "Our crews are very experienced".
"""

from collections.abc import Callable, Collection, Container
from typing import NamedTuple

from auditors.evasion.exchange import Answer, Exchange
from auditors.evasion.facts import MEASURED
from auditors.evasion.replies import Clause, Move
from auditors.evasion.topics import Subject, subject_of
from auditors.evasion.wants import POLAR, Want
from auditors.language import Stretch
from auditors.lexicons import number_table, word_set

_LONGEST_OPENING = 30
_LONGEST_FRAGMENT = 9
_ENOUGH = 2
_CHANGES_THE_SUBJECT = (Move.QUESTION, Move.DEFER, Move.SCRIPT, Move.VAGUE)


class Opening(NamedTuple):
    """The first thing that a reply states."""

    exchange: Exchange
    first: Clause
    stretch: Stretch
    subject: Subject
    head: list[str]
    """The words of its first clause, from the first that matters."""

    def says(self, word_list: str) -> bool:
        return not word_set(word_list).isdisjoint(self.stretch.words)

    def has(self, cue: str) -> bool:
        return self.stretch.cue(cue) is not None


class Sign(NamedTuple):
    weight: int
    wants: Collection[Want]
    applies: Callable[[Opening], bool]


def _is_fragment(opening: Opening) -> bool:
    """Words with no subject make sense only as an answer: "The Leeds branch", "Just turn up"."""
    head = opening.head
    if len(head) > _LONGEST_FRAGMENT or head[0] in word_set("replies.full_subjects"):
        return False
    return word_set("grammar.auxiliary").isdisjoint(head) and not any(map(_is_verb, head, head[1:], head[2:]))


def _is_verb(before: str, word: str, after: str) -> bool:
    """A common verb, or a word placed like the "lasts" of "the visit lasts an hour"."""
    is_inflected = word.endswith("s") and not word.endswith("ss") and after not in ("and", "or", "of", "only", "please")
    follows_noun = (
        before.isalpha() and before not in word_set("grammar.function") | number_table("numbers.small").keys()
    )
    return word in word_set("replies.verbs") or (is_inflected and follows_noun)


def _refers_back(opening: Opening) -> bool:
    return opening.head[0] in word_set("replies.anaphors") or opening.says("replies.back_references")


def _tells_of_past(opening: Opening) -> bool:
    return opening.says("replies.past") or any(word.endswith("ed") for word in opening.head[1:4])


def _keeps_to_past(opening: Opening) -> bool:
    return opening.exchange.question.stretch.words[0] in ("did", "was", "were", "has", "have") and _tells_of_past(
        opening
    )


def _is_near_the_point(opening: Opening) -> bool:
    return bool(opening.exchange.question.point.closeness(opening.subject))


def _gives_unasked_figure(opening: Opening) -> bool:
    """A price or a date, where the question touched on neither money nor time."""
    measures = {"money", "time"}
    asked = opening.exchange.question.subject
    is_about_past = _tells_of_past(opening)
    return bool(opening.first.stretch.values) and measures.isdisjoint(asked.fields) and not is_about_past


def _omits_what_it_looked_up(opening: Opening) -> bool:
    """Whoever has looked a thing up names it."""
    exchange = opening.exchange
    is_unnamed = bool(exchange.question.subject.narrow_fields) and not exchange.question.subject.meets(opening.subject)
    return is_unnamed and exchange.reply.first(Move.LOOKUP) is not None


_ANY = frozenset(Want)
_OPEN = {Want.FACT, Want.REASON}
_NAMES = {Want.PLACE, Want.PERSON}
_SIGNS = (
    Sign(4, {Want.PURPOSE, Want.OPTIONS}, lambda opening: True),
    Sign(2, _OPEN, lambda opening: True),
    Sign(2, {Want.FACT}, lambda opening: opening.exchange.question.stretch.cue("evasion.what_if") is not None),
    Sign(3, _ANY, _is_fragment),
    Sign(2, POLAR | _NAMES, _refers_back),
    Sign(1, _OPEN, _refers_back),
    Sign(4, POLAR, lambda opening: opening.says("replies.limits")),
    Sign(2, _OPEN, lambda opening: opening.says("replies.limits")),
    Sign(2, POLAR | {Want.FACT}, lambda opening: opening.has("replies.rules_on")),
    Sign(1, POLAR, lambda opening: opening.says("replies.sides")),
    Sign(1, POLAR, lambda opening: "you" in opening.head or opening.head[0] == "your"),
    Sign(1, POLAR | _OPEN | _NAMES, _is_near_the_point),
    Sign(1, POLAR, _keeps_to_past),
    Sign(3, {Want.REASON}, _tells_of_past),
    Sign(-5, _ANY, lambda opening: opening.exchange.is_sales_talk(opening.first) or opening.has("replies.vague")),
    Sign(-5, _ANY, _omits_what_it_looked_up),
    Sign(-4, _ANY - {Want.PURPOSE}, lambda opening: opening.has("replies.routine")),
    Sign(-2, POLAR | {Want.FACT}, lambda opening: opening.exchange.is_elsewhere),
    Sign(-3, _ANY, lambda opening: opening.has("replies.generality")),
    Sign(-2, _ANY, lambda opening: opening.first.after_dodge),
    Sign(-1, POLAR | _OPEN, lambda opening: "our" in opening.head[:2]),
    Sign(-4, {Want.REASON}, lambda opening: opening.first.stretch.opening("replies.offers") is not None),
    Sign(-3, {Want.REASON} | _NAMES, lambda opening: bool(opening.first.stretch.values)),
    Sign(-1, {Want.YES_NO, Want.FACT}, _gives_unasked_figure),
    Sign(-3, _NAMES, lambda opening: opening.has("replies.status")),
)


def presume_answer(exchange: Exchange, taken: Container[int]) -> Answer | None:
    """`taken` holds the starts of the clauses that answer other questions."""
    want = exchange.question.want
    opening = None if want in MEASURED else _opening(exchange, taken)
    if opening is None:
        return None
    weight = sum(sign.weight for sign in _SIGNS if want in sign.wants and sign.applies(opening))
    return Answer(opening.first, opening.stretch) if weight >= _ENOUGH else None


def _opening(exchange: Exchange, taken: Container[int]) -> Opening | None:
    """The first sentence that states anything, unless the agent has changed the subject by then."""
    found: list[Clause] = []
    for clause in exchange.reply.clauses:
        is_past_it = bool(found) and (
            clause.sentence is not found[0].sentence or clause.stretch.end - found[0].stretch.start > _LONGEST_OPENING
        )
        if is_past_it or (clause.late and not exchange.reply.is_pending) or clause.move in _CHANGES_THE_SUBJECT:
            break
        if clause.stretch.opening("replies.asks_for_details"):
            break
        # "It's a baseball game at five" answers both what and when.
        is_free = clause.stretch.start not in taken or exchange.question.want is Want.FACT
        if clause.move is Move.STATEMENT and is_free and (found or not _says_nothing(clause)):
            found.append(clause)
    if not found:
        return None
    words = found[0].stretch.words
    head = words[next((at for at, word in enumerate(words) if word not in word_set("evasion.lead_ins")), 0) :]
    stretch = found[0].stretch.speech.covering(found[0].stretch, found[-1].stretch)
    return Opening(exchange, found[0], stretch, subject_of(stretch), head)


def _says_nothing(clause: Clause) -> bool:
    """ "Absolutely sir", or the name of the person called."""
    is_address = len(clause.stretch) <= 2 and clause.next_move is not None and clause.stretch.end < clause.sentence.end
    return is_address or not (clause.subject.stems or clause.stretch.values or len(clause.stretch) > 2)
