"""The auditors, in the order that pages list them."""

from auditors import arithmetic, evasion, guess_forcing, provenance
from auditors.checks import Check

CHECKS: dict[str, Check] = {
    check.key: check for check in (guess_forcing.CHECK, evasion.CHECK, arithmetic.CHECK, provenance.CHECK)
}
