import random
import re
from datetime import date
from pathlib import Path

import pytest

from auditors.call import Role
from auditors.findings import Status
from generator.errors import CallauditError
from generator.readers import read_calls
from generator.settings import Auditing, Config, Dismissal, Gate, Limit, Masking, Outcome, Reading, TemplateRule
from generator.user_files import load_config, load_outcomes, load_reviews

MANUAL = (Path(__file__).parents[3] / "references" / "configuration.md").read_text(encoding="utf-8")
CONFIG, LEXICON, REVIEWS, OUTCOMES = re.findall(r"```\w+\n(.*?)```", MANUAL, re.DOTALL)
FINDING = "3f9a1c07b2e84d56-arithmetic-9c41d2aa"

SAVINGS = {
    "plain": str.encode,
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16 with crlf": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "curly quotes in windows-1252": lambda text: re.sub('"(.*?)"', r"“\1”", text).encode("cp1252"),
}


@pytest.fixture
def write(tmp_path):
    (tmp_path / "trade-terms.json").write_text(LEXICON)

    def write(content, name="file"):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return tmp_path / name

    return write


def complaint(load, path):
    with pytest.raises(CallauditError) as error:
        load(path)
    return str(error.value).removeprefix(str(path))


def review(finding=FINDING, when="2026-09-21", more=""):
    return f'[[dismissed]]\nfinding = "{finding}"\nreason = "Fine."\ndate = {when}\n{more}\n'


@pytest.mark.parametrize("save", SAVINGS.values(), ids=SAVINGS)
def test_the_manuals_configuration_loads_however_it_is_saved(write, save):
    assert load_config(write(save(CONFIG))) == Config(
        title="Supplier calls",
        reading=Reading(
            speakers={"Speaker 1": Role.AGENT, "Speaker 2": Role.CALLEE},
            template_keys=("campaign",),
            version_keys=("prompt_version",),
            organisation_keys=("account.name",),
            template_rules=(
                TemplateRule("stock-check", "v2", path="stock/**/*.json"),
                TemplateRule("hotel-confirm", task_contains="confirm the booking"),
            ),
        ),
        auditing=Auditing(
            critical_fields=("delivery_date", "unit_price"),
            field_kinds={"unit_price": "price", "lead_time": "duration"},
            ignored_fields=("call_sentiment",),
            lexicons=(LEXICON,),
        ),
        masking=Masking(always=("Project Kestrel",), never=("Harbor Inn",)),
        gate=Gate(
            limits=(
                Limit(Status.REVIEW, "arithmetic", max_count=0),
                Limit(Status.LOOK, max_rate=0.05, template="hotel-confirm"),
            ),
            allow_unsupported_language=True,
        ),
        from_file=True,
    )


def test_an_empty_configuration_is_the_default(write):
    assert load_config(write("")) == Config(from_file=True)


def test_keys_and_fixed_words_match_in_any_style(write):
    config = load_config(
        write("""
        [Grouping]
        Organization-Keys = "shop"
        [providers]
        alignment = "checks.local:build"
        [gate.limits]
        Check = "Guess-Forcing"
        status = "REVIEW"
        maxRate = 0.1
        """)
    )
    assert config.reading.organisation_keys == ("shop",)
    assert config.auditing.providers == {"alignment": "checks.local:build"}
    assert config.gate.limits == (Limit(Status.REVIEW, "guess_forcing", max_rate=0.1),)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('# ours\ntitel = "secret"', ", line 2: `titel` is an unknown key. Did you mean `title`?"),
        ('[masking]\nalways = [\n"a",\n"b",\n]\nzzz = 1', ", line 6: `zzz` is an unknown key. The keys here are"),
        ('title = """\na = 1\n[b]\n"""\n\n[maskng]', ", line 6: `maskng` is an unknown key. Did you mean `masking`?"),
        ('title = "a"\nTitle = "secret"', ", line 1: `title` is given twice."),
        ('title = "a"\ntitle = "secret"', ", line 2: a key or a table is given twice."),
        ("\ntitle = secret", ", line 2: a value is not valid TOML."),
        ('title = "secret\n', ", line 1: a quote is not closed."),
        ('lexicons = ["words\\secret.json"]', ", line 1: a backslash"),
        ('[speakers]\nA = "agent"\n"B 2" = "secret"', ", line 3: the value must be one of agent, callee, unknown."),
        ('[fields.kinds]\ncost = "secret"', ", line 2: `cost` must be one of "),
        ('[masking]\nalways = ["secret", " "]', ", line 2: `always` must be text in quotes, and not blank."),
        ('gate = "secret"', ", line 1: `gate` must be a table."),
        ('[gate]\nallow_unreadable = "secret"', ", line 2: `allow_unreadable` must be true or false."),
        ('[providers]\nalignment = "secret"', ", line 2: `alignment` must be model,"),
        ('\n[[grouping.rules]]\ntemplate = "secret"', ", line 2: `rules` needs `path` or `task_contains`"),
        ('[[gate.limits]]\nstatus = "look"\nmax_count = 1\n[[gate.limits]]\nmax_count = 1', ", line 4: `status` is"),
        ('[[gate.limits]]\nstatus = "look"', ", line 1: `limits` needs `max_count` or `max_rate`"),
        ('[[gate.limits]]\nstatus = "look"\nmax_rate = 5', ", line 3: `max_rate` must be a share from 0 to 1"),
        ('[[gate.limits]]\nstatus = "look"\nmax_rate = nan', ", line 3: `max_rate` must be a share from 0 to 1"),
        ('[[gate.limits]]\nstatus = "look"\nmax_count = -1', ", line 3: `max_count` must not be negative."),
        ('[[gate.limits]]\nstatus = "ok"\nmax_count = 1', ", line 2: `status` must be one of review, look."),
        ('[[gate.limits]]\nstatus = "look"\ncheck = "secret"', ", line 3: `check` must be one of"),
        (b"PK\x03\x04\x00secret", ": the file is binary."),
    ],
)
def test_a_mistake_in_the_configuration_gives_its_line_and_cause_but_no_value(write, text, message):
    found = complaint(load_config, write(text))
    assert found.startswith(message)
    assert "secret" not in found


@pytest.mark.parametrize(
    ("content", "cause"),
    [(None, "cannot be read"), ('{\n"a"', "not valid JSON at its line 2"), ('{"language": "en", "hedge": 1}', "list")],
)
def test_a_bad_lexicon_is_named(write, content, cause):
    if content:
        write(content, "extra.json")
    found = complaint(load_config, write('\nlexicons = "extra.json"'))
    assert found.startswith(", line 2: the lexicon ")
    assert "extra.json" in found
    assert cause in found


@pytest.mark.parametrize("load", [load_config, load_reviews, load_outcomes])
def test_a_missing_file_is_an_error(tmp_path, load):
    assert complaint(load, tmp_path / "absent") == ": cannot be read (no such file or directory)."


def test_read_calls_takes_a_configuration_file(write):
    (call,) = read_calls(write("Speaker 1: Hello?\nSpeaker 2: Hi.", "call.txt"), config=write(CONFIG))
    assert [turn.role for turn in call.turns] == [Role.AGENT, Role.CALLEE]


@pytest.mark.parametrize("save", SAVINGS.values(), ids=SAVINGS)
def test_the_manuals_reviews_load_however_they_are_saved(write, save):
    second = "81d0e6f4a95c3b27-evasion-07be55f1"
    assert load_reviews(write(save(REVIEWS))) == {
        FINDING[:16]: (
            Dismissal(FINDING, "The total includes a deposit agreed on an earlier call.", date(2026, 9, 21)),
        ),
        second[:16]: (Dismissal(second, "We rang back with the cancellation fee.", date(2026, 9, 22), handled=True),),
    }


@pytest.mark.parametrize("when", ["2026-09-21T10:00:00Z", '"2026-09-21"', '"21/09/2026"', '"Sept 21, 2026"'])
def test_a_review_date_may_be_spelled_another_way(write, when):
    assert load_reviews(write(review(when=when)))[FINDING[:16]][0].date == date(2026, 9, 21)


def test_a_page_suffix_belongs_to_the_page_id_and_a_link_serves_as_an_id(write):
    finding = "3f9a1c07b2e84d56-2-guess_forcing-9c41d2aa"
    (dismissal,) = load_reviews(write(review(f"calls/3f/page.html#{finding}")))["3f9a1c07b2e84d56-2"]
    assert dismissal.finding == finding


def test_the_lower_of_two_entries_for_a_finding_counts(write):
    (dismissal,) = load_reviews(write(review() + review(more='outcome = "Handled"')))[FINDING[:16]]
    assert dismissal.handled


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        (review("3f9a1c07b2e84d56"), ", line 7: `finding` is not a finding's id."),
        (review(FINDING.replace("arithmetic", "spelling")), ", line 7: `finding` is not a finding's id."),
        (review(when='"01/02/2026"'), ", line 9: `date` could be day first or month first."),
        (review(when='"soon"'), ", line 9: `date` must be a date"),
        (review(more='outcome = "fixed"'), ", line 10: `outcome` must be one of false_alarm, handled."),
        (review().replace('reason = "Fine."\n', ""), ", line 6: `reason` is missing."),
    ],
)
def test_a_mistake_in_a_review_gives_its_line(write, entry, message):
    assert complaint(load_reviews, write(review() + entry)).startswith(message)


@pytest.mark.parametrize("save", SAVINGS.values(), ids=SAVINGS)
def test_the_manuals_outcomes_load_however_they_are_saved(write, save):
    tiles = "call_tiles/att_tiles"
    assert load_outcomes(write(save(OUTCOMES))) == {
        tiles: (Outcome(tiles, "ship_day", True, 2), Outcome(tiles, "boxes", False, 3)),
        "3f9a1c07b2e84d56": (Outcome("3f9a1c07b2e84d56", "unit_price", True, 4),),
    }


def test_outcomes_load_from_an_untidy_spreadsheet(write):
    sheet = 'sep=;\nSeptember;;;\n\nHeld;Note;Call ID;Field\n;;;\nTRUE;"a;\nb"; c1 ;eta\nYes;;c1;eta\nN;;c2;eta\n'
    assert load_outcomes(write(sheet)) == {
        "c1": (Outcome("c1", "eta", True, 6),),
        "c2": (Outcome("c2", "eta", False, 9),),
    }


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", ", line 1: the header needs exactly one `call_id` column."),
        ("call_id,field\nc1,eta", ", line 1: the header needs exactly one `held` column."),
        ("call_id,field,held\nc1,eta,perhaps", ", line 2: `held` must be yes or no."),
        ("call_id,field,held\nc1,eta", ", line 2: `held` is empty."),
        ("call_id,field,held\nc1,eta,yes\nc1,eta,no", ", line 3: this row contradicts line 2."),
        ('call_id,field,held\nc1,"eta,yes\nc2,eta,no', ", line 2: a quoted cell is cut off"),
    ],
)
def test_a_mistake_in_the_outcomes_gives_its_line(write, text, message):
    assert complaint(load_outcomes, write(text)).startswith(message)


@pytest.mark.parametrize(
    ("load", "text"),
    [(load_config, CONFIG), (load_reviews, REVIEWS), (load_outcomes, OUTCOMES)],
    ids=["config", "reviews", "outcomes"],
)
def test_a_damaged_file_loads_or_raises_our_own_error(write, load, text):
    rng, refused = random.Random(0), 0
    for _ in range(150):
        cut = rng.randrange(len(text))
        damage = rng.choice(["", "\n", '"', "[", "]", "=", ",", "1", "é", "\\", " = []\n", " = {}\n", "\n[a.b]\n"])
        try:
            load(write(text[:cut] + damage + text[cut + rng.choice([0, 1, 5, 30]) :]))
        except CallauditError as error:
            refused += 1
            assert str(error).isprintable()
    assert 0 < refused < 150
