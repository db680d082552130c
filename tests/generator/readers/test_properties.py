import json
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.readers.cleaning import clean_text
from tests.fuzz.mutations import mutate_json
from tests.fuzz.promises import NAMES, check_reading
from tests.generator.readers.reading import EXPECTED, SAMPLES, one_call, sample
from tests.generator.readers.writers import WRITERS

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=100)
PIECES = [
    *"\n\r\t,;\"'[]{}:<>&*-\\ \x00é",
    "Agent",
    "role",
    "text",
    "transcript",
    "00:04",
    " --> ",
    "WEBVTT",
    "<v ",
    "1",
]


@seeded
@given(st.binary(max_size=200) | st.lists(st.sampled_from(PIECES)).map(lambda parts: "".join(parts).encode()))
def test_any_bytes_are_read_reported_or_skipped(data):
    for name in NAMES:
        check_reading(data, name)


@pytest.mark.parametrize("name", EXPECTED)
def test_a_sample_may_be_cut_or_spliced_anywhere(name):
    data, rng = (SAMPLES / name).read_bytes(), random.Random(name)
    for _ in range(25):
        cut, resume = rng.randrange(len(data)), rng.randrange(len(data))
        check_reading(data[:cut], name)
        check_reading(data[:cut] + rng.choice(PIECES).encode() + data[resume:], name)


@pytest.mark.parametrize("name", [name for name in EXPECTED if name.endswith(".json")])
def test_a_sample_may_hold_any_value_anywhere(name):
    rng = random.Random(name)
    for _ in range(15):
        document = sample(name)
        for _ in range(4):
            document = mutate_json(document, rng)
            check_reading(json.dumps(document).encode(), name)


@seeded
@given(st.text())
def test_cleaning_twice_changes_nothing(text):
    assert clean_text(clean_text(text)) == clean_text(text)


WORDS = st.text("ab19 .,;:?$£é\"'<>&{}|\\", min_size=1, max_size=30).map(clean_text).filter(bool)


@settings(seeded, max_examples=40)
@given(st.lists(st.tuples(st.booleans(), WORDS), min_size=1, max_size=5))
def test_a_dialogue_is_the_same_in_every_format(script):
    dialogue = [(is_agent, words, 7 * number) for number, (is_agent, words) in enumerate(script)]
    for name, write in WRITERS.items():
        turns = one_call(write(dialogue), name).turns
        assert [(turn.role == "agent", turn.text, turn.offset_seconds) for turn in turns] == dialogue, name
