"""Runs a BERT or ELECTRA cross-encoder: a model that gives one score to a pair of texts.

The arithmetic is a page of NumPy. PyTorch would do the same, and adds gigabytes to an install on Linux.
"""

import json
from collections.abc import Callable
from pathlib import Path
from typing import TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel, PositiveFloat, PositiveInt
from safetensors.numpy import load_file
from threadpoolctl import ThreadpoolController
from tokenizers import Tokenizer

from generator.errors import CallauditError
from generator.model_files import CONFIG, TOKENIZER, WEIGHTS

Array: TypeAlias = NDArray[np.float32]
Loaded = TypeVar("Loaded")

# Attention costs the square of the length.
_MOST_TOKENS = 128
_FAMILIES = ("bert", "electra")
_UNSUPPORTED = (
    "The model is not a BERT or ELECTRA cross-encoder with one output, which is the kind that callaudit runs."
)


class _Shape(BaseModel):
    num_hidden_layers: PositiveInt
    num_attention_heads: PositiveInt
    layer_norm_eps: PositiveFloat = 1e-12


class PairScorer:
    def __init__(self, folder: Path) -> None:
        self._family, self._shape = _load(folder / CONFIG, _read_config)
        self._tokenizer = _load(folder / TOKENIZER, _read_tokenizer)
        self._weights = _load(folder / WEIGHTS, self._read_weights)
        self._threads = ThreadpoolController()
        self._check()

    def score(self, first: str, second: str) -> float:
        """The model's logit."""
        tokens = self._tokenizer.encode(first, second)
        # Workers already use every core, and a sum that is split among threads rounds differently.
        with self._threads.limit(limits=1):
            states = self._embed(tokens.ids, tokens.type_ids)
            for layer in range(self._shape.num_hidden_layers):
                states = self._layer(f"encoder.layer.{layer}", states)
            return float(self._classify(states[0]).item())

    def _read_weights(self, path: Path) -> dict[str, Array]:
        stored = load_file(path).items()
        return {key.removeprefix(f"{self._family}."): array.astype(np.float32, copy=False) for key, array in stored}

    def _check(self) -> None:
        """Files that do not belong together should fail now, and not on some later call."""
        try:
            self._embed([self._tokenizer.get_vocab_size() - 1] * _MOST_TOKENS, [1] * _MOST_TOKENS)
            is_sound = np.isfinite(self.score("When?", "Now."))
        except (LookupError, ValueError):
            is_sound = False
        if not is_sound:
            raise CallauditError(_UNSUPPORTED)

    def _embed(self, ids: list[int], segments: list[int]) -> Array:
        words, places, sides = (
            self._weights[f"embeddings.{table}_embeddings.weight"] for table in ("word", "position", "token_type")
        )
        states = self._normalise("embeddings.LayerNorm", words[ids] + places[: len(ids)] + sides[segments])
        is_narrow = "embeddings_project.weight" in self._weights
        return self._dense("embeddings_project", states) if is_narrow else states

    def _layer(self, name: str, states: Array) -> Array:
        attended = self._dense(f"{name}.attention.output.dense", self._attend(f"{name}.attention.self", states))
        states = self._normalise(f"{name}.attention.output.LayerNorm", states + attended)
        widened = _gelu(self._dense(f"{name}.intermediate.dense", states))
        return self._normalise(f"{name}.output.LayerNorm", states + self._dense(f"{name}.output.dense", widened))

    def _attend(self, name: str, states: Array) -> Array:
        query, key, value = (
            self._dense(f"{name}.{part}", states)
            .reshape(len(states), self._shape.num_attention_heads, -1)
            .swapaxes(0, 1)
            for part in ("query", "key", "value")
        )
        scores = query @ key.swapaxes(1, 2) / query.shape[-1] ** 0.5
        shares = np.exp(scores - scores.max(axis=-1, keepdims=True))
        mixed: Array = shares @ value / shares.sum(axis=-1, keepdims=True)
        return mixed.swapaxes(0, 1).reshape(states.shape)

    def _classify(self, state: Array) -> Array:
        if self._family == "bert":
            return self._dense("classifier", np.tanh(self._dense("pooler.dense", state)))
        return self._dense("classifier.out_proj", _gelu(self._dense("classifier.dense", state)))

    def _dense(self, name: str, states: Array) -> Array:
        return states @ self._weights[f"{name}.weight"].T + self._weights[f"{name}.bias"]

    def _normalise(self, name: str, states: Array) -> Array:
        spread = np.sqrt(states.var(axis=-1, keepdims=True) + self._shape.layer_norm_eps)
        standard: Array = (states - states.mean(axis=-1, keepdims=True)) / spread
        return standard * self._weights[f"{name}.weight"] + self._weights[f"{name}.bias"]


def _gelu(values: Array) -> Array:
    """The usual tanh form, since NumPy has no erf."""
    gate: Array = (1 + np.tanh(0.7978845608 * (values + 0.044715 * values * values * values))) / 2
    return values * gate


def _load(path: Path, read: Callable[[Path], Loaded]) -> Loaded:
    try:
        return read(path)
    except CallauditError:
        raise
    # `tokenizers` raises a bare Exception.
    except Exception as error:
        raise CallauditError(
            f"The model's {path.name} is damaged or cannot be read ({type(error).__name__}). Get a fresh copy."
        ) from None


def _read_config(path: Path) -> tuple[str, _Shape]:
    config = json.loads(path.read_bytes())
    variant = (config.get("hidden_act", "gelu"), config.get("position_embedding_type", "absolute"))
    if config.get("model_type") not in _FAMILIES or variant != ("gelu", "absolute"):
        raise CallauditError(_UNSUPPORTED)
    return config["model_type"], _Shape.model_validate(config)


def _read_tokenizer(path: Path) -> Tokenizer:
    tokenizer = Tokenizer.from_file(str(path))
    tokenizer.no_padding()
    tokenizer.enable_truncation(_MOST_TOKENS)
    return tokenizer
