"""Finds where the person called said a recorded value, in whatever form."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import compress, count, groupby, pairwise
from typing import NamedTuple, TypeAlias, TypeVar

from auditors.language import Speech, Stretch, Value
from auditors.lexicons import word_set
from auditors.memo import lazy
from auditors.provenance.exchanges import Exchange
from auditors.provenance.fields import Field, Item, Want
from auditors.provenance.keys import Key, Part, joint_keys, spoken_keys
from auditors.provenance.spelling import Spelling
from auditors.provenance.topics import topic

_MOST_CANDIDATES = 24
_LONGEST_MENTION = 12
_SHORTEST_SPELLING = 3
_MOST_OF_IT = 0.6
_SPELLED = (Want.CODE, Want.NAME, Want.DATE)
T = TypeVar("T")
WordPlaces: TypeAlias = Sequence[tuple[int, str]]


class Mention(NamedTuple):
    words: Stretch
    exchange: Exchange
    exact: bool
    """False for a form that could be chance, such as "Tuesday" for a date, or one word of several."""


def first_and_last(candidates: Sequence[T]) -> Sequence[T]:
    """Bounds the work on a call that repeats itself. What was said first and last matters most."""
    if len(candidates) <= _MOST_CANDIDATES:
        return candidates
    return [*candidates[: _MOST_CANDIDATES // 2], *candidates[-_MOST_CANDIDATES // 2 :]]


def places_of_words(speech: Speech, fields: Iterable[Field]) -> WordPlaces:
    """Where the call has a word of any field's name or value."""
    wanted: set[Key] = set()
    for field in fields:
        wanted.update(field.name.topics, field.name.generic)
        for item in field.items:
            for part in item.parts:
                wanted.update(part.exact, part.loose)
    topics = list(map(topic, speech.words))
    return [(position, topics[position]) for position in compress(count(), map(wanted.__contains__, topics))]


class Said:
    """An index of one side's values, and of those of its words that the fields could match."""

    def __init__(self, speech: Speech, stretches: Sequence[tuple[Stretch, Exchange]], words: WordPlaces) -> None:
        self._speech = speech
        self._stretches = stretches
        self._starts = [stretch.start for stretch, _ in stretches]
        self._topics: dict[str, list[int]] = defaultdict(list)
        for position, word in words:
            if self._holds(position):
                self._topics[word].append(position)

    def _holds(self, position: int) -> bool:
        return bool(self._starts) and self._starts[0] <= position < self._stretch_at(position)[0].end

    @lazy
    def _values(self) -> dict[Key, list[tuple[int, int]]]:
        places = defaultdict(list)
        values = (value for value in self._speech.values if self._holds(value.start))
        for _, together in groupby(values, key=lambda value: self._stretch_at(value.start)[0]):
            for key, start, end in _keyed_values(self._speech, together):
                places[key].append((start, end))
        return places

    @lazy
    def _by_sound(self) -> Spelling:
        return Spelling(self._speech, (stretch for stretch, _ in self._stretches), by_sound=True)

    @lazy
    def _as_written(self) -> Spelling:
        return Spelling(self._speech, (stretch for stretch, _ in self._stretches), by_sound=False)

    def _stretch_at(self, position: int) -> tuple[Stretch, Exchange]:
        return self._stretches[bisect_right(self._starts, position) - 1]

    def exchanges_about(self, topics: Iterable[str]) -> list[Exchange]:
        places = (place for word in topics for place in first_and_last(self._topics.get(word, ())))
        return list(dict.fromkeys(self._stretch_at(place)[1] for place in sorted(places)))

    def exchanges_with(self, cue: str) -> list[Exchange]:
        starts = (start for start, _ in first_and_last(self._speech.places(cue)))
        return [self._stretch_at(start)[1] for start in starts if self._holds(start)]

    def mentions(self, item: Item) -> list[Mention]:
        """In call order."""
        found = self._whole(item) if len(item.parts) > 1 else [hit for part in item.parts for hit in self._hits(part)]
        if item.want in _SPELLED and not any(hit.exact for hit in found):
            spellings = (spelling for spelling in item.spellings if len(spelling) >= _SHORTEST_SPELLING)
            found += next(filter(None, map(self._spelled, spellings)), [])
        return sorted(found, key=lambda mention: mention.words.start)

    def _spelled(self, spelling: str) -> list[Mention]:
        mentions = []
        for words in list(self._by_sound.find(spelling)) or self._as_written.find(spelling):
            # A quote stays within one speaker's words, so one that runs across the agent's "mm-hm" stops there.
            stretch, exchange = self._stretch_at(words.start)
            mentions.append(Mention(self._speech.stretch(words.start, min(words.end, stretch.end)), exchange, True))
        return mentions

    def _hits(self, part: Part) -> list[Mention]:
        exact: dict[tuple[int, int], bool] = {}
        for keys, is_exact in ((part.loose, False), (part.exact, True)):
            for key in keys:
                for place in self._places(key):
                    exact[place] = is_exact
        return [
            Mention(self._speech.stretch(start, end), self._stretch_at(start)[1], is_exact)
            for (start, end), is_exact in sorted(exact.items())
        ]

    def _places(self, key: Key) -> Sequence[tuple[int, int]]:
        if isinstance(key, str):
            return [(start, start + 1) for start in first_and_last(self._topics.get(key, ()))]
        return first_and_last(self._values.get(key, ()))

    def _whole(self, item: Item) -> list[Mention]:
        """One mention for each exchange that holds all the item's typed values and some of its words."""
        hits: dict[Exchange, dict[Part, list[Mention]]] = defaultdict(lambda: defaultdict(list))
        for part in item.parts:
            for hit in self._hits(part):
                hits[hit.exchange][part].append(hit)
        mentions = []
        for exchange, by_part in hits.items():
            if all(part in by_part for part in item.parts if part.typed):
                share = len(by_part) / len(set(item.parts))
                if share == 1 or item.want is not Want.NAME:
                    words = self._tightest(list(by_part.values()))
                    is_exact = share >= _MOST_OF_IT and any(hit.exact for found in by_part.values() for hit in found)
                    mentions.append(Mention(words, exchange, is_exact))
        return mentions

    def _tightest(self, hits: Sequence[Sequence[Mention]]) -> Stretch:
        """The rarest part's last mention, with whichever other parts stand close to it."""
        centre = min(hits, key=len)[-1].words
        utterance = self._stretch_at(centre.start)[0]
        nearest = (min((hit.words for hit in found), key=lambda at: abs(at.start - centre.start)) for found in hits)
        close = (at for at in nearest if abs(at.start - centre.start) < _LONGEST_MENTION and utterance.contains(at))
        return self._speech.covering(centre, *close)


def is_offered(speech: Speech, value: Value) -> bool:
    """Not the "one second" of a lookup, nor the ten of "seven out of ten"."""
    return not speech.cue_over("check", value.start) and not speech.cue_over("provenance.scale", value.start)


def _keyed_values(speech: Speech, spoken: Iterable[Value]) -> Iterator[tuple[Key, int, int]]:
    values = [value for value in spoken if is_offered(speech, value)]
    for value in values:
        for key in spoken_keys(value):
            yield key, value.start, value.end
    for first, second in pairwise(values):
        if second.start - first.end < 2:
            keys = joint_keys(first, " ".join(speech.words[first.end : second.start]), second)
            yield from ((key, first.start, second.end) for key in keys)


def is_negated(words: Stretch) -> bool:
    """Whether a value is named only to be set aside: "not ten", "it used to be forty"."""
    speech = words.speech
    start = words.start
    floor = max(speech.sentence_at(start).start, start - 5)
    for position in range(start - 1, floor - 1, -1):
        word = speech.words[position]
        if speech.pauses[position] not in "-" or speech.cue_over("provenance.limit", position):
            return False
        if speech.cue_over("provenance.former", position):
            return True
        if word in word_set("provenance.negations"):
            stock = ("provenance.no_trouble", "provenance.unsure", "hedge", "deferral", "correction")
            return word != "no" and not any(speech.cue_over(name, position) for name in stock)
        if word in word_set("grammar.subject") or word in word_set("provenance.connectors") or word == "and":
            return False
        if position < start - 1 and word in word_set("grammar.function") and speech.stretch(position, start).values:
            return False
    return False
