"""Finds the calls in a JSON value: recognises its format, or else looks inside its envelopes."""

from collections.abc import Iterable, Iterator
from typing import Protocol

from auditors.call import Role
from generator.readers import bland, calle, calle_run, contact_lens, elevenlabs, generic, limits, livekit, retell, vapi
from generator.readers.draft import Draft
from generator.readers.json_text import opens_like_json, parse_values
from generator.readers.limits import BadInput
from generator.readers.node import Node, fold
from generator.readers.speakers import Speakers
from generator.readers.turn_rows import TurnRow, gather


class Format(Protocol):
    """A module that reads one vendor's JSON."""

    def recognises(self, node: Node) -> bool: ...

    def read(self, node: Node, speakers: Speakers) -> Iterable[Draft]:
        """The calls in a recognised object. A vendor's other events hold none."""


FORMATS: tuple[Format, ...] = (calle, vapi, retell, elevenlabs, bland, livekit, contact_lens, calle_run)

# A log line that holds one of these has an id and a status of its own, which are not the call's.
_POLL_RESULTS = ("get_call_run_result", "final_result", "status_result")
_ENVELOPES = (
    *("data", "body", "payload", "message", "call", "result", "structuredContent", "json", "conversation"),
    *("results", "items", "calls", "conversations", "transcripts"),
)
# Envelopes have been searched already, and a prompt's settings may hold an example dialogue.
_NOT_HIDING_PLACES = frozenset(map(fold, (*_ENVELOPES, "metadata", "variables", "model", "prompt", "examples")))


def find_calls(value: object, speakers: Speakers, depth: int = 0) -> Iterator[Draft | BadInput]:
    """Each call in the value, or the reason why that one call cannot be read."""
    try:
        if depth > limits.MAX_JSON_DEPTH:
            raise limits.too_deep()
        if isinstance(value, dict):
            yield from _in_object(Node(value), speakers, depth + 1)
        elif isinstance(value, list):
            yield from _in_list(value, speakers, depth + 1)
        elif isinstance(value, str):
            yield from _in_string(value, speakers, depth + 1)
    except BadInput as problem:
        yield problem


def _in_object(node: Node, speakers: Speakers, depth: int) -> Iterator[Draft | BadInput]:
    if node.flag("isError"):
        return
    if polled := [value for key in _POLL_RESULTS if isinstance(value := node.get(key), dict) or _holds_json(value)]:
        yield from _in_each(polled, speakers, depth)
    elif vendor := _vendor_of(node):
        yield from vendor.read(node, speakers)
    elif generic.holds_speech(node):
        yield generic.read_call(node, speakers)
    else:
        is_envelope = False
        for found in _in_each(_contents(node), speakers, depth):
            is_envelope = True
            yield found
        if is_envelope:
            return
        # Skipping these would let a gate pass on a call that it never saw.
        if _holds_a_dialogue(node.without(_NOT_HIDING_PLACES), speakers):
            hint = "Put a call's turns under `transcript`, and a list of calls under `calls`."
            raise BadInput("the JSON holds a dialogue under a key that is not known", hint)
        if generic.is_silent_call(node):
            yield generic.read_call(node, speakers)


def _holds_a_dialogue(value: object, speakers: Speakers) -> bool:
    """Whether both sides of a call speak anywhere inside it."""
    if isinstance(value, dict):
        if generic.is_dialogue(Node(value).get("transcript")):
            return True
        value = list(value.values())
    if not isinstance(value, list):
        return False
    rows = [generic.read_row(entry) for entry in value if isinstance(entry, dict)]
    roles = speakers.roles({row.speaker for row in rows if row.text}, inbound=False).values()
    return {Role.AGENT, Role.CALLEE} <= set(roles) or any(_holds_a_dialogue(entry, speakers) for entry in value)


def _vendor_of(node: Node) -> Format | None:
    vendor = next((candidate for candidate in FORMATS if candidate.recognises(node)), None)
    if vendor is calle_run and not node.has("run_id"):
        # `{status, result}` is also how many APIs wrap whatever they return.
        result = node.child("result")
        if result.has("structuredContent", "calls", "results") or any(other.recognises(result) for other in FORMATS):
            return None
    return vendor


def _contents(node: Node) -> list[object]:
    contents = [node.get(key) for key in _ENVELOPES]
    if node.word("type") == "text":
        contents.append(node.get("text"))
    if not node.has("structuredContent"):
        contents += [part.get("text") for part in node.children("content")]
    return [value for value in contents if value is not None]


def _in_list(values: list[object], speakers: Speakers, depth: int) -> Iterator[Draft | BadInput]:
    if any(generic.is_turn(Node(value)) for value in values):
        entries = list(_turns_and_calls(values, speakers, depth))
        yield from gather(lambda: iter(entries))
    else:
        yield from _in_each(values, speakers, depth)


def _turns_and_calls(values: list[object], speakers: Speakers, depth: int) -> Iterator[TurnRow | Draft | BadInput]:
    for node in map(Node, values):
        if generic.is_turn(node) or isinstance(node.get("text", "content", "utterance"), str):
            yield TurnRow(node)
        else:
            yield from find_calls(node.raw, speakers, depth)


def _in_string(text: str, speakers: Speakers, depth: int) -> Iterator[Draft | BadInput]:
    """A string may be JSON or prose. Broken JSON is reported only if it was about to give a call."""
    try:
        values = list(parse_values(text)) if opens_like_json(text) else []
    except BadInput as problem:
        if speaks_of_a_call(text):
            yield problem.at(None)
    else:
        yield from _in_each(values, speakers, depth)


def _in_each(values: Iterable[object], speakers: Speakers, depth: int) -> Iterator[Draft | BadInput]:
    for value in values:
        yield from find_calls(value, speakers, depth)


def _holds_json(value: object) -> bool:
    return isinstance(value, str) and opens_like_json(value)


def speaks_of_a_call(broken_json: str) -> bool:
    text = broken_json.lower()
    return any(key in text for key in ('"transcript', '"role"', '"speaker"', '"call_id"', '"run_id"', '"recipients"'))
