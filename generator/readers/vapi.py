"""Vapi calls and end-of-call reports."""

from collections.abc import Iterator

from auditors.call import DetailKind
from generator.readers import generic
from generator.readers.draft import Draft, Speech
from generator.readers.grouping import Group
from generator.readers.hints import named_hints, phone_hints
from generator.readers.json_text import embedded
from generator.readers.node import Node
from generator.readers.speakers import Speakers

_REPORT = "endofcallreport"
_MESSAGES = (_REPORT, "conversationupdate", "speechupdate")


def recognises(node: Node) -> bool:
    return _is_call(node) or _is_server_message(node) or _is_server_message(node.child("message"), is_wrapped=True)


def read(node: Node, speakers: Speakers) -> Iterator[Draft]:
    if _is_call(node):
        yield _draft(node, node, speakers)
        return
    message = node if _is_server_message(node) else node.child("message")
    if message.word("type") == _REPORT:
        yield _draft(message, message.child("call"), speakers)


def _is_call(node: Node) -> bool:
    if not node.has("id") or not node.has("artifact", "orgId") or _is_server_message(node):
        return False
    is_assistant = node.has("model", "voice") and not node.has("messages", "transcript")
    is_bare_call = generic.is_hand_made(node) or isinstance(node.get("transcript"), list)
    return bool(node.child("artifact")) or (node.has("orgId") and not is_assistant and not is_bare_call)


def _is_server_message(node: Node, *, is_wrapped: bool = False) -> bool:
    kind = node.word("type")
    if kind in _MESSAGES or (kind.startswith("transcript") and node.has("role", "transcriptType")):
        return True
    is_event = kind == "statusupdate" or (is_wrapped and bool(kind))
    return is_event and (node.child("call").has("orgId") or (node.has("artifact") and not node.has("id")))


def _draft(report: Node, call: Node, speakers: Speakers) -> Draft:
    """A report's `call` is a snapshot from when it began, so the report itself is asked first."""

    def part(name: str) -> Node:
        return Node({**call.child(name).raw, **{k: v for k, v in report.child(name).raw.items() if v is not None}})

    artifact, analysis, assistant, customer = map(part, ("artifact", "analysis", "assistant", "customer"))
    overrides = part("assistantOverrides")
    return Draft(
        platform="vapi",
        call_id=call.text("id"),
        speech=_speech((artifact, report, call), speakers),
        started=report.get("startedAt") or call.get("startedAt", "createdAt"),
        inbound=call.word("type").startswith("inbound"),
        fields={**_structured_outputs(artifact), **analysis.child("structuredData").raw},
        summary=analysis.text("summary") or report.text("summary"),
        language=assistant.child("transcriber").text("language"),
        group=Group(
            assistant.text("name") or call.text("assistantId", "squadId", "workflowId") or assistant.text("id")
        ),
        metadata=(
            call.child("metadata").raw,
            overrides.child("metadata").raw,
            overrides.child("variableValues").raw,
            artifact.child("variableValues").raw,
            assistant.child("metadata").raw,
        ),
        hints=[
            *phone_hints(customer, "number"),
            *named_hints(customer, "name", kind=DetailKind.NAME),
            *named_hints(customer, "email", kind=DetailKind.EMAIL),
            *named_hints(customer, "sipUri", "externalId"),
            *phone_hints(part("phoneNumber"), "number"),
        ],
    )


def _speech(sources: tuple[Node, ...], speakers: Speakers) -> Speech:
    messages = next(filter(None, (source.children("messages") for source in sources)), [])
    rows = [generic.read_row(message.raw)._replace(time=message.get("secondsFromStart")) for message in messages]
    if generic.has_words(rows, speakers):
        return Speech(rows)
    written = generic.read_speech(speakers, *(source.get("transcript") for source in sources))
    return Speech([*rows, *written.rows], written.header)


def _structured_outputs(artifact: Node) -> dict[str, object]:
    fields: dict[str, object] = {}
    for key, entry in artifact.child("structuredOutputs").raw.items():
        output = Node(entry)
        result = embedded(output.get("result"))
        if output:
            fields |= result if isinstance(result, dict) else {output.text("name") or key: result}
    return fields
