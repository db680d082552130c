import json

from hypothesis import given, settings
from hypothesis import strategies as st

from auditors.call import Call, FieldSpec, Turn
from auditors.provenance import grade_call

seeded = settings(derandomize=True, max_examples=150, deadline=None, database=None)

SPELLINGS = [(7, "7", "seven"), (42, "42", "forty two"), (315, "315", "three hundred and fifteen")]
REPLIES = [
    ("We have {} left.", "asserted"),
    ("I think we have {} left.", "assumed"),
    ("We have {}, give or take.", "assumed"),
    ("Let me check. We have {}, and they came in on Monday.", "verified"),
    ("We have {}, but I would have to ask my manager.", "assumed"),
    ("We have 900 left, not {}.", "assumed"),
    ("Please leave a message, we have {} lines.", "unstated"),
]


def grade_of(fragments, amount):
    turns = [Turn("agent", "How many are in stock?"), *(Turn("callee", text) for text in fragments)]
    return grade_call(Call(turns, fields={"stock_count": amount})).to_dict()["fields"][0]["grade"]


@seeded
@given(st.sampled_from(REPLIES), st.sampled_from(SPELLINGS), st.booleans(), st.data())
def test_fillers_fragments_and_spelling_leave_the_grade_alone(reply, number, in_words, data):
    (template, grade), (amount, *spellings) = reply, number
    fragments = [""]
    for word in template.format(spellings[in_words]).split():
        fragments[-1] += f"{word} " + data.draw(st.sampled_from(["", "", "um ", "uh, "]))
        if data.draw(st.integers(0, 4)) == 0:
            fragments.append("")
    assert grade_of([text.strip() for text in fragments if text], amount) == grade


WORDS = "yes no not maybe Friday 40 ten to sorry let me check double as in and but $ 3rd of the , . ? um @ 9:30 ² ٣"
texts = st.lists(st.sampled_from(WORDS.split()), max_size=9).map(" ".join)
scalars = st.none() | st.booleans() | st.integers() | st.floats() | texts | st.text(max_size=8)
values = st.recursive(scalars, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(texts, inner, max_size=2))
names = st.sampled_from(["", "price", "day", "date_of_birth", "time", "name", "code", "ready", "eta_days"])
turns = st.lists(
    st.builds(Turn, st.sampled_from(["agent", "callee", "callee", "unknown"]), texts), min_size=2, max_size=6
)


@seeded
@given(turns, st.dictionaries(names, values, max_size=4), st.booleans())
def test_any_call_gets_a_report_whose_quotes_lie_in_its_turns(turns, fields, placed):
    specs = [FieldSpec(name, value, None, 0, (1,)) for name, value in fields.items()] if placed else None
    report = grade_call(Call(turns, fields=fields, field_specs=specs))
    assert len(json.loads(json.dumps(report.to_dict()))["fields"]) == len(report.findings())
    for finding in report.findings():
        for step in finding.evidence:
            assert all(0 <= start < end <= len(turns[turn].text) for turn, start, end in step.excerpt)
