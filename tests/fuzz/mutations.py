"""Damages a JSON document while keeping it JSON."""

import copy
import json

ODD_VALUES = (
    *(None, True, 0, -1, 1.5, 1e11, 1e308, 10**30, float("nan"), [], {}, [[]], [{}], [None]),
    *("", " ", "\ud800", "\u200b", "caller", "system", "COMPLETED", "99:99", "1e99", "²", "12:30,5 pm"),
    *("01/02/2026", "2026-13-45", "9999-12-31T23:59:59-23:59", "Sep 0, 99999", "Agent: hi", '{"a": ', "[[]]"),
)
KEYS = (
    *("data", "result", "message", "call", "items", "transcript", "transcripts", "turns", "messages", "fields"),
    *("role", "text", "content", "id", "call_id", "status", "type", "object", "metadata", "started_at", "time"),
    *("field", "questionTurn", "answerTurns", "value", "structured_result", "final_result", "\udfff"),
)


def _places(value):
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from _places(value[key])


def mutate_json(document, rng):
    root = [copy.deepcopy(document)]
    places = list(_places(root))
    (holder, key), (other, other_key) = rng.choice(places), rng.choice(places)
    value = holder[key]
    choices = [rng.choice(ODD_VALUES), other[other_key], json.dumps(value), [value, value], {rng.choice(KEYS): value}]
    if isinstance(value, dict):
        choices.append({**value, rng.choice(KEYS): rng.choice([*ODD_VALUES, other[other_key]])})
    if holder is not root and rng.random() < 0.15:
        del holder[key]
    else:
        holder[key] = copy.deepcopy(rng.choice(choices))
    return root[0]
