"""Text is cleaned once, here, so that every offset taken later stays true."""

import math
import re
import unicodedata

from auditors.call import Json

_CONTROLS = "\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f"
_ZERO_WIDTH = "\xad\u034f\u180e\u200b-\u200d\u2060-\u2064\ufeff\U000e0000-\U000e007f"
_BIDI = "\u061c\u200e\u200f\u202a-\u202e\u2066-\u206f"
_TERMINAL_COLOUR = r"\x1b\[[\d;]{0,20}[mK]"
_INVISIBLE = re.compile(f"{_TERMINAL_COLOUR}|[{_CONTROLS}{_ZERO_WIDTH}{_BIDI}]")
_UNENCODABLE = re.compile("[\ud800-\udfff\ufffe\uffff]")
# Normalising sorts each run of combining marks in quadratic time, so long runs are taken in pieces.
_RUN_OF_MARKS = re.compile(r"([^\w\s]{64})")


def clean_text(text: str) -> str:
    """NFC, nothing invisible, and single spaces."""
    if text.isascii() and text.isprintable() and "  " not in text:
        return text.strip()
    return " ".join(_scrub(text).split())


def clean_value(value: object) -> Json:
    """An extracted value that can be written as UTF-8 JSON."""
    if isinstance(value, str):
        return _scrub(value)
    if isinstance(value, dict):
        return {_scrub(key): clean_value(item) for key, item in value.items()}
    if isinstance(value, list):
        return [clean_value(item) for item in value]
    if isinstance(value, int) or (isinstance(value, float) and math.isfinite(value)):
        return value
    return None


def _scrub(text: str) -> str:
    if text.isascii() and text.isprintable():
        return text
    text = _UNENCODABLE.sub("\ufffd", _INVISIBLE.sub("", text))
    return "".join(unicodedata.normalize("NFC", piece) for piece in _RUN_OF_MARKS.split(text))
