"""Runs every finder over one piece of speech."""

from auditors.call import DetailKind
from auditors.personal.addresses import find_addresses
from auditors.personal.code_shapes import names_a_product
from auditors.personal.codes import CodeFinder, find_secrets
from auditors.personal.dates import find_private_dates
from auditors.personal.emails import find_emails
from auditors.personal.marks import Marks
from auditors.personal.names import NameFinder
from auditors.personal.runs import Run, find_runs
from auditors.personal.strays import find_stray_names
from auditors.personal.venues import Venues
from auditors.personal.word_names import find_word_names


def search(marks: Marks, businesses: frozenset[str] = frozenset(), *, has_context: bool = True) -> list[Run]:
    """Claims the details that the words show by themselves, the surest first, and returns the runs it read.

    A word or two with no context, such as a field's value, is no name merely for being in no list.
    """
    find_emails(marks)
    find_private_dates(marks)
    runs = find_runs(marks)
    find_addresses(marks, runs)
    runs = _without_claimed(marks, runs) if marks.kinds else runs
    CodeFinder(marks, _without_products(marks, runs)).find()
    find_secrets(marks)
    venues = Venues(marks, businesses)
    NameFinder(marks, venues).find(runs)
    if has_context:
        find_stray_names(marks, venues)
        find_word_names(marks, venues)
    return runs


def _without_products(marks: Marks, runs: list[Run]) -> list[Run]:
    """A flight or a part that is named once is the same when its code comes up alone."""
    products = {run.code for run in runs if not run.code.isdigit() and names_a_product(marks, run.start)}
    return [run for run in runs if run.code not in products] if products else runs


def _without_claimed(marks: Marks, runs: list[Run]) -> list[Run]:
    """A house number is no part of the phone number before it."""
    kept = []
    for run in runs:
        free = [at for at, position in enumerate(run.positions) if marks.kinds.get(position) is not DetailKind.ADDRESS]
        is_shared = 0 < len(free) < len(run.positions)
        kept.append(Run([run.positions[at] for at in free], [run.parts[at] for at in free]) if is_shared else run)
    return kept
