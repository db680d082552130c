"""Picks out the lines of a bill: the terms that are in the result's own unit, and so add up to it."""

from collections.abc import Sequence

from auditors.arithmetic.entry import Entry, Link, Measure
from auditors.arithmetic.units import conversion

_SCALING = (Link.TIMES, Link.DIVIDED)


def find_lines(terms: Sequence[Entry], result: Entry) -> list[Entry]:
    if result.measure is Measure.PERCENT:
        return [term for term in terms if term.measure is Measure.PERCENT]
    next_links = [*[term.link for term in terms[1:]], Link.NONE]
    free = [term for term in terms if term is terms[0] or term.link not in _SCALING]
    priced = [term for term, link in zip(terms, next_links, strict=True) if term in free and _is_price(term, link)]
    if result.measure is Measure.MONEY and any(term.per and term.unit == result.unit for term in priced):
        # At so many euros to the pound, a sum in pounds is how many.
        priced = [term for term in priced if term.unit in ("", result.unit) or not result.unit]
    if result.measure is Measure.MONEY or (result.measure is Measure.BARE and priced and _has_prices(terms)):
        found = priced
    else:
        found = _counted_lines([term for term in free if term.measure in (Measure.COUNT, Measure.BARE)], result)
    return [terms[0], *found] if next_links[0] in _SCALING and terms[0] not in found else found


def _has_prices(terms: Sequence[Entry]) -> bool:
    return any(term.measure is Measure.MONEY or term.is_rate or term.measure is Measure.PERCENT for term in terms)


def _is_price(term: Entry, next_link: Link) -> bool:
    if next_link is Link.TIMES:
        return term.measure is not Measure.PERCENT
    is_how_many = term.measure is Measure.BARE and next_link is Link.AT
    return term.may_be_money and not is_how_many


def _counted_lines(terms: list[Entry], result: Entry) -> list[Entry]:
    alike = [term for term in terms if term.nouns & result.nouns or conversion(term.nouns, result.nouns)]
    if alike:
        return [term for term in terms if term in alike or (term.measure is Measure.BARE and not term.leads_on)]
    rates = [term for term in terms if term.is_rate]
    if rates:
        return [term for term in terms if term.nouns == rates[0].nouns and (term.is_rate or not term.leads_on)]
    return terms
