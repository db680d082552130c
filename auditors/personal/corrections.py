"""The back and forth that follows a detail: "Ending four three?" "No, four two"."""

from auditors.call import DetailKind, Role
from auditors.language import Utterance
from auditors.lexicons import number_table, word_set
from auditors.personal.marks import Marks
from auditors.personal.vocabulary import Rank, Symbol, is_ordinal

_LONGEST_CORRECTION = 12
_LONGEST_TAG = 4
_LONGEST_PROMPT = 5
_MOST_FOLLOW_UPS = 8
_IN_AN_EMAIL = (DetailKind.NAME, DetailKind.EMAIL)


def claim_corrections(marks: Marks) -> None:
    """A turn that only queries or corrects the detail just given holds a part of it, however short."""
    utterances = marks.speech.utterances
    for start, end, kind in list(marks.stretches()):
        if marks.same_turn(end + 1) and marks.words[end] in ("dot", "underscore") and kind in _IN_AN_EMAIL:
            _claim_symbols(marks, end, DetailKind.EMAIL)
        if kind is not DetailKind.NAME and marks.same_turn(end) and marks.words[end] in ("no", "sorry"):
            _claim_second_try(marks, end, kind)
        if kind is not DetailKind.NAME and marks.before(start) == "not":
            _claim_right_one(marks, start - 1, kind)
        if kind is not DetailKind.NAME and marks.words[start - 1] in word_set("personal.false_starts"):
            _claim_false_start(marks, start, kind)
    for index in sorted({marks.utterance(position).index for position in marks.kinds}):
        for reply in utterances[index + 1 : index + 1 + _MOST_FOLLOW_UPS]:
            if not _claim_correction(marks, reply):
                break


def _claim_correction(marks: Marks, reply: Utterance) -> bool:
    """Says whether the talk is still about the detail."""
    if len(reply) > _LONGEST_CORRECTION:
        return False
    if _asks_for_more(reply):
        return True
    earlier = marks.speech.utterances[reply.index - 1]
    is_prompted = _asks_for_more(earlier) and reply.index > 1
    is_corrected = not word_set("personal.corrects").isdisjoint(reply.words)
    parts = _opening_parts(marks, reply)
    kind = (
        _kind_at_issue(marks, marks.speech.utterances[reply.index - 2] if is_prompted else earlier) if parts else None
    )
    if kind is None or not all(marks.is_taken(at) or _could_be_part(marks, at, kind, is_prompted) for at in parts):
        return False
    is_read_back = earlier.role is Role.AGENT and kind is not DetailKind.NAME and not _asks_for_something(earlier)
    if not (is_corrected or is_prompted or is_read_back):
        return False
    marks.claim(parts, kind)
    return True


def _asks_for_more(utterance: Utterance) -> bool:
    """Such as "And the rest?" or "Next four?"."""
    if len(utterance) > _LONGEST_PROMPT:
        return False
    words = set(utterance.words)
    return not words.isdisjoint(word_set("personal.more")) and words - word_set("personal.more") <= word_set(
        "personal.in_prompt"
    )


def _asks_for_something(utterance: Utterance) -> bool:
    return not word_set("grammar.wh").isdisjoint(utterance.sentences[-1].words)


def _opening_parts(marks: Marks, reply: Utterance) -> list[int]:
    """The words that carry something, up to any remark that follows: "It's 24, you've swapped them"."""
    parts: list[int] = []
    for position in range(reply.start, reply.end):
        if not _is_padding(marks, position):
            parts.append(position)
            if not marks.runs_on(position + 1) and not (
                marks.same_turn(position + 1) and marks.traits[position + 1].symbol
            ):
                break
    return parts


def _claim_false_start(marks: Marks, detail: int, kind: DetailKind) -> None:
    """The "fifty seven" of "fifty seven, no, hang on, fifty nine Mill Road"."""
    earliest = max(marks.utterance(detail).start, detail - _LONGEST_CORRECTION)
    end = detail
    while end > earliest and marks.words[end - 1] in word_set("personal.false_starts"):
        end -= 1
    start = end
    while start > earliest and _could_be_part(marks, start - 1, kind) and (start == end or marks.runs_on(start)):
        start -= 1
    if not word_set("personal.corrects").isdisjoint(marks.words[end:detail]):
        marks.claim(range(start, end), kind)


def _claim_second_try(marks: Marks, start: int, kind: DetailKind) -> None:
    """The "seven six" that ends the turn "... seven five, no wait, seven six"."""
    end = marks.utterance(start).end
    if end - start > _LONGEST_CORRECTION:
        return
    rest = [at for at in range(start, end) if marks.words[at] not in word_set("personal.false_starts")]
    if all(_could_be_part(marks, at, kind) for at in rest):
        marks.claim(rest, kind)


def _claim_right_one(marks: Marks, denial: int, kind: DetailKind) -> None:
    """The "6420" of "It's 6420, not 6402"."""
    start = denial
    while denial - start < _LONGEST_CORRECTION and marks.same_turn(start) and _could_be_part(marks, start - 1, kind):
        start -= 1
    marks.claim(range(start, denial), kind)


def _claim_symbols(marks: Marks, joiner: int, kind: DetailKind) -> None:
    """The rest of "J-O, dot, G-I-L-L, seven"."""
    end = joiner + 1
    while not marks.opens_sentence(end) and marks.traits[end].symbol and not marks.is_taken(end):
        end += 1
    marks.claim(range(joiner, end) if end > joiner + 1 else (), kind)


def _kind_at_issue(marks: Marks, utterance: Utterance) -> DetailKind | None:
    """The kind of the detail that it ends on, unless it has another number that could be the one corrected."""
    for position in range(utterance.end - 1, max(utterance.start, utterance.end - 1 - _LONGEST_TAG) - 1, -1):
        if kind := marks.kinds.get(position):
            earlier = range(max(utterance.start, position - 2 * _LONGEST_CORRECTION), position)
            has_other = any(marks.traits[at].spells.isdigit() and not marks.is_taken(at) for at in earlier)
            return None if has_other else kind
        if not _is_padding(marks, position):
            break
    return None


def _is_padding(marks: Marks, position: int) -> bool:
    word = marks.words[position]
    if word == "one" and marks.before(position) in ("the", "that"):
        return True
    if word in ("a", "i", "oh"):
        return bool(marks.after(position)) and marks.traits[position + 1].symbol is None
    return word in word_set("personal.corrects") or word in word_set("personal.in_correction")


def _could_be_part(marks: Marks, position: int, kind: DetailKind, is_prompted: bool = False) -> bool:
    word = marks.traits[position]
    if kind is DetailKind.NAME:
        if is_prompted:
            return word.symbol is Symbol.LETTER
        is_name = word.rank > Rank.ORDINARY or (word.rank is Rank.ORDINARY and marks.is_proper(position))
        return is_name and not word.is_public and not word.symbol
    if kind is DetailKind.BIRTH_DATE and (is_ordinal(word.plain) or word.plain in number_table("calendar.months")):
        return True
    return word.symbol is not None and (is_prompted or position not in marks.evidence)
