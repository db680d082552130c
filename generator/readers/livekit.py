"""LiveKit Agents chat histories and session reports."""

import re
from collections.abc import Iterator

from auditors.call import DetailKind, Hint
from generator.readers.draft import Draft, Row, Speech
from generator.readers.grouping import Group
from generator.readers.node import Node
from generator.readers.openai import content_text
from generator.readers.speakers import Speakers

_OTHER_ITEMS = ("functioncall", "functioncalloutput", "agenthandoff", "agentconfigupdate")
_EXPRESSION_TAG = re.compile(r"</?expr\b[^<>]*+>")
_PHONE_NUMBER = re.compile(r"\+?\d{7,15}")


def recognises(node: Node) -> bool:
    if node.child("chat_history").has("items") or (node.has("job_id") and node.mentions("chat_history")):
        return True
    return any(_is_message(item) or item.word("type") in _OTHER_ITEMS for item in node.children("items"))


def read(node: Node, speakers: Speakers) -> Iterator[Draft]:
    items = node.child("chat_history").children("items") or node.children("chat_history", "items")
    yield Draft(
        platform="livekit",
        call_id=node.text("job_id"),
        speech=Speech([_row(item) for item in items if _is_message(item)]),
        group=Group(node.text("agent_name")),
        hints=[Hint("room", number, DetailKind.PHONE) for number in _PHONE_NUMBER.findall(node.text("room") or "")],
    )


def _is_message(item: Node) -> bool:
    # A dump that leaves out defaults has no `type` on its messages.
    kind = item.word("type")
    return item.has("role") and (kind == "message" or (not kind and isinstance(item.get("content"), list)))


def _row(item: Node) -> Row:
    text = content_text(item.get("content"))
    if item.word("role") == "assistant":
        text = _EXPRESSION_TAG.sub("", text)
    time = item.child("metrics").get("started_speaking_at") or item.get("created_at")
    return Row(item.text("role") or "", text, time, item.flag("interrupted"))
