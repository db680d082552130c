"""Picks out the lines of a bill: the terms that are in the result's own unit, and so add up to it."""

from collections.abc import Sequence

from auditors.arithmetic.entry import Entry, Link, Measure
from auditors.arithmetic.units import conversion


def find_lines(terms: Sequence[Entry], result: Entry) -> list[Entry]:
    if result.measure is Measure.PERCENT:
        return [term for term in terms if term.measure is Measure.PERCENT]
    scaled = [terms[0]] if terms[1:] and terms[1].link in (Link.TIMES, Link.DIVIDED) else []
    free = [term for index, term in enumerate(terms) if not (index and term.link in (Link.TIMES, Link.DIVIDED))]
    priced = [term for index, term in enumerate(terms) if term in free and _is_price(term, terms[index + 1 :][:1])]
    if any(term.unit == result.unit and term.per for term in priced) and result.measure is Measure.MONEY:
        # At so many euros to the pound, a sum in pounds is how many.
        priced = [term for term in priced if term.unit in ("", result.unit) or not result.unit]
    has_prices = any(term.measure is Measure.MONEY or term.is_rate or term.measure is Measure.PERCENT for term in terms)
    if result.measure is Measure.MONEY or (result.measure is Measure.BARE and priced and has_prices):
        found = priced
    else:
        found = _counted_lines([term for term in free if term.measure in (Measure.COUNT, Measure.BARE)], result)
    return list(dict.fromkeys(scaled + found))


def _is_price(term: Entry, following: Sequence[Entry]) -> bool:
    if following and following[0].link is Link.TIMES:
        return term.measure is not Measure.PERCENT
    is_how_many = term.measure is Measure.BARE and bool(following) and following[0].link is Link.AT
    return term.may_be_money and not is_how_many


def _counted_lines(terms: list[Entry], result: Entry) -> list[Entry]:
    alike = [term for term in terms if term.nouns & result.nouns or conversion(term.nouns, result.nouns)]
    if alike:
        return [term for term in terms if term in alike or (term.measure is Measure.BARE and not term.leads_on)]
    rates = [term for term in terms if term.is_rate]
    if rates:
        return [term for term in terms if term.nouns == rates[0].nouns and (term.is_rate or not term.leads_on)]
    return terms
