"""The personal details of one call, in its turns and in every other text that is published about it."""

import re
from collections.abc import Iterator, Mapping, Sequence
from copy import copy
from functools import lru_cache

from auditors.call import Call, DetailKind, Hint, Json
from auditors.language import Speech
from auditors.language.tokens import words_of
from auditors.personal.detail import Detail, merged
from auditors.personal.identifiers import find_in_identifier
from auditors.personal.keys import kind_of_value, names_a_thing
from auditors.personal.known import Known
from auditors.personal.marks import Marks
from auditors.personal.runs import Run, find_runs
from auditors.personal.search import marks_of, search
from auditors.personal.terms import terms_of
from auditors.personal.vocabulary import Rank, describe

_CONTACT_KINDS = (DetailKind.PHONE, DetailKind.EMAIL, DetailKind.CARD)
_GLUED = re.compile(r"[^\W_]{6,}")
_LONGEST_REMEMBERED = 4000


class Detector:
    """Every result is in order, with no overlaps. `always` wins over `never`, which wins over everything else."""

    def __init__(self, speech: Speech, *, always: Sequence[str] = (), never: Sequence[str] = ()) -> None:
        self._always, self._never = terms_of(tuple(always)), terms_of(tuple(never))
        self._known = Known()
        hints = list(_hints(speech.call))
        self._marks = Marks(speech)
        self._runs = search(self._marks, _business_words(speech.call, hints))
        self._learn(self._marks, self._runs)
        for key, text, kind in hints:
            self._learn(*_read(text, kind or kind_of_value(key, text), is_thing=kind is None and names_a_thing(key)))

    def _learn(self, marks: Marks, runs: Sequence[Run]) -> None:
        if marks.kinds:
            marks = _copy(marks)
            self._spare(marks, runs)
            self._known.learn(marks, runs)

    def in_turns(self) -> Mapping[int, Sequence[Detail]]:
        """By turn index, for the turns that have any."""
        return self._settle(self._marks, self._runs)

    def in_text(self, text: str) -> Sequence[Detail]:
        """For a summary, a field's name or a reviewer's note."""
        return self._with_glued(text, self._settle(*_read(text)).get(0, []))

    def in_value(self, field: str, text: str) -> Sequence[Detail]:
        """For an extracted value, which is hidden whole if the field's name says that it is personal."""
        kind = kind_of_value(field, text)
        marks, runs = _read(text, kind, is_thing=names_a_thing(field))
        details = self._settle(marks, runs).get(0, [])
        if kind and details and not marks.masks:
            return [Detail(0, len(text), kind)]
        return self._with_glued(text, details)

    def in_label(self, text: str) -> Sequence[Detail]:
        """For the name of a template, a version or an organisation, in which a person's name is seldom a person."""
        return self._with_glued(text, self._settle(*_read(text, is_thing=True)).get(0, []))

    def in_identifier(self, text: str, *, is_file_name: bool) -> Sequence[Detail]:
        """For a call's id, or the name of the file that stands in for one."""
        known = (self._always.joined, self._known.words, self._known.codes)
        found = find_in_identifier(text, known, with_names=is_file_name)
        return merged([*(detail for detail in found if not self._is_spared(text, detail)), *self._literal(text)])

    def _with_glued(self, text: str, details: list[Detail]) -> Sequence[Detail]:
        """Adds the details inside words such as "MariaLopez" and "lopez4155550142"."""
        glued = [
            Detail(start + first, start + last, kind)
            for start, word in _glued_words(text)
            for first, last, kind in self.in_identifier(word, is_file_name=False)
        ]
        return merged([*details, *glued]) if glued else details

    def _settle(self, found: Marks, runs: Sequence[Run]) -> dict[int, list[Detail]]:
        marks = _copy(found)
        self._known.claim_in(marks, runs)
        self._spare(marks, runs)
        for positions, kind in self._always.find(marks, runs):
            marks.claim(positions, kind)
        for index, turn in enumerate(marks.speech.call.turns) if self._always.literal else ():
            marks.exact += [(index, detail) for detail in self._literal(turn.text)]
        return marks.details() if marks.kinds or marks.exact else {}

    def _literal(self, text: str) -> list[Detail]:
        matches = self._always.literal.finditer(text) if self._always.literal else ()
        return [Detail(*match.span(), DetailKind.NAME) for match in matches]

    def _spare(self, marks: Marks, runs: Sequence[Run]) -> None:
        """Takes back the claims on `never` terms. A term that is only part of a number or an email stays hidden."""
        spared = {position for positions, _ in self._never.find(marks, runs) for position in positions}
        if not spared:
            return
        for start, end, kind in list(marks.stretches()):
            if kind in (DetailKind.NAME, DetailKind.ADDRESS) or spared.issuperset(range(start, end)):
                for position in spared.intersection(range(start, end)):
                    del marks.kinds[position]
        turns = marks.speech.call.turns
        marks.exact = [(turn, detail) for turn, detail in marks.exact if not self._is_spared(turns[turn].text, detail)]

    def _is_spared(self, text: str, detail: Detail) -> bool:
        joined = "".join(filter(str.isalnum, describe(text[detail.start : detail.end].casefold()).plain))
        return joined in self._never.joined and joined not in self._always.joined


def _copy(marks: Marks) -> Marks:
    duplicate = copy(marks)
    duplicate.kinds, duplicate.exact = dict(marks.kinds), list(marks.exact)
    return duplicate


def _glued_words(text: str) -> Iterator[tuple[int, str]]:
    for match in _GLUED.finditer(text):
        word = match[0]
        if not word.isdigit() and not (
            word.isalpha() and (word.istitle() or word.islower()) and describe(word.lower()).rank is not Rank.UNUSUAL
        ):
            yield match.start(), word


def _read(text: str, kind: DetailKind | None = None, *, is_thing: bool = False) -> tuple[Marks, Sequence[Run]]:
    """The same prompts, field names and values come in call after call, so short ones are read once."""
    return (_read_once if len(text) <= _LONGEST_REMEMBERED else _read_afresh)(text, kind, is_thing)


def _read_afresh(text: str, kind: DetailKind | None, is_thing: bool) -> tuple[Marks, Sequence[Run]]:
    marks = marks_of(text)
    if kind in (None, DetailKind.ADDRESS):
        runs = search(marks)
        if kind and not marks.kinds:
            marks.claim(range(len(marks.words)), kind)
    else:
        runs = find_runs(marks)
        marks.claim(range(len(marks.words)), kind)
    if is_thing and kind is None:
        marks.kinds = {position: found for position, found in marks.kinds.items() if found in _CONTACT_KINDS}
    return marks, runs


_read_once = lru_cache(maxsize=1024)(_read_afresh)


def _hints(call: Call) -> Iterator[Hint]:
    yield from call.hints
    yield from (Hint("", text) for text in (call.task, call.summary) if text)
    yield from _values("", call.fields)
    for spec in call.field_specs or ():
        yield from _values(spec.field, spec.value)


def _values(key: str, value: Json) -> Iterator[Hint]:
    if isinstance(value, str | int | float):
        if not isinstance(value, bool):
            yield Hint(key, str(value))
    elif isinstance(value, Mapping):
        for name, item in value.items():
            yield from _values(f"{key}.{name}" if key else name, item)
    elif value is not None:
        for item in value:
            yield from _values(key, item)


def _business_words(call: Call, hints: Sequence[Hint]) -> frozenset[str]:
    names = [call.organisation or "", *(text for key, text, kind in hints if kind is None and names_a_thing(key))]
    return frozenset(describe(word).plain for name in names for word in words_of(name))
