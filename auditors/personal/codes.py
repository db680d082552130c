"""Phone numbers, card numbers, references and postcodes: by their label, by a request, or by their shape alone."""

import re
from bisect import bisect_left
from collections.abc import Sequence
from typing import NamedTuple

from auditors.call import DetailKind
from auditors.language import Stretch
from auditors.lexicons import word_set, word_table
from auditors.personal.marks import Marks
from auditors.personal.requests import after_links, is_request, only_links, replies
from auditors.personal.runs import Run, is_postcode
from auditors.personal.vocabulary import Rank, Symbol

_SWITCH = re.compile(r"\d(?=[a-z])|[a-z](?=\d)")
_SOCIAL_SECURITY = [3, 2, 4]
_SHORTEST_PHONE, _FULL_PHONE, _SHORTEST_CARD = 7, 9, 14
_SHORTEST_CODE = 6
_LONGEST_SECRET = 3
_REACH = 14


class Label(NamedTuple):
    cue: str
    kind: DetailKind
    shortest: int
    """The fewest characters of a detail that comes straight after the label."""
    shortest_nearby: int
    """The same for one that only stands near it."""


_LABELS = (
    Label("postcode", DetailKind.ADDRESS, 2, 5),
    Label("card", DetailKind.CARD, 3, 4),
    Label("id", DetailKind.ID, 2, 4),
    Label("phone", DetailKind.PHONE, 3, 6),
    Label("ending", DetailKind.ID, 3, 4),
)
_LEADS = (("card_lead", DetailKind.CARD), ("phone_lead", DetailKind.PHONE), ("id_lead", DetailKind.ID))


class CodeFinder:
    def __init__(self, marks: Marks, runs: Sequence[Run]) -> None:
        self._marks = marks
        self._runs = runs
        self._starts = [run.start for run in runs]

    def find(self) -> None:
        marks = self._marks
        labels = [(*place, label) for label in _LABELS for place in marks.cues(label.cue)]
        unanswered = [(start, end, label) for start, end, label in labels if not self._claim_next(start, end, label)]
        for cue, kind in _LEADS:
            for start, end in marks.cues(cue):
                self._claim_after_lead(start, end, kind)
        for start, end, label in unanswered:
            if is_request(marks, start, end):
                self._claim_reply(start, end, label)
        for start, end, label in labels:
            self._claim_nearby(start, end, label)
        self._claim_secrets()
        for run in self._runs:
            if evident := _kind_by_shape(marks, run):
                marks.claim(run.positions, evident)

    def _claim_secrets(self) -> None:
        """A password can be any word."""
        marks = self._marks
        for start, end in marks.cues("secret"):
            places = [(end, marks.utterance(start).end)] if marks.after(end - 1) in ("is", "was") else []
            if not places and is_request(marks, start, end):
                places = [(reply.start, reply.end) for reply in replies(marks, start)]
            for first, last in places:
                secret = stop = after_links(marks, first, last)
                while (
                    stop < last
                    and marks.traits[stop].rank is not Rank.NEVER
                    and (stop == secret or marks.runs_on(stop))
                ):
                    stop += 1
                is_verb = stop > secret and marks.words[secret].endswith(("ed", "ing"))
                if stop - secret <= _LONGEST_SECRET and not is_verb:
                    marks.claim(range(secret, stop), DetailKind.ID)

    def _within(self, start: int, end: int) -> Sequence[Run]:
        return self._runs[bisect_left(self._starts, start) : bisect_left(self._starts, end)]

    def _claim(self, run: Run, kind: DetailKind, position: int) -> None:
        """`position` is the label's, since "ending in" takes its kind from the words around it."""
        marks = self._marks
        if kind is DetailKind.ID and marks.speech.cue_over("personal.ending", position):
            around = position - _REACH, position + _REACH // 2
            if marks.has_cue("card_lead", *around):
                kind = DetailKind.CARD
            elif marks.has_cue("phone", *around):
                kind = DetailKind.PHONE
        elif kind is DetailKind.ADDRESS and len(run.code) > _FULL_PHONE:
            kind = DetailKind.PHONE
        marks.claim(run.positions, kind)

    def _claim_next(self, start: int, end: int, label: Label) -> bool:
        """Claims what comes straight after a label, and says whether anything did."""
        marks = self._marks
        reach = after_links(marks, end, marks.utterance(start).end - 1)
        if reach in marks.masks:
            return True
        if marks.before(start) in word_set("personal.product") and label.cue == "id":
            return True
        for run in self._within(end - 1, min(reach + 1, marks.utterance(start).end)):
            if run.end > end and len(run.code) >= label.shortest and _could_be_code(marks, run):
                self._claim(run, label.kind, start)
                return True
        return False

    def _claim_after_lead(self, start: int, end: int, kind: DetailKind) -> None:
        """A word such as "order" comes before amounts too, so it takes only what looks like a code."""
        marks = self._marks
        if _names_a_product(marks, end):
            return
        for run in self._within(end, min(end + 3, marks.utterance(start).end)):
            is_direct = run.start == end and marks.runs_on(end)
            is_linked = word_set("personal.copulas").issuperset(marks.words[end : run.start])
            shortest = 3 if marks.words[start] in ("extension", "ext") else 4 if is_direct else 5
            if is_linked and len(run.code) >= shortest and _has_digit(run.code) and not _is_amount(marks, run):
                marks.claim(run.positions, kind)

    def _claim_reply(self, start: int, end: int, label: Label) -> None:
        marks = self._marks
        also_asks_amount = marks.speech.stretch(end, marks.utterance(start).end).cue("personal.asks_amount")
        is_answered = False
        for reply in replies(marks, start):
            for run in self._within(reply.start, reply.end):
                is_direct = only_links(marks, reply.start, run.start) and not also_asks_amount
                is_whole = is_direct and not marks.runs_on(run.end)
                is_long = len(run.code) >= (label.shortest if is_whole else label.shortest_nearby)
                is_nearby = not is_answered and _is_code_nearby(marks, run)
                if is_long and _could_be_code(marks, run) and (is_direct or is_nearby):
                    self._claim(run, label.kind, start)
                    is_answered = True
            if not also_asks_amount:
                self._claim_garbled(reply, label.kind)

    def _claim_garbled(self, reply: Stretch, kind: DetailKind) -> None:
        """A reply that is nothing but scraps is the detail, whatever times or amounts some of them resemble."""
        marks = self._marks
        start = after_links(marks, reply.start, reply.end)
        words = marks.traits[start : reply.end]
        symbols = sum(word.symbol is not None or word.plain in word_table("personal.misheard") for word in words)
        is_scraps = symbols == len(words) or all(
            word.symbol or len(word.plain) <= 2 or word.rank is Rank.UNUSUAL for word in words
        )
        has_digit = any(_has_digit(word.spells) for word in words)
        if is_scraps and has_digit and symbols >= max(3, len(words) - 2):
            marks.claim(
                [
                    at
                    for at in range(start, reply.end)
                    if marks.traits[at].symbol or marks.traits[at].rank is not Rank.UNUSUAL or len(marks.words[at]) <= 3
                ],
                kind,
            )

    def _claim_nearby(self, start: int, end: int, label: Label) -> None:
        marks = self._marks
        utterance = marks.utterance(start)
        for run in self._within(max(utterance.start, start - _REACH), min(utterance.end, end + _REACH)):
            is_alternative = marks.before(run.start) == "or" and marks.is_taken(run.start - 2)
            if len(run.code) >= label.shortest_nearby and (is_alternative or _is_code_nearby(marks, run)):
                self._claim(run, label.kind, start)


def _has_digit(code: str) -> bool:
    return any(map(str.isdigit, code))


def _could_be_code(marks: Marks, run: Run) -> bool:
    return _has_digit(run.code) or len(run.parts) > 2


def _is_code_nearby(marks: Marks, run: Run) -> bool:
    if not _has_digit(run.code) or _is_amount(marks, run) or _names_a_product(marks, run.start):
        return False
    if len(run.code) >= _SHORTEST_CODE or not run.code.isdigit():
        return True
    # "Twelve fifty" and "at 1430" are likelier a price and a time.
    is_paired = len(run.parts) > 1 and any(len(part) == 2 for part in run.parts)
    return not is_paired and not _follows_amount_word(marks, run) and not _is_year(run.code)


def _is_year(code: str) -> bool:
    return len(code) == 4 and code[:3] in ("201", "202", "203")


def _follows_amount_word(marks: Marks, run: Run) -> bool:
    start = max(marks.speech.sentence_at(run.start).start, run.start - 3)
    lead = [marks.words[at] for at in range(start, run.start) if at not in marks.masks]
    return not word_set("personal.amount_words").isdisjoint(lead)


def _is_amount(marks: Marks, run: Run) -> bool:
    """Whether it is round, or said with "hundred" or "thousand" as an amount is."""
    if not run.code.isdigit() or len(run.code) > _FULL_PHONE:
        return False
    if len(run.parts) == 1:
        return run.code.endswith("000" if len(run.code) > 4 else "00") and not run.code.startswith("0")
    scales = sum(marks.traits[position].symbol is Symbol.SCALE for position in run.positions)
    return scales > 0 and len(run.parts) <= 4 * scales + 1


def _names_a_product(marks: Marks, position: int) -> bool:
    for earlier in range(position - 1, max(marks.speech.sentence_at(position - 1).start, position - 4) - 1, -1):
        if marks.words[earlier] in word_set("personal.product"):
            return True
        if marks.words[earlier] not in word_set("personal.copulas"):
            break
    return False


def _kind_by_shape(marks: Marks, run: Run) -> DetailKind | None:
    code = run.code
    if len(code) < _SHORTEST_CODE - 1 or code.isalpha() or (run.start and _names_a_product(marks, run.start)):
        return None
    if is_postcode(run):
        return DetailKind.ADDRESS
    digits = sum(map(str.isdigit, code))
    if digits < len(code) and digits < _FULL_PHONE:
        is_jumbled = len(code) >= _SHORTEST_CODE and len(_SWITCH.findall(code)) > 2
        return DetailKind.ID if is_jumbled or (digits >= 5 and not _is_list(marks, run)) else None
    if _is_amount(marks, run) or _is_list(marks, run):
        return None
    if digits < _SHORTEST_PHONE:
        is_dictated = all(len(part) <= 1 for part in run.parts) and len(run.parts) >= _SHORTEST_CODE
        return DetailKind.ID if is_dictated else None
    if digits < _FULL_PHONE and len(run.parts) == 1 and _follows_amount_word(marks, run):
        return None
    if digits >= _SHORTEST_CARD:
        return DetailKind.CARD
    is_id = digits < len(code) or list(map(len, run.parts)) == _SOCIAL_SECURITY
    return DetailKind.ID if is_id else DetailKind.PHONE


def _is_list(marks: Marks, run: Run) -> bool:
    """Whether it is several amounts, times or years side by side: "500-1000", "nine thirty, ten fifteen"."""
    numbers = [part for part in run.parts if part.isdigit()]
    if len(numbers) < 2 or numbers[0].startswith("0") or not run.parts[0]:
        return False
    if any(marks.traits[position].symbol is Symbol.NUMBER_WORD for position in run.positions):
        singles = sum(len(number) == 1 for number in numbers)
        is_round = all(number[-1] in "05" or number in ("11", "12") for number in numbers if len(number) > 1)
        is_short = len(run.code) < _FULL_PHONE + 1
        return singles < len(numbers) - (not is_short) and (is_short or is_round) and not _dictates(run.parts)
    if any(number.startswith("0") for number in numbers) or all(len(number) == 1 for number in numbers):
        return False
    is_small = all(len(number) <= 2 for number in numbers) and len(run.code) <= _FULL_PHONE
    is_phone_shaped = list(map(len, numbers)) in ([3, 3, 4], [5, 5])
    is_round = all(number[-1] in "05" for number in numbers) and (not is_phone_shaped or numbers[0].endswith("00"))
    return is_small or is_round or all(map(_is_year, numbers))


def _dictates(parts: Sequence[str]) -> bool:
    """Whether three digits come one by one, as no price or time has them."""
    shape = "".join("1" if len(part) == 1 else "2" for part in parts if part)
    return "1111" in shape or shape.startswith("111")
