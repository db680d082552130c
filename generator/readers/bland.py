"""Bland call details and post-call webhooks."""

from collections.abc import Iterator

from generator.readers import generic
from generator.readers.draft import Draft, Row, Speech
from generator.readers.grouping import Group
from generator.readers.hints import phone_hints
from generator.readers.node import Node, fold
from generator.readers.openai import content_text
from generator.readers.speakers import Speakers

_GOODBYE = "Ended call:"


def recognises(node: Node) -> bool:
    if node.has("concatenated_transcript") or any(row.has("user") for row in node.children("transcripts")):
        return True
    # A list row or an unanswered call has no turns to show.
    has_marks = node.mentions("transcripts", "queue_status", "call_length") if node.has("call_id", "c_id") else False
    return has_marks and not node.children("transcripts") and not generic.holds_speech(node)


def read(node: Node, speakers: Speakers) -> Iterator[Draft]:
    turns = node.children("transcripts")
    variables = node.child("variables")
    speech = Speech([_row(turn) for turn in turns])
    if not generic.has_words(speech.rows, speakers):
        speech = generic.read_speech(speakers, node.get("concatenated_transcript"))
        speech = Speech([_spoken(row) for row in speech.rows], speech.header)
    yield Draft(
        platform="bland",
        call_id=node.text("call_id", "c_id"),
        speech=speech,
        started=node.get("started_at", "created_at"),
        time_zero=node.get("started_at") or (turns[0].get("created_at") if turns else None),
        inbound=generic.is_inbound(node),
        fields=node.get("analysis"),
        summary=node.text("summary"),
        language=variables.text("language"),
        group=Group(node.text("pathway_id"), node.text("pathway_version")),
        metadata=(node.child("metadata").raw, node.child("request_data").raw, variables.raw),
        hints=phone_hints(node, "to", "from", "transferred_to") + phone_hints(variables, "short_to", "short_from"),
    )


def _row(turn: Node) -> Row:
    return _spoken(Row(turn.text("user") or "", content_text(turn.get("text")), turn.get("created_at")))


def _spoken(row: Row) -> Row:
    """The action that hangs up carries the agent's goodbye."""
    if fold(row.speaker) == "agentaction" and row.text.lstrip().startswith(_GOODBYE):
        return row._replace(speaker="agent", text=row.text.lstrip().removeprefix(_GOODBYE))
    return row
