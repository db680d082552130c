"""The optional model, which gives a second opinion on whether a reply answers its question.

Nothing of the `models` extra is imported until a config asks for a model.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path

from generator.errors import CallauditError
from generator.model_files import DEFAULT_MODEL, ModelFiles, find_model, is_folder

_LIBRARIES = ("huggingface_hub", "numpy", "safetensors", "threadpoolctl", "tokenizers")
# The default model learnt from encyclopedia sentences and scores spoken answers low, so even odds lie well below zero.
_EVEN_SCORE = -4.0
_WEIGHT_OF_A_POINT = 0.3
_MOST_CHARACTERS = 1000


@dataclass(frozen=True, slots=True)
class RelevanceModel:
    name: str
    score: Callable[[str, str], float]

    def find_answer(self, question: str, reply: str) -> str | None:
        return self.reconsider(question, reply, 0.0)

    def reconsider(self, question: str, reply: str, leaning: float) -> str | None:
        """The weights judge wording and the model sense. They err on different replies, so the two are added."""
        # The model was trained on questions that end in a question mark, and speech often has none.
        score = self.score(question[-_MOST_CHARACTERS:].rstrip("?.,") + "?", reply[:_MOST_CHARACTERS])
        return reply if leaning + _WEIGHT_OF_A_POINT * (score - _EVEN_SCORE) >= 0 else None


def is_model(source: str) -> bool:
    return source.partition(":")[0] == "model"


def anchored(source: str, beside: Path) -> str:
    """A model's folder is found beside the config file that names it, wherever the command is run."""
    named = source.partition(":")[2]
    if not (is_model(source) and named):
        return source
    folder = beside / named.replace("\\", "/")
    return f"model:{folder.absolute()}" if is_folder(folder) else source


def load_model(role: str, source: str) -> RelevanceModel:
    files = _files(role, source)
    from generator.model_scorer import PairScorer

    return RelevanceModel(files.public_name(), PairScorer(files.folder).score)


def model_versions(providers: Mapping[str, str]) -> list[str]:
    """For a cache key: differs once a model in use has changed, or a library that runs it."""
    digests = [_files(role, source).digest() for role, source in sorted(providers.items()) if is_model(source)]
    if not digests:
        return []
    from importlib.metadata import version

    return [*digests, version("numpy"), version("tokenizers")]


def _files(role: str, source: str) -> ModelFiles:
    if role != "relevance":
        raise CallauditError(
            f"There is no model for the {role} provider, since none that was tried did better than the rules. "
            f"Remove `{role}` from [providers], or give your own code as package.module:factory."
        )
    if missing := next((name for name in _LIBRARIES if find_spec(name) is None), None):
        raise CallauditError(
            f"The config asks for a model, but {missing} is not installed. "
            "It comes with the models extra: run pip install '.[models]' in callaudit's source folder."
        )
    return find_model(source.partition(":")[2] or DEFAULT_MODEL)
