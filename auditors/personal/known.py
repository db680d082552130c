"""The details already found in a call, and every other place where they come up, in whatever form."""

from collections.abc import Sequence
from itertools import pairwise

from auditors.call import DetailKind
from auditors.language import Kind, PartialDate
from auditors.lexicons import word_set
from auditors.personal.businesses import runs_into_business
from auditors.personal.marks import Marks
from auditors.personal.name_extent import claim_name
from auditors.personal.runs import Run
from auditors.personal.senses import has_ordinary_sense
from auditors.personal.streets import house_number, street_endings
from auditors.personal.vocabulary import Rank, Symbol, Word, describe

_SHORTEST_PART = 3
_SHORTEST_INNER_PART = 4
_NATIONAL_NUMBER = 7
_LONGEST_CODE = 40
_REACH = 8
_SHORTEST_MISSPELT = 6


class Known:
    """Everything is looked up by key, so that the work does not grow with the number of details."""

    def __init__(self) -> None:
        self.words: dict[str, DetailKind] = {}
        self.codes: dict[str, DetailKind] = {}
        self._parts: dict[str, DetailKind] = {}
        """Each run of three or four characters in a code."""
        self._pairs: dict[tuple[str, str], DetailKind] = {}
        self._pair_starts: set[str] = set()
        self._doors: set[str] = set()
        """House and flat numbers, which are too short to hide wherever they come up."""
        self._openings: dict[str, DetailKind] = {}
        """The first three letters of each name, which may be spelled out alone."""
        self._near_names: set[str] = set()
        self._birthdays: dict[tuple[int | None, int | None], int | None] = {}

    def learn(self, marks: Marks, runs: Sequence[Run]) -> None:
        """Remember what has been claimed in some speech."""
        for run in runs:
            kind = marks.kinds.get(run.positions[-1])
            if kind is DetailKind.ADDRESS and len(run.code) <= _SHORTEST_INNER_PART:
                self._doors.add(run.code)
            elif kind:
                self._learn_code(run.code, kind)
        for start, end, kind in marks.stretches():
            self._learn_stretch(marks, start, end, kind)

    def _learn_stretch(self, marks: Marks, start: int, end: int, kind: DetailKind) -> None:
        words = marks.traits[start:end]
        if kind is DetailKind.NAME:
            self._learn_name(words)
        elif kind is DetailKind.EMAIL:
            self._learn_email(marks.words[start:end])
        elif kind is DetailKind.ADDRESS:
            self._learn_street(words)
        elif kind is DetailKind.BIRTH_DATE:
            for value in marks.speech.stretch(start, end).values:
                self._learn_birthdays(value.dates)
        elif len(words) <= _SHORTEST_INNER_PART and any(word.rank >= Rank.UNUSUAL for word in words):
            self._learn_code("".join(word.plain for word in words), kind)
            self.words.update((word.plain, kind) for word in words if word.rank >= Rank.UNUSUAL and not word.symbol)

    def _learn_code(self, code: str, kind: DetailKind) -> None:
        if len(code) < _SHORTEST_PART or code in self.codes:
            return
        if code.isalpha():
            if describe(code).rank > Rank.NEVER:
                self.words.setdefault(code, kind)
            return
        self.codes[code] = kind
        if kind is not DetailKind.BIRTH_DATE:
            for length in (_SHORTEST_PART, _SHORTEST_INNER_PART):
                for at in range(len(code) - length + 1):
                    self._parts[code[at : at + length]] = kind

    def _learn_name(self, words: Sequence[Word]) -> None:
        if sum(word.symbol is Symbol.LETTER for word in words) > 2:
            return
        for word in words:
            if word.rank is not Rank.NEVER and (
                word.plain in ("ben", "al") or word.plain not in word_set("personal.particles")
            ):
                self.words[word.plain] = self._openings[word.plain[:_SHORTEST_PART]] = DetailKind.NAME
                if word.rank >= Rank.UNUSUAL and len(word.plain) >= _SHORTEST_MISSPELT:
                    self._near_names.update(_with_a_letter_missing(word.plain))
        self._learn_pairs(words, DetailKind.NAME)

    def _learn_email(self, words: Sequence[str]) -> None:
        host = next((index for index, word in enumerate(words) if word in ("@", "at")), len(words))
        local = [word for word in map(describe, words[:host]) if word.plain not in word_set("personal.email_joiners")]
        for word in local:
            if word.symbol is Symbol.MIXED:
                self.codes.setdefault(word.plain, DetailKind.EMAIL)
                word = describe(word.plain.strip("0123456789") or word.plain)
            if word.rank >= Rank.SHARED and len(word.plain) >= _SHORTEST_PART:
                self._learn_name([word])

    def _learn_street(self, words: Sequence[Word]) -> None:
        for word in words:
            if word.rank is Rank.UNUSUAL and not word.symbol and not _is_address_term(word.plain):
                self.words.setdefault(word.plain, DetailKind.ADDRESS)
        self._learn_pairs(words, DetailKind.ADDRESS)

    def _learn_pairs(self, words: Sequence[Word], kind: DetailKind) -> None:
        for first, second in pairwise(words):
            if (
                not (first.symbol and second.symbol)
                and second.rank is not Rank.NEVER
                and not (first.is_public and second.is_public)
            ):
                self._pairs[first.plain, second.plain] = kind
                self._pair_starts.add(first.plain)

    def _learn_birthdays(self, dates: Sequence[PartialDate]) -> None:
        for year, month, day in dates:
            if month and day:
                self._birthdays[month, day] = year
            if month and day and year:
                for first, second in ((month, day), (day, month)):
                    for digits in (f"{first:02}{second:02}", f"{first}{second}"):
                        self.codes[f"{digits}{year}"] = self.codes[f"{digits}{year % 100:02}"] = DetailKind.BIRTH_DATE
                self.codes[f"{year}{month:02}{day:02}"] = DetailKind.BIRTH_DATE
            if year and year < 2000 and year > 1900:
                self.codes[str(year)] = DetailKind.BIRTH_DATE

    def touches(self, words: frozenset[str]) -> bool:
        return not (words.isdisjoint(self.words) and words.isdisjoint(self._pair_starts))

    def claim_in(self, marks: Marks, runs: Sequence[Run]) -> None:
        if self._pairs:
            self._claim_pairs(marks)
        if self.words:
            self._claim_words(marks)
        if self.codes or self.words or self._doors:
            for run in runs:
                self._claim_run(marks, run)
        for value in marks.speech.values if self._birthdays else ():
            is_booking = marks.before(value.start) in ("from", "by", "until") and not any(
                day.year for day in value.dates
            )
            if value.kind is Kind.DATE and not is_booking and any(map(self._is_birthday, value.dates)):
                marks.claim(range(value.start, value.end), DetailKind.BIRTH_DATE)

    def _is_birthday(self, date: PartialDate) -> bool:
        if (date.month, date.day) not in self._birthdays:
            return False
        year = self._birthdays[date.month, date.day]
        return date.year is None or year is None or date.year % 100 == year % 100

    def _claim_pairs(self, marks: Marks) -> None:
        for position in marks.positions_of_plain(self._pair_starts):
            if not marks.runs_on(position + 1):
                continue
            kind = self._pairs.get((marks.traits[position].plain, marks.traits[position + 1].plain))
            if kind is DetailKind.NAME or (kind and not runs_into_business(marks, position + 1)):
                start = house_number(marks, position) if kind is DetailKind.ADDRESS else position
                marks.claim(range(start, position + 2), kind)

    def _claim_words(self, marks: Marks) -> None:
        words = self.words
        rare = (position for position in marks.namelike if marks.traits[position].rank >= Rank.UNUSUAL)
        for position in sorted({*marks.positions_of_plain(words), *rare}):
            word = marks.traits[position]
            kind = words.get(word.plain)
            if kind is None and not word.is_public and self._is_variant(word.plain):
                marks.claim((position,), DetailKind.NAME)
            elif kind and position not in marks.kinds and _is_the_detail(marks, position, kind):
                marks.claim((position,), kind)
                if kind is DetailKind.NAME:
                    claim_name(marks, position)
                elif kind is DetailKind.ADDRESS:
                    marks.claim(range(house_number(marks, position), position), kind)

    def _is_variant(self, word: str) -> bool:
        """Whether it is a known name with an "s" or a "ji" on the end, or with one letter wrong."""
        if DetailKind.NAME in (self.words.get(word.removesuffix("s")), self.words.get(word.removesuffix("ji"))):
            return True
        return len(word) >= _SHORTEST_MISSPELT - 1 and not self._near_names.isdisjoint(_with_a_letter_missing(word))

    def _claim_run(self, marks: Marks, run: Run) -> None:
        code = run.code
        spelled = (self.words.get(code) or self._openings.get(code)) if len(run.parts) > 1 else None
        if kind := spelled or self.codes.get(code) or self._kind_of_part(marks, run):
            marks.claim(run.positions, kind)
        elif code in self._doors and _is_set_off(marks, run) and _is_near_address(marks, run):
            marks.claim(run.positions, DetailKind.ADDRESS)
        elif len(run.parts) > 1:
            for positions, kind in run.find(self.codes, _LONGEST_CODE):
                marks.claim(positions, kind)

    def _kind_of_part(self, marks: Marks, run: Run) -> DetailKind | None:
        """The kind of the code that this is a piece of, or a slightly misheard copy of."""
        code = run.code
        if len(code) < _SHORTEST_PART or code.isalpha():
            return None
        if len(code) <= _SHORTEST_INNER_PART:
            return self._parts.get(code) if _is_dictated(marks, run) else None
        kinds = [self._parts.get(code[at : at + _SHORTEST_INNER_PART]) for at in range(len(code) - _SHORTEST_PART)]
        found = [kind for kind in kinds if kind]
        is_enough = len(found) == len(kinds) or (len(code) >= _NATIONAL_NUMBER and len(found) * 2 >= len(kinds))
        return found[0] if is_enough and not (code.endswith("000") and len(found) < len(kinds)) else None


def _is_address_term(word: str) -> bool:
    return word in street_endings() or word in word_set("personal.units") or word in word_set("personal.before_place")


def _stands_alone(marks: Marks, run: Run) -> bool:
    return not marks.runs_on(run.start) and not marks.runs_on(run.end)


def _is_set_off(marks: Marks, run: Run) -> bool:
    return marks.before(run.start) in ("", "not") and not marks.runs_on(run.end)


def _is_near_address(marks: Marks, run: Run) -> bool:
    return any(marks.kinds.get(position) is DetailKind.ADDRESS for position in range(run.start - _REACH, run.start))


def _is_dictated(marks: Marks, run: Run) -> bool:
    """Whether a few digits are said as part of a number is, so that a price of 415 survives a phone that has it."""
    code = run.code
    if all(len(part) <= 1 for part in run.parts) or code.startswith("0") or not code.isdigit():
        return True
    is_figure = len(run.parts) == 1 and not code.endswith("00")
    return is_figure and (_stands_alone(marks, run) or len(code) == _SHORTEST_INNER_PART)


def _is_the_detail(marks: Marks, position: int, kind: DetailKind) -> bool:
    word = marks.traits[position]
    if word.rank <= Rank.SHARED:
        if word.plain in word_set("personal.measures") and position in marks.evidence:
            return False
        is_greeted = marks.runs_on(position) and marks.speech.cue_over("personal.greeting", position - 1) is not None
        is_named = (is_greeted and not marks.after(position)) or marks.after(position) in ("here", "speaking")
        return (is_named and marks.before(position) != "the") or not has_ordinary_sense(marks, position)
    if kind is DetailKind.ADDRESS and marks.before(position) == "in":
        return False
    # A rare name gives its owner away even inside the name of a business.
    is_common = word.is_given_name or word.is_surname or kind is DetailKind.ADDRESS
    return not (is_common and runs_into_business(marks, position))


def _with_a_letter_missing(word: str) -> list[str]:
    return [word, *(word[:at] + word[at + 1 :] for at in range(min(len(word), _LONGEST_CODE)))]
