"""Coverage-guided fuzzing of the readers. From the project's root, after `pip install atheris`:

python -m tests.fuzz.fuzz_readers "$(mktemp -d)" fixtures/formats -max_total_time=600 -timeout=10
"""

import json
import random
import sys
import zlib

import atheris

with atheris.instrument_imports(include=["generator.readers"]):
    from tests.fuzz.mutations import mutate_json
    from tests.fuzz.promises import NAMES, check_reading


def read_one(data):
    check_reading(data, NAMES[zlib.crc32(data) % len(NAMES)])


def mutate(data, max_size, seed):
    """Changing bytes mostly breaks JSON at the parser, so half of the time this changes its values instead."""
    rng = random.Random(seed)
    if rng.random() < 0.5:
        return atheris.Mutate(data, max_size)
    try:
        return json.dumps(mutate_json(json.loads(data), rng)).encode()[:max_size]
    except (ValueError, RecursionError):
        return atheris.Mutate(data, max_size)


if __name__ == "__main__":
    atheris.Setup(sys.argv, read_one, custom_mutator=mutate)
    atheris.Fuzz()
