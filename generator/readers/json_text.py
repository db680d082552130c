"""Parses JSON within the limits, and tells one document from JSON Lines."""

import json
import re
from collections.abc import Iterator
from itertools import islice

from generator.readers import limits
from generator.readers.decoding import HEAD_BYTES, Source
from generator.readers.limits import BadInput

# Not strict: people paste line breaks and tabs into strings.
_DECODER = json.JSONDecoder(strict=False)
_GAP = re.compile(r"[\s\ufeff\x1a\x1e]*")
# `[00:04] Agent:` opens with a bracket too.
_OPENING = re.compile(r'\s*(\{|"\s*[{\[]|\[[\s\d,]*([{\["]|null|\Z)|\[\s*\]\s*\Z)')
_LINES_SAMPLED = 6


def opens_like_json(text: str) -> bool:
    return _OPENING.match(text) is not None


def parse_values(text: str) -> Iterator[object]:
    """Each value in the text: usually one, but `jq` and appended logs write several in a row."""
    if len(text) > limits.MAX_DOCUMENT_BYTES:
        raise limits.too_large()
    position = _skip_gap(text, 0)
    while position < len(text):
        value, end = _parse_at(text, position)
        if text.count("{", position, end) + text.count("[", position, end) > limits.MAX_JSON_DEPTH:
            _check_depth(value)
        yield value
        position = _skip_gap(text, end)


def embedded(value: object) -> object:
    """What a string holds, if that is a JSON object or array. Any other value comes back as it is."""
    if isinstance(value, str) and opens_like_json(value):
        inner = parse_or_none(value)
        if inner is not None:
            return embedded(inner)
    return value


def parse_or_none(text: str) -> object:
    """The one JSON value that the text is, else None."""
    try:
        values = list(islice(parse_values(text), 2))
    except BadInput:
        return None
    return values[0] if len(values) == 1 else None


def is_json_lines(source: Source) -> bool:
    """Whether each line is a value of its own. The first may be broken, as when a log was rotated."""
    if source.size <= HEAD_BYTES and "\n" not in source.head.strip() and "\r" not in source.head:
        return False
    sample: list[str] = []
    for line in islice((line for line in source.lines() if not line.isspace()), _LINES_SAMPLED):
        if not sample and (len(line) > limits.MAX_DOCUMENT_BYTES or line.strip() in ("{", "[")):
            return False
        sample.append(line.strip())
    if len(sample) < 2:
        return False
    if _is_record(sample[0]):
        return True
    continues_a_document = any(line.startswith((",", "]", "}")) or line.endswith("},") for line in sample)
    return not continues_a_document and any(map(_is_record, sample[1:]))


def _is_record(line: str) -> bool:
    return opens_like_json(line) and isinstance(embedded(line), dict | list)


def _skip_gap(text: str, position: int) -> int:
    gap = _GAP.match(text, position)
    return gap.end() if gap else position


def _parse_at(text: str, position: int) -> tuple[object, int]:
    try:
        return _DECODER.raw_decode(text, position)
    except json.JSONDecodeError as error:
        if error.msg.startswith("Unterminated") or _skip_gap(text, error.pos) == len(text):
            raise BadInput("the JSON is cut off before its end", "Export it again.", error.lineno) from None
        hint = "Look for a missing or extra comma, quote or bracket."
        raise BadInput("the JSON is malformed", hint, error.lineno) from None
    except RecursionError:
        raise limits.too_deep() from None
    except ValueError:
        raise BadInput("the JSON holds a number with thousands of digits", "Put it in quotes.") from None


def _check_depth(value: object) -> None:
    level = [value] if isinstance(value, dict | list) else []
    for _ in range(limits.MAX_JSON_DEPTH):
        level = [
            item
            for container in level
            for item in (container.values() if isinstance(container, dict) else container)
            if type(item) is dict or type(item) is list
        ]
        if not level:
            return
    raise limits.too_deep()
