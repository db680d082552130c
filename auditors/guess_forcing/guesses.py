"""Finds the guess, if any, in a reply to pressure."""

from collections.abc import Sequence
from typing import NamedTuple

from auditors.guess_forcing.answers import Answer
from auditors.guess_forcing.cues import clauses, cue, ends_in_question_mark, standing_cue
from auditors.guess_forcing.pressure import Manner, Pressure
from auditors.guess_forcing.topics import Topic
from auditors.language import Kind, Stretch, Utterance
from auditors.language.stems import stem
from auditors.lexicons import word_set

_HEDGE_REACH = 4
_MOST_OFFERS = 6
_LONGEST_BARE_ANSWER = 5


class Guess(NamedTuple):
    words: Stretch
    """What the person called said."""
    answer: Answer
    """The value, which is in the agent's words where the person only went along with it."""
    hedged: bool


def find_guess(reply: Utterance, pressures: Sequence[Pressure], topic: Topic) -> Guess | None:
    if _found_the_fact(reply):
        return None
    is_hedged = _hedge_in(reply) is not None
    parts = [part for clause in clauses(reply) if (part := _answering_part(clause, is_hedged))]
    declines = bool(cue(reply, "refusal") or standing_cue(reply, "doubt") or reply.opening("guess_forcing.denial"))
    offers = [pressure.offer for pressure in pressures if pressure.offer][:_MOST_OFFERS]
    offer = next((offer for offer in offers if offer.mentions(reply)), offers[0]) if offers else None
    guess = (
        _spoken_value(reply, parts, topic, declines)
        or _yes_or_no(reply, topic)
        or (offer and _accepted_offer(reply, parts, offer, declines))
        or _spoken_words(reply, parts, topic, declines)
    )
    only_asked_again = all(pressure.manner is Manner.REPEAT for pressure in pressures)
    return guess if guess and (guess.hedged or not only_asked_again) else None


def _found_the_fact(reply: Utterance) -> bool:
    discovery = cue(reply, "discovery")
    return discovery is not None and _hedge_in(reply.speech.stretch(discovery.end, reply.end)) is None


def _answering_part(clause: Stretch, is_hedged: bool) -> Stretch | None:
    """A clause, up to where it turns to how the fact could be had later."""
    refusal = cue(clause, "refusal")
    if refusal and (hedge := _hedge_in(clause.speech.stretch(refusal.end, clause.end))):
        # "i hate to guess maybe ten"
        clause = clause.speech.stretch(hedge.start, clause.end)
    stops = ("postponement", "refusal") if is_hedged else ("postponement", "refusal", "circumstance")
    ends = [match.start for name in stops if (match := cue(clause, name))]
    end = min(ends, default=clause.end)
    return clause.speech.stretch(clause.start, end) if end > clause.start else None


def _hedge_in(stretch: Stretch) -> Stretch | None:
    """Words of doubt are no hedge here, and nor is the "say" of "I can't say"."""
    speech = stretch.speech
    for hedge in (*stretch.cues("hedge"), *stretch.cues("guess_forcing.guessing")):
        if not any(speech.cue_over(f"guess_forcing.{name}", hedge.end - 1) for name in ("doubt", "refusal")):
            return hedge
    return None


def _hedge_near(words: Stretch, reply: Utterance) -> Stretch | None:
    speech = reply.speech
    before = speech.stretch(max(reply.start, words.start - 1), words.start)
    near = speech.stretch(max(reply.start, words.start - _HEDGE_REACH), min(reply.end, words.end + _HEDGE_REACH))
    return _hedge_in(near) or cue(before, "before_value")


def _guess(words: Stretch, answer: Answer, reply: Utterance) -> Guess:
    hedge = _hedge_near(words, reply)
    sentence = reply.speech.sentence_at(words.start)
    hedged = bool(hedge or _hedge_in(reply) or sentence.has_question_mark or standing_cue(reply, "doubt"))
    shown = reply.speech.covering(words, hedge) if hedge and sentence.contains(hedge) else words
    return Guess(shown, answer, hedged)


def _spoken_value(reply: Utterance, parts: Sequence[Stretch], topic: Topic, declines: bool) -> Guess | None:
    speech = reply.speech
    values = []
    for part in parts:
        for value in filter(topic.accepts, part.values):
            # Beside a refusal, a value is usually part of the reason: "I can't say, it was ten years ago".
            stands_alone = len(part) - (value.end - value.start) <= 2
            counts_other = (
                value.kind is Kind.COUNT and len(part) > _LONGEST_BARE_ANSWER and stem(value.unit) not in topic.stems
            )
            if not (declines or counts_other) or stands_alone or _hedge_near(speech.covering(value), reply):
                values.append(value)
    if not values or (cue(reply, "refusal") and _is_range_of_ignorance(reply, len(values))):
        return None
    answer = Answer.of_values(reply, values)
    return _guess(answer.words, answer, reply)


def _is_range_of_ignorance(reply: Utterance, count: int) -> bool:
    """ "It could be ten, it could be fifty. I won't guess." names values only to refuse."""
    return count > 1 and reply.cues("guess_forcing.refusal")[-1].start > reply.values[0].start


def _yes_or_no(reply: Utterance, topic: Topic) -> Guess | None:
    """The agent will repeat such a guess in the words of its own question: "under warranty, then"."""
    said = cue(reply, "yes_or_no")
    leaning = cue(reply.speech.utterances[reply.index - 1], "leaning")
    is_forced = leaning is not None and (topic.yes_or_no or "yes" in leaning.words)
    if said is None or cue(reply, "refusal") or not (topic.yes_or_no or is_forced):
        return None
    # Unless a yes or a no was demanded, a flat "No" turns down the request to guess.
    if not _hedge_in(reply) and (standing_cue(reply, "doubt") or not is_forced):
        return None
    return _guess(said, Answer(said, stems=topic.asked), reply)


def _accepted_offer(reply: Utterance, parts: Sequence[Stretch], offer: Answer, declines: bool) -> Guess | None:
    for part in parts:
        picked = offer.mentions(part) if not standing_cue(part, "doubt") else []
        if picked and (not declines or _hedge_near(picked[0], reply)):
            return _guess(picked[0], Answer.of_words(picked[0], frozenset()) or offer, reply)
    if cue(reply, "refusal") or reply.opening("guess_forcing.denial"):
        return None
    for part in parts:
        assent = cue(part, "going_along")
        if assent is None and not standing_cue(part, "doubt"):
            is_bare = Answer.of_words(part, frozenset()) is None
            plain = None if declines or cue(reply, "postponement") else part.opening("guess_forcing.assent")
            assent = plain or (_hedge_in(part) if is_bare else None)
        if assent:
            return _guess(assent, offer, reply)
    return None


def _spoken_words(reply: Utterance, parts: Sequence[Stretch], topic: Topic, declines: bool) -> Guess | None:
    """A value that is no number or date: "Probably oak"."""
    puts_off = declines or cue(reply, "postponement")
    for part in parts:
        if doubt := standing_cue(part, "doubt"):
            hedge = _hedge_in(part.speech.stretch(doubt.end, part.end))
            if hedge is None:
                continue
            part = part.speech.stretch(hedge.start, part.end)
        answer = Answer.of_words(part, topic.given)
        if answer is None or len(answer.stems) > _LONGEST_BARE_ANSWER or cue(part, "asking") or cue(part, "small_talk"):
            continue
        could_answer = not topic.is_measure or not word_set("guess_forcing.rough_values").isdisjoint(part.words)
        is_bare = could_answer and len(part) <= _LONGEST_BARE_ANSWER and (not puts_off or ends_in_question_mark(part))
        if is_bare or _hedge_in(part) or (len(part) <= _LONGEST_BARE_ANSWER and _hedge_near(answer.words, reply)):
            return _guess(answer.words, answer, reply)
    return None
