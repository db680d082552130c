"""A call's own `fields` list, which says where each field was asked and answered."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from auditors.call import FieldSpec, Json
from generator.readers.cleaning import clean_value
from generator.readers.limits import BadInput
from generator.readers.node import Node

_HINT = "In `fields`, questionTurn and answerTurns count the transcript's turns from 0."


def read_specs(entries: Sequence[Node], fields: Mapping[str, Json]) -> list[FieldSpec]:
    """A `fields` list about something else, such as a form, has neither values nor turns, and gives no specs."""
    specs = []
    for entry in entries:
        is_a_spec = entry.mentions("field", "value", "questionTurn", "answerTurns")
        if is_a_spec and (name := entry.text("field", "name")):
            specs.append(_spec(entry, name, fields))
        elif is_a_spec:
            raise BadInput("an entry of `fields` has no name", "Give each its name under `field`.")
    return specs


def renumber(specs: Sequence[FieldSpec], kept: Sequence[int], row_count: int) -> tuple[FieldSpec, ...]:
    """Makes specs count the turns that were kept. `kept` holds the row that each turn came from."""
    turn_of = {row: turn for turn, row in enumerate(kept)}
    renumbered = []
    for spec in specs:
        question, answers = spec.question_turn, spec.answer_turns
        if any(not 0 <= row < row_count for row in (question, *(answers or ())) if row is not None):
            raise BadInput("a field names a turn that the call does not have", _HINT)
        question = None if question is None else turn_of.get(question)
        answers = None if answers is None else tuple(turn_of[row] for row in answers if row in turn_of)
        renumbered.append(replace(spec, question_turn=question, answer_turns=answers))
    return tuple(renumbered)


def _spec(entry: Node, name: str, fields: Mapping[str, Json]) -> FieldSpec:
    question, answers = entry.get("questionTurn"), entry.get("answerTurns")
    if answers is not None and not isinstance(answers, list):
        answers = [answers]
    return FieldSpec(
        field=name,
        value=clean_value(entry.get("value")) if entry.mentions("value") else fields.get(name),
        expects=(entry.text("expects") or "").lower() or None,
        question_turn=None if question is None else _index(question),
        answer_turns=None if answers is None else tuple(map(_index, answers)),
        readback_requested=entry.flag("readbackRequested"),
        critical=entry.flag("critical"),
    )


def _index(value: object) -> int:
    if isinstance(value, str) and value.strip().isdecimal() and len(value) < 10:
        return int(value)
    if type(value) is int or (type(value) is float and value.is_integer()):
        return int(value)
    raise BadInput("a field's turn is not a whole number", _HINT)
