import pytest

from tests.auditors.personal.marked import check


@pytest.mark.parametrize(
    "script",
    [
        "Date of birth? // {oh three, fourteen, eighty-two}.",
        "Date of birth? // {Fourth of July, nineteen seventy six}. And I need it by March 3rd.",
        "I was born in {1984}. Delivery is on the 4th of May.",
        "DOB {3-14-82}.",
        "date of birth is {the first of the second nineteen sixty}",
        "She'll be six, she was born {on the 2nd of March}.",
        "When's your birthday? // {Christmas Day, 1960}.",
        "Date of birth? // {march third} // and the year // {sixty six}",
        "I have your birth date as {June 30, 1990}. // Wrong. {The thirteenth}.",
        "Born {5 May 1948}. // So {5/5/48}, or {050548}.",
        "Born in {1939, on the first of May}.",
        "I'm a {1990} baby.",
        "Card number? // {4111 1111 1111 1111}. // When does it run out? // {oh four twenty nine}",
        "we do a gift in your birthday month when is it // {august ninth} // year // must i {nineteen seventy four}",
        "He was born {on the 2nd of February last year}.",
        "date of birth for the credit check // {oh three twenty two ninety one}",
        "It is for {Ivana}, {9-5-48}.",
        "date of birth // {new years day nineteen eighty}",
        "My birthday is {October 12}, not {December 10}.",
        "Her birth date is wrong in the file. It should be {10/07/2019}.",
        "he's seventeen on {the sixth of june}",
    ],
)
def test_a_date_of_birth_is_hidden(script):
    check(script)


@pytest.mark.parametrize(
    "script",
    [
        "It's for a birthday party on June 5th for 20 people.",
        "His birthday is {May 4} and the party is May 10.",
        "Date of birth? // {June 5th, '92}. Can I start June 16th?",
        "It arrives on 14 September 2026.",
        "Your gift card is valid till 31 March.",
        "Date of birth? // {21.06.2017}. // Lessons run from 21 June.",
        "When is his birthday? // Fifteen kids is $285.",
        "the payoff is nineteen eighty four sixty two good through june tenth",
    ],
)
def test_other_dates_stay(script):
    check(script)
