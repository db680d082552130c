"""A model small enough to write in a test. It gives every pair the same score."""

import json
from importlib.util import find_spec

import pytest

EXTRA = ("huggingface_hub", "numpy", "safetensors", "threadpoolctl", "tokenizers")
needs_extra = pytest.mark.skipif(
    not all(map(find_spec, EXTRA)), reason="needs the models extra: pip install -e '.[models]'"
)
WIDTH = 4


def write_model(folder, score=0.0, outputs=1, words=4, **config):
    import numpy as np
    from safetensors.numpy import save_file
    from tokenizers import Tokenizer, models, pre_tokenizers

    folder.mkdir(parents=True, exist_ok=True)
    shape = {"model_type": "bert", "num_hidden_layers": 1, "num_attention_heads": 2}
    (folder / "config.json").write_text(json.dumps(shape | config))
    tokenizer = Tokenizer(models.WordLevel({"[UNK]": 0, "yes": 1, "no": 2, "the": 3}, unk_token="[UNK]"))
    tokenizer.pre_tokenizer = pre_tokenizers.Whitespace()
    tokenizer.save(str(folder / "tokenizer.json"))

    layer = "bert.encoder.layer.0"
    dense = [f"{layer}.attention.self.{part}" for part in ("query", "key", "value")] + ["bert.pooler.dense"]
    dense += [f"{layer}.{part}.dense" for part in ("attention.output", "intermediate", "output")]
    norms = [f"{part}.LayerNorm" for part in ("bert.embeddings", f"{layer}.attention.output", f"{layer}.output")]
    tables = {"word": words, "position": 128, "token_type": 2}
    weights = {f"bert.embeddings.{name}_embeddings.weight": np.ones((rows, WIDTH)) for name, rows in tables.items()}
    weights |= {f"{name}.weight": np.eye(WIDTH) for name in dense}
    weights |= {f"{name}.weight": np.ones(WIDTH) for name in norms}
    weights |= {f"{name}.bias": np.zeros(WIDTH) for name in dense + norms}
    weights |= {"classifier.weight": np.zeros((outputs, WIDTH)), "classifier.bias": np.full(outputs, score)}
    save_file(weights, folder / "model.safetensors")
    return folder
