"""Text that comes beside the speech: a prompt, a summary, a hint, a field's name or value."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from auditors.call import Call, DetailKind, Role, Turn
from auditors.language import Speech
from auditors.lexicons import word_set
from auditors.personal.marks import Marks
from auditors.personal.runs import Run, find_runs
from auditors.personal.search import search
from auditors.personal.vocabulary import Rank, describe, is_rare_name

ANY_DETAIL = frozenset(DetailKind)
IN_A_THING = ANY_DETAIL - {DetailKind.NAME}
"""What counts in the name of a business or a product."""
IN_A_LABEL = frozenset((DetailKind.PHONE, DetailKind.EMAIL, DetailKind.CARD))
_LONG_WORD = re.compile(r"[^\W_]{6,}")
_LONGEST_PHRASE = 3
_LONGEST_REMEMBERED = 4000


class SideText(NamedTuple):
    """What a text shows by itself. It is shared between calls, so claim only in a copy of its marks."""

    marks: Marks
    runs: Sequence[Run]
    glued: Sequence[tuple[int, str]]
    """Words that may be several run together, such as "MariaLopez", each with its offset."""
    words: frozenset[str]
    is_plain: bool
    """True where nothing but a known word, exactly, could be a detail."""


def read_side_text(
    text: str, kind: DetailKind | None = None, *, sought: frozenset[DetailKind] = ANY_DETAIL
) -> SideText:
    """`kind` says that the whole text is one detail. Otherwise only the `sought` kinds count."""
    # The same prompts, field names and values come in call after call.
    return (_read_once if len(text) <= _LONGEST_REMEMBERED else _read)(text, kind, sought)


def _read(text: str, kind: DetailKind | None, sought: frozenset[DetailKind]) -> SideText:
    marks = Marks(Speech(Call([Turn(Role.UNKNOWN, text)])))
    has_context = len(marks.words) > _LONGEST_PHRASE
    # An address is searched like speech, so that its town is not hidden throughout the call.
    runs = search(marks, has_context=has_context) if kind in (None, DetailKind.ADDRESS) else find_runs(marks)
    if kind and not marks.kinds:
        marks.claim(range(len(marks.words)), kind)
    elif not kind:
        _drop_unsought(marks, sought)
    glued = [(match.start(), match[0]) for match in _LONG_WORD.finditer(text) if _may_be_glued(match[0])]
    has_doubt = any(word.rank >= Rank.UNUSUAL for word in marks.traits) or any(
        value.dates for value in marks.speech.values
    )
    is_plain = not (marks.kinds or marks.exact or runs or glued or has_doubt)
    return SideText(marks, runs, glued, frozenset(word.plain for word in marks.traits), is_plain)


_read_once = lru_cache(maxsize=2048)(_read)


def _drop_unsought(marks: Marks, sought: frozenset[DetailKind]) -> None:
    for start, end, kind in list(marks.stretches()):
        if kind not in sought and not (kind is DetailKind.NAME and _is_plainly_a_person(marks, start, end)):
            for position in range(start, end):
                del marks.kinds[position]


def _is_plainly_a_person(marks: Marks, start: int, end: int) -> bool:
    """A name with a title, or a given name with a surname, is a person wherever it stands."""
    if marks.before(start) in word_set("personal.titles"):
        return not marks.after(end - 1)
    first, last = marks.traits[start], marks.traits[end - 1]
    is_given = first.is_given_name or (first.rank is Rank.UNUSUAL and (last.is_surname or is_rare_name(first.plain)))
    is_unlisted = last.rank >= Rank.UNUSUAL and first.rank is Rank.GIVEN and marks.has_capital(end - 1)
    is_surname = last.is_surname or is_unlisted or is_rare_name(last.plain)
    is_shop = marks.words[end - 1].endswith("'s")
    return end - start > 1 and not is_shop and is_given and is_surname and first.rank > Rank.SHARED


def _may_be_glued(word: str) -> bool:
    is_one_word = word.isalpha() and (word.istitle() or word.islower())
    return describe(word.lower()).rank is Rank.UNUSUAL if is_one_word else not word.isdigit()
