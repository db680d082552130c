"""Signal C: concrete details that the person gave unasked. Also where a provider's words are held to the answer."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from auditors.language import Kind, Speech, Stretch, Value
from auditors.language.tokens import COMMA, words_of
from auditors.provenance.answer import Answer
from auditors.provenance.fields import Field, Want
from auditors.provenance.topics import empty_words, topic

MOST_DETAILS = 3
_WORDS_SEARCHED = 120
_CLASSES = {
    Kind.MONEY: "price",
    Kind.COUNT: "stock_count",
    Kind.NUMBER: "stock_count",
    Kind.PERCENT: "percent",
    Kind.CLOCK: "time",
    Kind.DURATION: "duration",
    Kind.DATE: "date",
    Kind.WEEKDAY: "weekday",
    Kind.REFERENCE: "invoice_ref",
    Kind.DIGITS: "invoice_ref",
}


class Detail(NamedTuple):
    cls: str
    words: Stretch


def answer_stretches(answer: Answer) -> list[Stretch]:
    """The reply that holds the answer and any that follow it, from the lookup on, and within reach of the answer."""
    speech, words = answer.words.speech, answer.words
    lookups = [cue.end for cue in answer.exchange.cues("check") if cue.end <= words.start]
    start = max([words.start - _WORDS_SEARCHED, *lookups[:1]])
    end = words.end + _WORDS_SEARCHED
    bounds = (
        (max(reply.start, start), min(reply.end, end)) for reply in answer.exchange.replies if reply.end > words.start
    )
    return [speech.stretch(first, after) for first, after in bounds if first < after]


def find_details(field: Field, answer: Answer, requested: Sequence[Stretch]) -> list[Detail]:
    """`requested` holds the words that answer other questions."""
    speech = answer.words.speech
    taken = [answer.words, *answer.repeats, *requested] if field.want is not Want.YES_NO else list(requested)
    details: list[Detail] = []
    for detail in (found for stretch in answer_stretches(answer) for found in _candidates(field, answer, stretch)):
        words = detail.words
        is_echo = answer.exchange.topics.issuperset(topic(word) for word in words.words if word not in empty_words())
        is_stock = speech.cue_over("check", words.start) or speech.cue_over("provenance.pleasantry", words.start)
        if not is_echo and not is_stock and not any(map(words.overlaps, taken)):
            details.append(detail)
            taken.append(words)
    return sorted(details, key=lambda detail: detail.words.start)[:MOST_DETAILS]


def _candidates(field: Field, answer: Answer, stretch: Stretch) -> Iterator[Detail]:
    speech = stretch.speech
    for value in stretch.values:
        if not _is_part_of_answer(value, field, answer):
            yield Detail(_CLASSES[value.kind], speech.covering(value))
    yield from (Detail("place", place) for place in stretch.cues("provenance.place"))
    empty = empty_words()
    for position in range(stretch.start + 1, stretch.end):
        if speech.words[position] not in empty and _is_a_name(speech, position):
            yield Detail("name", speech.stretch(position, position + 1))


def _is_a_name(speech: Speech, position: int) -> bool:
    written = speech.written(position)
    if not written[0].isupper() or len(written) <= 2:
        return False
    sentence = speech.sentence_at(position)
    opens = position in (sentence.start, speech.turn(speech.turn_of[position]).start)
    is_address = speech.pauses[position - 1] == COMMA and position + 1 == sentence.end
    return not opens and not is_address and not speech.stretch(position, position + 1).values


def _is_part_of_answer(value: Value, field: Field, answer: Answer) -> bool:
    """ "Thursday the 18th" is one answer, and so is a value that the person took back."""
    if answer.revised and any(value.kind is said.kind for said in answer.words.values):
        return True
    is_adjacent = min(abs(value.start - answer.words.end), abs(answer.words.start - value.end)) <= 1
    return is_adjacent and field.want in (Want.DATE, Want.WEEKDAY) and value.kind in (Kind.DATE, Kind.WEEKDAY)


def answer_text(answer: Answer) -> str:
    """What a provider is given."""
    turns = answer.words.speech.call.turns
    spans = [span for stretch in answer_stretches(answer) for span in stretch.excerpt]
    return " ".join(turns[turn].text[start:end] for turn, start, end in spans)


def find_in_answer(text: str | None, answer: Answer) -> Stretch | None:
    """Where a provider's words were said. Words that it made up are nowhere, and count for nothing."""
    wanted = words_of(text or "")
    for stretch in answer_stretches(answer) if wanted else ():
        words = stretch.words
        for offset in range(len(words) - len(wanted) + 1):
            if words[offset : offset + len(wanted)] == wanted:
                return stretch.speech.stretch(stretch.start + offset, stretch.start + offset + len(wanted))
    return None
