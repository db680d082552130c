"""What the key of a field or a hint says about its value."""

import re
from functools import lru_cache

from auditors.call import DetailKind
from auditors.language.tokens import words_of
from auditors.lexicons import word_set, word_table
from auditors.personal.vocabulary import Rank, describe

_KEY_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+")
_AMOUNT = re.compile(r"-?[1-9]\d{0,8}(?:\.\d+)?")
_SHORTEST_NUMBER = 3
_LONGEST_NAME = 6


@lru_cache(maxsize=4096)
def _key_words(key: str) -> tuple[str, ...]:
    return tuple(word.lower() for word in _KEY_WORD.findall(key))


def names_a_thing(key: str) -> bool:
    """Whether the value is the name of a business or a product: `restaurant_name`."""
    words = _key_words(key)
    if words[-1:] == ("name",):
        return len(words) > 1 and words[-2] in word_set("personal.thing")
    return bool(words) and words[-1] in word_set("personal.key_things")


def is_an_amount(key: str, text: str) -> bool:
    """Whether the value is a price or a count, though it may have as many digits as a phone number."""
    return _AMOUNT.fullmatch(text) is not None and not word_set("personal.key_amounts").isdisjoint(_key_words(key))


def kind_of_value(key: str, text: str) -> DetailKind | None:
    """The kind of detail that the whole value is, if its key says so."""
    kind, is_sure = _kind_of_key(key)
    if kind is None:
        return None
    words = words_of(text)
    if word_set("personal.no_values").issuperset(words):
        return None
    if kind is DetailKind.NAME:
        has_letters = any(word[0].isalpha() for word in words)
        return kind if has_letters and (is_sure or _reads_as_name(words)) else None
    if is_sure:
        return kind
    spelled = "".join(describe(word).spells for word in words)
    return kind if len(spelled) >= _SHORTEST_NUMBER and any(map(str.isdigit, spelled)) else None


def _reads_as_name(words: list[str]) -> bool:
    if len(words) > _LONGEST_NAME or not word_set("personal.business").isdisjoint(words):
        return False
    return any(word.rank >= Rank.UNUSUAL or word.is_given_name for word in map(describe, words))


@lru_cache(maxsize=4096)
def _kind_of_key(key: str) -> tuple[DetailKind | None, bool]:
    """The kind, and whether it holds whatever the value looks like."""
    words = list(_key_words(key))
    if any(word_table("personal.keys").get(word) == DetailKind.BIRTH_DATE for word in words):
        is_other = not word_set("personal.celebrations").isdisjoint(words)
        return (None if is_other else DetailKind.BIRTH_DATE), True
    if "card" in words and words[-1] in ("expiry", "expiration", "exp", "date", "four", "4", "digits"):
        return DetailKind.CARD, True
    if words[:2] in (["name", "of"], ["name", "on"], ["name", "for"]):
        words = [words[-1], "name"]
    tails = []
    while words and words[-1] in word_set("personal.key_tails"):
        tails.append(words.pop())
    head = words.pop() if words else ""
    owner = words[-1] if words else ""
    if head in word_table("personal.keys"):
        return _named_kind(DetailKind(word_table("personal.keys")[head]), head, owner)
    if not {"number", "num", "no", "id", "code"}.isdisjoint(tails):
        if head in ("contact", "callback", "caller", "to", "from", "called", "back"):
            return DetailKind.PHONE, False
        return (DetailKind.ID if head in word_set("personal.id_owner") or _is_person(head) else None), False
    if head in word_set("personal.key_accounts"):
        return DetailKind.ID, False
    return (DetailKind.NAME if _is_person(head) else None), False


def _named_kind(kind: DetailKind, head: str, owner: str) -> tuple[DetailKind | None, bool]:
    """`owner` is the word before the head: the "booking" of `booking_reference`."""
    if kind is DetailKind.NAME:
        is_personal = _is_person(owner) or owner in ("", "account", "card", "booking", "reservation")
        is_sure = is_personal or head not in ("name", "names")
        return (None if owner in word_set("personal.thing") and not is_sure else kind), is_sure
    if kind is DetailKind.ADDRESS and owner in ("email", "mail"):
        return DetailKind.EMAIL, True
    if kind is DetailKind.ID and owner in word_set("personal.product"):
        return None, False
    is_reference = head == "reference" and owner in word_set("personal.id_owner")
    return kind, is_reference or head not in word_set("personal.vague_keys")


def _is_person(word: str) -> bool:
    return word in word_set("personal.person") or word in word_set("personal.key_people")
