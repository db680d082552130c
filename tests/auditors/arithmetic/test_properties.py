from hypothesis import given, settings
from hypothesis import strategies as st

from auditors.call import Call, Turn
from auditors.lexicons import number_table
from tests.auditors.arithmetic.hearing import audit

seeded = settings(max_examples=80, derandomize=True, deadline=None, database=None)

NAMES = {number: word for word, number in number_table("numbers.small").items()}
SUMS = [
    ("I have {count} seats at {price} dollars each, so that comes to {total} dollars.", lambda n, p, f: n * p),
    ("It's {price} dollars plus a {fee} dollar fee, which makes {total} dollars.", lambda n, p, f: p + f),
    ("The bill is {price} dollars and you paid {fee} dollars, so that leaves {total} dollars.", lambda n, p, f: p - f),
    (
        "That's {count} nights at {price} dollars, plus {fee} dollars tax, for a total of {total} dollars.",
        lambda n, p, f: n * p + f,
    ),
]


def in_words(number):
    if number >= 100:
        scale, name = (1000, "thousand") if number >= 1000 else (100, "hundred")
        rest = f" {in_words(number % scale)}" if number % scale else ""
        return f"{in_words(number // scale)} {name}{rest}"
    return NAMES.get(number) or f"{NAMES[number // 10 * 10]}-{NAMES[number % 10]}"


@st.composite
def spoken_sums(draw):
    template, work_out = draw(st.sampled_from(SUMS))
    count, price, fee = draw(st.integers(2, 9)), draw(st.integers(100, 400)), draw(st.integers(11, 40))
    slip = draw(st.sampled_from([0, 1, -10]))
    numbers = {"count": count, "price": price, "fee": fee, "total": work_out(count, price, fee) + slip}
    spell = draw(st.sampled_from([str, in_words]))
    words = template.format(**{name: spell(number) for name, number in numbers.items()}).split()
    return words, "ARITHMETIC_ERRORS_FOUND" if slip else "ALL_COMPUTATIONS_CORRECT"


def verdict(*texts):
    return audit(Call([Turn("agent", text) for text in texts])).conclusion().code


@seeded
@given(spoken_sums())
def test_digits_words_and_punctuation_give_one_verdict(spoken):
    words, expected = spoken
    assert verdict(" ".join(words)) == expected
    assert verdict(" ".join(word.strip(",.").replace("'", "").lower() for word in words)) == expected


@seeded
@given(spoken_sums(), st.lists(st.tuples(st.integers(0, 20), st.sampled_from(["um", "uh,", "er"])), max_size=4))
def test_fillers_leave_the_verdict_alone(spoken, fillers):
    words, expected = spoken
    for position, filler in fillers:
        words.insert(position, filler)
    assert verdict(" ".join(words)) == expected


@seeded
@given(spoken_sums(), st.integers(1, 7), st.integers(8, 12))
def test_fragments_leave_the_verdict_alone(spoken, first, second):
    words, expected = spoken
    assert verdict(*(" ".join(part) for part in (words[:first], words[first:second], words[second:]))) == expected


JUMBLE = """
    $5 $0.01 $999,999,999,999,999 0.000001 12 three fifty half a dozen both 10% 9am 17:30 monday may 31st nights hours
    each per at of by plus minus times divided so total is leaves sorry not between and off = - , . over
"""


@settings(seeded, max_examples=300)
@given(st.lists(st.sampled_from(JUMBLE.split()), max_size=25))
def test_any_jumble_gives_a_report_whose_evidence_lies_in_the_turn(words):
    text = " ".join(words)
    report = audit(Call([Turn("agent", text)]))
    assert report.to_dict()["counts"]["detected"] == len(report.findings())
    spans = [span for finding in report.findings() for step in finding.evidence for span in step.excerpt]
    assert all(0 <= span.start < span.end <= len(text) for span in spans)
