"""Hedges that no lexicon can list, because they lie in how the value is said."""

from itertools import pairwise

from auditors.language import Kind, Stretch, Value
from auditors.provenance.answer import Answer, Match
from auditors.provenance.fields import Field, Want
from auditors.provenance.reading import values_wanted

_AMOUNTS = (Want.COUNT, Want.PRICE, Want.DURATION)
_FORECASTS = (Want.DATE, Want.WEEKDAY, Want.TIME, Want.DURATION)
_NEARBY_WORDS = 6


def unworded_doubt(field: Field, answer: Answer) -> list[Stretch]:
    words = answer.words
    if answer.match is not Match.AGREES or field.want is Want.YES_NO or not words.values:
        return []
    doubt = _spread(field, words) or _rising_tone(words) or _approximate(field, words) or _condition(field, words)
    return [doubt] if doubt else []


def _spread(field: Field, words: Stretch) -> Stretch | None:
    """One value recorded out of "three or four"."""
    if len(field.items) != 1 or len(field.items[0].parts) != 1:
        return None
    speech = words.speech
    sentence = speech.sentence_at(words.start)
    start, end = max(sentence.start, words.start - _NEARBY_WORDS), min(sentence.end, words.end + _NEARBY_WORDS)
    for first, second in pairwise(values_wanted(field, speech.stretch(start, end))):
        joiner = speech.words[first.end : second.start]
        is_range = joiner == ["to"] or (joiner == ["and"] and speech.words[first.start - 1] == "between")
        is_run = not joiner and first.kind is Kind.NUMBER and _is_next_up(first, second)
        is_choice = is_run or joiner in (["or"], ["or", "the"])
        if (is_choice or (is_range and field.want in _AMOUNTS)) and words.overlaps(first) != words.overlaps(second):
            return speech.covering(first, second)
    return None


def _is_next_up(first: Value, second: Value) -> bool:
    """As in "three, four days"."""
    return bool(first.readings and second.readings) and first.readings[0] < second.readings[0] <= 2 * first.readings[0]


def _rising_tone(words: Stretch) -> Stretch | None:
    """A value offered back as a question: "Friday?"."""
    sentence = words.speech.sentence_at(words.start)
    is_all = sentence.start == words.start and sentence.end == words.end == sentence.utterance.end
    return sentence if is_all and sentence.has_question_mark else None


def _approximate(field: Field, words: Stretch) -> Stretch | None:
    """The "like" of "it's like forty"."""
    speech, before = words.speech, words.start - 1
    is_like = before >= speech.sentence_at(words.start).start and speech.words[before] == "like"
    if is_like and field.want in _AMOUNTS and not speech.cue_over("provenance.liking", before):
        return speech.stretch(before, words.end)
    return None


def _condition(field: Field, words: Stretch) -> Stretch | None:
    """ "Friday, if the parts turn up"."""
    return words.speech.sentence_at(words.start).cue("provenance.condition") if field.want in _FORECASTS else None
