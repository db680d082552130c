"""Names a computation's kind, and its factors as the JSON report gives them."""

from decimal import Decimal

from auditors.arithmetic.computation import Computation
from auditors.arithmetic.entry import Entry, Measure
from auditors.arithmetic.sums import Op, Step, operations_of
from auditors.call import Excerpt, Json
from auditors.findings import Voice

_ONE_STEP = {
    Op.MINUS: ("subtract", "base", "deposit"),
    Op.TIMES: ("multiply", "qty", "unit_price"),
    Op.OVER: ("divide", "base", "divisor"),
    Op.PERCENT_OF: ("percent_of", "percent", "base"),
}


def number(amount: Decimal | None, sources: Excerpt, voice: Voice) -> float | None:
    """A figure for JSON, unless the words that it came from are masked."""
    return None if amount is None or voice.hides(sources) else float(amount)


def describe(computation: Computation, voice: Voice) -> tuple[str, dict[str, Json]]:
    def figure(entry: Entry) -> float | None:
        return number(computation.amount_of(entry), entry.words.excerpt, voice)

    node, factors = computation.sum, computation.factors
    if interval := computation.interval:
        return "duration", {"start": voice.quote(interval.start.excerpt), "end": voice.quote(interval.end.excerpt)}
    operands: dict[str, Json] = {"operands": [figure(factor) for factor in factors]}
    if not isinstance(node, Step):
        return ("add", operands) if factors else ("total_only", {})
    if operations_of(node) == {Op.PLUS}:
        base = factors[0]
        if len(factors) == 2 and base.is_result and base.sentence is not computation.result.sentence:
            carried = {"implicit_base": figure(base), "implicit_base_turn_index": base.words.turn}
            return "add_carry", {**carried, "operand": figure(factors[1])}
        return "add", operands
    if len(factors) != 2:
        return "itemised", operands
    if isinstance(node.left, Entry) and isinstance(node.right, Entry):
        kind, *names = _ONE_STEP[node.op]
        first, second = map(figure, _in_named_order(computation, node.op))
        if node.op is Op.TIMES and first is not None and first.is_integer():
            first = int(first)
        return kind, dict(zip(names, (first, second), strict=True))
    if factors[1].measure is Measure.PERCENT and node.op in (Op.PLUS, Op.MINUS):
        kind = "percent_off" if node.op is Op.MINUS else "percent_on"
        return kind, {"base": figure(factors[0]), "percent": figure(factors[1])}
    return "itemised", operands


def _in_named_order(computation: Computation, op: Op) -> list[Entry]:
    if op is Op.MINUS:
        return sorted(computation.factors, key=computation.amount_of, reverse=True)
    if op is Op.TIMES:
        return sorted(computation.factors, key=lambda factor: factor.measure is Measure.MONEY)
    return computation.factors
