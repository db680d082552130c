"""The reviews file: findings that somebody has looked at and dismissed."""

import datetime
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator

from auditors.registry import CHECKS
from generator.readers.limits import BadInput
from generator.readers.times import read_date
from generator.settings import Dismissal
from generator.user_files.toml_file import Table, Text, TomlFile, as_list, one_of

_FINDING_ID = re.compile(r"[0-9a-f]{16}(?:-\d+)?-([a-z_]+)-[0-9a-f]{8}")


def _finding_id(text: str) -> str:
    # A link to the finding ends in its id.
    match = _FINDING_ID.fullmatch(text.rpartition("#")[2].lower())
    if match is None or match[1] not in CHECKS:
        raise ValueError("is not a finding's id. Copy it whole from the call's page")
    return match[0]


def _date(value: object) -> datetime.date:
    if isinstance(value, datetime.date):
        return datetime.date(value.year, value.month, value.day)
    try:
        date = read_date(value) if isinstance(value, str) else None
    except BadInput:
        raise ValueError("could be day first or month first. Write it as YYYY-MM-DD") from None
    if date is None:
        raise ValueError("must be a date, written as YYYY-MM-DD")
    return date


class _Entry(Table):
    finding: Annotated[Text, AfterValidator(_finding_id)]
    reason: Text
    date: Annotated[datetime.date, BeforeValidator(_date)]
    outcome: Annotated[str, one_of("false_alarm", "handled")] = "false_alarm"


class _Reviews(Table):
    dismissed: Annotated[tuple[_Entry, ...], BeforeValidator(as_list)] = ()


def load_reviews(path: str | Path) -> Mapping[str, tuple[Dismissal, ...]]:
    """Dismissals by page id. Of two entries for one finding, the lower in the file counts."""
    by_page: dict[str, dict[str, Dismissal]] = {}
    for entry in TomlFile(Path(path)).read(_Reviews).dismissed:
        dismissal = Dismissal(entry.finding, entry.reason, entry.date, handled=entry.outcome == "handled")
        by_page.setdefault(dismissal.page_id, {})[dismissal.finding] = dismissal
    return {page_id: tuple(dismissals.values()) for page_id, dismissals in by_page.items()}
