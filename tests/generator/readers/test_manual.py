import re
from pathlib import Path

from tests.generator.readers.reading import offsets, one_call, said

MANUAL = Path(__file__).parents[3] / "references" / "inputs.md"


def test_each_example_in_the_manual_is_the_same_call():
    examples = re.findall(r"```(?:json|csv|text)\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.DOTALL)
    calls = [one_call(example, "example") for example in examples]
    assert [said(call) for call in calls] == [["agent: When will the tiles ship?", "callee: On Thursday."]] * 4
    assert [offsets(call) for call in calls] == [[2, 6]] * 4
