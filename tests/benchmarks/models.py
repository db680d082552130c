"""Compares the straight-answers check with and without a model, on labelled calls. It prints counts, and no speech.

python -m tests.benchmarks.models fixtures/labelled/*evasion*.jsonl [--model NAME_OR_FOLDER]
"""

import argparse
import resource
import time
from collections import Counter
from dataclasses import replace
from pathlib import Path

from generator.audit_options import audit_options
from generator.evaluation.labels import read_cases
from generator.evaluation.scoring import Evaluation
from generator.model_files import DEFAULT_MODEL, find_model
from generator.models import load_model
from generator.settings import Auditing, Reading

MEASURES = {
    "dodges caught": ("evasive",),
    "answers not flagged": ("clear", "partially_clear"),
    "other turns not flagged": ("none",),
}


def audit(cases, options):
    """Each call's (label, result) pairs, and the processor time a call."""
    started = time.process_time()
    pairs = [Evaluation([case], options).matrices["evasion"]["turns"].pairs for case in cases]
    return pairs, (time.process_time() - started) * 1000 / len(cases)


def errors(pairs):
    return sum(count for (label, result), count in pairs.items() if (label == "evasive") != (result == "evasive"))


def share(calls, labels):
    pairs = Counter({pair: count for pair, count in sum(calls, Counter()).items() if pair[0] in labels})
    right, total = pairs.total() - errors(pairs), pairs.total()
    return f"{right / total:6.1%} {right:4}/{total:<4}" if total else f"{'-':>6}{'':10}"


def show(title, without, with_model):
    print(f"\n{title} ({len(without)} calls)\n  {'':24} {'without':>7}{'':9} with the model")
    for measure, labels in MEASURES.items():
        print(f"  {measure:24} {share(without, labels)} {share(with_model, labels)}")
    changes = [errors(after) - errors(before) for before, after in zip(without, with_model, strict=True)]
    print(f"  calls made better {sum(change < 0 for change in changes)}, worse {sum(change > 0 for change in changes)}")


def evasion_cases(path):
    only = dict.fromkeys(("arithmetic", "guess_forcing", "provenance"))
    cases = (case for case in read_cases([path], Reading()) if case.labels.evasion)
    return [case._replace(labels=case.labels.model_copy(update=only)) for case in cases]


def peak_megabytes():
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--model", default=DEFAULT_MODEL)
    arguments = parser.parse_args()
    files = {path.name: cases for path in arguments.files if (cases := evasion_cases(path))}
    cases = [case for some in files.values() for case in some]
    if not cases:
        parser.error("no call has an evasion label")

    rules = audit_options(Auditing())
    without, rules_ms = audit(cases, rules)
    rules_peak = peak_megabytes()
    size = sum(path.stat().st_size for path in find_model(arguments.model).folder.iterdir())
    started = time.process_time()
    model = load_model("relevance", f"model:{arguments.model}")
    loading = time.process_time() - started
    asked = []
    counting = replace(model, score=lambda *texts: asked.append(texts) or model.score(*texts))
    with_model, model_ms = audit(cases, replace(rules, relevance=counting))

    start = 0
    for name, some in files.items() if len(files) > 1 else ():
        show(name, without[start : start + len(some)], with_model[start : start + len(some)])
        start += len(some)
    show("all files", without, with_model)
    print(f"\n{model.name}: {size / 1e6:.0f} MB, loaded in {loading:.1f} s, asked about {len(asked)} replies")
    print(f"processor time a call: {rules_ms:.1f} ms, with the model {model_ms:.1f} ms")
    print(f"peak memory: {rules_peak:.0f} MB, with the model {peak_megabytes():.0f} MB")


if __name__ == "__main__":
    main()
