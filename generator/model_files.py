"""Finds a model's files, in a folder or by name. The first use of a name is the one time that callaudit connects."""

import os
import re
from dataclasses import dataclass
from hashlib import file_digest, sha256
from pathlib import Path

from generator.errors import CallauditError

DEFAULT_MODEL = "cross-encoder/qnli-electra-base"
# The thresholds were measured on this revision, and a later upload must not change anyone's verdicts.
_REVISIONS = {DEFAULT_MODEL: "c7dea87c98b2269a935686c31336e97e837cbbeb"}
_HUB_NAME = re.compile(r"\w[\w.-]*/\w[\w.-]*")

CONFIG, TOKENIZER, WEIGHTS = "config.json", "tokenizer.json", "model.safetensors"
# Data alone: no code, and no pickle, which can run code.
_FILES = (CONFIG, TOKENIZER, WEIGHTS)


@dataclass(frozen=True, slots=True)
class ModelFiles:
    folder: Path
    hub_name: str | None = None

    def digest(self) -> str:
        digest = sha256()
        for name in _FILES:
            try:
                with (self.folder / name).open("rb") as file:
                    digest.update(file_digest(file, "sha256").digest())
            except OSError as error:
                cause = (error.strerror or "input error").lower()
                raise CallauditError(f"The model's {name} cannot be read ({cause}).") from None
        return digest.hexdigest()

    def public_name(self) -> str:
        """A folder goes by its content, since its path says something about the machine."""
        return self.hub_name or f"local model {self.digest()[:8]}"


def find_model(name_or_folder: str) -> ModelFiles:
    folder = Path(name_or_folder)
    if is_folder(folder):
        if missing := _missing_from(folder):
            raise CallauditError(f"The model folder {folder} has no {missing}. It needs {', '.join(_FILES)}.")
        return ModelFiles(folder)
    if not _HUB_NAME.fullmatch(name_or_folder):
        raise CallauditError(f"The model {name_or_folder} is neither a folder nor a Hugging Face name (OWNER/NAME).")
    return ModelFiles(_from_hub(name_or_folder), name_or_folder)


def is_folder(path: Path) -> bool:
    try:
        return path.is_dir()
    except OSError as error:
        raise CallauditError(
            f"The model folder cannot be read ({(error.strerror or 'input error').lower()})."
        ) from None


def _missing_from(folder: Path) -> str | None:
    return next((name for name in _FILES if not (folder / name).is_file()), None)


def _from_hub(name: str) -> Path:
    # The client reads this as it is imported.
    os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
    from huggingface_hub import snapshot_download, try_to_load_from_cache

    revision = _REVISIONS.get(name)
    try:
        kept = try_to_load_from_cache(name, WEIGHTS, revision=revision)
        if isinstance(kept, str) and not _missing_from(Path(kept).parent):
            return Path(kept).parent
        folder = Path(snapshot_download(name, revision=revision, allow_patterns=list(_FILES)))
    # The client's errors share no base class, and differ with the HTTP library of its release.
    except Exception as error:
        raise CallauditError(
            f"The model {name} is not a folder here, and could not be downloaded ({_cause(error)}). "
            "Check the name and the connection, or give a folder as model:FOLDER."
        ) from None
    if missing := _missing_from(folder):
        raise CallauditError(f"The model {name} has no {missing}. It needs {', '.join(_FILES)}.")
    return folder


def _cause(error: Exception) -> str:
    if status := getattr(getattr(error.__cause__ or error, "response", None), "status_code", None):
        return f"Hugging Face answered {status}"
    if isinstance(error, OSError) and error.strerror:
        return error.strerror.lower()
    return "no connection" if type(error).__name__ == "LocalEntryNotFoundError" else type(error).__name__
