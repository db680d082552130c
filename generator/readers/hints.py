"""Collects the values that an export carries beside the speech, so that masking can hide them where they recur."""

from collections.abc import Iterator, Sequence

from auditors.call import DetailKind, Hint
from generator.readers.cleaning import clean_text
from generator.readers.node import Node, scalar_text

_SHORTEST_CODE = 5


def hints_in(value: object, key: str = "", kind: DetailKind | None = None) -> Iterator[Hint]:
    """Every string and number in a value. A nested one is keyed by its path: `customer.name`."""
    if isinstance(value, dict):
        for name, item in value.items():
            yield from hints_in(item, f"{key}.{name}" if key else name, kind)
    elif isinstance(value, list):
        for item in value:
            yield from hints_in(item, key, kind)
    elif text := scalar_text(value):
        # Data frames write a column of phone numbers or postcodes with ".0" after each.
        whole = text.removesuffix(".0")
        yield Hint(clean_text(key), whole if len(whole) >= _SHORTEST_CODE and whole.isdigit() else text, kind)


def named_hints(node: Node, *names: str, kind: DetailKind | None = None) -> list[Hint]:
    return [hint for name in names for hint in hints_in(node.get(name), name, kind)]


def phone_hints(node: Node, *names: str) -> list[Hint]:
    """A withheld number is exported as a word such as `anonymous`, which must not be masked in speech."""
    return [hint for hint in named_hints(node, *names, kind=DetailKind.PHONE) if any(map(str.isdigit, hint.text))]


def header_hints(lines: Sequence[str]) -> list[Hint]:
    """The lines above a transcript, such as `Guest: Maria Lopez`."""
    hints: list[Hint] = []
    for line in lines:
        key, _, value = line.partition(":")
        is_labelled = value.strip() and not any(map(str.isdigit, key))
        hints += hints_in(value.strip(" *"), key.strip(" *#-")) if is_labelled else hints_in(line, "header")
    return hints
