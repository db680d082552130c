"""The personal details of one call."""

import re
from collections.abc import Mapping, Sequence

from auditors.call import DetailKind
from auditors.language import Kind, Speech
from auditors.personal.detail import Detail, merged

_EMAIL = re.compile(r"(?<![\w.+-])[\w.+-]+@[\w-]+(?:\.[\w-]+)+")
_PHONE = re.compile(r"(?<![\w$£.,-])(?!\d{4}-\d\d-\d\d)\+?\(?\d(?:[ ()-]{0,2}\d){6,}(?!\w)")
_CARD_DIGITS = 15


class Detector:
    def __init__(self, speech: Speech, *, always: Sequence[str] = (), never: Sequence[str] = ()) -> None:
        self._speech = speech
        hinted = [(hint.text, hint.kind) for hint in speech.call.hints if hint.kind]
        terms = [*hinted, *((term, DetailKind.NAME) for term in always)]
        self._known = [(re.compile(re.escape(term), re.I), kind) for term, kind in terms if term not in never]

    def in_turns(self) -> Mapping[int, Sequence[Detail]]:
        speech = self._speech
        found = {index: list(self.in_text(turn.text)) for index, turn in enumerate(speech.call.turns)}
        for value in speech.values:
            if value.kind in (Kind.DIGITS, Kind.REFERENCE):
                kind = DetailKind.PHONE if value.kind is Kind.DIGITS else DetailKind.ID
                for turn, start, end in speech.excerpt(value.start, value.end):
                    found[turn].append(Detail(start, end, kind))
        return {index: merged(details) for index, details in found.items() if details}

    def in_text(self, text: str) -> Sequence[Detail]:
        found = [Detail(*match.span(), DetailKind.EMAIL) for match in _EMAIL.finditer(text)]
        for match in _PHONE.finditer(text):
            is_card = sum(map(str.isdigit, match[0])) >= _CARD_DIGITS
            found.append(Detail(*match.span(), DetailKind.CARD if is_card else DetailKind.PHONE))
        found += [Detail(*match.span(), kind) for term, kind in self._known for match in term.finditer(text)]
        return merged(found)

    def in_value(self, field: str, text: str) -> Sequence[Detail]:
        return self.in_text(text)

    def in_label(self, text: str) -> Sequence[Detail]:
        return self.in_text(text)

    def in_identifier(self, text: str, *, is_file_name: bool) -> Sequence[Detail]:
        return self.in_text(text)
