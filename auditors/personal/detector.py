"""The personal details of one call, in its turns and in every other text that is published about it."""

from collections.abc import Iterator, Mapping, Sequence

from auditors.call import Call, Hint, Json
from auditors.language import Speech
from auditors.personal.corrections import claim_corrections
from auditors.personal.detail import Detail, merged
from auditors.personal.identifiers import find_in_folder_name, find_in_identifier
from auditors.personal.keys import is_an_amount, kind_of_value, names_a_thing
from auditors.personal.known import Known
from auditors.personal.marks import Marks
from auditors.personal.runs import Run
from auditors.personal.seams import claim_across_seams
from auditors.personal.search import search
from auditors.personal.side_text import ANY_DETAIL, IN_A_LABEL, IN_A_THING, SideText, read_side_text
from auditors.personal.terms import terms_of


class Detector:
    """Every result is in order, with no overlaps. `always` wins over `never`, which wins over everything else."""

    def __init__(self, speech: Speech, *, always: Sequence[str] = (), never: Sequence[str] = ()) -> None:
        self._always, self._never = terms_of(tuple(always)), terms_of(tuple(never))
        self._known = Known()
        organisation = read_side_text(speech.call.organisation or "", sought=IN_A_LABEL)
        businesses = frozenset() if organisation.marks.kinds else organisation.words
        self._learn(organisation.marks, organisation.runs)
        for key, text, kind in _hints(speech.call):
            kind = kind or kind_of_value(key, text)
            if kind is None and is_an_amount(key, text):
                continue
            is_thing = kind is None and names_a_thing(key)
            hint = read_side_text(text, kind, sought=IN_A_THING if is_thing else ANY_DETAIL)
            self._learn(hint.marks, hint.runs)
            if is_thing:
                businesses |= hint.words
        self._marks = Marks(speech)
        self._runs = search(self._marks, businesses)
        claim_across_seams(self._marks, businesses)
        self._learn(self._marks, self._runs)

    def in_turns(self) -> Mapping[int, Sequence[Detail]]:
        """By turn index, for the turns that have any."""
        return self._settle(self._marks, self._runs)

    def in_text(self, text: str) -> Sequence[Detail]:
        """For a summary, a field's name or a reviewer's note."""
        return self._in_side_text(read_side_text(text))

    def in_value(self, field: str, text: str) -> Sequence[Detail]:
        """For an extracted value, which is hidden whole if the field's name says that it is personal."""
        kind = kind_of_value(field, text)
        if kind is None and is_an_amount(field, text) and not (self._always.holds(text) or text in self._known.codes):
            return ()
        value = read_side_text(text, kind, sought=IN_A_THING if names_a_thing(field) else ANY_DETAIL)
        details = self._in_side_text(value)
        return [Detail(0, len(text), kind)] if kind and details and not value.marks.masks else details

    def in_label(self, text: str) -> Sequence[Detail]:
        """For the name of a template, a version or an organisation, in which a person's name is seldom a person."""
        return self._in_side_text(read_side_text(text, sought=IN_A_LABEL))

    def in_template(self, text: str) -> Sequence[Detail]:
        """It may be a folder's name, and people file calls by person or by address."""
        guessed = [
            detail for detail in find_in_folder_name(text) if not self._never.holds(text[detail.start : detail.end])
        ]
        return merged([*self.in_label(text), *guessed]) if guessed else self.in_label(text)

    def in_identifier(self, text: str, *, is_file_name: bool) -> Sequence[Detail]:
        """For a call's id, or the name of the file that stands in for one."""
        guessed = find_in_identifier(text, (self._known.words, self._known.codes), with_names=is_file_name)
        kept = [detail for detail in guessed if not self._never.holds(text[detail.start : detail.end])]
        return merged([*kept, *self._always.find_glued(text)])

    def _learn(self, marks: Marks, runs: Sequence[Run]) -> None:
        if marks.kinds:
            if self._never:
                marks = marks.copy()
                self._never.release(marks, runs)
            self._known.learn(marks, runs)

    def _in_side_text(self, text: SideText) -> Sequence[Detail]:
        if text.is_plain and not self._always and not self._known.touches(text.words):
            return ()
        details = self._settle(text.marks, text.runs).get(0, [])
        for offset, word in text.glued:
            found = self.in_identifier(word, is_file_name=False)
            details += [Detail(offset + start, offset + end, kind) for start, end, kind in found]
        return merged(details)

    def _settle(self, found: Marks, runs: Sequence[Run]) -> dict[int, list[Detail]]:
        marks = found.copy()
        self._known.claim_in(marks, runs)
        claim_corrections(marks)
        if self._never:
            self._never.release(marks, runs)
        if self._always:
            self._always.claim_in(marks, runs)
        return marks.details()


def _hints(call: Call) -> Iterator[Hint]:
    yield from call.hints
    yield from (Hint("", text) for text in (call.task, call.summary) if text)
    yield from _values("", call.fields)
    for spec in call.field_specs or ():
        yield from _values(spec.field, spec.value)


def _values(key: str, value: Json) -> Iterator[Hint]:
    if isinstance(value, float) and value.is_integer():
        # A spreadsheet stores a phone number as 2025550148.0.
        yield Hint(key, str(int(value)))
    elif isinstance(value, (str, int, float)):
        if not isinstance(value, bool):
            yield Hint(key, str(value))
    elif isinstance(value, Mapping):
        for name, item in value.items():
            yield from _values(f"{key}.{name}" if key else name, item)
    elif value is not None:
        for item in value:
            yield from _values(key, item)
