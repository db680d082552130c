import pytest

from generator.readers import read_calls
from tests.generator.readers.reading import EXPECTED, SAMPLES, as_expected


@pytest.mark.parametrize("name", EXPECTED)
def test_a_sample_gives_its_expected_calls(name):
    assert as_expected(read_calls(SAMPLES / name)) == EXPECTED[name]


def test_the_folder_gives_every_sample_and_nothing_else():
    assert as_expected(read_calls(SAMPLES)) == [call for name in sorted(EXPECTED) for call in EXPECTED[name]]
