"""One line of the ledger: an amount that the agent spoke, and what the words around it say it is for."""

from dataclasses import dataclass, field
from decimal import Decimal
from enum import IntEnum, StrEnum, auto

from auditors.arithmetic.enums import quick
from auditors.language import Sentence, Stretch

ANY_THING = "*"
"""In `Entry.per`, for "each": a rate for something that it does not name."""


@quick
class Cue(StrEnum):
    """The cues of `lexicons/cues/arithmetic.toml`."""

    TOTAL = auto()
    THEREFORE = auto()
    REMAINDER = auto()
    EXTRA = auto()
    ABOUT = auto()
    PARTIAL = auto()
    BREAKDOWN = auto()
    INCLUDING = auto()
    APPLYING = auto()
    ALTERNATIVE = auto()
    NEW_SUBJECT = auto()
    PLUS = auto()
    MINUS = auto()
    TIMES = auto()
    DIVIDED = auto()
    SHARED = auto()
    DEDUCTION = auto()
    SETTLED = auto()
    SURCHARGE = auto()
    ASIDE = auto()
    EACH = auto()
    CORRECTION = auto()


SIGNED = frozenset({Cue.DEDUCTION, Cue.SURCHARGE, Cue.SETTLED})
"""Cues that say whether an amount is added or taken away."""


@quick
class Measure(IntEnum):
    MONEY = auto()
    COUNT = auto()
    PERCENT = auto()
    """Also a fraction: "half", "a third"."""
    BARE = auto()
    """No unit was said, so it may be a price or a count."""


@quick
class Link(IntEnum):
    """How an amount is joined to what came before."""

    NONE = auto()
    AND = auto()
    AT = auto()
    """A unit price or size: "three at $5", "four boxes of twelve"."""
    PLUS = auto()
    MINUS = auto()
    TIMES = auto()
    DIVIDED = auto()


OPERATORS = frozenset({Link.PLUS, Link.MINUS, Link.TIMES, Link.DIVIDED})


@dataclass(slots=True, eq=False)
class Entry:
    words: Stretch
    sentence: Sentence
    measure: Measure
    readings: tuple[Decimal, ...]
    """Every amount that the words could mean, likeliest first."""
    unit: str = ""
    """A currency sign, or the counted noun's key."""
    nouns: frozenset[str] = frozenset()
    """Keys of the words that name what is counted."""
    per: frozenset[str] = frozenset()
    """Keys of what it is a rate for."""
    topic: frozenset[str] = frozenset()
    """Keys of the nearby words that say what it is for: "cleaning", "fee"."""
    has_subject: bool = False
    """Some of those words come before it, as in "delivery is $12" but not "that's $12 for delivery"."""
    codes: frozenset[tuple[str, ...]] = frozenset()
    """The references that it is for, such as a flight number."""
    before: frozenset[Cue] = frozenset()
    after: frozenset[Cue] = frozenset()
    cues: frozenset[Cue] = frozenset()
    """Those before it and those after."""
    link: Link = Link.NONE
    opens_sentence: bool = False
    leads_on: bool = False
    """An operator or a unit price follows, so it is a factor of something still to come."""
    predicated: bool = False
    """It follows "is", "costs" or the like."""
    directly_predicated: bool = False
    """Nothing but "is" or the like lies between it and the amount before: "two at $5 is $10"."""
    stray: bool = False
    """A bare number that nothing marks as a price or a count."""
    announced: bool = False
    """The agent called it a total."""
    is_waived: bool = False
    is_vague: bool = False
    """One end of a range."""
    is_limit: bool = False
    """No charge: "under $200", "your $200 budget"."""
    is_result: bool = False
    is_part: bool = False
    """A result that is a share of an amount which still stands, such as the tax on a bill."""

    utterance: int = field(init=False)
    """Its utterance's index."""

    def __post_init__(self) -> None:
        self.utterance = self.sentence.utterance.index

    @property
    def amount(self) -> Decimal:
        return self.readings[0]

    @property
    def keys(self) -> frozenset[str]:
        """Every word that says what it is for."""
        return self.topic | self.nouns | self.per

    @property
    def is_rate(self) -> bool:
        return bool(self.per) or self.link is Link.AT

    @property
    def may_be_money(self) -> bool:
        return self.measure is Measure.MONEY or self.measure is Measure.BARE

    def mark(self, *cues: Cue) -> None:
        """Add cues that come before it."""
        self.before = self.before.union(cues)
        self.cues = self.cues.union(cues)

    def repeats(self, other: "Entry") -> bool:
        for reading in self.readings:
            if reading in other.readings:
                return self.measure is other.measure or Measure.BARE in (self.measure, other.measure)
        return False
