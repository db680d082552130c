"""Retell calls. Webhooks and lists are plain envelopes around them."""

from collections.abc import Iterator

from generator.readers import generic
from generator.readers.draft import Draft, Row, Speech
from generator.readers.grouping import Group
from generator.readers.hints import phone_hints
from generator.readers.node import Node
from generator.readers.speakers import Speakers

_TURN_LISTS = ("transcript_object", "transcript_with_tool_calls", "scrubbed_transcript_with_tool_calls")


def recognises(node: Node) -> bool:
    if not node.has("call_id"):
        return False
    return node.has(*_TURN_LISTS) or (node.has("call_status") and not generic.is_hand_made(node))


def read(node: Node, speakers: Speakers) -> Iterator[Draft]:
    analysis = node.child("call_analysis")
    rows = [_row(turn) for turn in node.children(*_TURN_LISTS)]
    if not generic.has_words(rows, speakers):
        rows = list(generic.read_speech(speakers, node.get("transcript"), node.get("messages")).rows)
    yield Draft(
        platform="retell",
        call_id=node.text("call_id"),
        speech=Speech(rows),
        started=node.get("start_timestamp"),
        inbound=generic.is_inbound(node),
        fields=analysis.get("custom_analysis_data"),
        summary=analysis.text("call_summary"),
        group=Group(node.text("agent_name", "agent_id"), node.text("agent_version")),
        metadata=[
            node.child(key).raw for key in ("metadata", "retell_llm_dynamic_variables", "collected_dynamic_variables")
        ],
        hints=phone_hints(node, "from_number", "to_number", "transfer_destination"),
    )


def _row(turn: Node) -> Row:
    words = turn.get("words")
    start = Node(words[0]).get("start") if isinstance(words, list) and words else None
    return generic.read_row(turn.raw)._replace(time=start)
