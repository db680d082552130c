"""What some words are about: their stems, and the fields of everyday talk that those belong to."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from auditors.language import Kind, Stretch
from auditors.language.stems import stem
from auditors.lexicons import cue_file, number_table, word_list, word_set
from auditors.memo import per_word

_VALUE_FIELDS = {
    Kind.MONEY: "money",
    Kind.PERCENT: "money",
    Kind.CLOCK: "time",
    Kind.DATE: "time",
    Kind.WEEKDAY: "time",
    Kind.DURATION: "time",
}


class Subject(NamedTuple):
    stems: frozenset[str] = frozenset()
    fields: frozenset[str] = frozenset()

    @property
    def narrow_fields(self) -> frozenset[str]:
        return self.fields - word_set("topics.broad")

    def closeness(self, other: "Subject") -> int:
        """0 where they have nothing in common. A shared stem or narrow field counts for more than a broad field."""
        shared = self.fields & other.fields
        return 2 * len(self.stems & other.stems) + len(shared) + len(shared - word_set("topics.broad"))

    def without(self, other: "Subject") -> "Subject":
        return Subject(self.stems - other.stems, self.fields - other.fields)

    def meets(self, other: "Subject") -> bool:
        """Whether they share a stem or a narrow field."""
        return not (self.stems.isdisjoint(other.stems) and self.narrow_fields.isdisjoint(other.fields))

    def clashes(self, other: "Subject") -> bool:
        """Whether each is plainly about something, and not the same thing."""
        return bool(self.narrow_fields) and self.is_left_for(other)

    def is_left_for(self, other: "Subject") -> bool:
        """Whether the other is plainly about something that this does not touch."""
        return not other.narrow_fields <= word_set("topics.incidental") and not self.meets(other)


NO_SUBJECT = Subject()


def merged(subjects: Iterable[Subject], more_fields: Iterable[str] = ()) -> Subject:
    stems: set[str] = set()
    fields = set(more_fields)
    for subject in subjects:
        if subject is not NO_SUBJECT:
            stems |= subject.stems
            fields |= subject.fields
    return Subject(frozenset(stems), frozenset(fields))


def subject_of(stretch: Stretch) -> Subject:
    spoken = stretch.words
    # Speech recognition splits compounds: "house keeping", "wi fi".
    spoken += _known_words().intersection(map(str.__add__, spoken, spoken[1:]))
    implied = [_VALUE_FIELDS[value.kind] for value in stretch.values if value.kind in _VALUE_FIELDS]
    if stretch.cue("topics.opening_hours"):
        implied.append("opening")
    return merged(map(word_subject, spoken), implied)


@per_word
def word_subject(word: str) -> Subject:
    word = word.removesuffix("'s")
    if word in word_set("grammar.function") or word in word_set("replies.light") or not word.isalpha():
        return NO_SUBJECT
    # "Twelve" names no more of a subject than "12" does.
    if word in number_table("numbers.small") or word in number_table("numbers.scales"):
        return NO_SUBJECT
    root = stem(word)
    if root in word_set("replies.light"):
        return NO_SUBJECT
    # Stemming is slow, so only the entries that begin like the word are stemmed.
    fields = frozenset(field for entry, field in _entries().get(word[:2], ()) if stem(entry) == root)
    return Subject(frozenset([root]), fields)


@cache
def _entries() -> dict[str, list[tuple[str, str]]]:
    entries: dict[str, list[tuple[str, str]]] = {}
    for field in cue_file("topics")["words"]:
        if field not in ("broad", "incidental"):
            for entry in word_list(f"topics.{field}"):
                entries.setdefault(entry[:2], []).append((entry, field))
    return entries


@cache
def _known_words() -> frozenset[str]:
    return frozenset(entry for entries in _entries().values() for entry, _ in entries)
