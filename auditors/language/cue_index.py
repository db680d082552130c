"""Where each cue was spoken in one call."""

from collections.abc import Sequence

from auditors.language.phrases import Places, phrasebook
from auditors.lexicons import Lexicon, cue_parts

# A file of cues is read only once some rule asks for one of them, so that a command which runs one check starts fast.
# From then on its cues are found in the same walk as the rest. This decides when they are found, never what is.
_parts_in_use = {"grammar"}


class CueIndex(dict[str, Places]):
    """Raises `KeyError` for a cue that no lexicon defines."""

    __slots__ = ("_ends", "_words")

    def __init__(self, words: Sequence[str], ends: Sequence[int], lexicons: tuple[Lexicon, ...]) -> None:
        """`ends` cut the words into sentences, which no match runs past."""
        super().__init__(phrasebook(frozenset(_parts_in_use), lexicons).find(words, ends))
        self._words = words
        self._ends = ends

    def __missing__(self, cue: str) -> Places:
        part = cue.partition(".")[0]
        if part in cue_parts():
            _parts_in_use.add(part)
            self.update(phrasebook(frozenset([part])).find(self._words, self._ends))
        if cue not in self:
            raise KeyError(f"no lexicon defines the cue {cue}")
        return self[cue]
