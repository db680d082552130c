"""What a reader is told about each computation."""

from auditors.arithmetic.computation import Computation, Outcome, Reason
from auditors.arithmetic.entry import Entry, Measure
from auditors.arithmetic.working import result_text, sum_text, to_cents
from auditors.call import Excerpt
from auditors.findings import Evidence, Figure, Finding, FindingKind, Priority, Quote, Status, Wording

WRONG_TOTAL = FindingKind(
    code="wrong_total",
    status=Status.REVIEW,
    priority=Priority.WRONG_TOTAL,
    label="Total does not add up",
    headline="A total does not add up",
    rule="The AI agent spoke a result that no plausible reading of its own numbers gives.",
    definition="total-does-not-add-up",
    next_step="Work out the right figure and tell the person called. Have the template work each total out first.",
    could_be_wrong="a number was transcribed wrongly, or the total includes something that the agent did not mention",
    limitation="a-charge-that-was-never-mentioned",
)
FACTORS_MISSING = FindingKind(
    code="factors_missing",
    status=Status.LOOK,
    priority=Priority.WORTH_A_LOOK,
    label="Total could not be checked",
    headline="A total could not be checked",
    rule="The AI agent spoke a total without all the numbers behind it.",
    definition="total-without-its-numbers",
    next_step="Compare the total with your records. Have the template say quantities and prices before a total.",
    could_be_wrong="the numbers were spoken much earlier, or by the person called",
    limitation="numbers-far-from-their-total",
)
AMBIGUOUS_CLOCK = FindingKind(
    code="ambiguous_clock",
    status=Status.LOOK,
    priority=Priority.WORTH_A_LOOK,
    label="Length of time could not be checked",
    headline="A length of time could not be checked",
    rule="The AI agent gave the time between two clock times, and said of neither whether it is a.m. or p.m.",
    definition="times-without-am-or-pm",
    next_step="Check the two times. Have the template say a.m. or p.m. with every time.",
    could_be_wrong="both speakers knew which part of the day was meant",
    limitation="times-that-context-makes-clear",
)
RIGHT_TOTAL = FindingKind(
    code="right_total",
    status=Status.OK,
    priority=Priority.CLEAN,
    label="Total adds up",
    headline="The total adds up",
    rule="The AI agent spoke a result that follows from its own numbers.",
    definition="totals-add-up",
)
KINDS = (WRONG_TOTAL, FACTORS_MISSING, AMBIGUOUS_CLOCK, RIGHT_TOTAL)


def sources_of(computation: Computation) -> Excerpt:
    """All the words that the computed figure was worked out from."""
    stretches = [factor.words for factor in computation.factors]
    if computation.interval:
        stretches += [computation.interval.start, computation.interval.end]
    return tuple(span for stretch in stretches for span in stretch.excerpt)


def finding_for(computation: Computation) -> Finding:
    said = Figure(result_text(computation, computation.stated), computation.result.words.excerpt)
    evidence = _evidence(computation)
    if computation.computed is None:
        return _unchecked(computation, said, evidence)
    sources = sources_of(computation)
    right = Figure(result_text(computation, computation.computed), sources)
    working = _working(computation, sources)
    if computation.outcome is Outcome.CORRECT:
        happened: Wording = ["The AI agent said ", said, ", which follows from its own numbers."]
        line = [*working, " = ", right, "."]
        return Finding(RIGHT_TOTAL, ["Said ", said, "; ", *working, " is ", right], happened, evidence, [line])
    gap = computation.stated - to_cents(computation.computed)
    both = sources + said.sources
    by = Figure(f"{result_text(computation, abs(gap))} {'more' if gap > 0 else 'less'}", both)
    return Finding(
        WRONG_TOTAL,
        ["Said ", said, "; ", *working, " is ", right],
        ["The AI agent said ", said, ", but its own numbers come to ", right, "."],
        evidence,
        [[*working, " = ", right, ". The agent said ", said, ", ", by, "."]],
        gap=Figure(f"{to_cents(abs(gap)):f}", both),
    )


def _unchecked(computation: Computation, said: Figure, evidence: list[Evidence]) -> Finding:
    if computation.reason is Reason.AMBIGUOUS_CLOCK:
        times = _working(computation, ())
        happened = ["The AI agent said that ", *times, " is ", said, ", without saying a.m. or p.m."]
        return Finding(AMBIGUOUS_CLOCK, ["Said ", said, " for ", *times, ", with no a.m. or p.m."], happened, evidence)
    happened = ["The AI agent gave a total of ", said, " without saying all the numbers behind it."]
    return Finding(FACTORS_MISSING, ["Said ", said, " without all the numbers behind it"], happened, evidence)


def _working(computation: Computation, sources: Excerpt) -> Wording:
    if interval := computation.interval:
        parts: list[str | Quote] = [Quote(interval.start.excerpt), " to ", Quote(interval.end.excerpt)]
        for pause in interval.breaks:
            parts += [", allowing for ", Quote(pause.words.excerpt)]
        return parts
    return [] if computation.sum is None else [Figure(sum_text(computation, computation.sum), sources)]


def _evidence(computation: Computation) -> list[Evidence]:
    steps = [Evidence(_tag(factor), factor.words.excerpt) for factor in computation.factors]
    if interval := computation.interval:
        steps += [Evidence("start", interval.start.excerpt), Evidence("end", interval.end.excerpt)]
    steps.append(Evidence("total", computation.result.words.excerpt))
    return sorted(steps, key=lambda step: step.excerpt)


def _tag(factor: Entry) -> str:
    if factor.is_result:
        return "earlier total"
    if factor.measure is Measure.PERCENT:
        return "percentage"
    if factor.measure is Measure.COUNT:
        return "quantity"
    return "rate" if factor.is_rate else "amount"
