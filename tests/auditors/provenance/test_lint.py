import pytest

from auditors.provenance import lint_task


def test_a_task_is_amended_once():
    first = lint_task("Ask: Do you know when it ships? And do you know the price?")
    assert first["task"].startswith("Ask: Can you check when it ships? And can you check the price?\n\nRead back")
    assert len(first["amendments"]) == 4
    assert lint_task(first["task"]) == {"task": first["task"], "result_schema": None, "amendments": []}


def test_a_point_that_the_task_covers_is_not_added():
    amended = lint_task("Get the price and read it back. If they are unsure, let them look it up.")
    assert amended["amendments"] == ["Added a request for one supporting detail (signal C)."]


def test_critical_fields_are_marked_in_a_copy_of_the_schema():
    schema = {"type": "object", "properties": {"price": {"type": "number"}}}
    marked = lint_task("Get the price.", result_schema=schema, critical_fields=["price"])["result_schema"]
    assert marked == {**schema, "x-provenance-critical": ["price"]}
    assert "x-provenance-critical" not in schema
    assert lint_task("Get the price.", result_schema=schema)["result_schema"] == schema


def test_an_empty_task_becomes_the_additions_alone():
    assert lint_task("  ")["task"].startswith("Read back")


def test_one_string_is_refused_as_a_list_of_fields():
    with pytest.raises(ValueError, match="list of names"):
        lint_task("Get the price.", critical_fields="price")
