"""Details that were broken off and taken up again: "48 Larkspur" "Mm-hm." "Crescent", or "48 Larkspur, um, Crescent".

The broken turns are mended and read a second time. That only adds claims, since a break may also have been meant.
"""

import re
from bisect import bisect_right
from collections.abc import Iterator, Mapping
from functools import cache
from itertools import accumulate

from auditors.call import Call, Span, Turn
from auditors.language import Speech
from auditors.lexicons import number_table, word_set
from auditors.personal.marks import Marks
from auditors.personal.search import search
from auditors.personal.streets import street_endings
from auditors.personal.vocabulary import is_ordinal

_HESITATION = re.compile(r", (?:u[hm]+|erm?|ah|hmm+),(?=\s\w)")
_BREAKING_OFF = "-–—… "
_LONGEST_BACKCHANNEL = 3
_LINKS = ("of", "as", "for", "at")
_REACH = 3


def claim_across_seams(marks: Marks, businesses: frozenset[str]) -> None:
    """A seam is the position of the first word after a break."""
    resumptions = dict(_resumptions(marks))
    seams = {marks.speech.turn(turn).start for turn in resumptions.values()}.union(_hesitations(marks))
    if not seams:
        return
    turns = marks.speech.call.turns
    chains = _chains(resumptions, {marks.speech.turn_of[seam] for seam in seams})
    texts = [[_mended(turns[turn].text) for turn in chain] for chain in chains]
    speech = Speech(
        Call([Turn(turns[chain[0]].role, " ".join(parts)) for chain, parts in zip(chains, texts, strict=True)])
    )
    offsets = [[0, *accumulate(len(part) + 1 for part in parts)] for parts in texts]
    again = Marks(speech)
    search(again, businesses)
    for start, end, kind in again.stretches():
        index = speech.turn_of[start]
        positions = [
            at for offset in speech.starts[start:end] for at in _word_at(marks, chains[index], offsets[index], offset)
        ]
        if positions and not seams.isdisjoint(range(min(positions) - _REACH, max(positions) + 2)):
            marks.claim(positions, kind)
    speech.release()


def _mended(text: str) -> str:
    """Every word keeps its offset."""
    return _HESITATION.sub(lambda match: " " * len(match[0]), text).rstrip(_BREAKING_OFF)


def _chains(resumptions: Mapping[int, int], broken: set[int]) -> list[list[int]]:
    """The turns to read again, each with those that carry it on. The turn before may be the request."""
    firsts = broken.union(resumptions).difference(resumptions.values())
    # A firm's name is told from a person's by whether it opens the call, so the opening stays in its place.
    wanted = firsts.union((turn - 1 for turn in firsts if turn), (0,)).difference(resumptions.values())
    chains = [[turn] for turn in sorted(wanted)]
    for chain in chains:
        while chain[-1] in resumptions:
            chain.append(resumptions[chain[-1]])
    return chains


def _word_at(marks: Marks, chain: list[int], offsets: list[int], offset: int) -> range:
    """From an offset in the mended text back to the call's own words."""
    part = bisect_right(offsets, offset) - 1
    words = marks.speech.words_in(Span(chain[part], offset - offsets[part], offset - offsets[part] + 1))
    return range(words.start, words.end)


def _hesitations(marks: Marks) -> Iterator[int]:
    for index, turn in enumerate(marks.speech.call.turns):
        for match in _HESITATION.finditer(turn.text) if turn.text.count(",") > 1 else ():
            seam = marks.speech.words_in(Span(index, match.end(), len(turn.text))).start
            if marks.same_turn(seam) and _may_hide_a_detail(marks, seam - 1, seam):
                yield seam


def _resumptions(marks: Marks) -> Iterator[tuple[int, int]]:
    """Each turn that stops short, and the later one that goes on with its sentence."""
    speech, turns = marks.speech, marks.speech.call.turns
    for index, turn in enumerate(turns[:-1]):
        if turn.text.endswith((".", "?", "!")) and not turn.text.endswith(("..", "Mr.", "Mrs.", "Ms.", "Dr.")):
            continue
        following = index + 1 + (turns[index + 1].role is not turn.role)
        if following == len(turns) or turns[following].role is not turn.role:
            continue
        if following > index + 1 and not _only_listens(speech, index + 1):
            continue
        before, after = speech.turn(index), speech.turn(following)
        if len(before) and len(after) and _may_hide_a_detail(marks, before.end - 1, after.start):
            yield index, following


def _only_listens(speech: Speech, turn: int) -> bool:
    aside = speech.turn(turn)
    return len(aside) <= _LONGEST_BACKCHANNEL and word_set("personal.go_on").issuperset(aside.words)


def _may_hide_a_detail(marks: Marks, before: int, after: int) -> bool:
    """Most breaks do not, and a second reading takes time."""
    if marks.is_taken(before) and marks.is_taken(after):
        return False
    if _may_be_part(marks, after):
        return True
    return _may_be_part(marks, before) and (marks.words[after] in _LINKS or not _is_grammar(marks, after))


def _may_be_part(marks: Marks, position: int) -> bool:
    word = marks.traits[position]
    if word.is_namelike or word.plain in _joining_words() or is_ordinal(word.plain):
        return True
    return word.symbol is not None and not (word.plain in ("i", "a", "oh") and _is_grammar(marks, position))


def _is_grammar(marks: Marks, position: int) -> bool:
    word = marks.words[position]
    is_grammar = word in word_set("grammar.function") or word in word_set("personal.not_names")
    return is_grammar and not (marks.runs_on(position + 1) and marks.traits[position + 1].symbol)


@cache
def _joining_words() -> frozenset[str]:
    lists = (word_set(f"personal.{name}") for name in ("units", "titles", "particles", "email_joiners", "top_domains"))
    return street_endings().union(*lists, number_table("calendar.months"), ("miss",)) - word_set("grammar.function")
