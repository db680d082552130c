"""The settings that a command's files and its environment give."""

from datetime import datetime
from pathlib import Path

from auditors.checks import source_date
from generator.errors import CallauditError
from generator.settings import Config, Settings, TranscriptMode

DEFAULT_CONFIG = Path("callaudit.toml")


def load_settings(
    config: Path | None,
    reviews: Path | None = None,
    outcomes: Path | None = None,
    transcripts: TranscriptMode = TranscriptMode.EVIDENCE,
) -> Settings:
    if config is None and DEFAULT_CONFIG.is_file():
        from generator.cli.terminal import warn

        warn(f"using {DEFAULT_CONFIG} from this folder.", level="note")
        config = DEFAULT_CONFIG
    if not (config or reviews or outcomes):
        return Settings(transcripts=transcripts)
    from generator.user_files import load_config, load_outcomes, load_reviews

    return Settings(
        config=load_config(config) if config else Config(),
        transcripts=transcripts,
        dismissals=load_reviews(reviews) if reviews else {},
        outcomes=load_outcomes(outcomes) if outcomes else {},
    )


def graded_at() -> datetime | None:
    try:
        return source_date()
    except ValueError as error:
        raise CallauditError(str(error)) from None
