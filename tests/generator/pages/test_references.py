import json

import pytest

from auditors.registry import CHECKS
from generator.pages.documents import document, parse, slug
from generator.pages.examples import read_example
from generator.pages.references import GROUPS, reference_page
from generator.resources import data_folder
from tests.generator.pages import markup
from tests.generator.pages.sites import fixed_files

NAMES = sorted(path.stem for path in data_folder("references").glob("*.md"))
KINDS = [(check, kind) for check in CHECKS.values() for kind in check.kinds]


def examples_in(tokens):
    found = (read_example(token.info, token.content) for token in tokens if token.type == "fence")
    return [example for example in found if example]


def rendered(text, **options):
    return markup.parse(reference_page(parse(f"# Title\n\n{text}", **options)).body)


@pytest.mark.parametrize(
    "example",
    [example for name in NAMES for example in examples_in(document(name).tokens)],
    ids=lambda example: f"{example.check} {'fires' if example.fires else 'misses'} {example.sign}",
)
def test_every_example_does_what_its_caption_says(example):
    report = json.dumps(example.record().checks[example.check].report, ensure_ascii=False)
    assert (example.sign in report) == example.fires, report


def test_every_signal_has_an_example_that_fires_and_a_near_miss():
    signals = document("signals")
    entries = [heading for heading in signals.headings if heading.level == 3]
    assert len(entries) >= sum(len(check.verdicts) for check in CHECKS.values())
    lacking = [e.text for e in entries if {example.fires for example in examples_in(signals.under(e))} != {True, False}]
    assert lacking == []


def test_every_kind_of_result_cites_a_definition_that_exists():
    anchors = {heading.anchor for heading in document("signals").headings}
    assert [kind.code for _, kind in KINDS if kind.definition not in anchors] == []


def test_every_kind_of_finding_cites_a_blind_spot_of_its_own_check():
    rows = {(row.section, row.anchor) for row in document("limitations").rows}
    flagged = [(check, kind) for check, kind in KINDS if kind.status.flagged]
    assert [kind.code for check, kind in flagged if (check.title, kind.limitation) not in rows] == []
    assert [kind.code for _, kind in flagged if not (kind.next_step and kind.could_be_wrong)] == []


def test_every_reference_file_is_on_the_index_in_order():
    listed = [name for names in GROUPS.values() for name in names if name in NAMES]
    assert sorted(listed) == NAMES
    index = markup.parse(fixed_files()["references/index.html"])
    assert index.one("main").links() == [f"{name}.html" for name in listed]


def test_the_signals_page_opens_with_an_index_of_its_entries():
    text = markup.parse(fixed_files()["references/signals.html"]).one(".text")
    assert next(text.walk()).tag == "table"
    assert text.one("table").texts("li") == text.texts("h3")


def test_an_example_is_shown_in_the_markup_of_a_call_page():
    figure = rendered(
        "```call check=arithmetic expect=INCORRECT\n"
        "callee @2: Are you a robot?\n"
        "agent: It's 3 nights at $120 a night, so the total is $420.\n"
        "```"
    )
    assert figure.one("figcaption").text == "Fires"
    assert "$420" in figure.texts("mark")
    assert "robot" not in " ".join(figure.texts("mark"))


def test_links_lead_to_pages_or_become_plain():
    page = rendered("[a](ethics.md#what-is-masked) [b](../README.md) [c](javascript:x) ![d](https://example.com/d.png)")
    assert page.links() == ["ethics.html#what-is-masked"]
    assert page.text.startswith("a b ")


def test_raw_html_stays_text_and_nothing_is_styled_inline():
    page = rendered(
        "<b>bold</b>\n\n| A | B |\n|--:|:-:|\n| 1 | 2 |\n\n```python\nimport os\n```\n\n```nosuch\n<i>\n```"
    )
    assert page.all("b") == page.all("i") == []
    assert [node for node in page.walk() if "style" in node.attrs] == []
    assert (page.one("td").attrs["class"], page.one("pre").one(".kn").text) == ("right", "import")


def test_headings_and_rows_get_the_anchors_that_github_would_give():
    assert slug("“Not sure” accepted, `at once` (A–B)") == "not-sure-accepted-at-once-ab"
    page = rendered("## Same\n## Same\n| Spot | B |\n|---|---|\n| Lost *words* | x |", anchor_rows=True)
    assert page.ids() == ["same", "same-1", "lost-words"]
