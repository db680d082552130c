"""Which calls each kind of change audits again, and which files it rewrites."""

import shutil
from datetime import date

import pytest

from auditors.findings import Status
from generator.period import Period
from generator.pipeline import Observer, audit_calls, building, keys
from generator.settings import (
    Config,
    Dismissal,
    Gate,
    Limit,
    Masking,
    Outcome,
    Settings,
    SnapshotMode,
    TranscriptMode,
)
from tests.generator.pipeline.project import WRONG_TOTAL, call


def dismissing(project, call_id, reason="A fee was included."):
    record = next(a.record for a in audit_calls([project.calls], Settings(), Observer()) if call_id in a.names)
    return Settings(dismissals={record.page_id: (Dismissal(record.results[0].id, reason, date(2026, 3, 2)),)})


def outcomes(*rows):
    return Settings(
        outcomes={name: (Outcome(name, key, held, line),) for line, (name, key, held) in enumerate(rows, 2)}
    )


def downloads(paths):
    return {path for path in paths if path.startswith("snapshots/")}


def test_nothing_changed_audits_renders_and_writes_nothing(project, monkeypatch):
    for name in ("render_site", "render_fixed"):
        monkeypatch.setattr(building, name, lambda *_: pytest.fail("rendered again"))
    first = project.result
    assert (first.audited, project.build().audited) == (3, 0)
    assert project.written == project.deleted == set()
    assert project.result.rows == first.rows


def test_a_new_call_writes_its_own_page_and_the_indexes(project):
    project.write("dog.json", call("call_dog"))
    assert project.build().audited == 1
    assert project.pages_written == {project.page("call_dog")}
    assert {"index.html", "SHA256SUMS"} <= project.written
    assert not [path for path in project.written if path.startswith(("assets/", "references/", "snapshots/"))]
    assert project.files() == project.clean_build()


def test_an_edited_call_rewrites_its_own_page(project):
    project.write("ant.json", call("call_ant", WRONG_TOTAL))
    assert project.build().audited == 1
    assert project.pages_written == {project.page("call_ant")}
    assert len(downloads(project.written)) == 2
    assert project.files() == project.clean_build()


@pytest.mark.parametrize(("name", "text"), [("broken.json", "{"), ("notes.txt", "Buy milk.")])
def test_a_file_with_no_call_is_counted_on_the_indexes(project, name, text):
    (project.calls / name).write_text(text)
    assert project.build().audited == 0
    assert "index.html" in project.written
    assert project.files() == project.clean_build()


def test_a_renamed_file_redoes_nothing(project):
    (project.calls / "ant.json").rename(project.calls / "antelope.json")
    assert project.build().audited == 0
    assert project.written == set()


def test_a_file_moved_to_a_folder_takes_its_template(project):
    (project.calls / "renewals").mkdir()
    (project.calls / "ant.json").rename(project.calls / "renewals" / "ant.json")
    assert project.build().audited == 1
    assert project.row("call_ant").template == "renewals"


def test_a_deleted_call_leaves_every_file_and_the_cache(project):
    page, page_id, offered = project.page("call_bee"), project.row("call_bee").page_id, downloads(project.files())
    assert page_id in project.cached_text()
    (project.calls / "bee.json").unlink()
    assert project.build().audited == 0
    assert {page, *offered} <= project.deleted
    assert not (project.site / page).parent.exists()
    everything = project.cached_text() + "".join((project.site / path).read_text() for path in project.files())
    assert page_id not in everything
    assert "call_bee" not in everything
    assert project.files() == project.clean_build()


@pytest.mark.parametrize("padding", [0, 4000], ids=["one unit", "line ranges"])
def test_changing_a_json_lines_file_redoes_only_the_new_lines(empty, padding):
    calls = [call(f"call_n{number:x}", padding="x" * padding) for number in range(70)]
    empty.write("log.jsonl", *calls)
    empty.build()
    empty.write("log.jsonl", call("call_last"), mode="a")
    assert empty.build().audited == 1
    assert empty.pages_written == {empty.page("call_last")}
    empty.write("log.jsonl", *calls[1:])
    assert empty.build().audited == 0
    assert empty.files() == empty.clean_build()


def test_a_dismissal_redoes_only_its_call_when_added_edited_and_removed(project):
    for settings in (dismissing(project, "call_bee"), dismissing(project, "call_bee", "Refunded."), Settings()):
        assert project.build(settings=settings).audited == 1
        assert project.pages_written == {project.page("call_bee")}
        assert (project.row("call_bee").status == "review") == (not settings.dismissals)
        assert project.files() == project.clean_build(settings=settings)


def test_an_outcome_redoes_only_its_call_even_when_it_moves_other_rows_down(project):
    assert project.build(settings=outcomes(("call_cat", "guests", True))).audited == 1
    both = outcomes(("call_ant", "guests", False), ("call_cat", "guests", True))
    assert project.build(settings=both).audited == 1
    assert [(match.line, match.held) for match in project.row("call_cat").outcomes] == [(3, True)]
    assert project.heard.warnings == []
    assert project.files() == project.clean_build(settings=both)


def test_annotations_that_match_nothing_are_warned_of_on_every_build(project):
    dismissals = dismissing(project, "call_bee").dismissals
    (project.calls / "bee.json").unlink()
    rows = outcomes(("+12025550147", "guests", True), ("call_ant", "pets", True), ("call_cat", "guests", True))
    [(dismissal,)] = dismissals.values()
    for _ in range(2):
        project.build(settings=Settings(dismissals=dismissals, outcomes=rows.outcomes))
        assert project.heard.warnings == [
            f"the dismissal of {dismissal.finding} names a call that is not here.",
            "1 row of the outcomes file matched no call that is here: line 2.",
            "1 row of the outcomes file matched no graded field of its call: line 3.",
        ]


@pytest.mark.parametrize(
    "settings",
    [Settings(config=Config(title="Harbor calls")), Settings(transcripts=TranscriptMode.FULL)],
    ids=["title", "transcripts"],
)
def test_an_option_that_shows_on_every_page_rewrites_them_all(project, settings):
    assert project.build(settings=settings).audited == 3
    assert project.pages_written == project.pages
    assert project.files() == project.clean_build(settings=settings)


def test_a_new_masking_rule_reaches_cached_calls(project):
    page = project.site / project.page("call_bee")
    assert "3 nights" in page.read_text()
    settings = Settings(config=Config(masking=Masking(always=("nights",))))
    assert project.build(settings=settings).audited == 3
    assert "3 nights" not in page.read_text()


def test_the_snapshot_option_rewrites_only_pages_whose_download_changes(project):
    offered = downloads(project.files())
    project.build(snapshots=SnapshotMode.NONE)
    assert project.pages_written == {project.page("call_bee")}
    assert project.deleted == offered
    project.build(snapshots=SnapshotMode.ALL)
    assert len(downloads(project.written)) == 6


def test_the_gate_and_the_period_touch_only_the_indexes(project):
    result = project.build(gate=Gate((Limit(Status.REVIEW, max_count=0),)), period=Period("7d"))
    assert (result.audited, result.gate.exit_code) == (0, 1)
    assert "index.html" in project.written
    assert project.pages_written == set()


def test_new_code_audits_again_but_rewrites_only_what_differs(project, monkeypatch):
    monkeypatch.setattr(building, "code_digest", lambda: "another release")
    assert project.build().audited == 3
    assert project.written == set()


@pytest.mark.parametrize("name", ["auditors/call.py", "auditors/lexicons/en.json", "templates/new.html"])
def test_the_code_digest_covers_code_lexicons_and_templates(tmp_path, monkeypatch, name):
    shutil.copytree(keys.auditors.__path__[0], tmp_path / "auditors", ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copytree(keys.data_folder("templates"), tmp_path / "templates")
    shutil.copytree(keys.data_folder("references"), tmp_path / "references")
    monkeypatch.setattr(keys.auditors, "__path__", [str(tmp_path / "auditors")])
    monkeypatch.setattr(keys, "data_folder", lambda folder: tmp_path / folder)
    before = keys.code_digest.__wrapped__()
    with (tmp_path / name).open("a") as file:
        file.write(" ")
    assert keys.code_digest.__wrapped__() != before


def test_files_that_were_edited_or_removed_by_hand_are_put_back(project):
    whole = project.files()
    edited = {project.page("call_ant"), "assets/site.css", "index.html"}
    for path in edited:
        (project.site / path).write_text("edited")
    removed = min(downloads(whole))
    (project.site / removed).unlink()
    assert project.build().audited == 2
    assert project.written == {*edited, removed}
    assert project.files() == whole


def test_deleting_the_fuller_copy_restores_the_other(project):
    before = project.files()
    fuller = project.write("zebra.json", call("call_ant", WRONG_TOTAL, more_turns=1))
    project.build()
    assert project.result.rows[0] == project.row("call_ant")
    assert project.row("call_ant").status == "review"
    fuller.unlink()
    assert project.build().audited == 1
    assert project.files() == before


def test_a_lesser_copy_changes_nothing(project):
    project.write("aardvark.json", call("call_bee"))
    project.build()
    assert project.row("call_bee").status == "review"
    assert project.pages_written == set()


def test_equal_calls_without_ids_take_suffixes_and_give_them_back(empty):
    first, *_ = [empty.write(f"{name}.json", call(None)) for name in "abc"]
    base = empty.build().rows[0].page_id
    assert [row.page_id for row in empty.result.rows] == [base, f"{base}-2", f"{base}-3"]
    assert empty.build().audited == 0
    first.unlink()
    assert [row.page_id for row in empty.build().rows] == [base, f"{base}-2"]
    assert empty.files() == empty.clean_build()


def test_a_baseline_is_counted_and_cached_but_gets_no_pages(project):
    before = project.folder / "before"
    before.mkdir()
    project.write("old.json", call("call_old", WRONG_TOTAL)).rename(before / "old.json")
    project.build(baseline=[before])
    assert "index.html" in project.written
    assert project.pages_written == downloads(project.written) == set()
    project.build(baseline=[before])
    assert project.written == set()
    assert project.heard.steps == []


@pytest.mark.parametrize("more_turns", [0, 2])
def test_a_different_call_under_the_same_id_is_reported_on_every_build(project, more_turns):
    other = call("call_ant", WRONG_TOTAL, more_turns=more_turns)
    other["transcript"][1 if more_turns else 2]["text"] = "Sorry, wrong number."
    project.write("other.json", other)
    for _ in range(2):
        assert project.build().unreadable == 1


def test_copies_of_one_call_are_dropped_without_a_word(project):
    project.write("again.json", call("call_ant"))
    project.write("early.json", call("call_ant", "That is 3 nights at"))
    project.write("late.json", call("call_ant", more_turns=1))
    assert len(project.build().rows) == 3
    assert project.heard.warnings == []


def test_a_period_that_holds_no_call_is_warned_of(empty):
    empty.write("ant.json", call("call_ant", started_at="2026-03-02T09:00:00Z"))
    empty.build(period=Period(since="2026-03-02"))
    assert empty.heard.warnings == []
    empty.build(period=Period(since="2026-03-03"))
    assert empty.heard.warnings == ["no call is in the period that --since and --until give."]
