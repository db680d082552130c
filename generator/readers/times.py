"""Offsets and dates, as platforms write them and as spreadsheets rewrite them."""

import re
import unicodedata
from datetime import UTC, date, datetime, timedelta

from generator.readers.limits import BadInput

EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
ABSOLUTE_FROM = 1e8
"""More seconds than this (three years) are a moment since 1970, not an offset."""
_MILLISECONDS_FROM = 1e11
_LAST_SECOND = 7e9
_LONGEST = 80
_SPREADSHEET_EPOCH = datetime(1899, 12, 30, tzinfo=UTC)
_SPREADSHEET_DAYS = (30_000, 80_000)

_SECONDS = re.compile(r"\+?(\d*[.,]?\d+(?:e[+-]?\d\d?)?) ?(ms|s|secs?|seconds?)?", re.IGNORECASE)
# A lone comma or point is a decimal mark, as in the `1,500` of captions. With a second mark it groups thousands.
_GROUPED = re.compile(r"\d{1,3}([,.' ])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d+)?")
_ELAPSED = re.compile(r"(?:(\d+):)?(\d+):(\d\d?(?:[.,]\d+)?) ?([ap]m)?", re.IGNORECASE)
_CLOCK = re.compile(r"t?(\d\d?):(\d\d)(?::(\d\d(?:[.,]\d+)?))? ?(?:([ap])\.?m\b\.?)?")
_ZONE = re.compile(r" ?(?:z\b|utc|gmt)? ?(?:([+-])(\d\d?):?(\d\d)?\b)?")
_NUMERIC_DATE = re.compile(r"(\d{1,4})([-/. ]) ?(\d\d?)\2 ?(\d{1,4})(?!\d)")
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH = re.compile("|".join(_MONTHS))
_ZONE_HOURS = {"est": -5, "edt": -4, "cst": -6, "cdt": -5, "mst": -7, "mdt": -6, "pst": -8, "pdt": -7}
_ZONE_HOURS |= {"bst": 1, "cet": 1, "cest": 2}


def read_seconds(value: object, day_first: bool | None = None) -> float | None:
    """A turn's time: an offset, or seconds since 1970 when it is `ABSOLUTE_FROM` or more."""
    if value is None or (type(value) is int and 0 <= value < ABSOLUTE_FROM):
        return value
    if isinstance(value, str):
        text = value.strip().strip("[]()'")
        value = _seconds_in(unicodedata.normalize("NFKC", text)) if len(text) <= _LONGEST else None
        if value is None and (moment := _written_moment(text, day_first)):
            value = moment.timestamp()
    if isinstance(value, bool) or not isinstance(value, int | float) or not 0 <= value < _LAST_SECOND * 1000:
        return None
    seconds = value / 1000 if value > _MILLISECONDS_FROM else value
    return seconds if seconds < _LAST_SECOND else None


def from_milliseconds(value: object) -> float | None:
    seconds = read_seconds(value)
    return seconds / 1000 if seconds is not None and seconds < ABSOLUTE_FROM else seconds


def read_moment(value: object, day_first: bool | None = None) -> datetime | None:
    """A date and time in UTC. One written without a zone is taken to be UTC."""
    seconds = read_seconds(value, day_first)
    if seconds is not None and seconds >= ABSOLUTE_FROM:
        return EPOCH + timedelta(seconds=seconds)
    if isinstance(value, str | int) and len(digits := str(value)) == len("20260914"):
        return _written_moment(digits, day_first)
    if seconds is not None and _SPREADSHEET_DAYS[0] < seconds < _SPREADSHEET_DAYS[1] and ":" not in str(value):
        return _SPREADSHEET_EPOCH + timedelta(seconds=round(seconds * 86_400))
    return None


def lacks_zone(value: object) -> bool:
    clock = _CLOCK.search(value.lower()) if isinstance(value, str) else None
    return clock is not None and not clock.string[clock.end() :].strip()


def shows_day_first(text: str) -> bool | None:
    """Whether a date such as 14/09/2026 proves that its file puts the day first, or the month."""
    match = _NUMERIC_DATE.search(text[:_LONGEST])
    if not match or len(match[1]) > 2 or (int(match[1]) > 12) == (int(match[3]) > 12):
        return None
    return int(match[1]) > 12


def _seconds_in(text: str) -> float | None:
    if number := _SECONDS.fullmatch(text):
        return float(number[1].replace(",", ".")) / (1000 if (number[2] or "").lower() == "ms" else 1)
    if grouped := _GROUPED.fullmatch(text):
        return float(text.replace(grouped[1], "").replace(",", "."))
    if elapsed := _ELAPSED.fullmatch(text):
        hours, minutes, seconds, half = elapsed.groups()
        if half and hours is None:
            hours, minutes, seconds = minutes, seconds, "0"
        return _clock_seconds(hours or "0", minutes, seconds, half)
    return None


def _clock_seconds(hours: str, minutes: str, seconds: str | None, half: str | None) -> float:
    hour = int(hours) % 12 + (12 if half[0] in "pP" else 0) if half else int(hours)
    return hour * 3600 + float(minutes.replace(",", ".")) * 60 + float((seconds or "0").replace(",", "."))


def _written_moment(text: str, day_first: bool | None) -> datetime | None:
    if not text or len(text) > _LONGEST:
        return None
    try:
        moment = datetime.fromisoformat(text)
    except ValueError:
        return _spelled_moment(" ".join(text.lower().split()), day_first)
    if not 1973 < moment.year < 2190:
        return None
    return moment.astimezone(UTC) if moment.tzinfo else moment.replace(tzinfo=UTC)


def _spelled_moment(text: str, day_first: bool | None) -> datetime | None:
    seconds = 0.0
    if (clock := _CLOCK.search(text)) and (zone := _ZONE.match(text, clock.end())):
        seconds = _clock_seconds(clock[1], clock[2], clock[3], clock[4])
        text, rest = text[: clock.start()], text[zone.end() :]
        if zone[1]:
            seconds -= (int(zone[2]) * 3600 + int(zone[3] or 0) * 60) * (-1 if zone[1] == "-" else 1)
        else:
            seconds -= _ZONE_HOURS.get(rest.partition(" ")[0], 0) * 3600
        text += " " + rest
    day = read_date(text, day_first)
    return datetime(day.year, day.month, day.day, tzinfo=UTC) + timedelta(seconds=seconds) if day else None


def read_date(text: str, day_first: bool | None = None) -> date | None:
    """The calendar date in `14 Sept 2026`, `Sep 14, 2026`, `2026/09/14` or `14.09.26`."""
    text = text[:_LONGEST].lower()
    if numeric := _NUMERIC_DATE.search(text):
        year, month, day = _order(numeric, day_first)
    elif (name := _MONTH.search(text)) and len(numbers := re.findall(r"\d+", text)) >= 2:
        day, year = map(int, numbers[1::-1] if len(numbers[0]) == 4 else numbers[:2])
        month = _MONTHS.index(name[0]) + 1
    else:
        return None
    year += 2000 if year < 100 else 0
    try:
        return date(year, month, day) if 1973 < year < 2190 else None
    except (ValueError, OverflowError):
        return None


def _order(match: re.Match[str], day_first: bool | None) -> tuple[int, int, int]:
    first, second, last = int(match[1]), int(match[3]), int(match[4])
    if len(match[1]) == 4:
        return first, second, last
    if first > 12 or second > 12:
        day_first = first > 12
    elif day_first is None and first != second:
        if match[2] != ".":
            raise BadInput("a date could be day first or month first", "Write dates as YYYY-MM-DD.")
        day_first = True
    return (last, second, first) if day_first else (last, first, second)
