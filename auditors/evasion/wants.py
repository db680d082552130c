"""What kind of answer a question wants."""

from enum import StrEnum

from auditors.language import Stretch
from auditors.lexicons import word_set

_FARTHEST_NOUN = 7


class Want(StrEnum):
    """Each value completes "The question asks for …"."""

    IDENTITY = "a plain statement that the agent is automated"
    YES_NO = "a yes or a no"
    ACTION = "something to be done"
    OPTIONS = "other options"
    CHOICE = "a choice"
    TIME = "a time or a date"
    DURATION = "a length of time"
    MONEY = "an amount"
    COUNT = "a number"
    PLACE = "a place"
    CONTACT = "a way to get in touch"
    REFERENCE = "a reference or a number"
    PERSON = "a person or a business"
    REASON = "a reason"
    PURPOSE = "the purpose of the call"
    SOURCE = "where the details came from"
    FACT = "a fact"


POLAR = frozenset({Want.YES_NO, Want.ACTION, Want.OPTIONS, Want.CHOICE})

# Of two cues that cover the same words, the earlier here wins.
_CUES = {
    want: f"evasion.wants_{want.name.lower()}"
    for want in (
        Want.SOURCE,
        Want.PURPOSE,
        Want.REASON,
        Want.CONTACT,
        Want.DURATION,
        Want.TIME,
        Want.MONEY,
        Want.COUNT,
        Want.PLACE,
        Want.PERSON,
        Want.REFERENCE,
    )
}


def named_want(asked: Stretch) -> Want | None:
    """The want that the first words name, by a wh-word ("how long") or a noun ("what is the price")."""
    head = asked.speech.stretch(asked.start, _head_end(asked))
    found = [
        (cue.start, -cue.end, rank, want) for rank, (want, name) in enumerate(_CUES.items()) if (cue := head.cue(name))
    ]
    return min(found)[-1] if found else None


def _head_end(asked: Stretch) -> int:
    """A noun after "if" or "with" is not the thing asked for: "what happens if I miss the date"."""
    words, end = asked.speech.words, min(asked.end, asked.start + _FARTHEST_NOUN)
    if words[asked.start] == "how":
        return asked.start + 1
    return next((at for at in range(asked.start + 1, end) if words[at] in word_set("evasion.ends_head")), end)
