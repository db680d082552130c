"""Amazon Connect Contact Lens: analysis files, and the segments that its real-time API lists."""

import re
from collections.abc import Iterator

from generator.readers.draft import Draft, Row, Speech
from generator.readers.node import Node
from generator.readers.openai import content_text
from generator.readers.speakers import Speakers
from generator.readers.times import from_milliseconds

PLATFORM = "contact-lens"
_FILE_NAME = re.compile(r"(?:.*/)?([\w-]+?)_analysis_[^/]*", re.DOTALL)


def recognises(node: Node) -> bool:
    if node.has("Participants") and isinstance(node.get("Transcript"), list):
        return any(
            entry.has("ParticipantId", "ParticipantRole") for entry in node.children("Transcript", "Participants")
        )
    return any(
        segment.child("Transcript") or segment.has("PostContactSummary", "Categories")
        for segment in node.children("Segments")
    )


def read(node: Node, speakers: Speakers) -> Iterator[Draft]:
    segments = node.children("Segments")
    turns = node.children("Transcript") or [turn for segment in segments if (turn := segment.child("Transcript"))]
    roles = {entry.text("ParticipantId"): entry.text("ParticipantRole") for entry in node.children("Participants")}
    holders = [node.child("ConversationCharacteristics", "ContactSummary"), *segments]
    yield Draft(
        platform=PLATFORM,
        call_id=node.child("CustomerMetadata").text("ContactId"),
        speech=Speech([_row(turn, roles) for turn in turns]),
        summary=next(filter(None, (holder.child("PostContactSummary").text("Content") for holder in holders)), None),
        language=node.text("LanguageCode"),
    )


def contact_id(relative: str) -> str | None:
    """The id in a file named `<contact id>_analysis_<time>.json`."""
    match = _FILE_NAME.fullmatch(relative)
    return match[1] if match else None


def _row(turn: Node, roles: dict[str | None, str | None]) -> Row:
    participant = turn.text("ParticipantId")
    speaker = turn.text("ParticipantRole") or roles.get(participant) or participant or ""
    time = from_milliseconds(turn.get("BeginOffsetMillis"))
    return Row(speaker, content_text(turn.get("Content", "text")), turn.get("AbsoluteTime") if time is None else time)
