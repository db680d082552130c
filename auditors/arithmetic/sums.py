"""A sum as a tree over ledger entries, and its value under each reading of their words."""

from collections.abc import Mapping, Sequence
from decimal import Decimal
from enum import StrEnum
from itertools import islice, product
from typing import TypeAlias

from auditors.arithmetic.entry import OPERATORS, Entry
from auditors.arithmetic.enums import quick

_MOST_CHOICES = 8
_SHELF_ENDINGS = (Decimal("0.99"), Decimal("0.95"), Decimal("0.49"))
"""With one of these, "twelve ninety-nine" is likelier $12.99 than $1,299."""


@quick
class Op(StrEnum):
    PLUS = "+"
    MINUS = "−"
    TIMES = "×"
    OVER = "÷"
    PERCENT_OF = "of"


class Step:
    __slots__ = ("left", "op", "right")

    def __init__(self, op: Op, left: "Sum", right: "Sum") -> None:
        self.op = op
        self.left = left
        self.right = right


Sum: TypeAlias = Entry | Step | Decimal
"""A plain `Decimal` is a constant that goes without saying, such as the twelve months of a year."""

Choice: TypeAlias = Mapping[Entry, Decimal]
"""What ambiguous entries are taken to mean. Any other has its likeliest reading."""


class Reading:
    """A sum that the words could mean, and how far it strains them."""

    __slots__ = ("complete", "strain", "sum")

    def __init__(self, node: Sum, strain: int, complete: bool = True) -> None:
        self.sum = node
        self.strain = strain
        self.complete = complete
        """False if it rests on a quantity that the agent did not say, and may take to be another."""


def evaluate(node: Sum, choice: Choice) -> Decimal:
    if isinstance(node, Entry):
        return choice.get(node, node.readings[0])
    if isinstance(node, Decimal):
        return node
    left, right = evaluate(node.left, choice), evaluate(node.right, choice)
    match node.op:
        case Op.PLUS:
            return left + right
        case Op.MINUS:
            return left - right
        case Op.TIMES:
            return left * right
        case Op.OVER:
            return left / right if right else Decimal(0)
        case Op.PERCENT_OF:
            return left * right / 100


def entries_of(node: Sum) -> list[Entry]:
    """Each entry once, in the order of the working."""
    if isinstance(node, Step) and isinstance(node.left, Entry) and isinstance(node.right, Entry):
        return [node.left] if node.left is node.right else [node.left, node.right]
    found: list[Entry] = []
    pending = [node]
    while pending:
        part = pending.pop()
        if isinstance(part, Step):
            pending += (part.right, part.left)
        elif isinstance(part, Entry) and part not in found:
            found.append(part)
    return found


def operations_of(node: Sum) -> set[Op]:
    return {node.op} | operations_of(node.left) | operations_of(node.right) if isinstance(node, Step) else set()


def is_formula(factors: Sequence[Entry]) -> bool:
    """Every factor but one comes with its operator: "12 plus 15 plus 6"."""
    return len(factors) > 1 and sum(factor.link not in OPERATORS for factor in factors) <= 1


def chain(op: Op, nodes: Sequence[Sum]) -> Sum:
    result = nodes[0]
    for node in nodes[1:]:
        result = Step(op, result, node)
    return result


def choices(entries: Sequence[Entry]) -> list[Choice]:
    """Ways to read the entries. Those that put "three fifty" and "four fifty" on one scale come first.

    Earlier results that were wrong are taken all as spoken or all as they should have been.
    """
    ambiguous = [entry for entry in entries if len(entry.readings) > 1]
    if not ambiguous:
        return [{}]
    if len(ambiguous) == 1 and ambiguous[0].is_result:
        return [{}, {ambiguous[0]: ambiguous[0].readings[-1]}]
    spoken = [entry for entry in ambiguous if not entry.is_result]
    is_in_cents = any(min(entry.readings) % 1 in _SHELF_ENDINGS for entry in spoken)
    is_in_cents = is_in_cents or all(entry.amount == min(entry.readings) for entry in spoken)
    picks = (min, max) if is_in_cents else (max, min)
    scaled = [tuple(pick(entry.readings) for entry in spoken) for pick in picks]
    mixed = islice(product(*(entry.readings for entry in spoken)), _MOST_CHOICES)
    found = [dict(zip(spoken, readings, strict=True)) for readings in dict.fromkeys([*scaled, *mixed])]
    put_right = {entry: entry.readings[-1] for entry in ambiguous if entry.is_result}
    return [*found, *(choice | put_right for choice in found if put_right)]
