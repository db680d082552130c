"""What the readers promise for any bytes at all. The fuzzer and the property tests both check this."""

import json
import unicodedata
from datetime import UTC
from pathlib import Path

from auditors.call import Call
from generator.errors import UnreadableCall
from generator.readers import Skipped, Unit, read_document, read_unit
from generator.settings import Reading

NAMES = ("call.json", "call.jsonl", "call.csv", "call.tsv", "call.vtt", "call.srt", "call.txt")


def check_reading(data, name):
    results = list(read_unit(Unit(Path(name), name, data=data), Reading()))
    assert results, "a file is read, reported or skipped"
    for result in results:
        if isinstance(result, Call):
            check_call(result)
        else:
            assert isinstance(result, UnreadableCall | Skipped)
    try:
        calls = read_document(data, name, Reading())
    except UnreadableCall as error:
        assert (error.cause + (error.hint or "")).isprintable()
    else:
        assert calls


def check_call(call):
    for turn in call.turns:
        assert turn.text
        assert turn.text == " ".join(turn.text.split())
        assert all(unicodedata.category(character) not in ("Cc", "Cs") for character in turn.text)
        assert turn.offset_seconds is None or turn.offset_seconds >= 0
    assert call.started_at is None or call.started_at.tzinfo is UTC
    for spec in call.field_specs or ():
        assert all(0 <= turn < len(call.turns) for turn in spec.answer_turns or ())
    labels = [call.call_id, call.summary, call.task, call.language, call.template, call.organisation, call.hints]
    json.dumps([call.fields, labels], ensure_ascii=False, allow_nan=False).encode()
