"""Finds the lines of a written list whose line breaks were lost: "Costs: - Fare: $120 - Bag: $30 ### Total: $150"."""

from collections.abc import Iterator
from itertools import pairwise

from auditors.arithmetic.entry import Entry, Measure
from auditors.arithmetic.units import PERSON, keys_of
from auditors.language import Kind, Sentence, Utterance
from auditors.language.tokens import STOP

_BULLETS = (" - ", " • ", " | | ")
_HEADING = "#"
_LONGEST_EQUATION = 8


def lines_of(utterance: Utterance) -> list[Sentence]:
    """The utterance's sentences, split again at each line of a list."""
    turns = utterance.speech.call.turns
    if not _looks_listed(" ".join([turns[turn].text for turn in utterance.turns])):
        return utterance.sentences
    return [
        Sentence(utterance, start, end)
        for sentence in utterance.sentences
        for start, end in pairwise([sentence.start, *_line_starts(sentence), sentence.end])
    ]


def listed_party(utterance: Utterance) -> Entry | None:
    """How many people are numbered below a heading such as "Passengers:". The last one's number says so."""
    speech = utterance.speech
    last: Entry | None = None
    for value in utterance.values:
        marker = speech.words[value.start] if speech.pauses[value.start] == STOP else ""
        if last and (value.kind is Kind.MONEY or marker == "1"):
            break
        if value.readings and marker == str(last.amount + 1 if last else 1):
            nouns = last.nouns if last else keys_of(speech.words[max(utterance.start, value.start - 2) : value.start])
            if PERSON in nouns:
                words = speech.stretch(value.start, value.start + 1)
                line = Sentence(utterance, words.start, words.end)
                last = Entry(words, line, Measure.COUNT, value.readings, PERSON, nouns)
    return last


def _looks_listed(text: str) -> bool:
    return text.count(": ") > 1 or "**" in text or "## " in text or ": - " in text or " | " in text


def _line_starts(sentence: Sentence) -> Iterator[int]:
    speech = sentence.speech
    value_ends = {value.end: value.kind for value in sentence.values}
    for position in range(sentence.start + 1, sentence.end):
        turn, word = speech.turn_of[position], speech.words[position]
        gap = speech.call.turns[turn].text[speech.ends[position - 1] : speech.starts[position]]
        if turn != speech.turn_of[position - 1] or " " not in gap:
            continue
        is_capital = speech.written(position).istitle()
        is_number = len(word) == 1 and word.isdigit() and speech.pauses[position] == STOP
        if (
            word == _HEADING
            or (any(bullet in gap for bullet in _BULLETS) and not _is_a_minus(sentence, position))
            or (
                is_number
                and (position in value_ends or (word == "1" and ":" in gap) or _opens_bold(sentence, position))
            )
            or (is_capital and value_ends.get(position) is Kind.MONEY and "(" not in gap)
        ):
            yield position


def _is_a_minus(sentence: Sentence, position: int) -> bool:
    """The dash of "$725 - $503 = $222"."""
    words = sentence.speech.words[position : min(sentence.end, position + _LONGEST_EQUATION)]
    return "=" in words and not words[0].isalpha()


def _opens_bold(sentence: Sentence, position: int) -> bool:
    speech = sentence.speech
    return speech.call.turns[speech.turn_of[position]].text.startswith(". **", speech.ends[position])
