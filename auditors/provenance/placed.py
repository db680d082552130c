"""Fields whose question and answer turns the caller gave."""

from bisect import bisect_right
from collections.abc import Sequence

from auditors.call import Role
from auditors.language import Speech
from auditors.provenance.exchanges import Exchange, live_part
from auditors.provenance.fields import Field


def is_placed(field: Field) -> bool:
    return field.spec.answer_turns is not None or field.spec.question_turn is not None


def placed_exchange(speech: Speech, field: Field, exchanges: Sequence[Exchange]) -> Exchange:
    question, answers = field.spec.question_turn, field.spec.answer_turns
    turns = speech.call.turns
    if any(not 0 <= turn < len(turns) for turn in (question, *(answers or ())) if turn is not None):
        raise ValueError("A field names a turn that the call does not have.")
    prompt = speech.turn(question) if question is not None and len(speech.turn(question)) else None
    spoken = [speech.turn(turn) for turn in sorted(set(answers or ())) if turns[turn].role is Role.CALLEE]
    replies = [live for said in spoken if len(said) and (live := live_part(said))]
    start = replies[0].start if replies else prompt.start if prompt else 0
    found = exchanges[bisect_right(exchanges, start, key=lambda at: at.prompt.start if at.prompt else -1) - 1]
    return found if answers is None else Exchange(found.index, prompt, replies)
