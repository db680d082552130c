"""The words of some speech, and the kind of detail that each has been found to be part of."""

import re
from collections.abc import Collection, Container, Iterable, Iterator, Sequence
from itertools import compress, count
from operator import attrgetter

from auditors.call import DetailKind, Span
from auditors.language import Kind, Speech, Utterance, Value
from auditors.language.tokens import HYPHEN, NO_PAUSE, QUESTION, STOP
from auditors.lexicons import word_set
from auditors.memo import per_word
from auditors.personal.detail import Detail, merged
from auditors.personal.vocabulary import NUMERALS, Rank, Symbol, describe, listed

_BRACKETED = re.compile(r"\[([A-Za-z_ ]{2,30})\]")
_CLITIC = re.compile(r"['’](?:s|ll|d|ve)$", re.IGNORECASE)
_MEASURED = frozenset((Kind.MONEY, Kind.PERCENT, Kind.CLOCK, Kind.DURATION, Kind.DATE, Kind.COUNT))
_UNBROKEN = (NO_PAUSE, HYPHEN)
_PLAIN, _SYMBOL, _IS_NAMELIKE = map(attrgetter, ("plain", "symbol", "is_namelike"))
_LONGEST_COUNT = 6
_LONGEST_ACRONYM = 5


class Marks:
    """Finders claim words here, and the first claim on a word stands."""

    __slots__ = (
        *("speech", "words", "pauses", "traits", "symbols", "namelike", "kinds", "exact", "masks", "evidence"),
        *("_turn_of", "_length", "_vocabulary", "_cased_turns"),
    )

    def __init__(self, speech: Speech) -> None:
        self.speech = speech
        self.words, self.pauses, self._turn_of = speech.words, speech.pauses, speech.turn_of
        self._length = len(speech.words)
        self._vocabulary = set(speech.words)
        self.traits = list(map(describe, speech.words))
        self._demote_contractions()
        self.symbols = self.where(map(_SYMBOL, self.traits))
        self.namelike = self.where(map(_IS_NAMELIKE, self.traits))
        self._cased_turns: dict[int, bool] = {}
        self.kinds: dict[int, DetailKind] = {}
        self.exact: list[tuple[int, Detail]] = []
        """Details that do not begin and end with a word, each with its turn."""
        self.masks = set(self._existing_masks()) if self.has_any(word_set("personal.mask_words")) else set()
        """The words of labels such as `[name]`, which are neither details nor cues."""
        self.evidence: set[int] = set()
        """The words of amounts, times and dates that say what they are: "$40", "two nights", "9 pm"."""
        for value in speech.values:
            if value.kind in _MEASURED and self._has_unit(value):
                self.evidence.update(range(value.start, value.end))

    def _demote_contractions(self) -> None:
        """The "will" of "I'll" is nobody's name."""
        for position in self.positions_of(("will",)):
            if self.speech.written(position).casefold() != "will":
                self.traits[position] = describe("shall")

    def _existing_masks(self) -> Iterator[int]:
        for index, turn in enumerate(self.speech.call.turns):
            for match in _BRACKETED.finditer(turn.text) if "[" in turn.text else ():
                if word_set("personal.mask_words").issuperset(match[1].lower().replace("_", " ").split()):
                    inside = self.speech.words_in(Span(index, *match.span()))
                    yield from range(inside.start, inside.end)

    def copy(self) -> "Marks":
        """The same words, with claims of its own."""
        twin = Marks.__new__(Marks)
        for name in Marks.__slots__:
            setattr(twin, name, getattr(self, name))
        twin.kinds, twin.exact = dict(self.kinds), list(self.exact)
        return twin

    def claim(self, positions: Iterable[int], kind: DetailKind) -> None:
        for position in positions:
            if position not in self.masks:
                self.kinds.setdefault(position, kind)

    def positions_of(self, wanted: Collection[str]) -> list[int]:
        spoken = self._vocabulary.intersection(wanted)
        return self.where(map(spoken.__contains__, self.words)) if spoken else []

    def has_any(self, wanted: Collection[str]) -> bool:
        return not self._vocabulary.isdisjoint(wanted)

    def positions_of_plain(self, wanted: Container[str]) -> list[int]:
        """The same, whatever their accents or a possessive."""
        return self.where(map(wanted.__contains__, map(_PLAIN, self.traits)))

    @staticmethod
    def where(tests: Iterable[object]) -> list[int]:
        """The positions at which a test of each word is true. A comprehension would cost three times as much."""
        return list(compress(count(), tests))

    def is_taken(self, position: int) -> bool:
        return position in self.kinds or position in self.masks

    def cues(self, name: str) -> Sequence[tuple[int, int]]:
        places = self.speech.cue_index[_in_full(name)]
        return [place for place in places if self.masks.isdisjoint(range(*place))] if self.masks else places

    def has_cue(self, name: str, start: int, end: int) -> bool:
        found = self.speech.stretch(max(0, start), end).cues(f"personal.{name}")
        return any(self.masks.isdisjoint(range(cue.start, cue.end)) for cue in found)

    def utterance(self, position: int) -> Utterance:
        return self.speech.sentence_at(position).utterance

    def runs_on(self, position: int) -> bool:
        """Whether the word follows the one before it in the same turn, with no pause."""
        turn_of, previous = self._turn_of, position - 1
        return (
            0 < position < self._length
            and self.pauses[previous] in _UNBROKEN
            and turn_of[previous] == turn_of[position]
        )

    def is_glued(self, position: int) -> bool:
        """Whether it is joined to the word before with no space, as in a field's name."""
        return self.same_turn(position) and self.pauses[position - 1] == HYPHEN

    def same_turn(self, position: int) -> bool:
        turn_of = self._turn_of
        return 0 < position < self._length and turn_of[position - 1] == turn_of[position]

    def opens_sentence(self, position: int) -> bool:
        return not self.same_turn(position) or self.pauses[position - 1] in (STOP, QUESTION)

    def before(self, position: int) -> str:
        """The word before, unless a pause parts them."""
        return self.words[position - 1] if self.runs_on(position) and position - 1 not in self.masks else ""

    def after(self, position: int) -> str:
        """The word after, unless a pause parts them."""
        return self.words[position + 1] if self.runs_on(position + 1) and position + 1 not in self.masks else ""

    def is_cased(self, position: int) -> bool:
        """Whether capitals mean anything in this word's turn."""
        turn = self._turn_of[position]
        if turn not in self._cased_turns:
            text = self.speech.call.turns[turn].text
            self._cased_turns[turn] = not (text.islower() or text.isupper())
        return self._cased_turns[turn]

    def has_capital(self, position: int) -> bool:
        text = self.speech.call.turns[self._turn_of[position]].text
        return text[self.speech.starts[position]].isupper() and self.is_cased(position)

    def is_proper(self, position: int) -> bool:
        """Whether it has a capital that the start of a sentence does not explain."""
        return self.has_capital(position) and not self.opens_sentence(position)

    def is_acronym(self, position: int) -> bool:
        written = self.speech.written(position)
        if not (1 < len(written) <= _LONGEST_ACRONYM and written.isupper()):
            return False
        return self.is_cased(position) or self.traits[position].rank is Rank.UNUSUAL

    def _has_unit(self, value: Value) -> bool:
        traits = self.traits[value.start : value.end]
        if value.kind is Kind.COUNT:
            digits = "".join([word.spells for word in traits if word.symbol in NUMERALS])
            ends_code = self.is_glued(value.start) and len(digits) > 2
            is_amount = not (value.groups or ends_code or digits.startswith("0")) and len(digits) <= _LONGEST_COUNT
            is_measured = value.unit in word_set("personal.measures") and (is_amount or len(traits) == 2)
            return is_measured or (is_amount and _is_plural(value.unit))
        if value.kind is Kind.DATE and len(traits) > 1:
            # "November" is also how N is spelled out.
            beside = self.traits[max(0, value.start - 1) : value.start] + self.traits[value.end : value.end + 1]
            if not any(word.symbol is Symbol.CODE_WORD for word in beside):
                return True
        is_spelled_time = traits[-1].plain == "m" and value.kind is Kind.CLOCK
        return is_spelled_time or None in map(_SYMBOL, traits)

    def stretches(self) -> Iterator[tuple[int, int, DetailKind]]:
        """Each series of neighbouring words of one kind in one turn."""
        kinds = self.kinds
        start = end = -1
        for position in sorted(kinds):
            if position != end or kinds[position] is not kinds[start] or self._is_broken(position):
                if start >= 0:
                    yield start, end, kinds[start]
                start = position
            end = position + 1
        if start >= 0:
            yield start, end, kinds[start]

    def _is_broken(self, position: int) -> bool:
        """A full stop parts two names, and not two digits."""
        is_stopped = self.pauses[position - 1] in (STOP, QUESTION) and self.traits[position - 1].symbol is None
        return is_stopped or self._turn_of[position - 1] != self._turn_of[position]

    def details(self) -> dict[int, list[Detail]]:
        """What has been claimed, as characters of each turn."""
        found: dict[int, list[Detail]] = {}
        for turn, detail in self.exact:
            found.setdefault(turn, []).append(detail)
        for start, end, kind in self.stretches():
            if kind is DetailKind.NAME and start - 1 not in self.kinds:
                start = self._with_titles(start)
            found.setdefault(self.speech.turn_of[start], []).append(self._characters(start, end, kind))
        return {turn: merged(found[turn]) for turn in sorted(found)}

    def _with_titles(self, name: int) -> int:
        """Where "Miss Okoro" or "Mr and Mrs Bhatt" begins."""
        titles, before = word_set("personal.titles"), self.before(name)
        if before not in titles and not (before == "miss" and self.has_capital(name - 1)):
            return name
        return name - 3 if self.before(name - 1) == "and" and self.before(name - 2) in titles else name - 1

    def _characters(self, start: int, end: int, kind: DetailKind) -> Detail:
        text = self.speech.call.turns[self.speech.turn_of[start]].text
        first, last = self.speech.starts[start], self.speech.ends[end - 1]
        if clitic := _CLITIC.search(text, max(first + 1, last - 3), last):
            last = clitic.start()
        if text[first - 1 : first] == "(" and text.count(")", first, last) > text.count("(", first, last):
            first -= 1
        return Detail(first, last, kind)


@per_word
def _in_full(cue: str) -> str:
    return f"personal.{cue}"


def _is_plural(word: str) -> bool:
    return len(word) > 3 and word.endswith("s") and not word.endswith(("ss", "'s")) and word in listed("ordinary")
