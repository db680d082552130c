"""What one word could be, before any context: part of a code, a name, a place or an everyday word."""

import re
import unicodedata
from dataclasses import dataclass
from enum import IntEnum, auto
from functools import cache, lru_cache
from importlib.resources import files

from auditors.lexicons import number_table, word_set, word_table
from auditors.memo import per_word

_ORDINAL = re.compile(r"\d+(?:st|nd|rd|th)")
_DOTTED_DIGITS = re.compile(
    r"\d+(?:\.\d{2,}){2,}|\d{3}\.\d{4}|\d{4,}(?:[/.,]\d{4,})+|(?=.*\d{5})\d+(?:/\d+)+|\d(?:[.,]\d){3,}"
    r"|\d+/(?!19|20)\d{4}|(?:1[3-9]|[2-9]\d)/\d{4}|\d{3,}(?:/\d{3,}){2,}"
)
_DOTTED_DATE = re.compile(r"[0-3]?\d\.[0-3]?\d\.20[2-4]\d")
_CLAN_NAME = re.compile(r"(?:mc|o'|d')[a-z]{3,}")
_EVERYDAY = ("business", "person", "before_place")
_SHORTEST_STEM, _LONGEST_STEM = 4, 12
# These letters have no accent that Unicode can take off.
_PLAIN_LETTERS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe", "ð": "d", "þ": "th"})


class Symbol(IntEnum):
    """A word's part in a dictated number or code."""

    FIGURE = auto()
    NUMBER_WORD = auto()
    LETTER = auto()
    CODE_WORD = auto()
    """Such as "bravo"."""
    MIXED = auto()
    """Letters and digits in one word."""
    SCRAP = auto()
    """Two letters that make no word."""
    REPEAT = auto()
    SCALE = auto()


NUMERALS = (Symbol.FIGURE, Symbol.NUMBER_WORD)


class Rank(IntEnum):
    """How much a word looks like a person's name."""

    NEVER = auto()
    ORDINARY = auto()
    """A dictionary word, a place or a brand."""
    SHARED = auto()
    """A name that is also one of those: "Bill", "Austin", "Young"."""
    UNUSUAL = auto()
    """In no list, or only among the surnames."""
    GIVEN = auto()


@dataclass(frozen=True, slots=True)
class Word:
    plain: str
    """With no accents and no possessive."""
    symbol: Symbol | None
    spells: str
    """The digits or letters that it stands for in a code."""
    rank: Rank
    is_namelike: bool
    """Ranked above an ordinary word."""
    is_given_name: bool
    is_surname: bool
    is_also_proper: bool
    """An everyday word that the dictionary also has with a capital, so that it may be a surname."""
    is_public: bool
    """A place or a brand."""


@cache
def listed(name: str) -> frozenset[str]:
    """One of the lists in `lexicons/words`."""
    return frozenset(files("auditors.lexicons").joinpath("words", f"{name}.txt").read_text(encoding="utf-8").split())


def without_accents(text: str) -> str:
    if text.isascii():
        return text
    letters = unicodedata.normalize("NFKD", text.translate(_PLAIN_LETTERS))
    return "".join(str(unicodedata.decimal(letter, letter)) for letter in letters if not unicodedata.combining(letter))


def is_ordinal(word: str) -> bool:
    return word in number_table("calendar.ordinals") or _ORDINAL.fullmatch(word) is not None


@per_word
def describe(word: str) -> Word:
    """`word` is as the language pass gives it."""
    plain = without_accents(word).removesuffix("'s") or word
    symbol, spells = _symbol(plain) if not word.endswith("'s") or len(plain) == 1 else (None, "")
    is_given = plain in listed("given_names") or plain in word_set("personal.word_names")
    is_public = plain in listed("places") or not listed("brands").isdisjoint((plain, word.replace("'", "")))
    is_surname = plain in listed("surnames") or (not is_public and _CLAN_NAME.fullmatch(plain) is not None)
    rank = _rank(plain, is_given, is_surname, is_public)
    is_namelike, is_also_proper = rank > Rank.ORDINARY, plain in listed("also_proper")
    return Word(
        plain.replace("'", ""), symbol, spells, rank, is_namelike, is_given, is_surname, is_also_proper, is_public
    )


def _symbol(word: str) -> tuple[Symbol | None, str]:
    if word.isdecimal() or (_DOTTED_DIGITS.fullmatch(word) and not _DOTTED_DATE.fullmatch(word)):
        return Symbol.FIGURE, "".join(filter(str.isdecimal, word))
    for table, symbol in (
        ("numbers.small", Symbol.NUMBER_WORD),
        ("personal.digits", Symbol.NUMBER_WORD),
        ("personal.code_words", Symbol.CODE_WORD),
        ("numbers.repeats", Symbol.REPEAT),
    ):
        if word in word_table(table):
            return symbol, word_table(table)[word]
    if word in ("hundred", "thousand"):
        return Symbol.SCALE, word_table("numbers.scales")[word][1:]
    if word.isalpha():
        if len(word) == 1:
            return Symbol.LETTER, word
        is_scrap = len(word) == 2 and word.isascii() and word not in word_set("personal.short_words") | _never_names()
        return (Symbol.SCRAP, word) if is_scrap else (None, "")
    is_mixed = word.isalnum() and word.isascii() and word not in word_set("personal.numbered_words")
    return (Symbol.MIXED, word) if is_mixed and not is_ordinal(word) else (None, "")


def _rank(word: str, is_given: bool, is_surname: bool, is_public: bool) -> Rank:
    if word in word_set("personal.word_names"):
        return Rank.SHARED
    if len(word) == 1 or any(map(str.isdigit, word)) or not word[0].isalpha() or word in _never_names():
        return Rank.NEVER
    if is_given:
        return Rank.SHARED if is_public else Rank.GIVEN
    is_everyday = word in listed("ordinary") or any(word in word_set(f"personal.{name}") for name in _EVERYDAY)
    if is_public or is_everyday or (_is_derived(word) and not is_surname):
        return Rank.SHARED if is_surname else Rank.ORDINARY
    return Rank.UNUSUAL


def is_rare_name(word: str) -> bool:
    return word in listed("rare_names")


@lru_cache(maxsize=4096)
def is_coined(word: str) -> bool:
    """Whether it is two everyday words in one, as firms' names are and given names are not: "quickpress"."""
    ordinary = listed("ordinary")
    cuts = range(_SHORTEST_STEM, min(len(word) - _SHORTEST_STEM, _LONGEST_STEM) + 1)
    return any(word[:cut] in ordinary and word[cut:] in ordinary for cut in cuts)


def _is_derived(word: str) -> bool:
    """Such as "rebook" or "sundays", which the dictionary leaves out."""
    stems = (word.removeprefix(prefix) for prefix in ("re", "un", "pre", "non", "over", "under"))
    is_plural = word.endswith("s") and len(word) > _SHORTEST_STEM + 1 and word[:-1] in _never_names()
    return is_plural or any(_SHORTEST_STEM <= len(stem) < len(word) and stem in listed("ordinary") for stem in stems)


@cache
def _never_names() -> frozenset[str]:
    titles = (without_accents(title) for title in word_set("personal.titles"))
    return word_set("grammar.function").union(word_set("personal.not_names"), number_table("numbers.small"), titles)
