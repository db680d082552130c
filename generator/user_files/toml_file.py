"""Checks a TOML file against a model, and says on which line it goes wrong."""

import re
import tomllib
from bisect import bisect_left
from collections.abc import Sequence
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, TypeVar

from pydantic import BaseModel, BeforeValidator, ValidationError, model_validator
from pydantic_core import ErrorDetails, PydanticCustomError

from generator.errors import CallauditError
from generator.readers.cleaning import clean_text
from generator.readers.limits import BadInput
from generator.readers.node import fold, scalar_text
from generator.user_files.opening import file_error, open_text

KeyPath = Sequence[str | int]

_STATEMENT = re.compile(r"""\s*+(\[|[\w"'][^=]*+=)""")
_POSITION = re.compile(r" \(at (?:line (\d+), column \d+|end of document)\)$")
_SHOWABLE_KEY = re.compile(r"[A-Za-z][A-Za-z_-]{0,39}")
_STRAIGHT_QUOTES = str.maketrans("“”„\xa0", '""" ')
_SYNTAX_CAUSES = {
    "Cannot": "a key or a table is given twice",
    "Duplicate": "a key or a table is given twice",
    "Unescaped": "a backslash stands inside double quotes. Use `/`, or single quotes",
    "Invalid hex": "a backslash stands inside double quotes. Use `/`, or single quotes",
    "Invalid value": "a value is not valid TOML. Put text in double quotes, and write true and false in lower case",
    "Unclosed": "a list or a table is not closed, or lacks a comma",
    "Illegal": "a quote is not closed",
    "Unterminated": "a quote is not closed",
}
_TYPE_CAUSES = {
    "missing": "is missing",
    "bool": "must be true or false",
    "int": "must be a whole number",
    "float": "must be a number",
    "greater": "must not be negative",
    "dict": "must be a table",
    "model": "must be a table",
}


def _text(value: object) -> str:
    if (text := scalar_text(value)) is None:
        raise ValueError("must be text in quotes, and not blank")
    return text


def as_list(value: object) -> object:
    """One entry may stand without its brackets."""
    return value if isinstance(value, list) else [value]


def one_of(*choices: str) -> BeforeValidator:
    def choose(value: object) -> str:
        for choice in choices:
            if isinstance(value, str) and fold(value) == fold(choice):
                return choice
        raise ValueError(f"must be one of {', '.join(choices)}")

    return BeforeValidator(choose)


Text = Annotated[str, BeforeValidator(_text)]
Texts = Annotated[tuple[Text, ...], BeforeValidator(as_list)]


class Table(BaseModel):
    """Its keys match in any letter case and either spelling. An unknown key is an error."""

    @model_validator(mode="before")
    @classmethod
    def _match_keys(cls, value: object) -> object:
        if not isinstance(value, dict):
            return value
        known = {_spelling(name): name for name in cls.model_fields}
        matched = {}
        for key, item in value.items():
            name = known.get(_spelling(key))
            if name is None or name in matched:
                cause = _unknown_key(key, list(cls.model_fields)) if name is None else f"`{name}` is given twice"
                raise PydanticCustomError("key", "{cause}", {"cause": cause, "key": key})
            matched[name] = item
        return matched


Model = TypeVar("Model", bound=Table)


class TomlFile:
    def __init__(self, path: Path) -> None:
        self._path = path
        try:
            self._text = open_text(path).text().replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")
        except BadInput as problem:
            raise file_error(path, None, problem.cause) from None
        straightened = self._text.translate(_STRAIGHT_QUOTES)
        # Word processors curl the quotes around values.
        if straightened != self._text and _parsed(self._text) is None and _parsed(straightened) is not None:
            self._text = straightened

    def read(self, model: type[Model]) -> Model:
        try:
            document = tomllib.loads(self._text)
        except (ValueError, RecursionError) as error:
            raise self._syntax_error(str(error)) from None
        try:
            return model.model_validate(document)
        except ValidationError as error:
            # Pydantic's own message would quote the input.
            raise self._model_error(error.errors()[0]) from None

    def error(self, keys: KeyPath, cause: str) -> CallauditError:
        """An error at the line that sets this key, or failing that opens the nearest table above it."""
        whole = _parsed(self._text)
        while keys and not _holds(whole, keys):
            keys = keys[:-1]
        return file_error(self._path, self._line_of(keys) if keys else None, cause)

    def _syntax_error(self, message: str) -> CallauditError:
        position = _POSITION.search(message)
        line = int(position[1] or self._text.rstrip().count("\n") + 1) if position else None
        causes = (cause for opening, cause in _SYNTAX_CAUSES.items() if message.startswith(opening))
        return file_error(
            self._path, line, next(causes, 'this is not valid TOML. A line is `key = "value"` or `[table]`')
        )

    def _model_error(self, error: ErrorDetails) -> CallauditError:
        keys, context = error["loc"], error.get("ctx", {})
        if error["type"] == "key":
            return self.error((*keys, context["key"]), context["cause"])
        cause = context.get("error") or _TYPE_CAUSES.get(error["type"].partition("_")[0], "is not valid")
        name = next((key for key in reversed(keys) if isinstance(key, str)), "")
        # A speaker's label is often a person's name.
        is_showable = _SHOWABLE_KEY.fullmatch(name) and keys[:-1] != ("speakers",)
        return self.error(keys, f"`{name}` {cause}" if is_showable else f"the value {cause}")

    def _line_of(self, keys: KeyPath) -> int:
        """tomllib keeps no positions, so this finds the shortest beginning of the file that holds the key."""
        lines = self._text.split("\n")
        starts = [number for number, line in enumerate(lines) if _STATEMENT.match(line)]
        ends = [*starts[1:], len(lines)]

        def is_set_by(statement: int) -> bool:
            beginnings = (_parsed("\n".join(lines[:end])) for end in ends[statement:])
            return _holds(next(document for document in beginnings if document is not None), keys)

        return starts[bisect_left(range(len(starts)), True, key=is_set_by)] + 1


def _spelling(key: str) -> str:
    return fold(key).replace("organiz", "organis")


def _unknown_key(key: str, known: list[str]) -> str:
    subject = f"`{key}`" if _SHOWABLE_KEY.fullmatch(key) else "this"
    if nearest := get_close_matches(clean_text(key).lower(), known, n=1):
        return f"{subject} is an unknown key. Did you mean `{nearest[0]}`?"
    return f"{subject} is an unknown key. The keys here are {', '.join(known)}"


def _parsed(text: str) -> object:
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError):
        return None


def _holds(value: object, keys: KeyPath) -> bool:
    for key in keys:
        if isinstance(key, int):
            entries = value if isinstance(value, list) else [value]
            value = entries[key] if key < len(entries) else None
        elif isinstance(value, dict):
            value = next((item for name, item in value.items() if _spelling(name) == _spelling(key)), None)
        else:
            return False
    return value is not None
