"""Splits text into the words that rules read, each with its offsets and the pause after it.

Case is folded, fillers are dropped and contractions are spelled out ("we'll" is `we`, `will`, which share its
offsets), so no rule has to know how a transcript was written.
"""

import re
from sys import intern
from typing import Final, NamedTuple, TypeAlias

from auditors.lexicons import word_set, word_table

NO_PAUSE: Final = ""
HYPHEN: Final = "-"
"""Joined to the next word with no space: "sixty-five", "AB-204", "jo.smith"."""
COMMA: Final = ","
"""Any pause inside a sentence: a comma, colon, dash, bracket or ellipsis."""
STOP: Final = "."
QUESTION: Final = "?"

_LETTER = r"(?:[^\W_]|[\u0300-\u036f\u0900-\u0963])"
_WORD = re.compile(
    rf"""
      (?:mm-hmm?|uh-huh|uh-uh)\b
    | (?:[ap]\.m|a\.i)\b\.?
    | \d{{4}}-\d\d-\d\d(?!\d)
    | \d+(?:[,.:/]\d+)+
    | {_LETTER}+(?:'{_LETTER}+)*
    | [$£€₹%+=×÷@&#] | ^[*/]$
    """,
    re.VERBOSE | re.IGNORECASE,
)
_NUMBER_THEN_LETTERS = re.compile(r"(\d+)([a-z]+)|(rs|x)(\d+)")
_SPLIT_ASSENT = re.compile(r"(?<=\b[um][hm]) (?=(?:huh|hmm?)\b)", re.IGNORECASE)
_SPLIT_DAY_HALF = re.compile(r"(?<=\b[ap])\. m\.")
_APOSTROPHES = str.maketrans("’‘ʼ`´", "'''''")


class Token(NamedTuple):
    word: str
    pause: str
    start: int
    end: int


_Chunk: TypeAlias = tuple[tuple[str, str, int, int], ...]
_MOST_CHUNKS = 50_000
# Every word comes through here, and a dict of plain tuples takes half the time of `lru_cache` and `Token`.
_chunks: dict[str, _Chunk] = {}


class Tokens:
    """Parallel lists, since one object for each word would cost more than all the rules."""

    __slots__ = ("ends", "pauses", "starts", "words")

    def __init__(self) -> None:
        self.words: list[str] = []
        self.pauses: list[str] = []
        self.starts: list[int] = []
        self.ends: list[int] = []

    def add(self, text: str) -> None:
        """Append the words of one turn."""
        words, pauses, starts, ends = self.words, self.pauses, self.starts, self.ends
        first = len(words)
        offset = 0
        if "h h" in text or "m h" in text:
            text = _SPLIT_ASSENT.sub("-", text)
        if ". m." in text:
            text = _SPLIT_DAY_HALF.sub(".m. ", text)
        for chunk in text.split(" "):
            for word, pause, start, end in _chunks.get(chunk) or _remember_chunk(chunk):
                if word:
                    words.append(word)
                    pauses.append(pause)
                    starts.append(offset + start)
                    ends.append(offset + end)
                elif pause and len(words) > first and pauses[-1] in (NO_PAUSE, COMMA):
                    pauses[-1] = pause
            offset += len(chunk) + 1
        if not word_table("tokens.lost_apostrophes").keys().isdisjoint(words[first:]):
            self._restore_apostrophes(first)

    def _restore_apostrophes(self, first: int) -> None:
        """Read "well call you" as "we will call you"."""
        readings = word_table("tokens.lost_apostrophes")
        words, pauses = self.words, self.pauses
        found = [index for index in range(first, len(words) - 1) if words[index] in readings and not pauses[index]]
        restored = []
        for index in found:
            subject, verb, followers = readings[words[index]].split()
            plain = index > first and words[index - 1] in word_set("tokens.before_plain")
            if not plain and words[index + 1] in word_set(f"tokens.{followers}"):
                restored.append((index, subject, verb))
        for index, subject, verb in reversed(restored):
            words[index : index + 1] = subject, verb
            pauses.insert(index, NO_PAUSE)
            self.starts.insert(index, self.starts[index])
            self.ends.insert(index, self.ends[index])


def words_of(text: str) -> list[str]:
    """The words of any text, read as speech is."""
    tokens = Tokens()
    tokens.add(text)
    return tokens.words


def _remember_chunk(chunk: str) -> _Chunk:
    if len(_chunks) >= _MOST_CHUNKS:
        _chunks.clear()
    tokens = tuple([(intern(token.word), *token[1:]) for token in _read_chunk(chunk)])
    # A token with no word and no pause does nothing, but tells a filler from a chunk that is not yet known.
    return _chunks.setdefault(chunk, tokens or (("", NO_PAUSE, 0, 0),))


def _read_chunk(chunk: str) -> list[Token]:
    """The tokens between two spaces. One with no word only carries a pause back to the word before."""
    chunk = chunk.translate(_APOSTROPHES)
    matches = list(_WORD.finditer(chunk))
    lead = _pause(chunk[: matches[0].start()] if matches else chunk, joined=False)
    tokens = [Token("", lead, 0, 0)] if lead else []
    for index, match in enumerate(matches):
        joined = index + 1 < len(matches)
        pause = _pause(chunk[match.end() : matches[index + 1].start() if joined else None], joined)
        word = match[0].casefold()
        if word in word_set("tokens.fillers") and len(matches) == 1 and match[0] != "ER":
            if pause in (STOP, QUESTION):
                tokens.append(Token("", pause, 0, 0))
            continue
        if pause == STOP and word in word_set("tokens.abbreviations"):
            pause = NO_PAUSE
        *leading, last = _split_word(word, *match.span())
        tokens += [*leading, last._replace(pause=pause)]
    return tokens


def _pause(gap: str, joined: bool) -> str:
    if "?" in gap:
        return QUESTION
    if joined and gap in ("-", ".", "_", "/", "‑", "–"):
        return HYPHEN
    if ".." in gap or "…" in gap:
        return COMMA
    if any(mark in gap for mark in ".!\n।"):
        return STOP
    return COMMA if any(mark in gap for mark in ",;:-–—()") else NO_PAUSE


def _split_word(word: str, start: int, end: int) -> list[Token]:
    glued = _NUMBER_THEN_LETTERS.fullmatch(word)
    if glued and (glued[3] or glued[2] in word_set("tokens.suffixes")):
        head, tail = (part for part in glued.groups() if part)
        middle = start + len(head)
        return [Token(head, NO_PAUSE, start, middle), Token(tail, NO_PAUSE, middle, end)]
    if word.endswith("ish") and word[:-3] in word_set("tokens.before_ish"):
        return [Token(word[:-3], NO_PAUSE, start, end - 3), Token("ish", NO_PAUSE, end - 3, end)]
    return [Token(part, NO_PAUSE, start, end) for part in _spell_out(word)]


def _spell_out(word: str) -> list[str]:
    if spelling := word_table("tokens.spellings").get(word):
        return spelling.split()
    if word.endswith("'s") and word[:-2] in word_set("tokens.contracts_is"):
        return [word[:-2], "is"]
    for ending, full in word_table("tokens.endings").items():
        if word.endswith(ending) and word != ending:
            return [word.removesuffix(ending), full]
    return [word]
