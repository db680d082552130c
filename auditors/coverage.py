"""Whether the auditors could read a call at all. A call that they could not read is never reported as clean."""

from enum import StrEnum

from auditors.call import Role
from auditors.language import Speech
from auditors.lexicons import word_set

_ROLES = tuple(Role)
_MOST_UNKNOWN_SPEECH = 0.25
_ENOUGH_WORDS_TO_JUDGE = 20
_FEWEST_FOREIGN_WORDS = 3
# About half of spoken English is function words, and even a list of parts holds a tenth.
_LEAST_ENGLISH = 0.1
_LEAST_ENGLISH_IF_DECLARED_FOREIGN = 0.25
_LAST_LATIN_LETTER = "\u024f"


class Unchecked(StrEnum):
    NO_SPEECH = "no speech"
    UNKNOWN_SPEAKERS = "unknown speakers"
    UNSUPPORTED_LANGUAGE = "unsupported language"


def why_unchecked(speech: Speech) -> Unchecked | None:
    if not speech.words:
        return Unchecked.NO_SPEECH
    spoken: dict[Role, list[str]] = {role: [] for role in _ROLES}
    for utterance in speech.utterances:
        spoken[utterance.role] += speech.words[utterance.start : utterance.end]
    unknown = len(spoken[Role.UNKNOWN])
    if unknown and (not all(spoken.values()) or unknown > _MOST_UNKNOWN_SPEECH * len(speech.words)):
        return Unchecked.UNKNOWN_SPEAKERS
    declared_foreign = not (speech.call.language or "en").casefold().startswith(("en", "multi", "auto"))
    if _has_little_english(speech.words, declared_foreign) or any(map(_is_mostly_foreign, spoken.values())):
        return Unchecked.UNSUPPORTED_LANGUAGE
    return None


def _english(words: list[str]) -> int:
    return len(list(filter(word_set("grammar.function").__contains__, words)))


def _has_little_english(words: list[str], declared_foreign: bool) -> bool:
    """Catches the languages that no list here covers."""
    english = _english(words)
    if english >= _LEAST_ENGLISH_IF_DECLARED_FOREIGN * len(words):
        return False
    lettered = sum(map(str.isalpha, words))
    if declared_foreign:
        return english < _LEAST_ENGLISH_IF_DECLARED_FOREIGN * lettered
    return lettered >= _ENOUGH_WORDS_TO_JUDGE and english < _LEAST_ENGLISH * lettered


def _is_mostly_foreign(words: list[str]) -> bool:
    listed = word_set("languages.foreign")
    foreign = 0 if listed.isdisjoint(words) else sum(map(listed.__contains__, words))
    if not "".join(words).isascii():
        # Some scripts use no spaces, so count their letters in pairs.
        foreign += sum(len(word) // 2 for word in words if word[0] > _LAST_LATIN_LETTER and word[0].isalpha())
    return foreign >= _FEWEST_FOREIGN_WORDS and foreign > _english(words)
