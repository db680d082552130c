"""Checks a length of time against the two times, dates or weekdays that it is said to lie between."""

from collections.abc import Iterator, Sequence
from datetime import date
from decimal import Decimal

from auditors.arithmetic.computation import Computation, Interval, Outcome, Reason
from auditors.arithmetic.entry import Cue, Entry, Link
from auditors.arithmetic.matching import is_fair
from auditors.arithmetic.vocabulary import listed, word_at
from auditors.call import Role
from auditors.language import Kind, PartialDate, Speech, Value
from auditors.lexicons import word_list, word_set

_MINUTES = {"hour": 60, "minute": 1}
_DAYS = frozenset({"night", "day"})
_MINUTES_A_DAY = 24 * 60
_REACH = 70
"""How many words back the two ends may lie."""
_VALUES_IN_AN_INTERVAL = 3
_COMMON_AND_LEAP_YEAR = (2001, 2004)


def check_interval(result: Entry, open_entries: Sequence[Entry]) -> Computation | None:
    if result.unit not in _MINUTES and result.unit not in _DAYS:
        return None
    speech = result.words.speech
    earlier = [
        value
        for value in speech.stretch(max(0, result.words.start - _REACH), result.words.start).values
        if (value.clock or not value.readings or value.dates)
        and speech.sentence_at(value.start).utterance.role is Role.AGENT
    ]
    ends = _clock_ends(speech, earlier) if result.unit in _MINUTES else _day_ends(earlier)
    if len(ends) < 2:
        return None
    start, end = ends[-2:]
    since = [entry for entry in open_entries if entry.words.start >= end.end and entry.unit in (*_MINUTES, *_DAYS)]
    if any(entry.is_result for entry in since) or not _is_a_range(speech, start, end):
        return None
    interval = Interval(speech.stretch(start.start, start.end), speech.stretch(end.start, end.end), tuple(since))
    if result.unit in _DAYS:
        is_working_week = start.unit == "monday" and end.unit in ("friday", "saturday") and result.unit == "day"
        return (
            None
            if since or is_working_week
            else _judged(result, interval, list(_days_between(start, end, result.unit)))
        )
    if any(entry.unit in _DAYS for entry in since):
        return None
    if len(start.clock) > 1 and len(end.clock) > 1:
        reason = Reason.AMBIGUOUS_CLOCK
        unsure = Computation(result, Outcome.UNVERIFIABLE, result.amount, interval=interval, reason=reason)
        return unsure if _is_drawn(result, interval) else None
    computation = _judged(result, interval, list(_lengths(start, end, since, result.unit)))
    # With two ranges, or "three billable hours", the result need not be the whole of this one.
    is_partial = len(result.nouns) > 1 or (len(ends) > 3 and ends[-4].start >= result.sentence.start)
    return None if computation and computation.outcome is Outcome.INCORRECT and is_partial else computation


def _stated_length(result: Entry) -> Decimal:
    """With the minutes of "an hour and forty-five"."""
    speech, end = result.words.speech, result.words.end
    more = speech.stretch(end + 1, end + 2).values if word_at(result.sentence, end) == "and" else []
    if result.unit == "hour" and more and more[0].kind is Kind.NUMBER and more[0].readings[0] < 60:
        return result.amount + more[0].readings[0] / 60
    return result.amount


def _is_drawn(result: Entry, interval: Interval) -> bool:
    """Whether the length is offered as following from the two ends."""
    if (
        result.per - {"day"}
        or Cue.ASIDE in result.before
        or (result.words.words[0] in listed("articles") and not result.before)
    ):
        return False
    tail = result.words.speech.words[result.words.end : result.words.end + 1]
    if not listed("relative_time").isdisjoint(tail):
        return False
    gap = result.words.speech.words[interval.end.end : result.words.start]
    directly = result.predicated and len(gap) <= 2 and "it" not in gap
    return directly or result.announced or Cue.THEREFORE in result.before


def _judged(result: Entry, interval: Interval, lengths: list[Decimal]) -> Computation | None:
    if not lengths:
        return None
    stated = _stated_length(result)
    computed = min(lengths, key=lambda length: abs(length - stated))
    if is_fair(stated, computed, result):
        return Computation(result, Outcome.CORRECT, stated, computed, interval=interval)
    is_near = computed / 2 <= stated <= computed * 2
    if result.unit in _MINUTES and _may_cross_time_zones(result, interval, computed):
        return None
    # With only the two times and their length in the turn, the length can be about nothing else.
    is_alone = result.unit in _MINUTES and len(result.sentence.utterance.values) == _VALUES_IN_AN_INTERVAL
    if (is_near or is_alone) and _is_drawn(result, interval):
        return Computation(result, Outcome.INCORRECT, stated, computed, interval=interval)
    return None


def _may_cross_time_zones(result: Entry, interval: Interval, computed: Decimal) -> bool:
    is_out_by_hours = Cue.ABOUT in result.cues or (result.amount - computed) * _MINUTES[result.unit] % 60 == 0
    speech = result.words.speech
    told = speech.stretch(speech.sentence_at(interval.start.start).start, result.words.end + 4)
    return is_out_by_hours and told.cue("arithmetic.flying") is not None


def _clock_ends(speech: Speech, values: list[Value]) -> list[Value]:
    """Clock times, and bare numbers that a word such as "from" or "until" makes one."""
    markers = listed("before_time")
    return [
        value
        for value in values
        if value.kind is Kind.CLOCK
        or (
            value.clock
            and value.kind in (Kind.NUMBER, Kind.COUNT)
            and (
                speech.words[value.start - 1] in markers
                or not listed("until").isdisjoint(speech.words[value.end : value.end + 1])
            )
        )
    ]


def _day_ends(values: list[Value]) -> list[Value]:
    dated = [value for value in values if value.kind is Kind.DATE and value.dates and value.dates[0].day]
    return dated if len(dated) > 1 else [value for value in values if value.unit in word_set("calendar.weekdays")]


def _is_a_range(speech: Speech, start: Value, end: Value) -> bool:
    between = speech.words[start.end : end.start]
    # "Thursday is $179 and Friday is $229" names two days, and no stay from one to the other.
    is_priced = not start.clock and between[:1] != ["to"] and not listed("copulas").isdisjoint(between[:2])
    return (
        len(between) <= 24 and "or" not in between and not (is_priced and speech.stretch(start.end, end.start).values)
    )


def _lengths(start: Value, end: Value, breaks: Sequence[Entry], unit: str) -> Iterator[Decimal]:
    paused = sum(entry.amount * _MINUTES.get(entry.unit, 0) for entry in breaks)
    shortest = min((last - first) % _MINUTES_A_DAY or _MINUTES_A_DAY for first in start.clock for last in end.clock)
    for minutes in (shortest, shortest + _MINUTES_A_DAY // 2, shortest + _MINUTES_A_DAY):
        if minutes != shortest + _MINUTES_A_DAY // 2 or len(start.clock) + len(end.clock) > 2:
            yield Decimal(minutes - paused) / _MINUTES[unit]
            if any(entry.link is Link.PLUS for entry in breaks):
                yield Decimal(minutes + paused) / _MINUTES[unit]


def _days_between(start: Value, end: Value, unit: str) -> Iterator[Decimal]:
    """Days may or may not count both ends. "Friday to Sunday" may also name the nights themselves."""
    if start.dates and end.dates:
        gaps = [_date_gap(start.dates[0], end.dates[0], year) for year in _COMMON_AND_LEAP_YEAR]
    else:
        weekdays = word_list("calendar.weekdays")
        gaps = [(weekdays.index(end.unit) - weekdays.index(start.unit)) % 7 or 7]
    for gap in gaps:
        if gap:
            yield Decimal(gap)
            if unit == "day":
                yield Decimal(gap + 1)


def _date_gap(start: PartialDate, end: PartialDate, year: int) -> int | None:
    first_day, last_day = start.day or 1, end.day or 1
    if start.month is None or end.month is None:
        return last_day - first_day if last_day > first_day else None
    first = date(year, start.month, 1).toordinal() + first_day
    return date(year + (end.month < start.month), end.month, 1).toordinal() + last_day - first
