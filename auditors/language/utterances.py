"""Groups turns into utterances."""

from collections.abc import Sequence

from auditors.call import Turn
from auditors.language.tokens import words_of
from auditors.lexicons import word_set

_LONGEST_BACKCHANNEL = 16


def group_turns(turns: Sequence[Turn]) -> list[list[int]]:
    """Turn indexes by utterance. A "mm-hm" that lands mid-sentence goes after the sentence it interrupted."""
    groups: list[list[int]] = []
    for index, turn in enumerate(turns):
        if groups and turns[groups[-1][0]].role is turn.role:
            groups[-1].append(index)
        elif len(groups) > 1 and turns[groups[-2][0]].role is turn.role and _runs_on(turns, groups[-2][-1], index):
            groups[-2].append(index)
        else:
            groups.append([index])
    return groups


def _runs_on(turns: Sequence[Turn], last: int, index: int) -> bool:
    """Whether turn `index` carries on from turn `last`, by the same speaker."""
    if last != index - 2:
        return last == index - 1
    interruption = turns[last + 1].text
    if len(interruption) > _LONGEST_BACKCHANNEL:
        return False
    broken_off = turns[last].text.rstrip()
    unfinished = broken_off.endswith((",", "-", "–", "—", "…", "...")) or (
        broken_off.rpartition(" ")[2].casefold() in word_set("grammar.dangling")
    )
    return unfinished and word_set("grammar.backchannel").issuperset(words_of(interruption))
