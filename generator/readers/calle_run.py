"""CALL-E's `get_call_run` result, as its MCP server and its CLI give it."""

from collections.abc import Iterator

from generator.readers import generic
from generator.readers.calle import PLATFORM
from generator.readers.draft import Draft
from generator.readers.hints import phone_hints
from generator.readers.node import Node
from generator.readers.speakers import Speakers

_BOOKKEEPING = frozenset({"goal", "region", "language", "tophones", "repair", "calling"})
# An envelope around somebody else's call says this of the request.
_REQUEST_STATUSES = ("OK", "SUCCESS", "ERROR")


def recognises(node: Node) -> bool:
    status, result = node.text("status") or "", node.child("result")
    if status.isupper() and (node.has("run_id") or (node.has("result") and status not in _REQUEST_STATUSES)):
        return node.has("run_id") or isinstance(node.get("result"), dict) or bool(result)
    # Hand-made files keep the layout and lose the status.
    return result.has("transcript") and node.has("run_id", "call_id", "post_summary", "transcript")


def read(node: Node, speakers: Speakers) -> Iterator[Draft]:
    result = node.child("result")
    extracted = result.child("extracted")
    calling = extracted.child("calling")
    speech = generic.read_speech(speakers, result.get("transcript"), result.get("transcript_turns"))
    yield Draft(
        platform=PLATFORM,
        call_id=node.text("run_id", "call_id") or result.text("call_id") or node.text("id"),
        speech=speech if speech.rows else generic.read_call(node, speakers).speech,
        started=calling.get("started_at") or node.get("started_at", "created_at"),
        fields={
            **node.child("structured_result").raw,
            **result.child("structured_result").raw,
            **extracted.without(_BOOKKEEPING),
        },
        field_specs=node.children("fields"),
        summary=node.text("post_summary") or result.text("post_summary", "summary") or node.text("summary"),
        task=node.text("display_goal") or extracted.text("goal"),
        language=extracted.text("language"),
        metadata=(node.child("metadata").raw, result.child("metadata").raw),
        hints=phone_hints(extracted, "to_phones")
        + phone_hints(calling, "callee")
        + phone_hints(node, "to_phones", "phone"),
    )
