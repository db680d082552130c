"""`callaudit.toml`."""

import json
import re
from pathlib import Path
from typing import Annotated, Self

from pydantic import AfterValidator, BeforeValidator, Field, NonNegativeInt, model_validator

from auditors.call import Role
from auditors.findings import Status
from auditors.lexicons import Lexicon
from auditors.provenance import FIELD_KINDS
from auditors.registry import CHECKS
from generator.models import anchored
from generator.readers.decoding import decode
from generator.settings import Auditing, Config, Gate, Limit, Masking, Reading, TemplateRule
from generator.user_files.toml_file import Table, Text, Texts, TomlFile, as_list, one_of

_PERCENTAGE = re.compile(r"(\d+(?:[.,]\d+)?) ?%")
_PROVIDER = re.compile(r"model(:.+)?|[\w.]+:[\w.]+")


def _count(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError("must be a whole number")
    return value


def _rate(value: object) -> float:
    if isinstance(value, str) and (percentage := _PERCENTAGE.fullmatch(value.strip())):
        value = round(float(percentage[1].replace(",", ".")) / 100, 12)
    if isinstance(value, bool) or not isinstance(value, int | float) or not 0 <= value <= 1:
        raise ValueError('must be a share from 0 to 1, such as 0.05, or a percentage in quotes, such as "5%"')
    return value


def _provider(value: str) -> str:
    if not _PROVIDER.fullmatch(value):
        raise ValueError("must be model, model:NAME_OR_FOLDER or package.module:factory")
    return value


_Provider = Annotated[Text, AfterValidator(_provider)]


class _Rule(Table):
    template: Text
    version: Text | None = None
    path: Text | None = None
    task_contains: Text | None = None

    @model_validator(mode="after")
    def _has_a_condition(self) -> Self:
        if self.path is None and self.task_contains is None:
            raise ValueError("needs `path` or `task_contains` in each entry")
        return self


class _Grouping(Table):
    template_keys: Texts = ()
    version_keys: Texts = ()
    organisation_keys: Texts = ()
    rules: Annotated[tuple[_Rule, ...], BeforeValidator(as_list)] = ()


class _Fields(Table):
    critical: Texts = ()
    ignored: Texts = ()
    kinds: dict[str, Annotated[str, one_of(*FIELD_KINDS)]] = Field(default_factory=dict)


class _Masking(Table):
    always: Texts = ()
    never: Texts = ()


class _Providers(Table):
    corroboration: _Provider | None = None
    alignment: _Provider | None = None
    relevance: _Provider | None = None


class _Limit(Table):
    status: Annotated[Status, one_of(Status.REVIEW, Status.LOOK)]
    check: Annotated[str, one_of(*CHECKS)] | None = None
    template: Text | None = None
    max_count: Annotated[NonNegativeInt, BeforeValidator(_count)] | None = None
    max_rate: Annotated[float, BeforeValidator(_rate)] | None = None

    @model_validator(mode="after")
    def _has_a_maximum(self) -> Self:
        if self.max_count is None and self.max_rate is None:
            raise ValueError("needs `max_count` or `max_rate` in each entry")
        return self


class _Gate(Table):
    allow_unreadable: bool = False
    allow_unknown_speakers: bool = False
    allow_unsupported_language: bool = False
    limits: Annotated[tuple[_Limit, ...], BeforeValidator(as_list)] = ()


class _Config(Table):
    title: Text = Config().title
    lexicons: Texts = ()
    speakers: dict[str, Annotated[Role, one_of(*Role)]] = Field(default_factory=dict)
    grouping: _Grouping = _Grouping()
    fields: _Fields = _Fields()
    masking: _Masking = _Masking()
    providers: _Providers = _Providers()
    gate: _Gate = _Gate()


def load_config(path: str | Path) -> Config:
    """Lexicon files are found beside the configuration file, and read now."""
    file = TomlFile(Path(path))
    written = file.read(_Config)
    lexicons = tuple(_lexicon(file, Path(path).parent / name.replace("\\", "/")) for name in written.lexicons)
    if "title" in written.model_fields_set and any(_holds_term(written.title, term) for term in written.masking.always):
        raise file.error(["title"], "the title holds a term that is always masked, and would show it on every page")
    fields, gate = written.fields, written.gate
    return Config(
        title=written.title,
        reading=_reading(written),
        auditing=Auditing(
            critical_fields=fields.critical,
            field_kinds=fields.kinds,
            ignored_fields=fields.ignored,
            lexicons=lexicons,
            providers={role: anchored(source, Path(path).parent) for role, source in written.providers if source},
        ),
        masking=Masking(always=written.masking.always, never=written.masking.never),
        gate=Gate(
            limits=tuple(Limit(**limit.model_dump()) for limit in gate.limits),
            **gate.model_dump(exclude={"limits"}),
        ),
        from_file=True,
    )


def _holds_term(text: str, term: str) -> bool:
    return re.search(rf"(?<!\w){re.escape(term)}(?!\w)", text, re.IGNORECASE) is not None


def _reading(written: _Config) -> Reading:
    grouping = written.grouping
    return Reading(
        speakers=written.speakers,
        template_rules=tuple(TemplateRule(**rule.model_dump()) for rule in grouping.rules),
        **grouping.model_dump(exclude={"rules"}),
    )


def _lexicon(config: TomlFile, path: Path) -> str:
    try:
        text = decode(path.read_bytes())
        Lexicon.from_json(text)
    except OSError as error:
        cause = f"cannot be read ({(error.strerror or 'input error').lower()})"
    except json.JSONDecodeError as error:
        cause = f"is not valid JSON at its line {error.lineno}"
    except RecursionError:
        cause = "is nested too deeply"
    except ValueError as error:
        cause = f"cannot be used: {error}"
    else:
        return text
    raise config.error(["lexicons"], f"the lexicon {path} {cause}")
