"""Phone numbers, card numbers, references and postcodes: by their label, by a request, or by their shape alone."""

import re
from bisect import bisect_left
from collections.abc import Sequence
from typing import NamedTuple

from auditors.call import DetailKind
from auditors.language import Stretch
from auditors.lexicons import word_set, word_table
from auditors.personal.code_shapes import (
    FULL_PHONE,
    SHORTEST_PHONE,
    evident_kind,
    has_digit,
    is_amount,
    is_dictated,
    is_year,
    names_a_product,
    passes_for_code,
)
from auditors.personal.marks import Marks
from auditors.personal.requests import after_links, is_request, only_links, replies
from auditors.personal.runs import Run
from auditors.personal.vocabulary import Rank, Word

_CARD_EXTRA = re.compile(r"\d\d?/\d{2,4}|\d{3,4}")
_REACH = 14
_LONGEST_REPLY = 80
_LONGEST_ASIDE = 20
_LONGEST_SECRET = 3
_SHORTEST_PART = 3
_SHORTEST_LETTERS = 5
_SHORTEST_ALONE = 6


class Label(NamedTuple):
    cue: str
    kind: DetailKind
    shortest: int
    """The fewest characters of a detail that comes straight after the label."""
    shortest_nearby: int
    """The same for one that only stands near it."""


_LABELS = (
    Label("postcode", DetailKind.ADDRESS, 2, 5),
    Label("card", DetailKind.CARD, 3, 3),
    Label("id", DetailKind.ID, 2, 4),
    Label("phone", DetailKind.PHONE, 3, 6),
    Label("ending", DetailKind.ID, 2, 4),
)
_OTHER_ID = Label("other_id", DetailKind.ID, 4, 6)
# A word such as "order" comes before amounts too, so it takes only what looks like a code.
_LEADS = (
    Label("card_lead", DetailKind.CARD, 4, 4),
    Label("extension", DetailKind.PHONE, 2, 2),
    Label("phone_lead", DetailKind.PHONE, 5, 5),
    Label("id_lead", DetailKind.ID, 4, 5),
)
_TOPICS = (
    ("card_lead", DetailKind.CARD),
    ("phone", DetailKind.PHONE),
    ("id", DetailKind.ID),
    ("id_lead", DetailKind.ID),
)


class CodeFinder:
    def __init__(self, marks: Marks, runs: Sequence[Run]) -> None:
        self._marks = marks
        self._runs = runs
        self._starts = [run.start for run in runs]

    def find(self) -> None:
        marks = self._marks
        labels = [(*place, label) for label in _LABELS for place in marks.cues(label.cue)]
        labels += [(*place, _OTHER_ID) for place in marks.cues(_OTHER_ID.cue) if _is_a_scheme(marks, place[1] - 2)]
        unanswered = [(start, end, label) for start, end, label in labels if not self._claim_next(start, end, label)]
        self._claim_after_leads({end for _, end, _ in labels})
        for start, end, label in unanswered:
            if is_request(marks, start, end):
                self._claim_reply(start, end, label)
        for start, end, label in labels:
            self._claim_nearby(start, end, label)
        self._claim_the_rest()
        self._claim_parts()

    def _claim_after_leads(self, label_ends: set[int]) -> None:
        for label in _LEADS:
            for start, end in self._marks.cues(label.cue):
                if end not in label_ends:
                    self._claim_after_lead(start, end, label)

    def _claim_parts(self) -> None:
        """Such as "starts 4539, finishes 0017", where the same words may give a time or a year."""
        marks = self._marks
        for start, end in marks.cues("part_lead"):
            for run in self._within(end, end + 1):
                kind = _kind_in_question(marks, start)
                is_long = len(run.code) >= _SHORTEST_PART or len(run.parts) > 1 or marks.words[start] == "ending"
                if kind and is_long and passes_for_code(marks, run):
                    marks.claim(run.positions, kind)

    def _within(self, start: int, end: int) -> Sequence[Run]:
        return self._runs[bisect_left(self._starts, start) : bisect_left(self._starts, end)]

    def _claim(self, run: Run, label: Label, position: int) -> None:
        """`position` is the label's, since "ending in" takes its kind from the words around it."""
        marks, kind = self._marks, label.kind
        if label.cue == "ending":
            in_question = _kind_in_question(marks, position)
            if in_question is None and is_year(run.code):
                return
            kind = in_question or kind
        elif kind is DetailKind.ADDRESS and len(run.code) > FULL_PHONE:
            kind = DetailKind.PHONE
        marks.claim(run.positions, kind)

    def _claim_next(self, start: int, end: int, label: Label) -> bool:
        """Claims what comes straight after a label, and says whether that settles it."""
        marks = self._marks
        last = marks.utterance(start).end - 1
        reach = after_links(marks, end, last)
        if reach in marks.masks or (label.cue == "id" and names_a_product(marks, start)):
            return True
        has_prefix = label.cue == "id" and reach < last and marks.traits[reach].rank is Rank.UNUSUAL
        has_prefix = has_prefix and marks.runs_on(reach + 1) and marks.before(reach) in ("is", "was")
        for run in self._within(end - 1, min(reach, last) + 1 + has_prefix):
            if run.end > end and len(run.code) >= label.shortest and _could_be_code(run):
                self._claim(run, label, start)
                marks.claim(range(reach, run.start), label.kind)
                return True
        return label.cue == "id" and _claim_letters(marks, min(reach, last))

    def _claim_after_lead(self, start: int, end: int, label: Label) -> None:
        marks = self._marks
        if names_a_product(marks, end):
            return
        utterance = marks.utterance(start)
        runs = [run for run in self._within(end, min(end + 3, utterance.end)) if _only_copulas(marks, end, run.start)]
        if end == utterance.end:
            # A bare "And the policy?" asks for its number.
            found = (run for reply in replies(marks, start)[:1] for run in self._within(reply.start, reply.end)[:1])
            runs = [run for run in found if len(run.code) >= FULL_PHONE or passes_for_code(marks, run)]
            if _asks_amount(marks, utterance.start):
                return
            for reply in replies(marks, start)[:1] if len(utterance) <= _SHORTEST_PART else ():
                if _SHORTEST_LETTERS < len(reply) <= _LONGEST_ASIDE:
                    _claim_garbled(marks, reply, label.kind)
        if label.cue == "id_lead" and marks.after(end - 1) in ("is", "was") and marks.runs_on(end + 1):
            _claim_letters(marks, end + 1)
        for run in runs:
            shortest = label.shortest if run.start == end and marks.runs_on(end) else label.shortest_nearby
            # An amount in the millions is written with commas.
            is_code = label.cue == "extension" or not is_amount(marks, run) or _is_a_long_figure(marks, run)
            if len(run.code) >= shortest - (is_dictated(run) and run.start == end) and has_digit(run.code) and is_code:
                marks.claim(run.positions, label.kind)
                marks.claim(range(start, run.start) if label.cue == "extension" else (), label.kind)

    def _claim_reply(self, start: int, end: int, label: Label) -> None:
        marks = self._marks
        asks_amount = _asks_amount(marks, end - 1)
        is_open = True
        for reply in replies(marks, start):
            runs = self._within(reply.start, min(reply.end, reply.start + _LONGEST_REPLY))
            for run in runs:
                is_last = run.end == reply.end and marks.opens_sentence(run.start) and len(run.code) >= _SHORTEST_ALONE
                is_direct = not asks_amount and (only_links(marks, reply.start, run.start) or is_last)
                is_whole = is_direct and not marks.runs_on(run.end)
                is_long = len(run.code) >= (label.shortest if is_whole else label.shortest_nearby)
                is_code = _could_be_code(run) or (is_whole and len(run.parts) > 1)
                if is_long and is_code and (is_direct or (is_open and passes_for_code(marks, run))):
                    self._claim(run, label, start)
            if label.cue == "id":
                _claim_letters(marks, after_links(marks, reply.start, reply.end - 1))
            if not asks_amount and len(reply) <= _LONGEST_ASIDE:
                _claim_garbled(marks, reply, label.kind)
            is_open = is_open and not any(
                map(marks.is_taken, range(reply.start, min(reply.end, reply.start + _LONGEST_REPLY)))
            )

    def _claim_nearby(self, start: int, end: int, label: Label) -> None:
        marks = self._marks
        utterance = marks.utterance(start)
        for run in self._within(max(utterance.start, start - _REACH), min(utterance.end, end + _REACH)):
            is_alternative = marks.before(run.start) == "or" and marks.is_taken(run.start - 2)
            is_long = len(run.code) >= (label.shortest_nearby if run.end == start else max(4, label.shortest_nearby))
            if is_long and (is_alternative or passes_for_code(marks, run)):
                self._claim(run, label, start)

    def _claim_the_rest(self) -> None:
        """What no label announces."""
        marks, earlier = self._marks, None
        for run in self._runs:
            if kind := (earlier and _kind_carried_on(marks, earlier, run)) or evident_kind(marks, run):
                marks.claim(run.positions, kind)
            if kind := marks.kinds.get(run.end - 1):
                _claim_tail(marks, run.end, kind)
                if kind in (DetailKind.ID, DetailKind.CARD) and _has_prefix(marks, run):
                    marks.claim((run.start - 1,), kind)
            if marks.kinds.get(run.start) is DetailKind.CARD and len(run.code) > FULL_PHONE:
                _claim_rest_of_card(marks, run.end)
            earlier = run


def _is_a_scheme(marks: Marks, position: int) -> bool:
    """Whether the word before "number" is one that no other list explains."""
    is_other = any(marks.words[position] in word_set(f"personal.{name}") for name in ("product", "before_amount"))
    return not (is_other or _is_in_a_label(marks, position + 1, _LABELS))


def _is_in_a_label(marks: Marks, position: int, labels: Sequence[Label]) -> bool:
    return any(marks.speech.cue_over(f"personal.{label.cue}", position) for label in labels)


def _kind_carried_on(marks: Marks, earlier: Run, run: Run) -> DetailKind | None:
    """For the rest of a number that was broken off for an aside, or a correction to part of it."""
    kind = marks.kinds.get(earlier.start)
    if kind not in (DetailKind.PHONE, DetailKind.CARD, DetailKind.ID) or run.start - earlier.end > _LONGEST_ASIDE:
        return None
    is_whole_turn = len(marks.utterance(run.start)) == len(run.positions)
    if kind is DetailKind.PHONE and is_whole_turn and len(earlier.code) + len(run.code) == FULL_PHONE + 1:
        return kind
    if not _SHORTEST_PART <= len(run.code) < FULL_PHONE or not passes_for_code(marks, run):
        return None
    is_unfinished = kind is not DetailKind.ID and len(earlier.code) < FULL_PHONE and is_dictated(earlier)
    is_part = is_dictated(run) and (is_unfinished or len(run.code) > _SHORTEST_PART)
    return kind if is_part or run.code.startswith("0") else None


def _kind_in_question(marks: Marks, position: int) -> DetailKind | None:
    """The kind of number last spoken of."""
    for reach in (_REACH // 2, _LONGEST_ASIDE * 2):
        for cue, kind in _TOPICS:
            if marks.has_cue(cue, position - reach, position + _REACH // 2):
                return kind
    recent = (marks.kinds.get(earlier) for earlier in range(position, position - 2 * _LONGEST_ASIDE, -1))
    return next((kind for kind in recent if kind in (DetailKind.PHONE, DetailKind.CARD, DetailKind.ID)), None)


def _is_a_long_figure(marks: Marks, run: Run) -> bool:
    return len(run.code) >= SHORTEST_PHONE and marks.speech.written(run.start) == run.code


def _has_prefix(marks: Marks, run: Run) -> bool:
    """The capitals of "XJP 448 201", though they spell a word or a state."""
    before = run.start - 1
    if not (marks.runs_on(run.start) and marks.is_acronym(before) and marks.is_cased(before)):
        return False
    return not _is_in_a_label(marks, before, (*_LABELS, *_LEADS))


def _claim_tail(marks: Marks, position: int, kind: DetailKind) -> None:
    """What is joined to the end of a code is part of it, though it reads as a multiple: "CAS-01982-X7", "0142 x204"."""
    while marks.runs_on(position) and marks.traits[position].symbol and not marks.is_taken(position):
        if not (marks.is_glued(position) or "x" in marks.words[position - 1 : position + 1]):
            return
        marks.claim((position,), kind)
        position += 1


def _claim_rest_of_card(marks: Marks, position: int) -> None:
    """The expiry and the security code, rattled off after the number with no label."""
    while marks.same_turn(position) and _CARD_EXTRA.fullmatch(marks.words[position]):
        marks.claim((position,), DetailKind.CARD)
        position += 1


def find_secrets(marks: Marks) -> None:
    """A password can be any word."""
    for start, end in marks.cues("secret"):
        if marks.after(end - 1) in ("is", "was"):
            _claim_secret(marks, end, marks.utterance(start).end)
        elif is_request(marks, start, end):
            for reply in replies(marks, start):
                _claim_secret(marks, reply.start, reply.end)


def _claim_secret(marks: Marks, first: int, last: int) -> None:
    start = end = after_links(marks, first, last)
    limit = min(last, start + _LONGEST_SECRET + 1)
    while end < limit and marks.traits[end].rank is not Rank.NEVER and (end == start or marks.runs_on(end)):
        end += 1
    if 0 < end - start <= _LONGEST_SECRET and not marks.words[start].endswith(("ed", "ing")):
        marks.claim(range(start, end), DetailKind.ID)


def _claim_letters(marks: Marks, position: int) -> bool:
    """A reference with no digit in it: "QXZPLM"."""
    word = marks.traits[position]
    is_jumble = marks.speech.written(position).isupper() or not any(vowel in word.plain for vowel in "aeiouy")
    is_code = is_jumble and word.rank is Rank.UNUSUAL and len(word.plain) >= _SHORTEST_LETTERS
    if is_code:
        marks.claim((position,), DetailKind.ID)
    return is_code


def _could_be_code(run: Run) -> bool:
    return has_digit(run.code) or len(run.parts) > 2


def _only_copulas(marks: Marks, start: int, end: int) -> bool:
    return word_set("personal.copulas").issuperset(marks.words[start:end])


def _asks_amount(marks: Marks, position: int) -> bool:
    return marks.speech.stretch(position, marks.utterance(position).end).cue("personal.asks_amount") is not None


def _claim_garbled(marks: Marks, reply: Stretch, kind: DetailKind) -> None:
    """A reply that is nothing but scraps is the detail, whatever times or amounts some of them resemble."""
    positions = range(after_links(marks, reply.start, reply.end), reply.end)
    words = marks.traits[positions.start : positions.stop]
    scraps = [position for position, word in zip(positions, words, strict=True) if _is_scrap(word)]
    symbols = sum(word.symbol is not None for word in words)
    is_garbled = all(_is_scrap(word) or word.rank is Rank.UNUSUAL for word in words) and len(scraps) >= len(words) - 1
    if is_garbled and symbols >= _SHORTEST_PART and any(has_digit(word.spells) for word in words):
        marks.claim(scraps, kind)


def _is_scrap(word: Word) -> bool:
    is_short = len(word.plain) <= 2 or (len(word.plain) == 3 and word.rank is Rank.UNUSUAL)
    return word.symbol is not None or has_digit(word.plain) or is_short or word.plain in word_table("personal.misheard")
