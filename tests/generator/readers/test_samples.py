import re

import pytest

from generator.readers import read_calls
from tests.generator.readers.reading import EXPECTED, SAMPLES, as_expected, read, sample


@pytest.mark.parametrize("name", EXPECTED)
def test_a_sample_gives_its_expected_calls(name):
    assert as_expected(read_calls(SAMPLES / name)) == EXPECTED[name]


def test_the_folder_gives_every_sample_and_nothing_else():
    assert as_expected(read_calls(SAMPLES)) == [call for name in sorted(EXPECTED) for call in EXPECTED[name]]


SAVINGS = {
    "bom": lambda text: text.encode("utf-8-sig"),
    "powershell": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "big-endian without a mark": lambda text: text.encode("utf-16-be"),
    "windows-1252": lambda text: text.replace("\n", "\r\n").encode("cp1252"),
    "classic mac": lambda text: text.replace("\n", "\r").encode(),
    "blank lines around": lambda text: f"\n\n{text}\n \n".encode(),
    "trailing spaces": lambda text: text.replace("\n", "  \n").encode(),
    "no final newline": lambda text: text.rstrip().encode(),
}


@pytest.mark.parametrize("name", EXPECTED)
def test_a_sample_saved_another_way_under_another_name_gives_the_same_calls(name):
    text = (SAMPLES / name).read_text(encoding="utf-8")
    for way, save in SAVINGS.items():
        assert as_expected(read(save(text), "export.txt")) == EXPECTED[name], way


# The keys inside these are the user's own names, which no SDK rewrites.
FREE_FORM = {"structured_result", "structuredData", "custom_analysis_data", "data_collection_results"}


def restyled(value, style, fields):
    if isinstance(value, list):
        return [restyled(item, style, fields) for item in value]
    if not isinstance(value, dict):
        return value
    if value and value.keys() <= fields:
        return value
    return {style(key): item if key in FREE_FORM else restyled(item, style, fields) for key, item in value.items()}


@pytest.mark.parametrize(
    "style",
    [
        lambda key: re.sub("_(.)", lambda m: m[1].upper(), key),
        lambda key: re.sub("(?<=[a-z])(?=[A-Z])", "_", key).lower(),
    ],
    ids=["camelCase", "snake_case"],
)
@pytest.mark.parametrize("name", [name for name in EXPECTED if name.endswith(".json")])
def test_an_sdk_dump_of_a_sample_gives_the_same_calls(name, style):
    fields = {field for call in EXPECTED[name] for field in call["fields"]}
    calls = read(restyled(sample(name), style, fields))
    assert [(call.call_id, call.turns) for call in calls] == [(call.call_id, call.turns) for call in read(sample(name))]
    assert [dict(call.fields) for call in calls] == [call["fields"] for call in EXPECTED[name]]
