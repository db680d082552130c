import pytest

from auditors.language import Kind, PartialDate, Speech
from tests.dialogue import dialogue


def values(text):
    return Speech(dialogue(f"callee: {text}")).values


@pytest.mark.parametrize(
    ("text", "date"),
    [
        ("the 4th of the 7th 1981", PartialDate(1981, 7, 4)),
        ("Friday 18th", PartialDate(day=18)),
        ("it lands on 9th", PartialDate(day=9)),
        ("the ninth works", PartialDate(day=9)),
    ],
)
def test_a_day_is_read_without_a_named_month(text, date):
    assert values(text)[-1].dates == (date,)


@pytest.mark.parametrize("text", ["on 9th Street", "the second floor", "on second thoughts"])
def test_an_ordinal_that_names_something_else_is_no_date(text):
    assert all(value.kind is not Kind.DATE for value in values(text))


@pytest.mark.parametrize("text", ["Tuesdays", "Tuesday's", "Tues"])
def test_other_forms_of_a_weekday(text):
    assert [(value.kind, value.unit) for value in values(text)] == [(Kind.WEEKDAY, "tuesday")]
