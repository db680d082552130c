from decimal import Decimal

import pytest

from auditors import Call, Turn, audit_call

TURN = Turn("agent", "3 nights at $120 comes to $420.")


@pytest.mark.parametrize(
    ("misuse", "advice"),
    [
        (lambda: Call([{"role": "agent", "text": "secret"}]), "list of Turn"),
        (lambda: Call("Agent: secret"), "list of Turn"),
        (lambda: Call([TURN], fields=[{"field": "secret"}]), "map each name"),
        (lambda: Call([TURN], fields={"order": {"price": Decimal(5)}}), "Give a Decimal as text"),
        (lambda: Turn("agent", None), "must be a string"),
        (lambda: Turn("agent", "secret", "00:04"), "must be a number"),
        (lambda: audit_call({"transcript": "secret"}), "read_calls"),
    ],
)
def test_the_wrong_kind_of_value_is_refused_with_advice(misuse, advice):
    with pytest.raises(TypeError, match=advice) as raised:
        misuse()
    assert "secret" not in str(raised.value)


def test_turns_may_come_from_a_generator():
    reports = audit_call(Call(turn for turn in [TURN]))
    assert reports["arithmetic"].to_dict()["verdict"] == "ARITHMETIC_ERRORS_FOUND"
