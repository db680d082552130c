"""The release gate. It cannot pass on calls that it never saw."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from auditors.call import DetailKind
from auditors.coverage import Unchecked
from auditors.findings import Status
from auditors.registry import CHECKS
from generator.errors import CallauditError
from generator.rows import Row
from generator.settings import Gate, Limit
from generator.wording import counted

MET, EXCEEDED, UNDECIDED = 0, 1, 2
_MASK = re.compile(rf"\[(?:{'|'.join(DetailKind)})\]")


@dataclass(frozen=True, slots=True)
class GateResult:
    exit_code: int
    sentences: list[str]


def parse_fail_on(text: str) -> Limit:
    """`review`, or `arithmetic:look`."""
    check, _, status = text.casefold().replace("-", "_").rpartition(":")
    if status not in (Status.REVIEW, Status.LOOK) or (check and check not in CHECKS):
        raise CallauditError(f"--fail-on takes review or look, alone or after one of {', '.join(CHECKS)} and a colon.")
    return Limit(Status(status), check or None, max_count=0)


def judge(rows: Sequence[Row], gate: Gate, *, unreadable: int, strict: bool) -> GateResult | None:
    """None where no gate is set."""
    if not gate.limits and not strict:
        return None
    reasons = Counter(row.unchecked for row in rows)
    rulings = [(UNDECIDED, f"The gate cannot be decided: {gap}.") for gap in gaps(reasons, gate, unreadable)]
    rulings += [_apply(limit, number, rows) for number, limit in enumerate(gate.limits, 1)]
    rulings = rulings or [(MET, "No file or call that must be checked was left out.")]
    return GateResult(max(code for code, _ in rulings), [sentence for _, sentence in rulings])


def gaps(reasons: Counter[str | None], gate: Gate, unreadable: int) -> Iterator[str]:
    """What was not checked and had to be. `reasons` counts calls by why they were not, and checked ones under None."""
    if unreadable and not gate.allow_unreadable:
        yield f"{unreadable:,} {'file or line' if unreadable == 1 else 'files or lines'} could not be read"
    if (calls := reasons[Unchecked.UNKNOWN_SPEAKERS]) and not gate.allow_unknown_speakers:
        yield f"{counted(calls, 'call')} had unknown speakers"
    if (calls := reasons[Unchecked.UNSUPPORTED_LANGUAGE]) and not gate.allow_unsupported_language:
        yield f"{counted(calls, 'call')} used an unsupported language"
    if not reasons[None]:
        yield "no call was checked"


def _apply(limit: Limit, number: int, rows: Sequence[Row]) -> tuple[int, str]:
    templates = {name for name in {row.template for row in rows} if _covers(limit, name)}
    in_scope = [row for row in rows if row.template in templates]
    # Unanswered calls would water a rate down, so only those that were checked or flagged count.
    verdicts = [over for row in in_scope if (over := _reaches(row, limit)) or not row.unchecked]
    if limit.template is not None and not verdicts:
        return UNDECIDED, f"The gate cannot be decided: limit number {number} names a template with no checked calls."
    hits = sum(verdicts)
    too_many = limit.max_count is not None and hits > limit.max_count
    too_often = limit.max_rate is not None and hits > 0 and hits / len(verdicts) > limit.max_rate
    exceeded = too_many or too_often
    scope = f" on {in_scope[0].template}" if limit.template is not None else ""
    check = f" for {CHECKS[limit.check].title}" if limit.check else ""
    marked = "Review" if limit.status is Status.REVIEW else "Review or Worth a look"
    return EXCEEDED if exceeded else MET, (
        f"{hits:,} of {counted(len(verdicts), 'call')}{scope} marked {marked}{check}: "
        f"{'over' if exceeded else 'within'} the limit of {_allowance(limit)}."
    )


def _covers(limit: Limit, template: str | None) -> bool:
    """A call to somebody named April shows "April offer" as "[name] offer", and must not slip out of its limit."""
    if limit.template is None or template is None:
        return limit.template is None
    readable = _MASK.split(template)
    pattern = ".+".join(map(re.escape, readable))
    return limit.template == template or (any(readable) and re.fullmatch(pattern, limit.template) is not None)


def _reaches(row: Row, limit: Limit) -> bool:
    statuses = (check.status for check in row.checks if limit.check in (None, check.check))
    return any(Status(status).rank <= limit.status.rank for status in statuses)


def _allowance(limit: Limit) -> str:
    count = [f"{limit.max_count:,}"] if limit.max_count is not None else []
    rate = [f"{limit.max_rate * 100:g}%"] if limit.max_rate is not None else []
    return " and ".join(count + rate)
