"""The outcomes file: whether the values recorded on calls turned out to be true."""

from collections.abc import Iterator, Mapping
from pathlib import Path

from generator.readers.cleaning import clean_text
from generator.readers.decoding import Source
from generator.readers.limits import BadInput
from generator.readers.node import fold
from generator.readers.sheets import Sheet, find_header
from generator.settings import Outcome
from generator.user_files.opening import file_error, open_text

_COLUMNS = ("call_id", "field", "held")
_HELD = {"yes": True, "y": True, "true": True, "1": True, "no": False, "n": False, "false": False, "0": False}


def load_outcomes(path: str | Path) -> Mapping[str, tuple[Outcome, ...]]:
    """Outcomes by the call id or page id that their rows give. A repeated row counts once."""
    by_call: dict[str, dict[str, Outcome]] = {}
    try:
        for outcome in _rows(open_text(Path(path))):
            first = by_call.setdefault(outcome.call_id, {}).setdefault(outcome.field, outcome)
            if first.held != outcome.held:
                raise BadInput(f"this row contradicts line {first.line}", "Delete one of them.", outcome.line)
    except BadInput as problem:
        raise file_error(Path(path), problem.line, f"{problem.cause}. {problem.hint or ''}".strip()) from None
    return {call_id: tuple(outcomes.values()) for call_id, outcomes in by_call.items()}


def _rows(source: Source) -> Iterator[Outcome]:
    header = find_header(source, lambda names: len(set(map(fold, _COLUMNS)).intersection(map(fold, names))))
    names = [fold(name) for name in header.names] if header else []
    wrong = [name for name in _COLUMNS if names.count(fold(name)) != 1]
    if header is None or wrong:
        cause = f"the header needs exactly one `{wrong[0]}` column"
        raise BadInput(cause, f"The first row is {','.join(_COLUMNS)}.", header.line if header else 1)
    columns = [names.index(fold(name)) for name in _COLUMNS]
    for line, cells in Sheet(source, header).rows():
        call_id, field, held = values = [clean_text(cells[column]) if column < len(cells) else "" for column in columns]
        if "" in values:
            raise BadInput(f"`{_COLUMNS[values.index('')]}` is empty", "Fill it in, or delete the row.", line)
        if held.lower() not in _HELD:
            raise BadInput("`held` must be yes or no", line=line)
        yield Outcome(call_id, field, _HELD[held.lower()], line)
