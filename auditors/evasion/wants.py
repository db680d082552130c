"""What kind of answer a question wants."""

from enum import StrEnum
from itertools import pairwise

from auditors.language import Stretch
from auditors.lexicons import word_set

_FARTHEST_NOUN = 7
_LONGEST_OBJECT = 3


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


REQUESTS = frozenset({Want.ACTION, Want.OPTIONS})
POLAR = REQUESTS | {Want.YES_NO, Want.CHOICE}

# Of two cues that cover the same words, the earlier here wins.
_NAMED = (
    (Want.SOURCE, "evasion.wants_source"),
    (Want.PURPOSE, "evasion.wants_purpose"),
    (Want.REASON, "evasion.wants_reason"),
    (Want.CONTACT, "evasion.wants_contact"),
    (Want.DURATION, "evasion.wants_duration"),
    (Want.TIME, "evasion.wants_time"),
    (Want.MONEY, "evasion.wants_money"),
    (Want.COUNT, "evasion.wants_count"),
    (Want.PLACE, "evasion.wants_place"),
    (Want.PERSON, "evasion.wants_person"),
    (Want.REFERENCE, "evasion.wants_reference"),
)


def want_of(question: Stretch) -> Want:
    """For a question that begins at its opening word."""
    want = _want_by_form(question)
    is_open = want in (Want.YES_NO, Want.ACTION, Want.FACT)
    return Want.OPTIONS if is_open and question.cue("evasion.wants_options") else want


def named_want(asked: Stretch) -> Want | None:
    """The want that the first words name, by a wh-word ("how long") or a noun ("what is the price")."""
    head = asked.speech.stretch(asked.start, _head_end(asked))
    if (terms := head.cue("evasion.wants_terms")) and terms.end == head.end:
        return Want.FACT
    found = [(cue.start, -cue.end, rank) for rank, (_, name) in enumerate(_NAMED) if (cue := head.cue(name))]
    return _NAMED[min(found)[-1]][0] if found else None


def polar_want(words: list[str]) -> Want:
    offers_choice = any(word == "or" and after not in word_set("evasion.open_ended") for word, after in pairwise(words))
    return Want.CHOICE if offers_choice else Want.YES_NO


def is_suggestion(question: Stretch) -> bool:
    """ "How is that?" offers something, and "How is that possible?" does not."""
    suggestion, reason = question.opening("evasion.suggestion"), question.opening("evasion.wants_reason")
    return suggestion is not None and (reason is None or reason.end <= suggestion.end)


def _head_end(asked: Stretch) -> int:
    """A noun after "if" or "with" is not the thing asked for: "what happens if I miss the date"."""
    words, end = asked.speech.words, min(asked.end, asked.start + _FARTHEST_NOUN)
    opener = asked.start + (len(asked) > 1 and words[asked.start] in word_set("evasion.prepositions"))
    if words[opener] == "how":
        return opener + 1
    return next((at for at in range(opener + 1, end) if words[at] in word_set("evasion.ends_head")), end)


def _want_by_form(question: Stretch) -> Want:
    for name in ("evasion.frame", "evasion.command", "evasion.needs_fact"):
        if frame := question.opening(name):
            return _framed_want(frame, question)
    if is_suggestion(question):
        return Want.ACTION
    words = question.words
    if words[0] not in word_set("grammar.auxiliary") and not word_set("grammar.wh").isdisjoint(words[:2]):
        return named_want(question) or Want.FACT
    return _fact_asked_for(question) or (Want.ACTION if question.opening("evasion.request") else polar_want(words))


def _framed_want(frame: Stretch, question: Stretch) -> Want:
    words = question.speech.words
    ends_in_question = words[frame.end - 1] in word_set("evasion.embedding") | word_set("evasion.determiners")
    start = frame.end - 1 if ends_in_question else frame.end
    if start >= question.end:
        return Want.FACT
    if words[start] in ("if", "whether", "you", "there") or words[start] in word_set("grammar.auxiliary"):
        return Want.YES_NO
    return named_want(question.speech.stretch(start, question.end)) or Want.FACT


def _fact_asked_for(question: Stretch) -> Want | None:
    """ "Can I have the address?" wants the address, and no yes. "Is there a fee?" does want a yes."""
    asks = question.opening("evasion.asks_for")
    if asks is None or asks.end >= question.end:
        return None
    want = named_want(question.speech.stretch(asks.end, min(question.end, asks.end + _LONGEST_OBJECT)))
    asks_if_it_exists = asks.words[0] in ("is", "do", "have", "you")
    return None if asks_if_it_exists and want not in (Want.CONTACT, Want.REFERENCE, Want.PLACE) else want
