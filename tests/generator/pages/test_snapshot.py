from generator.pages import render_snapshot
from generator.pages.documents import document
from generator.settings import TranscriptMode
from tests.generator.pages.markup import parse
from tests.generator.pages.sites import FORCED_GUESS, LOOKED_UP, ROBOT, SMALL_TALK, WRONG_TOTAL, dismissed, many, record


def snapshot(records, manifest="{}"):
    return render_snapshot(records, mode=TranscriptMode.EVIDENCE, used_config=False, manifest=manifest)


def test_a_snapshot_is_small_and_needs_nothing_outside_itself():
    data = snapshot([record("\n".join(map(str.strip, [ROBOT, WRONG_TOTAL, LOOKED_UP])), fields={"ship_day": "Monday"})])
    page = parse(data)
    assert len(data) < 100_000
    assert page.all("script") == page.all("link") == []
    assert b"url(" not in data
    assert page.links()
    assert set(page.links()) <= {f"#{anchor}" for anchor in page.ids()}
    assert all("open" in details.attrs for details in page.all("details"))


def test_anchors_stay_distinct_over_many_calls():
    page = parse(snapshot([*many(3, FORCED_GUESS, "guess"), record(SMALL_TALK)]))
    assert page.one("h1").text == "3 of 4 calls need review"
    assert len(page.ids()) == len(set(page.ids()))
    assert set(page.links()) <= {f"#{anchor}" for anchor in page.ids()}


def test_calls_are_in_the_published_order():
    page = parse(snapshot([record(SMALL_TALK, "call_a"), record(WRONG_TOTAL, "call_b"), record(ROBOT, "call_c")]))
    assert [row[1] for row in page.rows()] == ["call_c", "call_b", "call_a"]


def test_the_cover_says_what_the_file_holds_and_what_a_checksum_proves():
    call = dismissed(WRONG_TOTAL)
    page = parse(snapshot([call]))
    cover = dict(zip(page.one(".cover").texts("dt"), page.one(".cover").texts("dd"), strict=True))
    assert cover["Fingerprint"] == call.fingerprint
    assert cover["Turns"] == "1 of 3 turns shown, 2 withheld"
    assert cover["Dismissals"] == "1 finding dismissed"
    assert "A matching checksum shows this file is unchanged. It does not show the transcript is accurate." in page.text


def test_it_carries_only_the_definitions_and_limits_that_it_cites():
    call = record(WRONG_TOTAL)
    kind = call.results[0].kind
    page = parse(snapshot([call]))
    assert page.section("Definitions").ids() == [f"signal-{kind.definition}"]
    assert page.section("Known blind spots").ids() == [f"limit-{kind.limitation}"]
    assert page.section("Definitions").all(".turn") == []


def test_it_carries_the_opening_of_the_ethics_page():
    statement = parse(snapshot([record(SMALL_TALK)])).section("Ethics statement")
    assert "medical" in statement.text
    assert "What is masked" in [heading.text for heading in document("ethics").headings]
    assert "What is masked" not in statement.texts("h3")


def test_its_head_holds_the_blank_digest_and_the_escaped_manifest():
    data = snapshot([record(SMALL_TALK)], manifest='{"id": "<a>"}')
    assert b'<meta name="callaudit-digest" content="' + b"0" * 64 + b'">' in data
    assert b'<meta name="callaudit-manifest" content="{&#34;id&#34;: &#34;&lt;a&gt;&#34;}">' in data
