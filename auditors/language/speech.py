"""The one language pass over a call, which every auditor reads."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from itertools import chain
from typing import Self, cast

from auditors.call import Call, Excerpt, Role, Span
from auditors.language.cue_index import CueIndex
from auditors.language.phrases import Places
from auditors.language.sentences import punctuated_ends, split_sentences
from auditors.language.stretch import Extent, Sentence, Stretch, Utterance
from auditors.language.tokens import Tokens
from auditors.language.utterances import group_turns
from auditors.language.values import find_values
from auditors.lexicons import Lexicon, default_lexicons


class Speech:
    """A call as one list of words, utterance after utterance. A position in that list stands for a word everywhere.

    `words`, `pauses`, `turn_of`, `starts` and `ends` run in parallel; the last two are offsets in the word's turn.
    """

    def __init__(self, call: Call, lexicons: tuple[Lexicon, ...] | None = None) -> None:
        self._read_words(call)
        self._find_cues(lexicons)
        self._find_values()
        self._split_sentences()

    @classmethod
    def of_each(cls, calls: Sequence[Call], lexicons: tuple[Lexicon, ...] | None = None) -> list[Self]:
        """The same for many calls, but faster: each step's tables stay in the processor's caches."""
        speeches = [cls.__new__(cls) for _ in calls]
        for speech, call in zip(speeches, calls, strict=True):
            speech._read_words(call)
        for speech in speeches:
            speech._find_cues(lexicons)
        for speech in speeches:
            speech._find_values()
        for speech in speeches:
            speech._split_sentences()
        return speeches

    def _read_words(self, call: Call) -> None:
        self.call = call
        tokens = Tokens()
        self.words, self.pauses, self.starts, self.ends = tokens.words, tokens.pauses, tokens.starts, tokens.ends
        self.turn_of: list[int] = []
        self.utterances: list[Utterance] = []
        self._turn_bounds = [(0, 0)] * len(call.turns)
        for turns in group_turns(call.turns):
            self._add_turns(tokens, turns)
        self._ends_by_utterance = list(map(punctuated_ends, self.utterances))
        self._written_ends = list(chain.from_iterable(self._ends_by_utterance))

    def _find_cues(self, lexicons: tuple[Lexicon, ...] | None) -> None:
        self.cue_index = CueIndex(self.words, self._written_ends, default_lexicons() if lexicons is None else lexicons)

    def _find_values(self) -> None:
        self.values = find_values(self.words, self.pauses, self._written_ends)
        self.value_starts = [value.start for value in self.values]

    def _split_sentences(self) -> None:
        self.sentences: list[Sentence] = []
        for utterance, ends in zip(self.utterances, self._ends_by_utterance, strict=True):
            split_sentences(utterance, ends)
            self.sentences += utterance.sentences
        self._sentence_starts = [sentence.start for sentence in self.sentences]

    def _add_turns(self, tokens: Tokens, turns: list[int]) -> None:
        start = end = len(self.words)
        for turn in turns:
            tokens.add(self.call.turns[turn].text)
            first, end = end, len(self.words)
            self.turn_of += [turn] * (end - first)
            self._turn_bounds[turn] = (first, end)
        role = cast(Role, self.call.turns[turns[0]].role)
        if end == start:
            return
        # The other side said only "um", so the speaker still has the floor.
        if self.utterances and self.utterances[-1].role is role:
            self.utterances[-1].end = end
            self.utterances[-1].turns += turns
        else:
            self.utterances.append(Utterance(self, start, end, len(self.utterances), role, turns))

    def release(self) -> None:
        """Call this last. Its parts refer back to it, so that otherwise only the slow cycle collector can free it."""
        for utterance in self.utterances:
            utterance.sentences.clear()
        self.utterances.clear()
        self.sentences.clear()

    def places(self, cue: str) -> Places:
        """Where each match of a cue starts and ends, over the whole call."""
        return self.cue_index[cue]

    def cue_at(self, cue: str, start: int) -> Stretch | None:
        """The match of a cue that begins on the word at `start`."""
        places = self.cue_index[cue]
        if not places or not places[0][0] <= start <= places[-1][0]:
            return None
        first, end = places[bisect_left(places, (start,))]
        return Stretch(self, first, end) if first == start else None

    def cue_over(self, cue: str, position: int) -> Stretch | None:
        """The match of a cue that covers the word at `position`."""
        places = self.cue_index[cue]
        if not places or not places[0][0] <= position < places[-1][1]:
            return None
        start, end = places[bisect_left(places, (position + 1,)) - 1]
        return Stretch(self, start, end) if end > position else None

    def stretch(self, start: int, end: int) -> Stretch:
        return Stretch(self, start, end)

    def covering(self, *extents: Extent) -> Stretch:
        """The shortest stretch that holds them all."""
        start, end = extents[0].start, extents[0].end
        for extent in extents[1:]:
            start, end = min(start, extent.start), max(end, extent.end)
        return Stretch(self, start, end)

    def turn(self, index: int) -> Stretch:
        """The words of one turn; none, if it holds only fillers."""
        return Stretch(self, *self._turn_bounds[index])

    def words_in(self, span: Span) -> Stretch:
        """The words that some characters touch."""
        bounds = self._turn_bounds[span.turn]
        start = bisect_right(self.ends, span.start, *bounds)
        return Stretch(self, start, max(start, bisect_left(self.starts, span.end, *bounds)))

    def sentence_at(self, position: int) -> Sentence:
        return self.sentences[bisect_right(self._sentence_starts, position) - 1]

    def written(self, position: int) -> str:
        """A word as the transcript has it, to tell its case."""
        return self.call.turns[self.turn_of[position]].text[self.starts[position] : self.ends[position]]

    def excerpt(self, start: int, end: int) -> Excerpt:
        """The characters of words `start` to `end`: one span for each turn that they touch."""
        if start < end and (turn := self.turn_of[start]) == self.turn_of[end - 1]:
            return (Span(turn, self.starts[start], self.ends[end - 1]),)
        spans = []
        while start < end:
            turn = self.turn_of[start]
            stop = min(end, self._turn_bounds[turn][1])
            runs_on = stop < end
            last_character = len(self.call.turns[turn].text) if runs_on else self.ends[stop - 1]
            spans.append(Span(turn, self.starts[start], last_character))
            start = stop
        return tuple(spans)
