"""Writes a computation's figures out for a reader: `3 × $120`."""

from decimal import ROUND_HALF_UP, Decimal

from auditors.arithmetic.computation import Computation
from auditors.arithmetic.entry import Entry, Measure
from auditors.arithmetic.sums import Op, Step, Sum, evaluate

_CENT = Decimal("0.01")
_LOOSE = (Op.PLUS, Op.MINUS)
_TIME_UNITS = ("minute", "hour", "night", "day", "week", "month", "year")


def to_cents(amount: Decimal) -> Decimal:
    return amount.quantize(_CENT, ROUND_HALF_UP) if amount.adjusted() < 24 else amount


def result_text(computation: Computation, amount: Decimal) -> str:
    """An amount in the result's unit. A counted noun is the call's own word, so it is left out."""
    result = computation.result
    amount = to_cents(amount)
    if result.measure is Measure.PERCENT:
        return f"{_plain(amount)}%"
    if result.unit in _TIME_UNITS:
        return f"{_plain(amount)} {result.unit}{'' if amount == 1 else 's'}"
    if result.measure is Measure.COUNT:
        return _plain(amount)
    priced = (entry.unit for entry in (result, *computation.factors) if entry.measure is Measure.MONEY)
    return _money(amount, next(filter(None, priced), ""))


def sum_text(computation: Computation, node: Sum) -> str:
    if isinstance(node, Decimal):
        return _plain(node)
    if isinstance(node, Entry):
        return _factor_text(node, computation.amount_of(node))
    left, right = node.left, node.right
    if node.op is Op.MINUS and node is computation.sum and evaluate(node, computation.choice) < 0:
        left, right = right, left
    left_text, right_text = sum_text(computation, left), sum_text(computation, right)
    if node.op not in _LOOSE and _is_loose(left):
        left_text = f"({left_text})"
    if (node.op is not Op.PLUS and _is_loose(right)) or (node.op is Op.OVER and isinstance(right, Step)):
        right_text = f"({right_text})"
    return f"{left_text} {node.op} {right_text}"


def _is_loose(node: Sum) -> bool:
    return isinstance(node, Step) and node.op in _LOOSE


def _factor_text(entry: Entry, amount: Decimal) -> str:
    if entry.measure is Measure.PERCENT:
        return f"{_plain(round(amount, 3))}%"
    return _money(amount, entry.unit) if entry.measure is Measure.MONEY else _money(amount, "")


def _money(amount: Decimal, sign: str) -> str:
    in_cents = amount != amount.to_integral_value() and amount == to_cents(amount)
    return f"{sign}{amount:,.2f}" if in_cents and sign else sign + _plain(amount)


def _plain(amount: Decimal) -> str:
    return f"{amount:,.4f}".rstrip("0").rstrip(".")
