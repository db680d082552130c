"""Details inside a call's id or a file's name, where words are glued together and most digits mean nothing."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from auditors.call import DetailKind
from auditors.lexicons import word_set
from auditors.personal.detail import Detail
from auditors.personal.emails import WRITTEN_EMAIL
from auditors.personal.vocabulary import Rank, describe, without_accents

_UUID = re.compile(r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}", re.IGNORECASE)
_LONG_CHUNK = re.compile(r"[^\W_]{8,}")
_PIECE = re.compile(r"\d+|[A-Z]+(?![^\W\d_A-Z])|[^\W\d_][^\W\d_A-Z]*")
_SEAMS = re.compile(r"[\W_]+")
_HEX = re.compile(r"[0-9a-f]{8,}", re.IGNORECASE)
_MASK = re.compile(r"\[[a-z ]+\]")
_DAY = r"20[1-4]\d[-_.]?(?:0[1-9]|1[0-2])[-_.]?(?:[0-2]\d|3[01])"
_TIME = r"[-_T ]?[0-2]\d[-_.:]?[0-5]\d(?:[-_.:]?[0-5]\d)?"
_TIMESTAMP = re.compile(rf"(?<!\d)(?:{_DAY}(?:(?!\d)|(?=\d{{6}}(?!\d)))(?:{_TIME})?|1[4-9]\d{{8}}(?:\d{{3}})?)(?!\d)")
_DIGIT_GROUPS = re.compile(r"\+?\(?\d+(?:[-_. ()]{1,2}\d+)*")
_LOCAL_NUMBER = re.compile(r"[2-9]\d\d[-. ]\d{4}")
_SPELLED_EMAIL = re.compile(r"(?<![\w.+-])[\w.+-]{1,64}[-_]at[-_][\w-]{1,64}(?:\.[a-z]{2,})+", re.IGNORECASE)
_SOCIAL_SECURITY = re.compile(r"\d{3}[-_ ]\d\d[-_ ]\d{4}")
_POSTCODE = re.compile(r"(?<![^\W_])[A-Z]{1,2}\d[A-Z\d]?[-_ ]?\d[A-Z]{2}(?![^\W_])")
_SHORTEST_PHONE, _SHORTEST_CARD = 9, 15
_SHORTEST_KNOWN_CODE = 4
_SHORTEST_GLUED = 5
_LONGEST_STREET = 5
_MOST_PIECES = 8
_MOST_TO_TRY = 50
_FEWEST_DIGITS = 7


class Piece(NamedTuple):
    start: int
    end: int
    plain: str


def find_in_identifier(text: str, known: Sequence[Mapping[str, DetailKind]], *, with_names: bool) -> Iterator[Detail]:
    """`known` holds details as lower-case letters and digits with nothing between them."""
    for pattern in (WRITTEN_EMAIL, _SPELLED_EMAIL) if "@" in text or "." in text else ():
        yield from (Detail(*match.span(), DetailKind.EMAIL) for match in pattern.finditer(text))
    text = _LONG_CHUNK.sub(_blank_if_opaque, _UUID.sub(_blank, _MASK.sub(_blank, text)))
    if sum(map(str.isdigit, text)) >= _FEWEST_DIGITS:
        yield from _numbers(_TIMESTAMP.sub(_blank, text))
    joined = _SEAMS.sub("", without_accents(text.casefold())) if any(known) else ""
    known = [details for details in known if len(details) > _MOST_TO_TRY or any(map(joined.__contains__, details))]
    pieces = _pieces(text) if with_names or known else []
    for details in known:
        yield from _known(pieces, details)
    if with_names:
        yield from _names(pieces)
        yield from _streets(pieces)
        yield from (Detail(*match.span(), DetailKind.ADDRESS) for match in _POSTCODE.finditer(text))


@lru_cache(maxsize=1024)
def find_in_folder_name(text: str) -> tuple[Detail, ...]:
    """Full names and addresses. A lone given name is usually the agent's."""
    found = find_in_identifier(text, (), with_names=True)
    return tuple(
        detail
        for detail in found
        if detail.kind is DetailKind.ADDRESS
        or (detail.kind is DetailKind.NAME and _is_a_full_name(text[detail.start : detail.end]))
    )


def _is_a_full_name(text: str) -> bool:
    words = [describe(piece.plain) for piece in _pieces(text)]
    # A short word that no list has is likelier an abbreviation: "emma-appt".
    unusual = [word for word in words if word.rank is Rank.UNUSUAL and len(word.plain) >= _SHORTEST_GLUED]
    return sum(word.is_given_name or word.is_surname or word in unusual for word in words) > 1


def _pieces(text: str) -> list[Piece]:
    return [Piece(*match.span(), without_accents(match[0].casefold())) for match in _PIECE.finditer(text)]


def _blank(match: re.Match[str]) -> str:
    return "/" * len(match[0])


def _blank_if_opaque(match: re.Match[str]) -> str:
    """A platform's random id holds digits and names only by chance."""
    chunk = match[0]
    pieces = _PIECE.findall(chunk)
    is_hex = _HEX.fullmatch(chunk) and (len(pieces) > 2 or len(chunk) >= 20) and not chunk.isdigit()
    has_word = any(len(piece) > 3 and piece.isalpha() and _is_listed(piece.casefold()) for piece in pieces)
    return _blank(match) if is_hex or (len(pieces) > 5 and not has_word) else chunk


def _is_listed(piece: str) -> bool:
    word = describe(piece)
    return word.rank is not Rank.UNUSUAL or word.is_surname


def _numbers(text: str) -> Iterator[Detail]:
    for match in _DIGIT_GROUPS.finditer(text):
        digits = "".join(filter(str.isdigit, match[0]))
        is_counter = len(digits.lstrip("0")) < _SHORTEST_PHONE
        if _SOCIAL_SECURITY.fullmatch(match[0]):
            yield Detail(*match.span(), DetailKind.ID)
        elif not is_counter or _LOCAL_NUMBER.fullmatch(match[0]):
            yield Detail(*match.span(), DetailKind.CARD if len(digits) >= _SHORTEST_CARD else DetailKind.PHONE)


def find_known(text: str, details: Mapping[str, DetailKind]) -> Iterator[Detail]:
    """Even inside a platform's random id."""
    return _known(_pieces(_MASK.sub(_blank, text)), details)


def _known(pieces: Sequence[Piece], details: Mapping[str, DetailKind]) -> Iterator[Detail]:
    for index, first in enumerate(pieces):
        joined = ""
        for last in pieces[index : index + _MOST_PIECES]:
            joined += last.plain
            if joined in details and (joined.isalpha() or len(joined) >= _SHORTEST_KNOWN_CODE):
                yield Detail(first.start, last.end, details[joined])
        if kind := _glued(first.plain, details):
            yield Detail(first.start, first.end, kind)


def _glued(piece: str, details: Mapping[str, DetailKind]) -> DetailKind | None:
    """The kind of a detail at either end of a piece with no seam to split at: "mlopez", "14155550142"."""
    if len(piece) < _SHORTEST_GLUED:
        return None
    if piece.isalpha() and describe(piece).rank is not Rank.UNUSUAL:
        return None
    for length in range(_SHORTEST_GLUED - piece.isalpha(), min(len(piece), 40)):
        if kind := details.get(piece[:length]) or details.get(piece[-length:]):
            return kind
    return None


def _streets(pieces: Sequence[Piece]) -> Iterator[Detail]:
    """A house number, a name and a word such as "Street"."""
    for index, first in enumerate(pieces):
        for last in pieces[index + 2 : index + _LONGEST_STREET] if first.plain.isdigit() else ():
            is_sure = last.plain in word_set("personal.streets") or last.plain in word_set("personal.likely_streets")
            # A word such as "court" or "end" needs to close the name.
            if is_sure or (last is pieces[-1] and last.plain in word_set("personal.maybe_streets")):
                yield Detail(first.start, last.end, DetailKind.ADDRESS)


def _names(pieces: Sequence[Piece]) -> Iterator[Detail]:
    words = [describe(piece.plain) for piece in pieces]
    for index, word in enumerate(words):
        following = words[index + 1 : index + 3]
        if any(other.plain in word_set("personal.business") for other in following):
            continue
        is_titled = index > 0 and words[index - 1].plain in word_set("personal.titles") and word.rank > Rank.NEVER
        has_surname = bool(following) and (following[0].is_surname or following[0].rank >= Rank.UNUSUAL)
        is_evident = word.rank is Rank.GIVEN or (word.is_surname and word.rank is Rank.UNUSUAL)
        if is_titled or is_evident or (word.is_given_name and has_surname):
            start = index - (index > 0 and words[index - 1].rank is Rank.UNUSUAL)
            yield Detail(pieces[start].start, pieces[index + has_surname].end, DetailKind.NAME)
