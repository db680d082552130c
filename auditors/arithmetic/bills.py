"""Builds every sum that some terms could plausibly make."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import combinations_with_replacement, islice, pairwise, product

from auditors.arithmetic.entry import OPERATORS, SIGNED, Cue, Entry, Measure
from auditors.arithmetic.ratios import ratios
from auditors.arithmetic.sums import Op, Reading, Step, Sum, chain
from auditors.arithmetic.units import conversion, is_loose
from auditors.arithmetic.uses import Casting, Part, Use
from auditors.arithmetic.vocabulary import listed_keys

_MOST_READINGS = 48
_LUMP_SUM = frozenset({"year"})
"""A yearly price is usually paid once, so it needs no quantity."""
_PERCENTAGES = (Part.RAISE, Part.LOWER, Part.SHARE)


class Bills:
    """The sums that some terms could make for a result."""

    def __init__(self, terms: Sequence[Entry], result: Entry, *, needs_first: bool = False) -> None:
        """`needs_first` leaves out the sums without the first term, for when those have been tried."""
        self.terms = terms
        self._result = result
        casting = Casting(terms, result)
        self._options = casting.uses() if casting.lines else []
        if needs_first and self._options:
            self._options[0] = [use for use in self._options[0] if use.part is not Part.SKIP]
        self._least_strain = sum([uses[0].strain for uses in self._options])
        self._natural = [[use for use in uses if use.strain == uses[0].strain] for uses in self._options]
        self._varied = [index for index, uses in enumerate(self._options) if uses[-1].strain > uses[0].strain]
        self._ratios: list[Reading] | None = None

    def readings(self, strain: int) -> Iterator[Reading]:
        """Those that strain the words by just this much."""
        yield from self.sums(strain)
        if self._ratios is None:
            self._ratios = [] if self._result.measure is Measure.MONEY else list(ratios(self.terms, self._result))
        for ratio in self._ratios:
            if ratio.strain == strain:
                yield ratio

    def sums(self, strain: int) -> Iterator[Reading]:
        """The same, less those in a unit of their own."""
        spare = strain - self._least_strain
        if self._options and (spare == 0 or (spare > 0 and self._varied)):
            for cast in islice(self._casts(spare), _MOST_READINGS):
                if reading := _Bill(self.terms, cast, self._result).reading(strain):
                    yield reading

    def _casts(self, spare: int) -> Iterator[tuple[Use, ...]]:
        """One use for each term, so that together they strain just `spare` more than the most natural ones."""
        options = self._options
        for strained in combinations_with_replacement(self._varied, spare):
            chosen = list(self._natural)
            for index in strained:
                strain = options[index][0].strain + strained.count(index)
                chosen[index] = [use for use in options[index] if use.strain == strain]
            yield from product(*chosen)


class _Bill:
    """The sum that one use of each term makes."""

    def __init__(self, terms: Sequence[Entry], cast: Sequence[Use], result: Entry) -> None:
        self._result = result
        self._cast: list[tuple[Entry, Use]] = []
        self._lines: dict[Entry, Sum] = {}
        self._scaled: set[Entry] = set()
        for term, use in zip(terms, cast, strict=True):
            if use.part is not Part.SKIP:
                self._cast.append((term, use))
            if use.both_ways:
                self._lines[term] = Step(Op.TIMES, Decimal(2), term)
                self._scaled.add(term)
            elif use.part is Part.ADD or use.part is Part.SUBTRACT:
                self._lines[term] = term
        self._assumes = False

    def reading(self, strain: int) -> Reading | None:
        is_bare_line = len(self._cast) == 1 and not (self._cast[0][0].per or self._cast[0][0].nouns)
        if not self._lines or is_bare_line or self._has_arbitrary_signs():
            return None
        for _, use in self._cast:
            for target in use.targets:
                if target not in self._lines:
                    return None
        quantities = self._quantities() if len(self._cast) > len(self._lines) else {}
        if quantities is None:
            return None
        if quantities:
            self._scale_lines(quantities)
        self._convert_lines()
        total = self._add_up(quantities)
        return Reading(total, strain, self._is_complete()) if isinstance(total, Step) else None

    def _has_arbitrary_signs(self) -> bool:
        """With free choice of sign, a few amounts can make nearly any figure. Unmarked ones change sign only once."""
        if len(self._lines) <= 3:
            return False
        signs = [
            use.part
            for term, use in self._cast
            if term in self._lines and term.link not in OPERATORS and term.cues.isdisjoint(SIGNED)
        ]
        changes = sum(one is not other for one, other in pairwise(signs))
        if len({line.utterance for line in self._lines}) > 1:
            # Unless everything is taken from an earlier total.
            return changes > (next(iter(self._lines)).is_result and signs[:2] == [Part.ADD, Part.SUBTRACT])
        # Or at every amount, in a list of old and new prices.
        is_paired = len(signs) == len(self._lines) == changes + 1 and changes % 2
        return changes > 1 and not is_paired

    def _quantities(self) -> dict[Entry, Sum] | None:
        """Each multiplier or divisor, with what joins it: "two adults and three children"."""
        quantities: dict[Entry, Sum] = {}
        for term, use in self._cast:
            if use.part in (Part.MULTIPLY, Part.DIVIDE):
                quantities[term] = term
            elif use.part in (Part.ADD_TO_QUANTITY, Part.TAKE_FROM_QUANTITY):
                if not quantities:
                    return None
                host = next(reversed(quantities))
                op = Op.PLUS if use.part is Part.ADD_TO_QUANTITY else Op.MINUS
                quantities[host] = Step(op, quantities[host], term)
        return quantities

    def _scale_lines(self, quantities: dict[Entry, Sum]) -> None:
        for term, use in self._cast:
            if term not in quantities:
                continue
            self._scaled.update(use.targets or self._lines)
            for line in use.targets:
                rates = line.per.union(*(other.per for other in quantities))
                quantity = self._converted(quantities[term], term.nouns, rates)
                if use.part is Part.DIVIDE:
                    self._lines[line] = Step(Op.OVER, self._lines[line], quantity)
                elif term.words.start < line.words.start or term.measure is Measure.COUNT:
                    self._lines[line] = Step(Op.TIMES, quantity, self._lines[line])
                else:
                    self._lines[line] = Step(Op.TIMES, self._lines[line], quantity)

    def _convert_lines(self) -> None:
        """Puts minutes into hours, and a monthly rate into the year that the result is for."""
        result = self._result
        for line, node in self._lines.items():
            if line.nouns:
                self._lines[line] = self._converted(node, line.nouns, result.nouns)
            size = conversion(result.per | result.topic, line.per) if line.per and line not in self._scaled else None
            if size and (size > 1 or result.per or len(self._lines) == 1):
                self._lines[line] = self._converted(self._lines[line], result.per | result.topic, line.per)
                self._scaled.add(line)
                # "$150 a year" may be another plan's price, and a week of days may be five.
                self._assumes |= "day" in line.per or not (result.announced or Cue.THEREFORE in result.cues)

    def _add_up(self, quantities: dict[Entry, Sum]) -> Sum | None:
        added: list[Sum] = []
        taken: list[Sum] = []
        for term, use in self._cast if len(self._cast) == len(self._lines) else sorted(self._cast, key=_comes_last):
            if term in self._lines:
                (added if use.part is Part.ADD else taken).append(self._lines[term])
            elif not added:
                if use.part in _PERCENTAGES or (term in quantities and not use.targets):
                    return None
            elif use.part in _PERCENTAGES:
                base = (
                    chain(Op.PLUS, [self._lines[line] for line in use.targets]) if use.targets else _net(added, taken)
                )
                share = Step(Op.PERCENT_OF, term, base)
                if use.part is Part.SHARE:
                    added, taken = [share], []
                else:
                    (added if use.part is Part.RAISE else taken).append(share)
            elif term in quantities and not use.targets:
                op = Op.TIMES if use.part is Part.MULTIPLY else Op.OVER
                quantity = self._converted(
                    quantities[term], term.nouns, self._result.per if op is Op.OVER else frozenset()
                )
                added, taken = [Step(op, _net(added, taken), quantity)], []
        return _net(added, taken) if added else None

    def _converted(self, node: Sum, source: frozenset[str], target: frozenset[str]) -> Sum:
        size = conversion(source, target) if source and target else None
        if size is None or size == 1:
            return node
        self._assumes |= is_loose(source, target)
        return Step(Op.TIMES, node, size) if size > 1 else Step(Op.OVER, node, round(1 / size, 0))

    def _is_complete(self) -> bool:
        if self._assumes:
            return False
        unscaled = [line for line in self._lines if not line.per <= _LUMP_SUM and line not in self._scaled]
        if not unscaled:
            return True
        is_one_period = bool(self._result.per or self._result.topic & listed_keys("opening"))
        return is_one_period or len(unscaled) == len(self._lines)


def _comes_last(cast: tuple[Entry, Use]) -> bool:
    return cast[1].last


def _net(added: list[Sum], taken: list[Sum]) -> Sum:
    total = chain(Op.PLUS, added)
    return chain(Op.MINUS, [total, *taken]) if taken else total
