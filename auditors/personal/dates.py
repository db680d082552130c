"""The dates that are private: dates of birth, and a card's expiry."""

from collections.abc import Iterator
from operator import attrgetter

from auditors.call import DetailKind
from auditors.language import Kind, Value
from auditors.language.tokens import HYPHEN, QUESTION, STOP
from auditors.lexicons import number_table, word_set
from auditors.personal.marks import Marks
from auditors.personal.requests import after_links, is_request, replies
from auditors.personal.vocabulary import Symbol, is_ordinal

# Nothing is delivered or booked on a day this long ago. It is fixed, so that output never depends on the clock.
_LAST_EVIDENT_BIRTH_YEAR = 2012
_FIRST_BOOKING_YEAR = 2025
_LINKS = ("of", "the", "and", "in", "slash", "dash", "stroke", "de")
_LONGEST_DATE = 16
_REACH = 8
_CARD_REACH = 120


def find_private_dates(marks: Marks) -> None:
    _find_birth_dates(marks)
    for start, end in marks.cues("expiry"):
        if _is_about_a_card(marks, start):
            _claim_expected(marks, start, end, DetailKind.CARD)
    for position in marks.symbols if HYPHEN in marks.pauses else ():
        if marks.pauses[position] == HYPHEN and _is_hyphenated_birth_date(marks, position):
            marks.claim(range(position, position + 3), DetailKind.BIRTH_DATE)
    for value in filter(attrgetter("dates"), marks.speech.values):
        is_corrected = marks.kinds.get(value.start - 2) is DetailKind.BIRTH_DATE and marks.before(value.start) == "not"
        is_old = value.dates[0].day and _is_long_ago(value.dates[0].year)
        if is_corrected or (is_old and marks.before(value.start) != "since") or _is_past_birthday(marks, value):
            marks.claim(range(value.start, value.end), DetailKind.BIRTH_DATE)


def _find_birth_dates(marks: Marks) -> None:
    for start, end in marks.cues("birth"):
        if marks.after(end - 1) not in word_set("personal.celebrations"):
            _claim_expected(marks, start, end, DetailKind.BIRTH_DATE)
    for start, end in marks.cues("birth_year"):
        marks.claim((at for at in range(start, end) if _is_date_word(marks, at)), DetailKind.BIRTH_DATE)
    for start, end in marks.cues("date_part"):
        # "And the year?" asks for the rest of a date of birth that has just been given.
        question = marks.utterance(start)
        is_follow_up = any(marks.kinds.get(question.start - back) is DetailKind.BIRTH_DATE for back in range(_REACH))
        if is_follow_up and len(question) <= _REACH and (end - start > 1 or len(question) == 1):
            _claim_expected(marks, start, end, DetailKind.BIRTH_DATE)


def _is_past_birthday(marks: Marks, value: Value) -> bool:
    """A child's is recent, and may come a sentence after its label: "His birth date is wrong. It's 10/07/2019"."""
    year, _, day = value.dates[0]
    start = max(marks.utterance(value.start).start, value.start - _LONGEST_DATE)
    is_past = bool(day and year and _LAST_EVIDENT_BIRTH_YEAR < year < _FIRST_BOOKING_YEAR)
    return is_past and marks.has_cue("birth", start, value.start)


def _is_hyphenated_birth_date(marks: Marks, start: int) -> bool:
    parts = marks.words[start : start + 3]
    is_whole = marks.is_glued(start + 2) and not marks.is_glued(start) and not marks.is_glued(start + 3)
    is_labelled = marks.same_turn(start) and marks.words[start - 1] in word_set("personal.number")
    if is_labelled or not is_whole or not all(part.isdecimal() and len(part) <= 4 for part in parts):
        return False
    first, second, year = map(int, parts)
    return 1 <= min(first, second) <= 12 and max(first, second) <= 31 and _is_long_ago(year)


def _is_long_ago(year: int | None) -> bool:
    return year is not None and (1900 <= year <= _LAST_EVIDENT_BIRTH_YEAR or 40 <= year <= 99)


def _is_about_a_card(marks: Marks, position: int) -> bool:
    sentence = marks.speech.sentence_at(position)
    if not word_set("personal.also_expires").isdisjoint(marks.words[max(sentence.start, position - _REACH) : position]):
        return False
    start = max(0, position - _CARD_REACH)
    has_number = any(value.kind is Kind.DIGITS for value in marks.speech.stretch(start, position).values)
    return has_number or any(marks.has_cue(cue, start, position + _REACH) for cue in ("card_lead", "card"))


def _claim_expected(marks: Marks, start: int, end: int, kind: DetailKind) -> None:
    utterance = marks.utterance(start)
    direct = after_links(marks, end, utterance.end)
    if direct in marks.masks or (direct < utterance.end and marks.kinds.get(direct) is kind):
        return
    limit = min(marks.speech.sentence_at(start).end, end + _REACH)
    for date in _dates(marks, end, max(limit, min(direct + 1, utterance.end)), utterance.end):
        if kind is DetailKind.CARD and _has_a_day(marks, date):
            return
        if date.start <= direct or (_is_whole_date(marks, date) and kind is DetailKind.BIRTH_DATE):
            is_born_on = date.start == end + 1 and marks.words[end - 1 : end + 1] == ["born", "on"]
            marks.claim(range(date.start - is_born_on, _after_year(marks, date)), kind)
            _claim_rest(marks, date, kind)
            if marks.words[end - 1] == "birthdays" and marks.after(date[-1]) == "and":
                marks.claim(
                    next(_dates(marks, date.stop + 1, min(date.stop + 2, utterance.end), utterance.end), ()), kind
                )
            _claim_correction(marks, date, kind)
            return
    for reply in replies(marks, start) if is_request(marks, start, end) else ():
        direct = after_links(marks, reply.start, reply.end)
        is_open = not marks.is_taken(direct)
        for date in _dates(marks, reply.start, min(reply.end, reply.start + _CARD_REACH), reply.end):
            is_whole = _is_whole_date(marks, date) and not _is_booking(marks, date)
            is_correction = marks.words[date.start - 1] in word_set("personal.before_another")
            if date.start <= direct or (is_whole and (is_open or is_correction)):
                marks.claim(range(date.start, _after_year(marks, date)), kind)
                is_open = False


def _after_year(marks: Marks, date: range) -> int:
    is_relative = marks.after(date[-1]) in ("last", "this") and marks.after(date.stop) in ("year", "month")
    return date.stop + 2 * is_relative


def _has_a_day(marks: Marks, date: range) -> bool:
    """A card's expiry has no day in it, so "31 March" is a voucher's or an offer's."""
    later = marks.words[date.start + 1 : date.stop]
    return any(word in number_table("calendar.months") or is_ordinal(word) for word in later)


def _claim_rest(marks: Marks, date: range, kind: DetailKind) -> None:
    """The year may come after the listener's "mm-hm"."""
    utterance, utterances = marks.utterance(date.start), marks.speech.utterances
    if date.stop == utterance.end and utterance.index + 2 < len(utterances):
        interruption, rest = utterances[utterance.index + 1 : utterance.index + 3]
        if word_set("personal.go_on").issuperset(interruption.words):
            for more in _dates(marks, rest.start, rest.start + 1, rest.end):
                marks.claim(more, kind)


def _claim_correction(marks: Marks, date: range, kind: DetailKind) -> None:
    """The reply to a date that was read back wrong: "No, the thirteenth"."""
    for reply in replies(marks, date.start)[:1]:
        if marks.words[reply.start] in word_set("personal.denials"):
            for other in _dates(marks, reply.start, min(reply.end, reply.start + _REACH), reply.end):
                if not _is_booking(marks, other):
                    marks.claim(other, kind)


def _is_date_word(marks: Marks, position: int) -> bool:
    word = marks.words[position]
    if marks.is_taken(position) or ":" in word:
        return False
    if word == "may" and marks.after(position) in word_set("grammar.subject"):
        return False
    is_number = marks.traits[position].symbol in (Symbol.NUMBER_WORD, Symbol.SCALE, Symbol.REPEAT) or word[0].isdigit()
    feast = marks.before(position) if word in ("day", "eve") else marks.after(position) if word == "new" else word
    is_feast = feast in word_set("personal.feasts")
    return is_number or is_feast or is_ordinal(word) or word in number_table("calendar.months") or word == "o"


def _dates(marks: Marks, start: int, last_start: int, end: int) -> Iterator[range]:
    """Each series of words that could make up a date, however it was misheard."""
    position = start
    while position < last_start:
        if _is_date_word(marks, position):
            date = range(position, _date_end(marks, position, min(end, position + _LONGEST_DATE)))
            if _could_be_date(marks, date):
                has_article = marks.before(position) == "the" and position > start and not marks.is_taken(position - 1)
                yield range(position - has_article, date.stop)
            position = date.stop
        else:
            position += 1


def _date_end(marks: Marks, start: int, limit: int) -> int:
    end = start + 1
    for position in range(end, limit):
        if _is_date_word(marks, position):
            is_new_sentence = marks.pauses[position - 1] in (STOP, QUESTION) and _has_year(marks, range(start, end))
            follows_and = marks.words[position - 1] == "and" and marks.words[position - 2] != "thousand"
            if is_new_sentence or follows_and:
                break
            end = position + 1
        elif not _links_date(marks, position, range(start, end)) or position - end >= 2:
            break
    return end


def _links_date(marks: Marks, position: int, date: range) -> bool:
    # A year may come first: "in '39, on the first of May".
    return marks.words[position] in _LINKS or (marks.words[position] == "on" and len(date) <= 2)


def _has_year(marks: Marks, date: range) -> bool:
    return len(date) > 3 or any(len(marks.words[at]) >= 4 and marks.words[at][-4:].isdigit() for at in date)


def _could_be_date(marks: Marks, date: range) -> bool:
    is_measured = marks.after(date.stop - 1) in word_set("personal.measures") or marks.before(date.start) in ("$", "£")
    is_lone_word = len(date) == 1 and marks.words[date.start] in ("one", "oh", "o", "second", "first", "double")
    is_door = bool(marks.after(date[-1])) and marks.is_proper(date.stop) and marks.words[date.stop] != "i"
    has_month = any(marks.words[position] in number_table("calendar.months") for position in date)
    is_door = is_door or (date.start in marks.evidence and marks.after(date[-1]).endswith("s"))
    is_brief = len(date) <= 2 and not has_month and marks.traits[date.start].symbol is not None
    return not is_lone_word and not (is_measured and len(date) <= 2) and not (is_door and is_brief)


def _is_whole_date(marks: Marks, date: range) -> bool:
    words = marks.words[date.start : date.stop]
    has_month = any(word in number_table("calendar.months") for word in words)
    is_price = len(words) == 3 and words[1].endswith("ty") and not (words[0] == "nineteen" or is_ordinal(words[0]))
    is_numeric = (len(words) > 2 and not is_price) or words[0].count("/") + words[0].count("-") + words[0].count(
        "."
    ) == 2
    return (has_month and len(words) > 1) or is_numeric or (len(words[0]) == 4 and words[0].startswith("19"))


def _is_booking(marks: Marks, date: range) -> bool:
    """Whether a date further on in a reply is one for the diary."""
    years = [day.year for value in marks.speech.stretch(date.start, date.stop).values for day in value.dates]
    is_recent = any(year and year >= _FIRST_BOOKING_YEAR for year in years)
    return is_recent or (marks.before(date.start) in ("on", "for", "by", "until") and not any(years))
