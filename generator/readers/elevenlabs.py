"""ElevenLabs conversations."""

from collections.abc import Iterator

from generator.readers import generic
from generator.readers.draft import Draft
from generator.readers.grouping import Group
from generator.readers.hints import named_hints, phone_hints
from generator.readers.node import Node
from generator.readers.speakers import Speakers


def recognises(node: Node) -> bool:
    if node.has("conversation_id") and node.has("agent_id"):
        return not generic.is_hand_made(node)
    return _is_audio(node)


def read(node: Node, speakers: Speakers) -> Iterator[Draft]:
    if _is_audio(node):
        return
    metadata, analysis = node.child("metadata"), node.child("analysis")
    phone_call = metadata.child("phone_call")
    variables = node.child("conversation_initiation_client_data", "dynamic_variables")
    results = analysis.child("data_collection_results").raw
    yield Draft(
        platform="elevenlabs",
        call_id=node.text("conversation_id"),
        speech=generic.read_speech(speakers, node.get("transcript"), node.get("messages")),
        started=metadata.get("start_time_unix_secs") or node.get("start_time_unix_secs"),
        inbound=generic.is_inbound(phone_call) or generic.is_inbound(node),
        fields={
            name: Node(entry).get("value") if isinstance(entry, dict) else entry for name, entry in results.items()
        },
        summary=analysis.text("transcript_summary") or node.text("transcript_summary"),
        language=metadata.text("main_language") or node.text("main_language"),
        group=Group(node.text("agent_name", "agent_id"), node.text("version_id")),
        metadata=(variables.raw,),
        hints=[
            *phone_hints(phone_call, "external_number", "agent_number"),
            *phone_hints(variables, "system__caller_id", "system__called_number"),
            *named_hints(node, "user_id"),
        ],
    )


def _is_audio(node: Node) -> bool:
    return node.word("type") == "postcallaudio" or (node.has("full_audio") and not node.has("transcript"))
