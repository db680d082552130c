"""The default for a reply that no rule settles. People often answer by implication, so its shape is weighed.

An answer speaks of this caller's case and comes down on one side: "Only if your gate is locked". A dodge speaks of the
business, of people in general, or of the agent's own errand: "Our crews are very experienced".
"""

from collections.abc import Callable, Collection, Container
from itertools import pairwise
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
_LONGEST_BRIEF_REPLY = 6
_CHANGES_THE_SUBJECT = (Move.QUESTION, Move.DEFER, Move.SCRIPT, Move.VAGUE)


class Opening(NamedTuple):
    """The first thing that a reply states."""

    exchange: Exchange
    first: Clause
    stretch: Stretch
    subject: Subject
    head: list[str]
    """The words of its first clause, from the first that matters."""


class Presumption(NamedTuple):
    opening: Answer
    weight: int

    @property
    def answer(self) -> Answer | None:
        return self.opening if self.weight >= 0 else None


class Sign(NamedTuple):
    weight: int
    wants: Collection[Want]
    applies: Callable[[Opening], bool]


def _is_fragment(opening: Opening) -> bool:
    """Words with no subject make sense only as an answer: "The Leeds branch", "Just turn up"."""
    head = opening.head
    if (
        len(head) > _LONGEST_FRAGMENT
        or opening.first.stretch.words[0] == "and"
        or head[0] in word_set("replies.full_subjects")
    ):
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
    head = opening.head[: opening.head.index("and", 1)] if "and" in opening.head[1:] else opening.head
    return head[0] in word_set("replies.anaphors") or not word_set("replies.back_references").isdisjoint(head)


def _names_something_new(opening: Opening) -> bool:
    """It opens on a thing of its own, and never meets the question: "The invoice is due"."""
    is_noun = opening.head[0] in word_set("evasion.determiners") and opening.head[0] not in word_set("replies.anaphors")
    return (
        is_noun
        and opening.head[1:2] not in (["one"], ["ones"])
        and not opening.exchange.question.subject.closeness(opening.subject)
        and not _is_fragment(opening)
    )


def _misses_the_point(opening: Opening) -> bool:
    """Asked "Is the chicken halal?", it says something else about the chicken."""
    question = opening.exchange.question
    return not question.subject.stems.isdisjoint(opening.subject.stems) and not question.point.closeness(
        opening.subject
    )


def _reports_on_something_else(opening: Opening) -> bool:
    """ "They serve wine only" has the shape of an answer, but to a question about drinks."""
    asked = opening.exchange.question.subject
    is_report = opening.first.stretch.cue("replies.reports") is not None
    return is_report and bool(asked.stems) and asked.is_left_for(opening.subject) and "it" not in opening.head[2:]


def _lists_other_features(opening: Opening) -> bool:
    """Asked about tax, it says "It comes with ribbons"."""
    asked = opening.exchange.question.subject
    return bool(asked.stems and opening.first.stretch.cue("replies.features")) and not asked.closeness(opening.subject)


def _says_who(opening: Opening) -> bool:
    """By "That falls to you", "Nobody does" or "We apply for it"."""
    head = opening.head
    takes_it_on = head[0] in ("we", "i", "you") and head[-1] in ("it", "that", "them")
    return takes_it_on or not word_set("replies.persons").isdisjoint(head)


def _sets_a_limit(opening: Opening) -> bool:
    """A closing "I'm afraid" belongs to the answer too."""
    said = opening.stretch.words + opening.first.context.words[-2:]
    return not word_set("replies.limits").isdisjoint(said)


def _reports_own_errand(opening: Opening) -> bool:
    """Asked about nuts, it says "I have updated the count"."""
    is_errand = opening.first.stretch.opening("replies.errand_done") is not None
    asked = opening.exchange.question
    return is_errand and "you" not in asked.stretch.words and not asked.subject.closeness(opening.subject)


def _describes_something_else(opening: Opening) -> bool:
    """Asked if the spray is safe, it says "It knocks out ants and spiders"."""
    is_description = opening.head[0] in ("it", "they") and len(opening.subject.stems) > 2
    return is_description and not opening.exchange.question.subject.closeness(opening.subject)


def _says_what_there_is(opening: Opening) -> bool:
    asked = opening.exchange.question.stretch
    return bool(asked.cue("evasion.asks_if_any") and opening.first.stretch.opening("replies.exists"))


def _says_the_same_again(opening: Opening) -> bool:
    """ "It was cancelled at nine" adds only a time to "Why was it cancelled?"."""
    asked = opening.exchange.question.subject.stems
    return bool(asked) and asked <= opening.subject.stems and bool(opening.first.stretch.values)


def _tells_of_past(opening: Opening) -> bool:
    return not word_set("replies.past").isdisjoint(opening.stretch.words) or any(
        word.endswith("ed") and before not in ("is", "are") for before, word in pairwise(opening.head[:5])
    )


def _tells_what_caller_did(opening: Opening) -> bool:
    return _tells_of_past(opening) and opening.head[0] in ("you", "your", "it")


def _is_asked_what_if(opening: Opening) -> bool:
    """What follows from a thing seldom shares a word with it."""
    return opening.exchange.question.stretch.cue("evasion.what_if") is not None


def _gives_unasked_figure(opening: Opening) -> bool:
    """A price or a date, where the question touched on neither money nor time."""
    measures = {"money", "time"}
    asked = opening.exchange.question.subject
    if _tells_of_past(opening) or opening.head[1:3] in (["is", "a"], ["is", "an"], ["is", "the"]):
        return False
    return bool(opening.first.stretch.values) and measures.isdisjoint(asked.fields)


def _omits_what_it_looked_up(opening: Opening) -> bool:
    """Whoever has looked a thing up names it."""
    exchange, asked = opening.exchange, opening.exchange.question.subject
    is_unnamed = exchange.is_elsewhere or (bool(asked.narrow_fields) and not asked.meets(opening.subject))
    return is_unnamed and exchange.reply.first(Move.LOOKUP) is not None


def _saying(word_list: str) -> Callable[[Opening], bool]:
    return lambda opening: not word_set(word_list).isdisjoint(opening.stretch.words)


def _with_cue(cue: str) -> Callable[[Opening], bool]:
    return lambda opening: opening.stretch.cue(cue) is not None


_ANY = frozenset(Want)
_OPEN = {Want.FACT, Want.REASON}
_NAMES = {Want.PLACE, Want.PERSON}
# A reply is taken as an answer unless its signs add up to less than zero, since a false alarm costs more than a miss.
_HEAD_START = {
    Want.PURPOSE: 4,
    Want.OPTIONS: 4,
    Want.FACT: 1,
    Want.REASON: -1,
    Want.PLACE: -2,
    Want.PERSON: -2,
    Want.SOURCE: -3,
    Want.TIME: -4,
    Want.CONTACT: -4,
    Want.REFERENCE: -4,
    Want.DURATION: -5,
    Want.MONEY: -5,
    Want.COUNT: -5,
}
_SIGNS = (
    Sign(4, _ANY, _is_fragment),
    Sign(4, POLAR, _sets_a_limit),
    Sign(4, {Want.FACT}, _is_asked_what_if),
    Sign(4, {Want.REASON}, _tells_of_past),
    Sign(3, {Want.REASON}, _saying("replies.causes")),
    Sign(3, {Want.SOURCE}, _tells_what_caller_did),
    Sign(2, _OPEN, _sets_a_limit),
    Sign(2, POLAR | {Want.PLACE}, _refers_back),
    Sign(2, {Want.PERSON}, _says_who),
    Sign(2, POLAR | _OPEN, _with_cue("replies.rules_on")),
    Sign(2, POLAR, _says_what_there_is),
    Sign(1, POLAR, _saying("replies.sides")),
    Sign(1, POLAR | _OPEN, lambda opening: len(opening.stretch) <= _LONGEST_BRIEF_REPLY),
    Sign(-1, POLAR | _OPEN, lambda opening: "our" in opening.head[:2] or opening.head[0] == "your"),
    Sign(-1, POLAR | {Want.FACT}, _gives_unasked_figure),
    Sign(-2, POLAR | {Want.FACT}, lambda opening: opening.exchange.is_elsewhere),
    Sign(-2, {Want.YES_NO}, _misses_the_point),
    Sign(-2, POLAR, _describes_something_else),
    Sign(-2, POLAR | {Want.FACT}, _names_something_new),
    Sign(-3, {Want.REASON} | _NAMES, lambda opening: bool(opening.first.stretch.values) and not _is_fragment(opening)),
    Sign(-3, {Want.REASON} | _NAMES, _says_the_same_again),
    Sign(-3, _NAMES, _with_cue("replies.status")),
    Sign(-4, {Want.YES_NO, Want.CHOICE} | _OPEN, _reports_own_errand),
    Sign(-4, _ANY, _with_cue("replies.generality")),
    Sign(-4, POLAR | {Want.FACT}, _lists_other_features),
    Sign(-4, {Want.REASON}, lambda opening: opening.first.stretch.opening("replies.offers") is not None),
    Sign(-5, _ANY - {Want.PURPOSE}, _with_cue("replies.routine")),
    Sign(-5, MEASURED, _saying("replies.imprecise")),
    Sign(-5, MEASURED, lambda opening: bool(opening.stretch.values)),
    Sign(-5, _ANY, lambda opening: opening.first.after_dodge),
    Sign(-7, _ANY, lambda opening: opening.exchange.is_sales_talk(opening.first)),
    Sign(-7, POLAR, _reports_on_something_else),
    Sign(-8, _ANY - {Want.OPTIONS}, _omits_what_it_looked_up),
)


def presume(exchange: Exchange, taken: Container[int]) -> Presumption | None:
    """`taken` holds the starts of the sentences that answer other questions."""
    want = exchange.question.want
    opening = _opening(exchange, taken)
    if opening is None:
        return None
    weight = sum(sign.weight for sign in _SIGNS if want in sign.wants and sign.applies(opening))
    return Presumption(Answer(opening.first, opening.stretch), _HEAD_START.get(want, 0) + weight)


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
        is_shared = exchange.question.want is Want.FACT or exchange.question.subject.closeness(clause.subject)
        is_free = is_shared or clause.context.start not in taken
        if clause.move is Move.STATEMENT and is_free and (found or not _says_nothing(clause)):
            found.append(clause)
    if not found:
        return None
    words = found[0].stretch.words
    head = words[next((at for at, word in enumerate(words) if word not in word_set("evasion.lead_ins")), 0) :]
    stretch = found[0].stretch.speech.covering(found[0].stretch, found[-1].stretch)
    return Opening(exchange, found[0], stretch, subject_of(stretch), head)


def _says_nothing(clause: Clause) -> bool:
    """An interjection, or the name of the person called."""
    is_brief = len(clause.stretch) <= 2 and not clause.stretch.values
    leads_on = clause.stretch.end < clause.sentence.end and clause.next_move is not Move.COURTESY
    return is_brief and (leads_on or not clause.subject.stems)
