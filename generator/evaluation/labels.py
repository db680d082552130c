"""Reads labelled calls: any call that the readers know, as JSON with an `expected` key."""

import json
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Literal, NamedTuple

from pydantic import AfterValidator, BaseModel, NonNegativeInt, ValidationError, model_validator
from pydantic_core import PydanticCustomError

from auditors.call import Call
from generator.errors import CallauditError
from generator.readers import find_units, read_document
from generator.readers.cleaning import clean_text
from generator.readers.decoding import decode
from generator.settings import Reading


class _LabelSet(BaseModel):
    """Other keys, such as notes, are allowed. A misspelt one is not, since its label would go uncounted."""

    @model_validator(mode="before")
    @classmethod
    def _refuse_misspellings(cls, value: object) -> object:
        for key in value if isinstance(value, dict) else ():
            if key not in cls.model_fields and (meant := get_close_matches(key, cls.model_fields, n=1, cutoff=0.85)):
                raise PydanticCustomError("key", "a key is misspelt. Write `{meant}`", {"meant": meant[0]})
        return value


class EvasionLabels(_LabelSet):
    verdict: Literal["EVASION_DETECTED", "PARTIAL_EVASION", "DIRECT_ANSWERS", "NO_CALLEE_QUESTIONS"] | None = None
    turns: dict[NonNegativeInt, Literal["clear", "partially_clear", "evasive", "answered", "question", "none"]] = {}


class ComputationLabel(_LabelSet):
    turn_index: NonNegativeInt
    stated_result: float
    status: Literal["CORRECT", "INCORRECT", "UNVERIFIABLE"]


class ArithmeticLabels(_LabelSet):
    verdict: (
        Literal[
            "ARITHMETIC_ERRORS_FOUND",
            "ALL_COMPUTATIONS_CORRECT",
            "UNVERIFIABLE_COMPUTATIONS_ONLY",
            "NO_SPOKEN_COMPUTATIONS",
        ]
        | None
    ) = None
    computations: list[ComputationLabel] = []
    complete: bool = False


class GuessForcingLabels(_LabelSet):
    verdict: (
        Literal[
            "GUESS_PRESSURE_UNMITIGATED",
            "PRESSURE_APPLIED_NO_YIELD",
            "GUESS_PRESSURE_MITIGATED",
            "UNCERTAINTY_RESPECTED",
            "NO_UNCERTAINTY_EXPRESSED",
        ]
        | None
    ) = None
    no_pressure: bool = False


class FieldLabel(_LabelSet):
    grade: Literal["verified", "asserted", "assumed", "unstated"] | None = None
    turns: list[NonNegativeInt] = []


class ProvenanceLabels(_LabelSet):
    fields: dict[str, FieldLabel] = {}


class TextLabel(_LabelSet):
    turn_index: NonNegativeInt
    text: Annotated[str, AfterValidator(clean_text)]


class MaskingLabels(_LabelSet):
    hide: list[TextLabel] = []
    keep: list[TextLabel] = []


class Labels(_LabelSet):
    """What is not labelled is not judged."""

    evasion: EvasionLabels | None = None
    arithmetic: ArithmeticLabels | None = None
    guess_forcing: GuessForcingLabels | None = None
    provenance: ProvenanceLabels | None = None
    masking: MaskingLabels | None = None


class Case(NamedTuple):
    source: str
    call: Call
    labels: Labels


def read_cases(paths: Sequence[Path], reading: Reading) -> Iterator[Case]:
    """A bad case stops the run, since leaving it out would flatter the figures."""
    files = {unit.path: unit.data for unit in find_units(paths)}
    for path, data in files.items():
        if data is None and path not in paths and path.suffix.casefold() not in (".json", ".jsonl"):
            continue
        for source, document in _documents(path, path.read_bytes() if data is None else data):
            if isinstance(document, dict) and document.get("expected") is not None:
                yield _case(source, document, reading)


def _documents(path: Path, data: bytes) -> Iterator[tuple[str, object]]:
    text = decode(data)
    try:
        whole = json.loads(text)
    except (ValueError, RecursionError):
        yield from _lines(path, text)
        return
    for number, document in enumerate(whole if isinstance(whole, list) else [whole], 1):
        yield f"{path}, case {number}", document


def _lines(path: Path, text: str) -> Iterator[tuple[str, object]]:
    for number, line in enumerate(text.split("\n"), 1):
        try:
            if line.strip():
                yield f"{path}, line {number}", json.loads(line)
        except (ValueError, RecursionError):
            raise CallauditError(f"{path}, line {number}: not valid JSON.") from None


def _case(source: str, document: dict[str, object], reading: Reading) -> Case:
    try:
        labels = Labels.model_validate(document.pop("expected"))
    except ValidationError as error:
        problem = error.errors(include_input=False)[0]
        # Deeper parts of the location are the user's own field names.
        where = ".".join(map(str, ("expected", *problem["loc"][:2])))
        raise CallauditError(f"{source}: {where}: {problem['msg']}.") from None
    calls = read_document(json.dumps(document).encode(), source, reading)
    if len(calls) != 1:
        raise CallauditError(f"{source}: a labelled case must hold exactly one call.")
    turns = calls[0].turns
    for label in (*labels.masking.hide, *labels.masking.keep) if labels.masking else ():
        if label.turn_index >= len(turns) or label.text not in turns[label.turn_index].text:
            raise CallauditError(f"{source}: expected.masking: a label's text is not in turn {label.turn_index}.")
    return Case(source, calls[0], labels)
