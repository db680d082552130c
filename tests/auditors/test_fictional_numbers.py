import pytest

from auditors.fictional_numbers import require_fictional_number


@pytest.mark.parametrize(
    "number", ["+12025550247", "12025550147", "+1 202 555 0147", "+12025550147\n", "+442025550147", "+1٢٠٢5550147"]
)
def test_only_the_fictional_block_is_accepted_and_the_refusal_quotes_nothing(number):
    require_fictional_number("+14155550199")
    with pytest.raises(ValueError, match="fictional") as refusal:
        require_fictional_number(number)
    assert repr(number) not in str(refusal.value)
