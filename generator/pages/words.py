"""The site's own words for statuses, grades, dates and shares. None of it depends on the locale."""

import re
from datetime import date
from functools import lru_cache
from typing import NamedTuple

from auditors.coverage import Unchecked
from auditors.findings import Status
from generator.settings import TranscriptMode
from generator.wording import counted

_SECOND_STOP = re.compile(r"(?<=[.?!]”)\.|(?<=[ap]\.m\.)\.")
NO_TEMPLATE = "No template given"
_MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")


class Badge(NamedTuple):
    """A status is always a shape and a word, never a colour alone."""

    style: str
    shape: str
    label: str


BADGES: dict[str, Badge] = {
    Status.REVIEW: Badge("review", "▲", "Review"),
    Status.LOOK: Badge("look", "◆", "Worth a look"),
    Status.NOT_CHECKED: Badge("not_checked", "?", "Not checked"),
    Status.OK: Badge("ok", "✓", "No issue found"),
    Status.NOTHING: Badge("nothing", "–", "Nothing to check"),
}
DISMISSED = Badge("dismissed", "○", "Dismissed")

WHY_UNCHECKED: dict[str, str] = {
    Unchecked.NO_SPEECH: "The transcript holds no speech.",
    Unchecked.UNKNOWN_SPEAKERS: "The transcript does not say which speaker is the AI agent.",
    Unchecked.UNSUPPORTED_LANGUAGE: "The call is in a language that these checks cannot read.",
}

GRADES = {
    "verified": "Signs of a lookup, not proof",
    "asserted": "Stated, source unknown",
    "assumed": "Not established",
    "unstated": "Never said by the person called",
}
"""Firmest first."""

MODES = {
    TranscriptMode.EVIDENCE: "Evidence only, other turns withheld",
    TranscriptMode.FULL: "Every turn, masked",
}


def version_name(version: str | None) -> str:
    if version is None:
        return "no version"
    return f"v{version}" if version[0].isdigit() and version.replace(".", "").isdigit() else version


@lru_cache(maxsize=4096)
def template_name(template: str | None, version: str | None = None) -> str:
    """`hotel-confirm v3`."""
    name = template or NO_TEMPLATE
    return f"{name} {version_name(version)}" if version else name


@lru_cache(maxsize=4096)
def day_name(day: date) -> str:
    return f"{day.day} {_MONTHS[day.month - 1]} {day.year}"


def day_range(first: date, last: date) -> str:
    """`14–20 Dec 2026`."""
    if first == last:
        return day_name(last)
    if first.year != last.year:
        return f"{day_name(first)} – {day_name(last)}"
    if first.month != last.month:
        return f"{first.day} {_MONTHS[first.month - 1]} – {day_name(last)}"
    return f"{first.day}–{day_name(last)}"


def files_and_lines(files: int, lines: int) -> str:
    """`1 file and 2 lines`, leaving out what there is none of."""
    return " and ".join(counted(count, noun) for count, noun in ((files, "file"), (lines, "line")) if count)


def percent(share: float) -> str:
    """Rounding never turns a few into none, or most into all."""
    rounded = int(share * 100 + 0.5)
    if rounded == 0 and share > 0:
        return "<1%"
    return ">99%" if rounded == 100 and share < 1 else f"{rounded}%"


def sentence(text: str) -> str:
    """Ends with one stop, even where it closes on a quote or a value that brings its own."""
    if "”." in text or ".." in text:
        text = _SECOND_STOP.sub("", text)
    return text if text.rstrip("\"'”’").endswith((".", "?", "!", "…")) else f"{text}."
