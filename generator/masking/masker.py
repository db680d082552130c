"""One call's masker: the voice in which everything about that call is published."""

import json
from collections import Counter
from collections.abc import Mapping, Sequence

from auditors.call import DetailKind, Excerpt, Json, Span
from auditors.findings import QUOTE_LIMIT, FieldName, FieldValue, Figure, Quote, Wording, shorten
from auditors.language import Speech
from auditors.personal import Detector
from generator.masking.turns import MaskedText
from generator.record import Masked, MaskedJson, MaskedQuote
from generator.settings import Masking

WITHHELD_FIGURE = "[masked]"
_OVERLONG = QUOTE_LIMIT + 1


class Masker:
    """Implements `auditors.findings.Voice`."""

    def __init__(self, speech: Speech, terms: Masking) -> None:
        self.call = speech.call
        self._detector = Detector(speech, always=terms.always, never=terms.never)
        details = self._detector.in_turns()
        self.turns = [MaskedText(turn.text, details.get(index, ())) for index, turn in enumerate(self.call.turns)]
        kinds = [detail.kind for found in details.values() for detail in found]
        self.counts: Mapping[DetailKind, int] = Counter(kinds) if kinds else {}
        self._masked_turns = details.keys()
        self.quoted: set[Span] = set()
        """What has been quoted so far, in raw offsets. A page shows it all, so no other file holds more."""
        self._quotes: dict[Span, MaskedQuote] = {}
        self._texts: dict[str, Masked] = {}
        self._values: dict[tuple[str, str], Masked | None] = {}
        self.shown_id = self._mask_id()
        """The export's id, or else the file's name."""
        self.call_id = None if self.call.named_after_file else self.shown_id

    def _mask_id(self) -> Masked | None:
        raw = self.call.call_id
        if raw is None:
            return None
        return MaskedText(raw, self._detector.in_identifier(raw, is_file_name=self.call.named_after_file)).text

    def locate(self, span: Span) -> MaskedQuote:
        """Most spans are asked for several times: for the page, its sentences and the report."""
        if quote := self._quotes.get(span):
            return quote
        self.quoted.add(span)
        turn = self.turns[span.turn]
        start, end = turn.locate(span.start, span.end)
        words = turn.text[start:end] if end - start <= QUOTE_LIMIT else shorten(turn.text[start : start + _OVERLONG])
        quote = self._quotes[span] = MaskedQuote(span.turn, start, end, Masked(words))
        return quote

    def quote(self, excerpt: Excerpt) -> Masked:
        if len(excerpt) == 1:
            return self.locate(excerpt[0]).quote
        return Masked(shorten(" ".join([self.locate(span).quote for span in excerpt])))

    def hides(self, excerpt: Excerpt) -> bool:
        for span in excerpt:
            if span.turn in self._masked_turns and self.turns[span.turn].hides(span.start, span.end):
                return True
        return False

    def text(self, text: str) -> Masked:
        if text not in self._texts:
            self._texts[text] = MaskedText(text, self._detector.in_text(text)).text
        return self._texts[text]

    def label(self, text: str | None) -> Masked | None:
        """The name of a version or an organisation."""
        return Masked(shorten(MaskedText(text, self._detector.in_label(text)).text)) if text else None

    def template(self) -> Masked | None:
        text = self.call.template
        return Masked(shorten(MaskedText(text, self._detector.in_template(text)).text)) if text else None

    def value(self, field: str, value: Json) -> Json:
        if value is None or isinstance(value, bool):
            return value
        if isinstance(value, (str, int, float)):
            # Data frames turn a column of phone numbers into floats, and ".0" would make one read as an amount.
            text = str(value).removesuffix(".0") if isinstance(value, float) else str(value)
            if (field, text) not in self._values:
                details = self._detector.in_value(field, text)
                self._values[field, text] = MaskedText(text, details).text if details else None
            return self._values[field, text] or value
        if isinstance(value, Mapping):
            return self._mask_mapping(value, f"{field}.")
        return [self.value(field, item) for item in value]

    def fields(self) -> MaskedJson:
        return MaskedJson(self._mask_mapping(self.call.fields, ""))

    def whole_call(self, copy: int = 1) -> MaskedJson:
        """Every turn and field, in a shape that the readers take back. `copy` counts calls with the same shown id."""
        transcript = [
            {"role": str(turn.role), "text": masked.text, "offset_seconds": turn.offset_seconds}
            for turn, masked in zip(self.call.turns, self.turns, strict=True)
        ]
        call_id = self.shown_id if copy == 1 else f"{self.shown_id} ({copy})"
        document = {"call_id": call_id, "transcript": transcript, "structured_result": self.fields()}
        return MaskedJson(document)

    def _mask_mapping(self, mapping: Mapping[str, Json], prefix: str) -> dict[str, Json]:
        masked: dict[str, Json] = {}
        uses: dict[str, int] = {}
        for name, value in mapping.items():
            # Two names can mask to the same text, and neither value may be lost.
            key = self.text(name)
            uses[key] = uses.get(key, 0) + 1
            masked[key if uses[key] == 1 else f"{key} ({uses[key]})"] = self.value(prefix + name, value)
        return masked

    def say(self, wording: Wording) -> Masked:
        return Masked("".join([part if type(part) is str else self._say_part(part) for part in wording]))

    def _say_part(self, part: str | Quote | Figure | FieldName | FieldValue) -> str:
        if isinstance(part, Quote):
            return self.quote(part.excerpt)
        if isinstance(part, Figure):
            return WITHHELD_FIGURE if self.hides(part.sources) else part.text
        if isinstance(part, FieldName):
            return shorten(self.text(part.name))
        if isinstance(part, FieldValue):
            return shorten(_as_words(self.value(part.name, part.value)))
        return part


def _as_words(value: Json) -> str:
    if value is None or value == "":
        return "nothing"
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, str):
        return value
    if isinstance(value, Sequence):
        return ", ".join(map(_as_words, value)) or "nothing"
    return json.dumps(value, ensure_ascii=False)
