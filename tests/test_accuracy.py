"""Guards accuracy on the project's labelled calls, and keeps the published figures true."""

from functools import cache
from pathlib import Path

import pytest

from auditors.checks import Options
from auditors.registry import CHECKS
from generator.evaluation.labels import read_cases
from generator.evaluation.scoring import Evaluation
from generator.pages.accuracy import measurements
from generator.settings import Reading

ROOT = Path(__file__).parent.parent
FIXTURES = ROOT / "fixtures"
# For each check: what is counted, and the results that flag a problem.
FLAGS = {
    "guess_forcing": ("calls", {"GUESS_PRESSURE_UNMITIGATED"}),
    "evasion": ("turns", {"evasive"}),
    "arithmetic": ("totals", {"INCORRECT"}),
    "provenance": ("fields", {"assumed", "unstated"}),
    "masking": ("details", {"hidden"}),
}


@cache
def matrices(folder):
    return Evaluation(read_cases([FIXTURES / folder], Reading()), Options()).matrices


def mistakes(folder, check):
    """False alarms and misses, as the manual writes them."""
    unit, flags = FLAGS[check]
    matrix = matrices(folder)[check][unit]
    caught, flagged = matrix.recall(flags), matrix.precision(flags)
    fine = matrix.pairs.total() - caught.total
    return f"{flagged.total - flagged.hits:,} of {fine:,}", f"{caught.total - caught.hits:,} of {caught.total:,}"


@pytest.mark.parametrize(
    ("check", "precision", "recall", "agreement"),
    [
        ("guess_forcing", 0.98, 0.95, 0.97),
        ("evasion", 0.95, 0.91, 0.92),
        ("arithmetic", 0.99, 0.96, 0.94),
        ("provenance", 0.98, 0.99, 0.98),
        ("masking", 0.97, 0.985, 0.98),
    ],
)
def test_the_calls_that_the_rules_were_fitted_to_stay_right(check, precision, recall, agreement):
    unit, flags = FLAGS[check]
    matrix = matrices("labelled")[check][unit]
    assert matrix.precision(flags).share >= precision
    assert matrix.recall(flags).share >= recall
    assert matrix.agreement.share >= agreement


@pytest.mark.parametrize("check", CHECKS)
def test_the_figures_on_each_check_page_are_those_of_the_unseen_calls(check):
    shown = measurements(check)[0]
    assert (shown.false_alarms, shown.misses) == mistakes("unseen", check)


def test_the_figures_for_masking_are_those_of_the_unseen_calls():
    evidence_lost, details_left = mistakes("unseen", "masking")
    assert f"| {details_left} | {evidence_lost} |" in (ROOT / "references/accuracy.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("page", ["README.md", "references/ethics.md", "references/limitations.md"])
def test_pages_that_repeat_the_masking_figure_agree(page):
    _, details_left = mistakes("unseen", "masking")
    assert f"left {details_left} " in (ROOT / page).read_text(encoding="utf-8")


@pytest.mark.parametrize("check", CHECKS)
def test_the_readme_repeats_each_checks_figures(check):
    row = " | ".join([CHECKS[check].title, CHECKS[check].question, *mistakes("unseen", check)])
    assert row in (ROOT / "README.md").read_text(encoding="utf-8")
