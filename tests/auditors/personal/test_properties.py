"""Generated details in every spoken form, through the masker that the site uses."""

import re
from datetime import date
from itertools import pairwise
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from auditors.call import Span
from auditors.language import Speech
from auditors.lexicons import cue_file, number_table, word_table
from auditors.personal.vocabulary import Rank, describe
from generator.masking.masker import Masker
from generator.settings import Masking
from tests.auditors.personal.marked import call_of, detector_of

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=100)

NUMBERS = {number: word for word, number in reversed(number_table("numbers.small").items())}
ORDINALS = {number: word for word, number in number_table("calendar.ordinals").items()}
CODE_WORDS = {letter: word for word, letter in reversed(word_table("personal.code_words").items())}
EVIDENCE = "It comes to $1,250.40 for 12 boxes on March 3 at 4:30 pm."


def masker_of(script, always=()):
    return Masker(Speech(call_of(script)), Masking(always=tuple(always)))


def masked(script):
    return " // ".join(turn.text for turn in masker_of(script).turns)


def left_over(script):
    """The words that are still readable."""
    return re.findall(r"[^\W_]+", re.sub(r"\[[a-z ]+\]|mm-hm", " ", masked(script).lower()))


def below_hundred(number):
    return NUMBERS.get(number) or f"{NUMBERS[number - number % 10]}-{NUMBERS[number % 10]}"


def one_by_one(digits):
    return " ".join(NUMBERS[int(digit)] for digit in digits)


def with_oh(digits):
    return one_by_one(digits).replace("zero", "oh")


def with_doubles(digits):
    return re.sub(r"\b(\w+) \1\b", r"double \1", re.sub(r"\b(\w+) \1 \1\b", r"triple \1", with_oh(digits)))


def in_pairs(digits):
    pairs = re.findall("..?", digits)
    return " ".join(with_oh(pair) if pair[0] == "0" else below_hundred(int(pair)) for pair in pairs)


@st.composite
def spoken_numbers(draw, groups, forms=(str, " ".join, one_by_one, with_oh, with_doubles, in_pairs)):
    form = draw(st.sampled_from(forms))
    gap = draw(st.sampled_from([" ", ", ", "-", ". ", ", uh, ", " // mm-hm // "]))
    return gap.join(form(draw(st.text("0123456789", min_size=size, max_size=size))) for size in groups)


@st.composite
def unlisted_names(draw):
    syllables = st.sampled_from(["zor", "ba", "qui", "len", "thu", "vik", "osh", "mek", "dra", "ñu", "lé"])
    words = st.lists(syllables, min_size=3, max_size=4).map("".join)
    return draw(words.filter(lambda word: describe(word).rank is Rank.UNUSUAL))


@st.composite
def spelled(draw, text):
    forms = [
        " ".join(text),
        "-".join(text.upper()),
        ", ".join(text.upper()),
        " ".join(CODE_WORDS.get(letter) or NUMBERS[int(letter)] for letter in text),
        ", ".join(f"{letter.upper()} as in {CODE_WORDS[letter]}" if letter.isalpha() else letter for letter in text),
    ]
    return draw(st.sampled_from(forms))


@st.composite
def birth_dates(draw):
    # A birthday on the day in the evidence would rightly hide that too.
    day = draw(st.dates(date(1930, 1, 1), date(1999, 12, 31)).filter(lambda day: (day.month, day.day) != (3, 3)))
    ordinal = ORDINALS.get(day.day) or f"{NUMBERS[day.day - day.day % 10]}-{ORDINALS[day.day % 10]}"
    year = below_hundred(day.year % 100)
    forms = [
        f"{day:%m/%d/%Y}",
        f"{day:%d.%m.%y}",
        f"{day}",
        f"{day:%B} {day.day}, {day.year}",
        f"the {ordinal} of {day:%B} nineteen {year}",
        f"{day:%B} {ordinal} // mm-hm // {year}",
        with_oh(f"{day:%d%m%Y}"),
    ]
    return draw(st.sampled_from(forms))


@st.composite
def emails(draw):
    first, last = draw(unlisted_names()), draw(unlisted_names())
    number = draw(st.sampled_from(["", "7", "1984"]))
    forms = [
        f"{first}.{last}{number}@example.co.uk",
        f"{first} dot {last} {with_oh(number)} at example dot com",
        f"{' '.join(first)} underscore {last} at the rate gmail",
        f"{first} dot {last} // mm-hm // at example dot org",
    ]
    return draw(st.sampled_from(forms))


@st.composite
def addresses(draw):
    form = draw(st.sampled_from([str, with_oh, in_pairs]))
    ending = draw(st.sampled_from(["Road", "Close", "Drive", "St", "Marg", "Way"]))
    flat = draw(st.sampled_from(["", ", apartment 3B", " flat nine"]))
    return f"{form(str(draw(st.integers(1, 9999))))} {draw(unlisted_names()).title()} {ending}{flat}"


references = st.from_regex(r"[a-z]{2}[0-9]{3}[a-z]", fullmatch=True)
requests = st.one_of(
    st.tuples(st.just("phone number"), spoken_numbers([3, 3, 4]) | spoken_numbers([5, 5])),
    st.tuples(st.just("card number"), spoken_numbers([4, 4, 4, 4])),
    st.tuples(st.just("account number"), spoken_numbers([4, 4])),
    st.tuples(st.just("booking reference"), references.flatmap(spelled)),
    st.tuples(st.just("surname"), unlisted_names() | st.text("bdelnorstu", min_size=4, max_size=9).flatmap(spelled)),
    st.tuples(st.just("date of birth"), birth_dates()),
    st.tuples(st.just("email"), emails()),
    st.tuples(st.just("address"), addresses()),
)
cases = st.sampled_from([str, str.lower, str.upper])


@settings(seeded, max_examples=400)
@given(requests, cases)
def test_a_requested_detail_leaves_no_word_and_the_evidence_after_it_stays(request, case):
    label, detail = request
    script = f"{case(f'What is your {label}? // {detail}.').replace('MM-HM', 'mm-hm')} // {EVIDENCE}"
    assert left_over(script) == left_over(f"What is your {label}? // {EVIDENCE}")
    assert masked(script).endswith(EVIDENCE)


@seeded
@given(spoken_numbers([4, 3, 4], forms=(one_by_one, with_oh, with_doubles)))
def test_a_long_number_said_digit_by_digit_needs_no_label(number):
    assert left_over(f"Very well, {number}.") == ["very", "well"]


@seeded
@given(st.text("123456789", min_size=10, max_size=10), st.sampled_from([str, " ".join, with_doubles]))
def test_the_end_of_a_known_number_is_hidden_when_it_comes_up_again(digits, form):
    script = f"My phone number is {digits}. // {EVIDENCE * 3} // {form(digits[-4:])}."
    assert masked(script).endswith((" // [phone].", " // [id]."))


@seeded
@given(unlisted_names(), cases)
def test_a_name_given_once_is_hidden_with_its_accents_dropped(name, case):
    again = case(describe(name).plain)
    assert masked(f"My name is {name.title()}. // Two boxes, {again}, then.").endswith("Two boxes, [name], then.")


fragments = st.one_of(
    requests.map(lambda request: f"my {request[0]} is {request[1]}"),
    requests.map(lambda request: request[1]),
    st.sampled_from(
        [EVIDENCE, "this is Maria", "Mr.", "Bill", "and", "12", "a", "[name]", "(", "İß", "your name?", "'s"]
    ),
)
jumbles = st.lists(st.tuples(fragments, st.sampled_from(["", " ", ", ", ". ", " // "])), max_size=6).map(
    lambda parts: "".join(fragment + gap for fragment, gap in parts)
)


@seeded
@given(st.lists(requests, min_size=1, max_size=3), cases)
def test_masking_twice_changes_nothing(asked, case):
    once = masked(" // ".join(case(f"And your {label}? // It's {detail}. {EVIDENCE}") for label, detail in asked))
    assert masked(once) == once


@seeded
@given(jumbles, st.lists(st.sampled_from(["maria", "is maria", "12 boxes", "example"]), max_size=2))
def test_details_that_touch_or_overlap_come_out_in_order_and_apart(script, always):
    detector, turns = detector_of(script, always=always), call_of(script).turns
    results = [(turns[index].text, details) for index, details in detector.in_turns().items()]
    results += [(script, detector.in_text(script)), (script, detector.in_identifier(script, is_file_name=True))]
    for text, details in results:
        assert all(0 <= start < end <= len(text) for start, end, _ in details)
        assert all(left.end <= right.start for left, right in pairwise(details))


@seeded
@given(jumbles.filter(lambda script: script and "//" not in script), st.data())
def test_a_highlight_that_meets_a_mask_takes_it_whole_and_keeps_its_other_words(text, data):
    start = data.draw(st.integers(0, len(text) - 1))
    end = data.draw(st.integers(start + 1, len(text)))
    expected, copied = "", start
    for detail in detector_of(text).in_turns().get(0, ()):
        if detail.start < end and start < detail.end:
            expected += f"{text[copied : max(copied, detail.start)]}[{detail.kind}]"
            copied = detail.end
    masker = masker_of(text)
    quote = masker.locate(Span(0, start, end))
    assert masker.turns[0].text[quote.start : quote.end] == expected + text[copied:end]


CUE_WORDS = sorted(set(re.findall(r"[a-z']+", str(cue_file("personal")["cues"]))))
OTHER_WORDS = "a I oh x at dot and the Maria Bill Zorba Road flat 4 12 0142 9-5-48 double forty B May 's & + # [id] Mr."


@settings(seeded, max_examples=300)
@given(st.integers().map(Random))
def test_any_order_of_telling_words_gives_details_inside_the_text(random):
    words = [random.choice(random.choice([CUE_WORDS, OTHER_WORDS.split()])) for _ in range(random.randint(1, 9))]
    script = "".join(word + random.choice([" "] * 6 + [", ", ". ", "-", " // "]) for word in words)
    turns = call_of(script).turns
    for index, details in detector_of(script).in_turns().items():
        assert all(0 <= start < end <= len(turns[index].text) for start, end, _ in details)
