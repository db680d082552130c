"""Notices where the person changed a value: signal I, or a contradiction if the earlier value was recorded."""

from collections.abc import Iterator, Sequence

from auditors.language import Kind, Stretch, Value
from auditors.provenance.answer import Answer, Match
from auditors.provenance.exchanges import Exchange
from auditors.provenance.fields import Field, Want
from auditors.provenance.mentions import first_and_last, is_negated
from auditors.provenance.reading import values_wanted
from auditors.provenance.relevance import ASKED, best_question
from auditors.provenance.stance import stances
from auditors.provenance.topics import alternatives, topic, topics_of

_REACH = 20
"""The most words from a correction marker to the value that it brings."""
_REACH_OF_A_WEAK_MARKER = 6
_EXCHANGES_WATCHED = 3


def settle(field: Field, answer: Answer, exchanges: Sequence[Exchange], taken: Sequence[Stretch]) -> None:
    """Update an answer that agrees. `taken` holds the words that answer other fields."""
    if answer.match is not Match.AGREES or not field.items or field.want is Want.YES_NO:
        return
    if labelled := _labelled_rival(field, answer):
        answer.words, answer.match, answer.repeats = labelled, Match.CONTRADICTS, ()
        return
    own = [answer.words, *answer.repeats]
    index = answer.exchange.index
    for exchange in (answer.exchange, *exchanges[index + 1 : index + 1 + _EXCHANGES_WATCHED]):
        for rival in first_and_last(list(_rivals(field, answer, exchange))):
            if any(rival.overlaps(words) for words in (*own, *taken)):
                continue
            if rival.start < answer.words.start:
                answer.revised = answer.revised or _marker_between(rival, answer.words)
            elif _replaces(field, answer, rival, exchange):
                if rival.start > own[-1].start:
                    answer.exchange, answer.words, answer.match = exchange, rival, Match.CONTRADICTS
                    answer.repeats, answer.revised = (), True
                    return
                answer.revised = True
    if index and not answer.revised:
        answer.revised = _revises_earlier(field, answer, exchanges[index - 1], taken)


def _labelled_rival(field: Field, answer: Answer) -> Stretch | None:
    """The value that the person gave for this field, where the recorded one was given for its counterpart.

    In "we open at nine and close at five", nine is no closing time.
    """
    topics = field.name.topics
    if not topics or not answer.words.values or len(clauses := answer.exchange.clauses) < 2:
        return None
    own = topics_of(word for clause in clauses if clause.overlaps(answer.words) for word in clause.words)
    asked_too = answer.ask.subject if answer.ask and "and" in answer.ask.words else frozenset()
    if own & topics or own.isdisjoint(alternatives(topics) | asked_too):
        return None
    for clause in first_and_last(clauses):
        if topics <= topics_of(clause.words):
            for value in values_wanted(field, clause):
                rival = clause.speech.covering(value)
                if not _is_among(value, answer.words.values) and not is_negated(rival):
                    return rival
    return None


def _rivals(field: Field, answer: Answer, exchange: Exchange) -> Iterator[Stretch]:
    """Other values that could stand in the answer's place."""
    speech = answer.words.speech
    said = answer.words.values
    words = alternatives(field.items[0].topics) if len(field.items) == 1 and field.want is Want.TEXT else None
    for reply in exchange.replies:
        for value in values_wanted(field, reply):
            if not said or (any(_same_measure(value, mine) for mine in said) and not _is_among(value, said)):
                yield speech.covering(value)
        if words:
            places = (at for at, word in enumerate(reply.words, reply.start) if topic(word) in words)
            yield from (speech.stretch(at, at + 1) for at in places)


def _is_among(value: Value, said: Sequence[Value]) -> bool:
    def meaning(one: Value) -> object:
        return one.readings[:1] or one.clock or one.dates or one.unit

    return meaning(value) in map(meaning, said)


def _same_measure(one: Value, other: Value) -> bool:
    if one.kind is Kind.COUNT and other.kind is Kind.COUNT:
        return topic(one.unit) == topic(other.unit)
    return one.kind is other.kind or Kind.NUMBER in (one.kind, other.kind)


def _marker_between(earlier: Stretch, later: Stretch) -> bool:
    speech = later.speech
    between = speech.stretch(earlier.end, later.start)
    if between.cue("correction") or speech.cue_at("correction", later.end):
        return True
    return len(between) <= _REACH_OF_A_WEAK_MARKER and "no" in between.words and not is_negated(earlier)


def _replaces(field: Field, answer: Answer, rival: Stretch, exchange: Exchange) -> bool:
    """Whether a later value takes the place of the answer, and is no further detail."""
    speech = rival.speech
    if is_negated(rival):
        return False
    reply = next(reply for reply in exchange.replies if reply.contains(rival) or reply.overlaps(rival))
    lead_in = speech.stretch(max(answer.words.end, reply.start, rival.start - _REACH), rival.start)
    clause = next(clause for clause in exchange.clauses if clause.overlaps(rival))
    on_topic = not field.topics.isdisjoint(clause.topics)
    if exchange is not answer.exchange and not on_topic:
        question = best_question(field, exchange)
        if question.ask and question.ask.is_open and question.fit < ASKED + 1:
            return False
    if lead_in.cue("provenance.sure_correction") or lead_in.cue("provenance.changed"):
        return True
    if speech.words[answer.words.start - 1] in ("was", "were") and speech.sentence_at(rival.start).cue(
        "provenance.present"
    ):
        return True
    is_bare = not clause.topics - field.topics - answer.exchange.topics
    markers = lead_in.cues("correction") or lead_in.cues("check")
    if markers and is_bare and (rival.start - markers[-1].end <= _REACH_OF_A_WEAK_MARKER or lead_in.cue("check")):
        return True
    if is_bare and speech.cue_at("correction", rival.end) and speech.words[rival.end] == "actually":
        return True
    return is_bare and _opens_with_no(exchange)


def _opens_with_no(exchange: Exchange) -> bool:
    """The person turned down what the agent put to them."""
    if not exchange.prompt or not exchange.prompt.values or any(ask.is_open for ask in exchange.asks):
        return False
    found = stances(exchange.clauses, frozenset())
    return bool(found) and not found[0].agrees


def _revises_earlier(field: Field, answer: Answer, before: Exchange, taken: Sequence[Stretch]) -> bool:
    """Whether the answer corrects one that the person gave an exchange earlier."""
    markers = [cue for cue in answer.exchange.cues("correction") if cue.start < answer.words.start]
    if not markers or best_question(field, before).fit < ASKED:
        return False
    rivals = first_and_last(list(_rivals(field, answer, before)))
    return any(not any(rival.overlaps(words) for words in taken) for rival in rivals)
