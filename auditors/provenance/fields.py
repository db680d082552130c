"""The fields to grade: what each is about, what kind of value it wants, and the forms that its value could take."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from auditors.call import Call, FieldSpec, Json
from auditors.checks import Options
from auditors.language import Kind, Value
from auditors.language.tokens import Tokens
from auditors.language.values import find_values
from auditors.lexicons import word_set, word_table
from auditors.provenance.keys import Part, amount_part, date_in_digits, measure, typed_part
from auditors.provenance.spelling import spell_recorded
from auditors.provenance.topics import topic, topics_of

_LONGEST_VALUE_READ = 400
_LONGEST_TERM = 3
_MOST_ITEMS = 50
_NAME_WORD = re.compile(r"[A-Z]+(?![a-z])|[^\W\d_][^\W\dA-Z_]*")
_TIMESTAMP = re.compile(r"(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d)\S*")
_DIMENSIONS = re.compile(r"(?<=\d) ?[x×] ?(?=\d)")
_FULL_CLOCK = re.compile(r"[012]\d:\d\d")


class Want(StrEnum):
    """The kind of value that a field asks for: `expects`, to a provider."""

    DURATION = "duration"
    WEEKDAY = "weekday"
    DATE = "date"
    TIME = "time"
    PRICE = "price"
    COUNT = "count"
    YES_NO = "yes_no"
    CODE = "code"
    """A reference, phone number, postcode or email address."""
    NAME = "name"
    TEXT = "text"


FIELD_KINDS = tuple(want.value for want in Want)
"""What `field_kinds` and a field's `expects` may name."""

_WANT_OF_KIND = {
    Kind.MONEY: Want.PRICE,
    Kind.CLOCK: Want.TIME,
    Kind.DURATION: Want.DURATION,
    Kind.DATE: Want.DATE,
    Kind.WEEKDAY: Want.WEEKDAY,
    Kind.DIGITS: Want.CODE,
    Kind.REFERENCE: Want.CODE,
}


class Name(NamedTuple):
    """What a field's name says."""

    topics: frozenset[str]
    generic: frozenset[str]
    """Words such as "date", which many fields share."""
    want: Want | None
    unit: str
    negative: bool


class Item(NamedTuple):
    """A recorded value, or one entry of a recorded list."""

    want: Want
    parts: tuple[Part, ...] = ()
    spellings: tuple[str, ...] = ()
    """Its letters and digits, in each order that they may be said."""
    topics: frozenset[str] = frozenset()
    stance: bool | None = None
    negative: bool = False
    """Whether it holds a negation of its own: "no pets"."""
    descriptive: bool = False
    """Text that a platform may have put in its own words, unlike a name or a place."""


@dataclass(slots=True, eq=False)
class Field:
    spec: FieldSpec
    name: Name
    want: Want
    items: tuple[Item, ...]
    """Empty where the value is null, empty or a placeholder."""
    critical: bool
    dated: bool
    """Whether the call's own date is known, so that "tomorrow" can be compared."""

    is_prose: bool
    """Free text, in which no detail can be told from the answer itself. A status or a place is not prose."""

    @property
    def topics(self) -> frozenset[str]:
        return self.name.topics or self.name.generic


def require_known_kinds(call: Call, options: Options) -> None:
    """For the library. In a file, an `expects` that we do not know is passed over, so that the call is not lost."""
    expected = [spec.expects for spec in call.field_specs or () if spec.expects]
    if not {*options.field_kinds.values(), *expected}.issubset(FIELD_KINDS):
        raise ValueError(f"A field's kind must be one of {', '.join(FIELD_KINDS)}.")


def fields_of(call: Call, options: Options) -> list[Field]:
    specs = call.field_specs
    if specs is None:
        specs = [FieldSpec(name, value) for name, value in _flatten(call.fields, "")]
    today = call.started_at.date() if call.started_at else None
    ignored, critical = frozenset(options.ignored_fields), frozenset(options.critical_fields)
    return [
        _field(spec, options.field_kinds.get(spec.field), spec.critical or _is_listed(spec.field, critical), today)
        for spec in specs
        if not _is_listed(spec.field, ignored)
    ]


def _is_listed(name: str, names: frozenset[str]) -> bool:
    """Listing `delivery` also lists `delivery.date`."""
    if not names:
        return False
    steps = name.split(".")
    return any(".".join(steps[: depth + 1]) in names for depth in range(len(steps)))


def _flatten(fields: Mapping[str, Json], prefix: str) -> Iterator[tuple[str, Json]]:
    for name, value in fields.items():
        if isinstance(value, (list, tuple)) and any(isinstance(entry, Mapping) for entry in value):
            value = {str(position): entry for position, entry in enumerate(value)}
        if isinstance(value, Mapping) and value:
            yield from _flatten(value, f"{prefix}{name}.")
        else:
            yield f"{prefix}{name}", value


def _field(spec: FieldSpec, configured_kind: str | None, critical: bool, today: date | None) -> Field:
    name = _read_name(spec.field[-_LONGEST_VALUE_READ:])
    stated = spec.expects or configured_kind
    declared = Want(stated) if stated in FIELD_KINDS else None
    name = name._replace(want=declared) if declared else name
    items = tuple(item for entry in _entries(spec.value) if (item := _read_item(entry, name, today)))
    want = declared or (items[0].want if items else name.want) or Want.TEXT
    if items and items[0].stance is not None:
        want = Want.YES_NO
    is_prose = want is Want.TEXT and (declared is not None or not items or len(items[0].parts) > _LONGEST_TERM)
    return Field(spec, name, want, items, critical, today is not None and want is Want.DATE, is_prose)


def _entries(value: Json) -> Sequence[str | bool]:
    if isinstance(value, str | bool):
        return [value]
    if isinstance(value, int | float):
        return [format(Decimal(value if isinstance(value, int) else repr(value)), "f")]
    entries = list(value.values() if isinstance(value, Mapping) else value or ())
    return [leaf for entry in entries[:_MOST_ITEMS] for leaf in _entries(entry)][:_MOST_ITEMS]


@lru_cache(maxsize=4096)
def _read_name(name: str) -> Name:
    words = [word.casefold() for word in _NAME_WORD.findall(name)]
    kinds = word_table("provenance.name_kinds")
    # What follows "per" or "of" says nothing of the kind: `price_per_day`, `date_of_birth`.
    head = next((words[:index] for index, word in enumerate(words) if index and word in ("per", "of")), words)
    want = next((Want(kinds[word]) for word in reversed(head) if word in kinds), None)
    if words[:2] == ["number", "of"] or words[:1] == ["num"]:
        want = Want.COUNT
    elif want is Want.TIME and not {"lead", "wait", "turnaround", "transit"}.isdisjoint(words):
        want = Want.DURATION
    generic = word_set("provenance.generic")
    return Name(
        topics=topics_of(word for word in words if word not in generic),
        generic=topics_of(word for word in words if word in generic),
        want=want,
        unit=next((word for word in reversed(head) if measure(Decimal(1), word)), ""),
        negative=words[:1] in (["no"], ["not"]) or "not" in words or words[:2] == ["out", "of"],
    )


@lru_cache(maxsize=4096)
def _read_item(entry: str | bool, name: Name, today: date | None) -> Item | None:
    if isinstance(entry, bool):
        return Item(Want.YES_NO, stance=entry)
    text = entry[:_LONGEST_VALUE_READ].strip()
    if stamp := _TIMESTAMP.fullmatch(text):
        text = stamp[1] if stamp[2] == "00:00" else f"{stamp[1]}, {stamp[2]}"
    tokens = Tokens()
    tokens.add(_DIMENSIONS.sub(" by ", text.replace("_", " ")))
    words = tokens.words
    phrase = " ".join(words)
    if phrase in word_set("provenance.placeholders"):
        return None
    if phrase in word_set("provenance.affirming") or phrase in word_set("provenance.denying"):
        topics = topics_of(words) if len(phrase) > len("false") else frozenset()
        return Item(Want.YES_NO, topics=topics, stance=phrase in word_set("provenance.affirming"))
    values = find_values(words, tokens.pauses, [len(words)])
    if _is_code(text, values, name):
        return Item(Want.CODE, spellings=(spell_recorded(words),))
    item = _worded_item(words, values, name, today)
    is_plain = text.islower() or text.isupper() or (text[1:].islower() and len(words) > 2)
    return item._replace(descriptive=item.want is Want.TEXT and is_plain and not values)


def _is_code(text: str, values: Sequence[Value], name: Name) -> bool:
    if "@" in text or any(value.kind is Kind.DIGITS for value in values):
        return name.want not in (Want.PRICE, Want.COUNT)
    is_short = text.count(" ") <= 3 and any(map(str.isdigit, text))
    has_code = any(value.kind is Kind.REFERENCE and not value.readings for value in values)
    return is_short and ((name.want is Want.CODE and len(text) > 2) or (has_code and text.isupper()))


def _worded_item(words: list[str], values: list[Value], name: Name, today: date | None) -> Item:
    values = [value for value in values if value.readings or value.dates or value.clock or value.unit]
    in_values = {index for value in values for index in range(value.start, value.end)}
    plain = [word for index, word in enumerate(words) if index not in in_values]
    topics = topics_of(plain) if values else topics_of(plain) or frozenset(map(topic, plain))
    want = _want_of(values, len(topics), name)
    parts = [_value_part(value, words, name, want, today) for value in values]
    if want in (Want.TEXT, Want.NAME):
        parts += [Part((word,), typed=False) for word in sorted(topics)]
    negative = not word_set("provenance.negations").isdisjoint(words)
    spellings: tuple[str, ...] = (spell_recorded(words),)
    if want is Want.DATE:
        spellings = date_in_digits(values[0].dates[0]) if values[0].dates and topic("birth") in name.topics else ()
    return Item(want, tuple(parts), spellings, topics, negative=negative)


def _want_of(values: Sequence[Value], other_words: int, name: Name) -> Want:
    if name.want is Want.NAME:
        return Want.NAME
    if not values or other_words > 2:
        return Want.TEXT
    kinds = [_WANT_OF_KIND[value.kind] for value in values if value.kind in _WANT_OF_KIND]
    if kinds and kinds[0] is not Want.CODE:
        return kinds[0]
    if other_words:
        return Want.TEXT
    if name.want in (Want.DATE, Want.WEEKDAY, Want.TIME) and name.unit:
        return Want.DURATION
    return name.want if name.want in (Want.PRICE, Want.DURATION) else Want.COUNT


def _value_part(value: Value, words: list[str], name: Name, want: Want, today: date | None) -> Part:
    if value.kind is Kind.NUMBER and value.readings:
        part = amount_part(value.readings[0], name.unit, want is Want.PRICE)
        if want is Want.TIME:  # The 9 of "9 to 5pm".
            return Part(tuple(("clock", minutes) for minutes in value.clock))
        return part._replace(exact=(*part.exact, ("length", value.readings[0]))) if len(words) > 1 else part
    if value.kind is Kind.CLOCK and _FULL_CLOCK.match(words[value.start]) and value.end == value.start + 1:
        hour, minute = words[value.start].split(":")[:2]
        return Part((("clock", int(hour) % 24 * 60 + int(minute)),))
    return typed_part(value, today)
