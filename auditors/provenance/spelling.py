"""Finds a value that was spelled out: "Lima nine, double six" holds `L966`."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from difflib import SequenceMatcher
from itertools import accumulate

from auditors.language import Speech, Stretch
from auditors.lexicons import number_table, word_set, word_table

_MOST_MATCHES = 20
_LONGEST_COMPARED = 200
_NATIONAL_NUMBER = 10


def spell_recorded(words: Iterable[str]) -> str:
    return "".join(map(_characters, words))


def _characters(word: str) -> str:
    # People say "oh" for both the letter and the digit.
    return (word if word.isalnum() else "".join(filter(str.isalnum, word))).replace("o", "0")


def _spell(speech: Speech, position: int, by_sound: bool) -> str:
    words = speech.words
    word = words[position]
    following = words[position + 1] if position + 1 < len(words) and speech.pauses[position] in "-" else ""
    small = number_table("numbers.small")
    if word in small:
        is_tens = small[word] >= 20 and 0 < small.get(following, 0) < 10
        return str(small[word] // 10 if is_tens else small[word])
    if not by_sound:
        return _characters(word)
    if following and following not in number_table("numbers.repeats") and word in number_table("numbers.repeats"):
        return _spell(speech, position + 1, by_sound) * (number_table("numbers.repeats")[word] - 1)
    if _explains_letter(speech, position):
        return ""
    return _characters(word_table("provenance.spelled").get(word, word))


def _explains_letter(speech: Speech, position: int) -> bool:
    """The "as in boy" or "for boy" after a "B"."""
    words = speech.words
    for start in (position - 1, position):
        if 0 < start < len(words) - 1 and words[start] in ("for", "like") and words[start + 1][0] == words[start - 1]:
            return True
    return speech.cue_over("provenance.spelling_aid", position) is not None


class Spelling:
    """Some speech as one string of letters and digits. With `by_sound`, "Mike" is an M."""

    def __init__(self, speech: Speech, stretches: Iterable[Stretch], by_sound: bool) -> None:
        self._speech = speech
        positions = (position for stretch in stretches for position in range(stretch.start, stretch.end))
        spelled = [(position, letters) for position in positions if (letters := _spell(speech, position, by_sound))]
        self._positions = [position for position, _ in spelled]
        self._offsets = [0, *accumulate(len(letters) for _, letters in spelled)]
        self.text = "".join(letters for _, letters in spelled)

    def find(self, spelling: str) -> Iterator[Stretch]:
        """Each place where whole words spell it. A phone number may be said without its country code."""
        is_phone = spelling.isdigit() and len(spelling) > _NATIONAL_NUMBER
        wanted = spelling[-_NATIONAL_NUMBER:] if is_phone else spelling
        offset = -1
        for _ in range(_MOST_MATCHES):
            if (offset := self.text.find(wanted, offset + 1)) < 0:
                return
            first, last = bisect_left(self._offsets, offset + 1) - 1, bisect_left(self._offsets, offset + len(wanted))
            if (is_phone or self._offsets[first] == offset) and self._offsets[last] == offset + len(wanted):
                yield self._speech.stretch(self._positions[first], self._positions[last - 1] + 1)

    def closest(self, spelling: str) -> tuple[float, Stretch] | None:
        """The words that are most like it, and how alike they are, from 0 to 1."""
        wanted = spelling[:_LONGEST_COMPARED]
        matcher = SequenceMatcher(None, self.text[:_LONGEST_COMPARED], wanted, autojunk=False)
        longest = matcher.find_longest_match()
        if longest.size < 2:
            return None
        start = max(0, longest.a - longest.b)
        first = _nearest(self._offsets[:-1], start)
        last = max(first + 1, _nearest(self._offsets, longest.a - longest.b + len(wanted)))
        heard = self.text[self._offsets[first] : self._offsets[last]][:_LONGEST_COMPARED]
        words = self._speech.stretch(self._positions[first], self._positions[last - 1] + 1)
        if word_set("grammar.function").issuperset(words.words):
            return None
        return SequenceMatcher(None, heard, wanted, autojunk=False).ratio(), words


def _nearest(offsets: Sequence[int], offset: int) -> int:
    after = min(bisect_left(offsets, offset), len(offsets) - 1)
    return after - 1 if after and offset - offsets[after - 1] < offsets[after] - offset else after
