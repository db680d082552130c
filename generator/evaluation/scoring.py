"""Pairs each label with what the auditors reported."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple, TypeAlias, cast

from auditors.call import Json
from auditors.checks import Options
from auditors.language import Speech
from auditors.registry import CHECKS
from generator.evaluation.labels import (
    ArithmeticLabels,
    Case,
    EvasionLabels,
    GuessForcingLabels,
    MaskingLabels,
    ProvenanceLabels,
)
from generator.evaluation.masking import masking_results
from generator.evaluation.matrix import Matrix
from generator.masking.masker import Masker
from generator.settings import Masking

Document: TypeAlias = Mapping[str, Json]

NOT_FOUND = "not found"
_EVASION_ORDER = ("none", "clear", "partially_clear", "evasive")
# A loose label agrees with any of these grades; where it does not, it counts as the first.
_LOOSE_LABELS = {"answered": ("clear", "partially_clear"), "question": ("question", *_EVASION_ORDER[1:])}
_CALM_VERDICTS = ("UNCERTAINTY_RESPECTED", "NO_UNCERTAINTY_EXPRESSED")


class Pair(NamedTuple):
    unit: str
    label: str
    result: str


class Miss(NamedTuple):
    source: str
    check: str
    pair: Pair


class Evaluation:
    def __init__(self, cases: Iterable[Case], options: Options, terms: Masking | None = None) -> None:
        self.cases = 0
        self.matrices: dict[str, dict[str, Matrix]] = defaultdict(lambda: defaultdict(Matrix))
        """By check, then by what was counted: calls, totals, turns, fields or details."""
        self.misses: list[Miss] = []
        self._options = options
        self._terms = terms or Masking()
        for case in cases:
            self._add(case)

    def _add(self, case: Case) -> None:
        self.cases += 1
        for key, pair in self._compare(case):
            self.matrices[key][pair.unit].pairs[pair.label, pair.result] += 1
            if pair.label != pair.result:
                self.misses.append(Miss(case.source, key, pair))

    def _compare(self, case: Case) -> Iterator[tuple[str, Pair]]:
        speech = Speech(case.call, self._options.lexicons)
        for key, labels in case.labels:
            if isinstance(labels, MaskingLabels):
                results = masking_results(labels, Masker(speech, self._terms))
                yield from ((key, Pair("details", *result)) for result in results)
            elif labels is not None:
                report = CHECKS[key].audit(speech, self._options).to_dict()
                yield from ((key, pair) for pair in _pairs(labels, report))


def _pairs(
    labels: EvasionLabels | ArithmeticLabels | GuessForcingLabels | ProvenanceLabels, report: Document
) -> Iterator[Pair]:
    if isinstance(labels, ProvenanceLabels):
        yield from _field_pairs(labels, report)
        return
    if labels.verdict:
        yield Pair("calls", labels.verdict, str(report["verdict"]))
    if isinstance(labels, EvasionLabels):
        yield from _turn_pairs(labels, report)
    elif isinstance(labels, ArithmeticLabels):
        yield from _total_pairs(labels, report)
    elif labels.no_pressure or labels.verdict:
        calm = labels.no_pressure or labels.verdict in _CALM_VERDICTS
        yield Pair("pressure", _pressure(calm), _pressure(report["verdict"] in _CALM_VERDICTS))


def _pressure(calm: bool) -> str:
    return "no pressure" if calm else "pressure"


def _items(report: Document, key: str) -> Sequence[Document]:
    return cast(Sequence[Document], report[key])


def _turn_pairs(labels: EvasionLabels, report: Document) -> Iterator[Pair]:
    for turn, label in labels.turns.items():
        grades = (str(question["grade"]) for question in _items(report, "questions") if question["turn_index"] == turn)
        worst = max(grades, key=_EVASION_ORDER.index, default="none")
        accepted = _LOOSE_LABELS.get(label, (label,))
        if label != "question" or worst == "none":
            yield Pair("turns", worst if worst in accepted else accepted[0], worst)


def _total_pairs(labels: ArithmeticLabels, report: Document) -> Iterator[Pair]:
    unmatched = list(_items(report, "computations"))
    for label in labels.computations:
        same = [
            found
            for found in unmatched
            if found["turn_index"] == label.turn_index
            and isinstance(stated := found["stated_result"], int | float)
            and abs(abs(stated) - abs(label.stated_result)) < 0.01
        ]
        match = next((found for found in same if found["status"] == label.status), same[0] if same else None)
        if match:
            unmatched.remove(match)
        yield Pair("totals", label.status, str(match["status"]) if match else NOT_FOUND)
    if labels.complete:
        yield from (Pair("totals", "no sum", "INCORRECT") for found in unmatched if found["status"] == "INCORRECT")


def _field_pairs(labels: ProvenanceLabels, report: Document) -> Iterator[Pair]:
    graded = {str(field["field"]): field for field in _items(report, "fields")}
    for name, label in labels.fields.items():
        field = graded.get(name, {})
        if label.grade:
            yield Pair("fields", label.grade, str(field.get("grade", NOT_FOUND)))
        if label.turns:
            yield Pair(
                "locations", "right turn", "right turn" if field.get("turnIndex") in label.turns else "elsewhere"
            )
