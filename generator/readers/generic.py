"""JSON of no vendor: turns, and bare calls that hold them."""

from collections.abc import Mapping, Sequence

from generator.readers import limits
from generator.readers.draft import Draft, Row, Speech
from generator.readers.grouping import Group
from generator.readers.hints import phone_hints
from generator.readers.json_text import embedded
from generator.readers.limits import BadInput
from generator.readers.node import Choices, Node, fold, is_true, scalar_text
from generator.readers.openai import content_text
from generator.readers.plain_text import read_string, read_transcript
from generator.readers.speakers import Speakers
from generator.readers.times import from_milliseconds

SPEAKER_KEYS = ("role", "speaker", "speaker_label", "speaker_name", "participant_role", "participant")
TEXT_KEYS = ("text", "content", "message", "utterance", "transcript")
TIME_KEYS = (
    *("offset_seconds", "secondsFromStart", "time_in_call_secs"),
    *("offset", "start", "start_time", "time", "ts", "timestamp"),
)
MILLISECOND_KEYS = ("start_ms", "offset_ms", "BeginOffsetMillis")
CALL_ID_KEYS = ("call_id", "conversation_id")
START_KEYS = ("started_at", "created_at", "call_date", "date")
_NAME_KEYS = ("speaker_name", "name", "speaker")
_ROW_KEYS = Choices(
    (*SPEAKER_KEYS, "ParticipantId"), TEXT_KEYS, TIME_KEYS, MILLISECOND_KEYS, _NAME_KEYS, ["interrupted"]
)
_TRANSCRIPT_KEYS = ("transcript", "transcript_turns")
# Other files use these words too, so they make a call only when they hold turns.
_LOOSE_TRANSCRIPT_KEYS = ("turns", "messages", "utterances", "segments", "conversation", "chat_history", "dialogue")
_PARTY_KEYS = ("customer", "contact", "recipient", "callee", "participants")
_STRUCTURAL = frozenset(
    fold(key)
    for key in (
        *(*SPEAKER_KEYS, *TEXT_KEYS, *TIME_KEYS, *MILLISECOND_KEYS, *CALL_ID_KEYS, *START_KEYS),
        *(*_TRANSCRIPT_KEYS, *_LOOSE_TRANSCRIPT_KEYS, "id", "status", "direction", "structured_result", "fields"),
        *("post_summary", "summary", "task", "language", "locale", "metadata", "variables", "phone", "recipientId"),
        *("interrupted", "end", "end_time", "end_ms", "duration", "confidence"),
    )
)


def is_turn(node: Node) -> bool:
    text, transcript = node.get(*TEXT_KEYS), node.get(*_TRANSCRIPT_KEYS, "turns", "messages")
    if text is None or isinstance(transcript, list) or is_dialogue(transcript):
        return False
    if node.has(*SPEAKER_KEYS):
        return transcript is None or (isinstance(text, str) and not node.has("type", "structured_result"))
    is_placed = node.has(*TIME_KEYS, *MILLISECOND_KEYS, *CALL_ID_KEYS)
    return is_placed and isinstance(node.get("text", "utterance"), str) and transcript is None


def is_dialogue(value: object) -> bool:
    """Whether this is text in which known speakers take turns."""
    return isinstance(value, str) and bool(read_transcript(value[:2000], Speakers({}), guess_speakers=False))


def read_row(turn: Mapping[str, object]) -> Row:
    speaker, text, time, milliseconds, name, interrupted = _ROW_KEYS.pick(turn)
    if not isinstance(speaker, str):
        speaker = scalar_text(speaker) or Node(speaker).text("role", "type", "name") or ""
    if time is None and milliseconds is not None:
        time = from_milliseconds(milliseconds)
    text = text if isinstance(text, str) else content_text(text)
    was_interrupted = interrupted is not None and is_true(interrupted)
    return Row(speaker, text, time, was_interrupted, name if isinstance(name, str) else "")


def read_speech(speakers: Speakers, *candidates: object) -> Speech:
    """The first of these transcripts that has words, preferring a list of turns to a string."""
    values = [embedded(candidate) for candidate in candidates if candidate is not None]
    found = Speech()
    for value in sorted(values, key=lambda value: not isinstance(value, list)):
        speech = _speech_in(value, speakers)
        if has_words(speech.rows, speakers):
            return speech
        found = found if found.rows else speech
    return found


def has_words(rows: Sequence[Row], speakers: Speakers) -> bool:
    return any(row.text.strip() and speakers.is_a_voice(row.speaker) for row in rows)


def holds_speech(node: Node) -> bool:
    """Whether this is a bare call with a transcript."""
    if node.get(*_TRANSCRIPT_KEYS) not in (None, "", []):
        return True
    for key in _LOOSE_TRANSCRIPT_KEYS:
        value = embedded(node.get(key))
        if isinstance(value, list) and any(_has_a_speaker_or_is_turn(Node(entry)) for entry in value):
            return True
        if is_dialogue(value):
            return True
    return False


def is_silent_call(node: Node) -> bool:
    """Whether this is a bare call whose transcript is empty or was left out."""
    if node.mentions(*_TRANSCRIPT_KEYS) or node.get("turns", "messages") == []:
        return True
    is_a_tool_call = node.has("role", "arguments", "output")
    return (
        not is_a_tool_call
        and node.has(*CALL_ID_KEYS)
        and node.has("status", "structured_result", "started_at", "turns", "messages")
    )


def is_hand_made(node: Node) -> bool:
    """Whether a bare call only happens to carry a key that marks a vendor, such as `org_id`."""
    if node.has("structured_result", "post_summary", "transcript_turns") or isinstance(node.get("turns"), list):
        return True
    turns = node.get("transcript")
    return isinstance(turns, list) and any(Node(turn).has("text") for turn in turns[:1])


def read_call(node: Node, speakers: Speakers) -> Draft:
    draft = read_details(node)
    draft.speech = read_speech(speakers, *(node.get(key) for key in (*_TRANSCRIPT_KEYS, *_LOOSE_TRANSCRIPT_KEYS)))
    draft.call_id = draft.call_id or node.text("id")
    draft.started = draft.started or node.get("start_time", "timestamp", "start", "time")
    return draft


def read_details(node: Node) -> Draft:
    """Everything but the speech, from a bare call or from the other columns of a turn's row."""
    extras = {key: value for key, value in node.without(_STRUCTURAL).items() if not isinstance(value, dict | list)}
    parties = {key: value for key in _PARTY_KEYS if isinstance(value := node.get(key), dict | list)}
    fields = node.get("structured_result")
    return Draft(
        call_id=node.text(*CALL_ID_KEYS),
        started=node.get(*START_KEYS),
        inbound=is_inbound(node) or is_inbound(node.child("metadata")),
        fields=node.child("fields").raw if fields is None else fields,
        field_specs=node.children("fields"),
        summary=node.text("post_summary", "summary"),
        task=node.text("task"),
        language=node.text("language", "locale") or node.child("metadata").text("language", "locale"),
        group=Group(organisation=node.text("recipientId")),
        metadata=(node.child("metadata").raw, node.child("variables").raw, extras, parties),
        hints=phone_hints(node, "phone"),
    )


def is_metadata(key: str, value: object) -> bool:
    """Whether a turn's column may hold a personal detail, as a turn's number or score does not."""
    if not isinstance(value, str | int) or (len(text := str(value)) < 5 and not text.isalpha()):
        return False
    return fold(key) not in _STRUCTURAL or fold(key) == "phone"


def is_inbound(node: Node) -> bool:
    return node.word("direction").startswith(("inbound", "incoming")) or node.flag("inbound")


def _has_a_speaker_or_is_turn(node: Node) -> bool:
    return node.has(*SPEAKER_KEYS) or is_turn(node)


def _speech_in(value: object, speakers: Speakers) -> Speech:
    if isinstance(value, str):
        return read_string(value, speakers)
    if isinstance(value, list):
        return _listed_speech(value, speakers)
    if isinstance(value, dict):
        keys = (*_TRANSCRIPT_KEYS, *_LOOSE_TRANSCRIPT_KEYS, "items", "text")
        inner = Node(value)
        if not inner or inner.has(*keys):
            return read_speech(speakers, *(inner.get(key) for key in keys))
    raise BadInput("a transcript is neither a list of turns nor text", 'Give it as [{"role": …, "text": …}].')


def _listed_speech(entries: Sequence[object], speakers: Speakers) -> Speech:
    if len(entries) > limits.HOPELESS_ROWS:
        raise limits.too_many_turns()
    turns = [entry for entry in entries if isinstance(entry, dict)]
    if not turns:
        return read_transcript("\n".join(entry for entry in entries if isinstance(entry, str)), speakers) or Speech()
    rows = [read_row(turn) for turn in turns]
    # Words under a key that we do not know must not pass for a call in which nobody spoke.
    if not any(row.text for row in rows) and any(_has_unread_words(Node(turn)) for turn in turns):
        raise BadInput("no turn has its words under a known key", "Name that key text, content, message or utterance.")
    return Speech(rows)


def _has_unread_words(turn: Node) -> bool:
    if turn.mentions(*TEXT_KEYS) or turn.word("role").startswith(("tool", "function")):
        return False
    others = [value.strip() for value in turn.without(_STRUCTURAL).values() if isinstance(value, str)]
    return any(" " in value or value.endswith((".", "?", "!")) for value in others)
