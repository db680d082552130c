"""The parts that each amount could play in a sum, and how far each strains the words."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum, auto
from operator import attrgetter

from auditors.arithmetic.entry import ANY_THING, OPERATORS, Cue, Entry, Link, Measure
from auditors.arithmetic.enums import quick
from auditors.arithmetic.lines import find_lines
from auditors.arithmetic.units import conversion
from auditors.arithmetic.vocabulary import listed_keys, word_at

NATURAL, LIKELY, POSSIBLE = 0, 1, 2
"""Strains. A reading's strain is the sum of its parts'."""
_STRAIN = attrgetter("strain")


@quick
class Part(IntEnum):
    SKIP = auto()
    ADD = auto()
    SUBTRACT = auto()
    MULTIPLY = auto()
    """The lines in `targets`, or with none, the whole bill."""
    DIVIDE = auto()
    ADD_TO_QUANTITY = auto()
    TAKE_FROM_QUANTITY = auto()
    RAISE = auto()
    """By a percentage of the lines in `targets`, or with none, of the bill so far."""
    LOWER = auto()
    SHARE = auto()
    """The result is that percentage itself."""


@dataclass(slots=True)
class Use:
    strain: int
    part: Part
    targets: tuple[Entry, ...] = ()
    last: bool = False
    """It applies once every line is in, wherever it was spoken."""
    both_ways: bool = False
    """A price for each way of a journey is paid twice."""


class Casting:
    """Sorts the terms before a result into lines (which add up), quantities (which scale them) and percentages."""

    def __init__(self, terms: Sequence[Entry], result: Entry) -> None:
        self._terms = terms
        self._result = result
        self.lines = find_lines(terms, result)
        self._quantities = [term for term in terms if term not in self.lines]

    def uses(self) -> list[list[Use]]:
        """For each term, its uses with the least strained first."""
        return [sorted(self._uses_of(index, term), key=_STRAIN) for index, term in enumerate(self._terms)]

    def _uses_of(self, index: int, term: Entry) -> list[Use]:
        if term.measure is Measure.PERCENT and self._result.measure is not Measure.PERCENT:
            return self._as_percentage(index, term)
        if term.link in (Link.TIMES, Link.DIVIDED) and (earlier := self._lines_before(index)):
            part = Part.MULTIPLY if term.link is Link.TIMES else Part.DIVIDE
            uses = [Use(NATURAL, part, earlier[-1:])]
            if term.link is Link.TIMES and _word_before(term) in ("at", "of"):
                # An exchange rate may be quoted either way round.
                uses.append(Use(NATURAL, Part.DIVIDE, earlier[-1:]))
            return [*uses, Use(NATURAL, part)] if len(earlier) > 1 or index > 1 else uses
        if term not in self.lines:
            return self._as_quantity(index, term)
        uses = self._as_line(term)
        if (
            term.measure is not Measure.MONEY
            and term.link not in OPERATORS
            and not term.is_rate
            and len(self.lines) > 1
        ):
            rated = any(line.is_rate for line in self.lines) or self._result.per
            strain = LIKELY if rated or term.stray else POSSIBLE
            uses += [Use(use.strain + strain, use.part, use.targets, use.last) for use in self._scalings(index, term)]
        return uses

    def _lines_before(self, index: int) -> tuple[Entry, ...]:
        return tuple([line for line in self._terms[:index] if line in self.lines])

    def _as_line(self, term: Entry) -> list[Use]:
        add, subtract = self._sign_strains(term)
        uses = [] if add is None else [Use(add, Part.ADD)]
        if subtract is not None:
            uses.append(Use(subtract, Part.SUBTRACT))
        if add is not None and term.per and not (term.per - self._result.per).isdisjoint(listed_keys("halves")):
            uses.append(Use(add, Part.ADD, both_ways=True))
        skip = self._skip_strain(term)
        return uses if skip is None else [*uses, Use(skip, Part.SKIP)]

    def _sign_strains(self, term: Entry) -> tuple[int | None, int | None]:
        """The strain of adding it and of taking it away; None where the words rule that out."""
        result = self._result
        if term.link is Link.MINUS:
            return None, NATURAL
        if term.leads_on and term is self.lines[0] and Cue.DEDUCTION not in term.cues:
            return NATURAL, None
        if Cue.DEDUCTION in term.cues and (term.is_part or not term.is_result):
            return (LIKELY if term.link is Link.PLUS or term is self.lines[0] else POSSIBLE), NATURAL
        if term.link is Link.PLUS:
            return NATURAL, (POSSIBLE if Cue.SETTLED in term.cues or Cue.REMAINDER in result.cues else None)
        if term.stray and Cue.REMAINDER not in result.cues:
            return LIKELY, (LIKELY if Cue.SETTLED in term.cues else POSSIBLE)
        if Cue.REMAINDER in result.cues and _was_paid_towards(self.lines[0], term, result):
            return None, NATURAL
        if Cue.SETTLED in term.cues or term.is_part or _word_before(term) == "after":
            return NATURAL, NATURAL
        wants_gap = not result.cues.isdisjoint((Cue.REMAINDER, Cue.EXTRA, Cue.DEDUCTION))
        if wants_gap:
            return NATURAL, NATURAL
        is_pair = len(self.lines) == 2 and self.lines[-1].sentence is result.sentence
        return NATURAL, (POSSIBLE if is_pair or not result.announced else None)

    def _skip_strain(self, term: Entry) -> int | None:
        """An item in the same breath cannot just be left out: forgetting one is the commonest slip."""
        result = self._result
        if term.stray or term.is_limit or term.is_waived:
            return NATURAL
        if Cue.PARTIAL in result.cues or (Cue.ASIDE in term.cues and term.link not in OPERATORS):
            return LIKELY
        if any(
            other is not term and other.repeats(term) and other.sentence is not term.sentence for other in self.lines
        ):
            return LIKELY
        if term.utterance != result.utterance and term.link not in OPERATORS:
            return POSSIBLE
        named_elsewhere = any(not result.topic.isdisjoint(other.topic | other.nouns) for other in self._terms)
        if named_elsewhere and result.topic.isdisjoint(term.topic) and term.link not in OPERATORS:
            return POSSIBLE
        has_alternative = any(Cue.ASIDE in other.before for other in self.lines if other.sentence is term.sentence)
        return POSSIBLE if has_alternative and term.link not in OPERATORS else None

    def _as_quantity(self, index: int, term: Entry) -> list[Use]:
        uses = self._scalings(index, term)
        is_bound = any(use.strain == NATURAL and use.part is Part.MULTIPLY for use in uses)
        uses += self._joinings(index, term)
        is_free = not term.leads_on and not any(_is_rate_for(line, term) for line in self.lines)
        if self._result.measure is not Measure.MONEY and term.measure is Measure.COUNT and is_free:
            uses.append(Use(NATURAL if term.link in (Link.AND, Link.PLUS) else POSSIBLE, Part.ADD))
            uses.append(Use(NATURAL if term.link is Link.MINUS else POSSIBLE, Part.SUBTRACT))
        if not is_bound:
            return [*uses, Use(NATURAL, Part.SKIP)]
        if term.leads_on and index + 1 < len(self._terms):
            # "Three nights at $360" may be the price of all three, but not with "a night" after it.
            price = self._terms[index + 1]
            return uses if price.per or price.measure is not Measure.MONEY else [*uses, Use(POSSIBLE, Part.SKIP)]
        has_rival = any(other is not term and other.nouns & term.nouns for other in self._terms)
        return [*uses, Use(LIKELY if has_rival else POSSIBLE, Part.SKIP)]

    def _joinings(self, index: int, term: Entry) -> list[Use]:
        """The ways that a quantity could change the one before: "two adults and a child", "five nights, one free"."""
        earlier = [other for other in self._terms[:index] if other not in self.lines and other.measure is term.measure]
        # With a price for teas, the rolls are not more teas.
        if not earlier or any(_is_listed_for(line, term) != _is_listed_for(line, earlier[-1]) for line in self.lines):
            return []
        is_joined = earlier[-1] is self._terms[index - 1] and term.link in (Link.AND, Link.PLUS)
        is_reduced = term.link is Link.MINUS or not term.cues.isdisjoint((Cue.DEDUCTION, Cue.SETTLED))
        is_alike = not term.nouns.isdisjoint(earlier[-1].nouns)
        return [
            Use(NATURAL if is_said else POSSIBLE, part)
            for part, is_said in ((Part.ADD_TO_QUANTITY, is_joined), (Part.TAKE_FROM_QUANTITY, is_reduced))
            if is_said or is_alike
        ]

    def _scalings(self, index: int, term: Entry) -> list[Use]:
        """The ways that a quantity could multiply or divide the lines."""
        others = [line for line in self.lines if line is not term]
        ahead = len(self._lines_before(index))
        preceding = others[ahead - 1] if ahead else None
        following = others[ahead] if ahead < len(others) else None
        named = tuple([line for line in others if _is_rate_for(line, term) or _is_listed_for(line, term)])
        strains: dict[tuple[Entry, ...], int] = {(): LIKELY if named or Cue.EACH in term.cues else POSSIBLE}
        for line in (preceding, following):
            if line:
                strains[line,] = _pairing_strain(term, line, is_next=line is following, taken=bool(named))
        if preceding and term.leads_on and following in named and preceding not in named:
            # In "$60, then two hours at $45 an hour", the hours belong to the rate.
            del strains[preceding,]
        each = tuple([line for line in others if ANY_THING in line.per])
        if each and not named and (len(each) > 1 or each[0] not in (preceding, following)):
            strains[each] = NATURAL if len(self._quantities) == 1 else LIKELY
        if preceding and any(_is_rate_for(other, term) for other in self._quantities):
            strains[preceding,] = NATURAL
        if named:
            strains[named] = NATURAL
            if len(named) > 1 and len(self._quantities) == 1 and all(line.per for line in named):
                # The only count there is serves every price that is for one of its kind.
                strains = {targets: strain for targets, strain in strains.items() if len(targets) != 1}
            else:
                strains.update({(line,): min(LIKELY, strains.get((line,), LIKELY)) for line in named[-3:]})
        if len(others) == 1:
            del strains[()]
        uses = [Use(strain, Part.MULTIPLY, targets, last=True) for targets, strain in strains.items()]
        return [*uses, Use(self._division_strain(term), Part.DIVIDE, last=True)]

    def _division_strain(self, term: Entry) -> int:
        result = self._result
        shared = Cue.SHARED in term.cues or ANY_THING in result.per or _is_rate_for(result, term)
        spread = bool(result.per) or Cue.SHARED in result.cues or _word_before(term) == "over"
        return NATURAL if shared else LIKELY if spread else POSSIBLE

    def _as_percentage(self, index: int, term: Entry) -> list[Use]:
        result = self._result
        earlier = self._lines_before(index)
        later = tuple(line for line in self._terms[index:] if line in self.lines)
        # What it could be a percentage of, as the extra strain, the lines, and whether it waits for them all.
        bases: list[tuple[int, tuple[Entry, ...], bool]] = [(NATURAL, (), not earlier)]
        if earlier and later:
            bases.append((LIKELY, (), True))
        if len(self.lines) > 1:
            bases += [(LIKELY, (line,), True) for line in dict.fromkeys(earlier[:1] + earlier[-1:] + later[:1])]
        if any(other.measure is Measure.PERCENT for other in self._terms[:index]):
            bases.append((NATURAL, tuple(self.lines), True))
        uses = [
            Use(strain + extra, part, targets, last)
            for part, strain in _percentage_strains(term, result).items()
            for extra, targets, last in bases
        ]
        is_aside = Cue.PARTIAL in result.cues or Cue.ASIDE in term.cues or term.utterance != result.utterance
        if is_aside or any(line.sentence is term.sentence and line.topic & term.topic for line in later):
            return [*uses, Use(LIKELY, Part.SKIP)]
        return uses if any(_direction(term)) else [*uses, Use(POSSIBLE, Part.SKIP)]


def _direction(percentage: Entry) -> tuple[bool, bool]:
    """Whether the words say that it lowers the bill, and whether that it raises it."""
    lowers = percentage.link is Link.MINUS or Cue.DEDUCTION in percentage.cues
    return lowers, not lowers and not percentage.cues.isdisjoint((Cue.SURCHARGE, Cue.PLUS))


def _percentage_strains(term: Entry, result: Entry) -> dict[Part, int]:
    lowers, raises = _direction(term)
    is_named = not result.topic.isdisjoint(term.topic) or Cue.DEDUCTION in result.cues
    is_share = is_named or not (lowers or raises) or word_at(term.sentence, term.words.end) == "of"
    strains = {Part.SHARE: NATURAL if is_share or not result.announced else LIKELY}
    if not lowers:
        strains[Part.RAISE] = NATURAL if raises else LIKELY
    if lowers or Cue.REMAINDER in result.cues:
        strains[Part.LOWER] = NATURAL
    elif term.link is not Link.PLUS:
        strains[Part.LOWER] = POSSIBLE if raises else LIKELY
    return strains


def _was_paid_towards(first: Entry, term: Entry, result: Entry) -> bool:
    """Reads "the total is $300, you paid $50, so the balance is"."""
    is_owed = result.sentence.cue("arithmetic.owing") is not None
    return is_owed and first.announced and term is not first and _word_before(term) == "paid"


def _word_before(term: Entry) -> str:
    return word_at(term.sentence, term.words.start - 1)


def _is_rate_for(rate: Entry, quantity: Entry) -> bool:
    return bool(rate.per and (not rate.per.isdisjoint(quantity.nouns) or conversion(quantity.nouns, rate.per)))


def _is_listed_for(price: Entry, quantity: Entry) -> bool:
    """Reads "adults are $45 … two adults"."""
    came_first = price.words.start < quantity.words.start and not price.is_result and not quantity.leads_on
    return (
        came_first
        and (price.measure is Measure.MONEY or bool(price.per))
        and not price.topic.isdisjoint(quantity.nouns)
    )


def _pairing_strain(quantity: Entry, line: Entry, *, is_next: bool, taken: bool) -> int:
    """How naturally a quantity multiplies the line beside it. `taken` says that another line names its noun."""
    same_sentence = quantity.sentence is line.sentence
    if is_next and line.link in (Link.AT, Link.TIMES) and same_sentence:
        return NATURAL
    if taken or (quantity.leads_on and not is_next):
        return POSSIBLE
    if quantity.per and quantity.measure is Measure.COUNT:
        return NATURAL if line.measure is Measure.COUNT else LIKELY
    if line.is_rate:
        is_time = any(conversion(quantity.nouns, frozenset([unit])) for unit in ("hour", "day", "month"))
        fits = ANY_THING in line.per or not line.per or not quantity.nouns
        return NATURAL if (fits or same_sentence) and not is_time else LIKELY
    return LIKELY if same_sentence or not quantity.nouns.isdisjoint(line.topic) else POSSIBLE
