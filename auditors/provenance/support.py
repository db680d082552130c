"""Weighs the places where a field's value was said, since a number can be there by chance."""

from collections.abc import Sequence

from auditors.provenance.answer import Answer, Match
from auditors.provenance.fields import Field, Want
from auditors.provenance.mentions import Mention, Said, first_and_last, is_negated
from auditors.provenance.reading import values_wanted
from auditors.provenance.relevance import ASKED, best_question
from auditors.provenance.topics import topic

_NEARBY_WORDS = 6


def mentions_of(field: Field, said: Said) -> list[Mention]:
    found = [mention for item in field.items for mention in said.mentions(item)]
    return list(first_and_last(sorted(found, key=lambda mention: mention.words.start)))


def standing(field: Field, mentions: Sequence[Mention]) -> list[Mention]:
    """Without those that the person set aside or only echoed."""
    if any(item.negative for item in field.items):
        return list(mentions)
    return [mention for mention in mentions if not is_negated(mention.words) and not _is_echo(mention)]


def _is_echo(mention: Mention) -> bool:
    """The agent's own word, repeated to question or refuse it: "Tuesday? No", "Tuesday's out"."""
    words, exchange = mention.words, mention.exchange
    if not exchange.topics.issuperset(map(topic, words.words)):
        return False
    sentence = words.speech.sentence_at(words.start)
    if sentence.has_question_mark and len(sentence) <= len(words) + 2:
        return True
    after = words.speech.stretch(words.end, min(words.end + 3, sentence.end))
    refusal = after.cue("provenance.no") or after.opening("provenance.ruled_out")
    return refusal is not None and not any(words.speech.pauses[words.end - 1 : refusal.start])


def support(field: Field, mention: Mention) -> float | None:
    """How surely a mention is about this field. None if it is likely chance."""
    words, speech = mention.words, mention.words.speech
    sentence = speech.sentence_at(words.start)
    around = speech.words[
        max(sentence.start, words.start - _NEARBY_WORDS) : min(sentence.end, words.end + _NEARBY_WORDS)
    ]
    score = max(0, best_question(field, mention.exchange).fit) + 2 * len(field.topics.intersection(map(topic, around)))
    if mention.exact:
        return score + 1
    return score - 1 if score >= ASKED and not _is_outweighed(field, mention) else None


def _is_outweighed(field: Field, mention: Mention) -> bool:
    """ "Tuesday" may stand for a date, but not in "Tuesday the 5th" when the 12th was recorded."""
    rivals = [value for reply in mention.exchange.replies for value in values_wanted(field, reply)]
    if field.want is Want.DATE:
        return any(value.dates and abs(value.start - mention.words.start) <= _NEARBY_WORDS for value in rivals)
    return any(not mention.words.overlaps(value) for value in rivals) and not mention.words.values


def answer_from(field: Field, best: Mention, mentions: Sequence[Mention]) -> Answer:
    """A value that the person then looked up stands on the lookup, and not on what they said before it."""
    speech = best.words.speech
    for later in mentions:
        is_near = 0 <= later.exchange.index - best.exchange.index <= 2 and later.words.start > best.words.start
        if is_near and later.exact and speech.stretch(best.words.end, later.words.start).cue("check"):
            best = later
            break
    repeats = [mention.words for mention in mentions if mention.words.start >= best.words.end]
    return Answer(best.exchange, best_question(field, best.exchange).ask, best.words, Match.AGREES, repeats)
