"""CALL-E's REST shapes: call tasks, `/v2` calls and goal runs."""

from collections.abc import Iterator

from generator.readers.draft import Draft
from generator.readers.generic import has_words, holds_speech, read_speech
from generator.readers.grouping import Group
from generator.readers.hints import named_hints, phone_hints
from generator.readers.node import Node
from generator.readers.speakers import Speakers
from generator.readers.times import lacks_zone

PLATFORM = "call-e"


def recognises(node: Node) -> bool:
    if node.word("object") == "list":
        return not any(map(holds_speech, node.children("data")))
    if node.word("object") in ("call", "goalrun") or _is_task(node):
        return True
    return node.has("id") and node.has("call_outcome") and node.has("result_status")


def read(node: Node, speakers: Speakers) -> Iterator[Draft]:
    if node.word("object") == "list":
        # Pages hold goals or log events, which carry a call's id and status without being one.
        for entry in filter(recognises, node.children("data")):
            yield from read(entry, speakers)
    elif _is_task(node):
        recipients = node.children("recipients") or [Node(None)]
        for number, recipient in enumerate(recipients, 1):
            yield from _attempts(node, recipient, number, speakers, is_only_recipient=len(recipients) == 1)
    else:
        yield _call(node, speakers)


def _is_task(node: Node) -> bool:
    return node.word("object") == "calltask" or any(entry.has("attempts") for entry in node.children("recipients"))


def _call(call: Node, speakers: Speakers) -> Draft:
    return Draft(
        platform=PLATFORM,
        call_id=call.text("id"),
        speech=read_speech(speakers, call.get("transcript"), call.get("transcript_turns")),
        started=call.get("created_at"),
        fields=call.get("result", "structured_result"),
        field_specs=call.children("fields"),
        task=call.text("task"),
        language=call.text("locale"),
        group=Group(call.text("goal_id"), call.child("run_spec").text("version")),
        metadata=(call.child("metadata").raw, call.child("variables").raw),
        hints=phone_hints(call, "phone"),
    )


def _attempts(task: Node, recipient: Node, number: int, speakers: Speakers, *, is_only_recipient: bool) -> list[Draft]:
    attempts = recipient.children("attempts") or [Node(None)]
    drafts = [
        Draft(
            platform=PLATFORM,
            call_id=_attempt_id(task, recipient.text("id") or str(number), attempt, position),
            speech=read_speech(speakers, attempt.get("transcript_turns"), attempt.get("transcript")),
            started=_start(task, attempt),
            summary=attempt.text("summary") or recipient.text("summary") or task.text("summary"),
            task=task.text("task"),
            language=recipient.text("locale") or task.text("locale"),
            metadata=(recipient.child("metadata").raw, task.child("metadata").raw),
            hints=phone_hints(recipient, "phones", "phone")
            + phone_hints(attempt, "phone")
            + named_hints(recipient, "name", "email"),
        )
        for position, attempt in enumerate(attempts, 1)
    ]
    spoken = [draft for draft in drafts if has_words(draft.speech.rows, speakers)]
    # With several recipients the task's result is an aggregate, which no one call produced.
    shared = task if is_only_recipient else Node(None)
    answered = (spoken or drafts)[-1]
    answered.fields = {**shared.child("structured_result").raw, **recipient.child("structured_result").raw}
    answered.field_specs = recipient.children("fields") or shared.children("fields")
    return drafts


def _attempt_id(task: Node, recipient_id: str, attempt: Node, position: int) -> str | None:
    task_id = task.text("id")
    if task_id is None:
        return attempt.text("id")
    return f"{task_id}/{attempt.text('id') or (f'{recipient_id}.{position}' if attempt else recipient_id)}"


def _start(task: Node, attempt: Node) -> object:
    started, created = attempt.get("started_at"), attempt.get("created_at") or task.get("created_at")
    # Failed attempts report a local time without its zone, which can be hours off.
    return created if not started or (created and lacks_zone(started)) else started
