"""Email addresses, written or spoken: "jo dot smith at example dot com"."""

import re
from functools import cache

from auditors.call import DetailKind, Span
from auditors.language.tokens import COMMA, HYPHEN, NO_PAUSE
from auditors.lexicons import word_set
from auditors.personal.detail import Detail
from auditors.personal.marks import Marks
from auditors.personal.requests import after_links, is_request, replies
from auditors.personal.vocabulary import Rank, Symbol

WRITTEN_EMAIL = re.compile(r"(?<![\w.+%-])[\w.+%-]+(?:'[\w.+%-]+)?(?:@|%40)[^\W_][\w-]*(?:\.[\w-]+)*")
_HANDLE = re.compile(r"(?<![\w.+%-])@[^\W\d]\w++(?:[.-]\w+)*+(?!\()")
_DOTS = ("dot", "period", "point")
_LONGEST_AT_SIGN = 6
_LONGEST_HOST = 16
_LONGEST_LOCAL_PART = 60
_MOST_PLAIN_WORDS = 4
_LONGEST_FRAGMENT = 12


def find_emails(marks: Marks) -> None:
    for index, turn in enumerate(marks.speech.call.turns):
        if "@" in turn.text or "%40" in turn.text:
            _claim_written(marks, index, turn.text)
    for position in marks.positions_of(("at", "@")) if marks.has_any(("at", "@")) and _may_hold_a_host(marks) else ():
        if not marks.is_taken(position) and (end := _host_end(marks, position)):
            _claim_spoken(marks, position, end)
    for position in marks.positions_of(("dot", "underscore")):
        if _joins_names(marks, position):
            marks.claim(range(position - 1, position + 2), DetailKind.EMAIL)
    for start, end in marks.cues("email"):
        if is_request(marks, start, end):
            _claim_fragments(marks, start)


def _claim_written(marks: Marks, turn: int, text: str) -> None:
    for match in WRITTEN_EMAIL.finditer(text):
        if not match[0].replace("%40", "@").rpartition("@")[2][0].isdigit() or "." in match[0]:
            words = marks.speech.words_in(Span(turn, *match.span()))
            marks.exact.append((turn, Detail(*match.span(), DetailKind.EMAIL)))
            marks.claim(range(words.start, words.end), DetailKind.EMAIL)
    marks.exact += [(turn, Detail(*match.span(), DetailKind.ID)) for match in _HANDLE.finditer(text)]


def _may_hold_a_host(marks: Marks) -> bool:
    if marks.has_any((*_DOTS, "dotcom", "com", "org")) or marks.has_any(word_set("personal.mail_hosts")):
        return True
    return HYPHEN in marks.pauses


def _joins_names(marks: Marks, dot: int) -> bool:
    """Whether it is in the first half of an address, said by itself: "H dot vandenberg"."""
    if marks.is_taken(dot) or not (marks.before(dot) and marks.after(dot)):
        return False
    sides = marks.traits[dot - 1], marks.traits[dot + 1]
    is_bare = all(side.rank >= Rank.SHARED or (side.symbol is Symbol.LETTER and side.plain != "a") for side in sides)
    return is_bare and marks.after(dot) not in word_set("personal.top_domains")


def _host_end(marks: Marks, at: int) -> int | None:
    """Where "example dot co dot uk" or "gmail" ends."""
    words, domains = marks.words, word_set("personal.top_domains")
    start = at + 1
    while start < min(len(words), at + _LONGEST_AT_SIGN) and words[start] in word_set("personal.at_sign"):
        start += 1
    end = None
    for position in range(start, min(len(words), start + _LONGEST_HOST)):
        word, trait = words[position], marks.traits[position]
        is_dotted = position > start and (words[position - 1] in _DOTS or _is_written_dot(marks, position))
        if (is_dotted and word in domains) or word in word_set("personal.mail_hosts") or word == "dotcom":
            end = position + 1
        elif is_dotted and (spelled := _spelled_domain(marks, position)):
            end = spelled
        elif end and position >= end and not is_dotted and word not in _DOTS:
            return end + (word == "com")
        elif marks.is_taken(position) or (word in _breaks_host() and not trait.symbol):
            break
    return end


@cache
def _breaks_host() -> frozenset[str]:
    return word_set("grammar.function") - {"my", "the", "and", "of", "on", "for"}


def _is_written_dot(marks: Marks, position: int) -> bool:
    return marks.pauses[position - 1] == HYPHEN or marks.words[position] in ("com", "org")


def _spelled_domain(marks: Marks, start: int) -> int | None:
    for length in (3, 2):
        letters = marks.words[start : start + length]
        if len("".join(letters)) == len(letters) == length and "".join(letters) in word_set("personal.top_domains"):
            return start + length
    return None


def _claim_spoken(marks: Marks, at: int, end: int) -> None:
    start = _local_start(marks, at)
    if start == at and marks.before(at) and marks.before(at) not in word_set("grammar.function"):
        start -= 1
    local = marks.traits[start:at]
    utterance = marks.utterance(at)
    earlier = marks.speech.utterances[max(0, utterance.index - 3)]
    is_expected = marks.speech.stretch(earlier.start, utterance.end).cue("personal.email") is not None
    # "Book online at example dot com" gives a website.
    is_website = all(word.plain in word_set("personal.before_website") for word in local[-1:])
    is_website = is_website and marks.before(at) not in ("but", "one")
    if is_website and not (start == at and not marks.before(at) and is_expected):
        return
    marks.claim(range(start, end), DetailKind.EMAIL)
    if start == utterance.start and utterance.index >= 2:
        _claim_first_half(marks, utterance.index)
        # The listener may be the one to supply the host: "Fluffy bunny." "At Gmail?"
        answer = marks.speech.utterances[utterance.index - 1]
        if start == at and is_expected and len(answer) <= _MOST_PLAIN_WORDS:
            is_local_part = all(word.rank > Rank.NEVER for word in marks.traits[answer.start : answer.end])
            marks.claim(range(answer.start, answer.end) if is_local_part else (), DetailKind.EMAIL)


def _claim_first_half(marks: Marks, index: int) -> None:
    """The local part may have come before the listener's "mm-hm"."""
    first_half, interruption = marks.speech.utterances[index - 2 : index]
    if word_set("personal.go_on").issuperset(interruption.words):
        marks.claim(range(_local_start(marks, first_half.end), first_half.end), DetailKind.EMAIL)


def _local_start(marks: Marks, at: int) -> int:
    joiners = word_set("personal.email_joiners")
    earliest = max(marks.utterance(at - 1).start if at else 0, at - _LONGEST_LOCAL_PART)
    if at < len(marks.words) and marks.words[at] in ("at", "@"):
        earliest = max(earliest, marks.utterance(at).start)
    start, plain_words = at, 0
    for position in range(at - 1, earliest - 1, -1):
        word, trait, pause = marks.words[position], marks.traits[position], marks.pauses[position]
        is_tied = pause == HYPHEN or (start < at and marks.words[start] in joiners) or marks.before(position) in joiners
        if marks.is_taken(position):
            break
        if not (is_tied or trait.symbol or word in joiners):
            if word in word_set("personal.email_asides") or _is_in_example(marks, position):
                continue
            plain_words += 1
            is_explained = trait.rank > Rank.ORDINARY or marks.words[position + 1] == "with"
            is_parted = start < at and pause != NO_PAUSE and not (pause == COMMA and is_explained)
            is_lead_in = trait.rank is Rank.NEVER or word in word_set("personal.before_email")
            if is_parted or is_lead_in or plain_words > _MOST_PLAIN_WORDS:
                break
        start = position
    return start


def _is_in_example(marks: Marks, position: int) -> bool:
    """Whether it is the "as in" of "B as in boy"."""
    return ["as", "in"] in (marks.words[position : position + 2], marks.words[max(0, position - 1) : position + 1])


def _claim_fragments(marks: Marks, request: int) -> None:
    """A reply such as "jo dot smith" is the email, though it has no host."""
    for reply in replies(marks, request):
        start = after_links(marks, reply.start, reply.end)
        words = marks.traits[start : reply.end]
        is_joined = any(word.plain in ("dot", "underscore", "com") for word in words)
        is_bare = all(word.symbol or word.rank is not Rank.NEVER or word.plain == "at" for word in words)
        if is_joined and is_bare and len(words) <= _LONGEST_FRAGMENT:
            marks.claim(range(start, reply.end), DetailKind.EMAIL)
