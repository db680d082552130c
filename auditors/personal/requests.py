"""Where a detail is expected: after its label, and in the reply to a request for it."""

from auditors.language import Utterance
from auditors.lexicons import word_set
from auditors.personal.marks import Marks

_LONGEST_LINK = 7
_LONGEST_TERSE_REQUEST = 6
_LONGEST_STALL = 14
_MOST_WORDS_AFTER_REQUEST = 40
_MOST_REPLIES = 3


def after_links(marks: Marks, position: int, end: int) -> int:
    """The first position from here that holds more than a word such as "is" or "on file"."""
    links, limit = word_set("personal.link"), min(end, position + _LONGEST_LINK)
    while position < limit and marks.words[position] in links and position not in marks.masks:
        position += 1
    return position


def only_links(marks: Marks, start: int, end: int) -> bool:
    return start <= end <= after_links(marks, start, end)


def is_request(marks: Marks, start: int, end: int) -> bool:
    """Whether the label at these words asks for its detail."""
    sentence = marks.speech.sentence_at(start)
    if sentence.utterance.end - end > _MOST_WORDS_AFTER_REQUEST:
        return False
    is_last = sentence.end == sentence.utterance.end
    is_terse = len(sentence) <= _LONGEST_TERSE_REQUEST * (1 + is_last) or sentence.utterance.end == end
    return (
        is_terse
        or sentence.has_question_mark
        or marks.has_cue("asks", max(sentence.start, start - _MOST_WORDS_AFTER_REQUEST), sentence.utterance.end)
    )


def replies(marks: Marks, position: int) -> list[Utterance]:
    """The other side's answer, and what they say next if they only asked for a moment or to hear it again."""
    utterances, index = marks.speech.utterances, marks.utterance(position).index + 1
    found = utterances[index : index + 1]
    while 0 < len(found) < _MOST_REPLIES and index + 2 < len(utterances):
        if len(found[-1]) > _LONGEST_STALL or not _still_waits(found[-1], utterances[index + 1]):
            break
        index += 2
        found.append(utterances[index])
    return found


def follows_question(reply: Utterance, cue: str) -> bool:
    """Whether the last sentence before the reply has this cue."""
    return reply.index > 0 and reply.speech.utterances[reply.index - 1].sentences[-1].cue(cue) is not None


def _still_waits(reply: Utterance, asker: Utterance) -> bool:
    if word_set("personal.go_on").issuperset(asker.words) or asker.cue("personal.waits"):
        return True
    # The request stands after "Why do you need it?" and its answer, unless that asks something new.
    is_queried = reply.cue("personal.queries") is not None
    return is_queried and not asker.sentences[-1].has_question_mark
