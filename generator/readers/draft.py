"""What a format's reader found, and the rules that make a `Call` of it whatever the format."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple

from auditors.call import Call, Hint, Json, Role, Turn
from generator.readers import limits
from generator.readers.cleaning import clean_text, clean_value
from generator.readers.field_specs import read_specs, renumber
from generator.readers.grouping import Group, find_group
from generator.readers.hints import header_hints, hints_in
from generator.readers.json_text import embedded
from generator.readers.node import Node, fold
from generator.readers.speakers import PROMPTS, Speakers, personal_name
from generator.readers.times import ABSOLUTE_FROM, read_moment, read_seconds
from generator.settings import Reading


class Row(NamedTuple):
    """A transcript row as written: it may be blank, or not speech. `time` is anything `read_seconds` takes."""

    speaker: str
    text: str
    time: object = None
    interrupted: bool = False
    name: str = ""
    """Who spoke, where the row gives that beside the role."""


class Speech(NamedTuple):
    rows: Sequence[Row] = ()
    header: Sequence[str] = ()
    """The private lines above the first turn of a transcript written as text."""


@dataclass(slots=True, kw_only=True)
class Draft:
    speech: Speech = field(default_factory=Speech)
    platform: str = "generic"
    call_id: str | None = None
    started: object = None
    time_zero: object = None
    """The moment that absolute turn times count from, where that is not the first turn."""
    day_first: bool | None = None
    inbound: bool = False
    fields: object = None
    field_specs: Sequence[Node] = ()
    summary: str | None = None
    task: str | None = None
    language: str | None = None
    group: Group = field(default_factory=Group)
    """The platform's own identity for the template. The call's metadata beats it."""
    metadata: Sequence[Mapping[str, object]] = ()
    """Free-form inputs: searched for the group, and otherwise hints."""
    hints: Sequence[Hint] = ()
    line: int | None = None


def finish(draft: Draft, relative: str, reading: Reading) -> Call:
    """`relative` is the file's path below the input folder. Raises `BadInput`."""
    rows = draft.speech.rows
    roles = Speakers(reading.speakers).roles(dict.fromkeys([row.speaker for row in rows]), inbound=draft.inbound)
    kept = _spoken_rows(rows, roles)
    times = [read_seconds(rows[index].time, draft.day_first) for index in kept]
    first_time = next((time for time in times if time is not None), 0)
    first_moment = first_time if first_time >= ABSOLUTE_FROM else None
    zero = read_seconds(draft.time_zero) or first_moment
    turns = [
        Turn(role, text, _offset(time, zero), interrupted=rows[index].interrupted)
        for (index, (role, text)), time in zip(kept.items(), times, strict=True)
    ]
    fields = _fields(draft.fields)
    specs = read_specs(draft.field_specs, fields)
    task = draft.task or _prompt(rows, roles)
    metadata = [hint for source in draft.metadata for hint in hints_in(source)] + header_hints(draft.speech.header)
    group, other_metadata = find_group(metadata, draft.group, task, relative, reading)
    labels = dict.fromkeys([*roles, *[rows[index].name for index in kept]])
    names = [Hint("speaker_name", name) for label in labels if (name := personal_name(label))]
    other_metadata = [hint for hint in other_metadata if not _repeats_the_id(hint, draft.call_id)]
    return Call(
        tuple(turns),
        call_id=draft.call_id or _file_name(relative),
        named_after_file=draft.call_id is None,
        platform=draft.platform,
        started_at=_start(draft, first_moment),
        fields=fields,
        field_specs=renumber(specs, list(kept), len(rows)) if specs else None,
        summary=draft.summary,
        task=task,
        language=draft.language,
        template=group.template,
        template_version=group.version,
        organisation=group.organisation,
        hints=tuple(dict.fromkeys([*draft.hints, *other_metadata, *names])),
    )


def _spoken_rows(rows: Sequence[Row], roles: Mapping[str, Role | None]) -> dict[int, tuple[Role, str]]:
    """The role and clean text of each row that is speech, by its index."""
    kept = {}
    for index, row in enumerate(rows):
        if (role := roles[row.speaker]) is None:
            continue
        if len(row.text.strip()) > limits.MAX_TURN_CHARACTERS:
            raise limits.turn_too_long()
        if text := clean_text(row.text):
            kept[index] = role, text
            if len(kept) > limits.MAX_TURNS:
                raise limits.too_many_turns()
    return kept


def _offset(time: float | None, zero: float | None) -> float | None:
    if time is None or (type(time) is int and time < ABSOLUTE_FROM):
        return time
    if time >= ABSOLUTE_FROM:
        if zero is None:
            return None
        time = max(time - zero, 0)
    # 4, 4.0 and "00:04" must give the same bytes in every output.
    time = round(time, 6)
    return int(time) if time == int(time) else time


def _start(draft: Draft, first_moment: float | None) -> datetime | None:
    return read_moment(draft.started, draft.day_first) or read_moment(first_moment)


def _fields(found: object) -> Mapping[str, Json]:
    value = clean_value(embedded(found))
    if isinstance(value, Mapping):
        return value
    return {} if value in (None, "", []) else {"result": value}


def _prompt(rows: Sequence[Row], roles: Mapping[str, Role | None]) -> str | None:
    labels = {label for label, role in roles.items() if role is None and fold(label) in PROMPTS}
    return clean_text(" ".join(row.text for row in rows if row.speaker in labels)) or None if labels else None


def _repeats_the_id(hint: Hint, call_id: str | None) -> bool:
    """Platforms copy a call's id into its variables, which does not make the id personal."""
    return hint.text == call_id and fold(hint.key).endswith(("callid", "conversationid"))


def _file_name(relative: str) -> str:
    name = relative.rpartition("/")[2]
    return clean_text(name.rpartition(".")[0] or name)
