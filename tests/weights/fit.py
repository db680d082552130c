"""Refits `auditors/lexicons/weights/replies.txt` by logistic regression. It needs the `fit` extra.

python -m tests.weights.fit                              rewrite the file
python -m tests.weights.fit --check LINES... [--model]   score each file with weights fitted without it
"""

import argparse
from collections import Counter, defaultdict
from itertools import product
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from auditors.evasion import weighing
from auditors.evasion.grading import Grade, grade_questions
from generator.models import load_model
from tests.weights.examples import all_examples, exchange, read_lines

WEIGHTS = Path(__file__).parents[2] / "auditors/lexicons/weights/replies.txt"
HEADER = """\
# How much each sign speaks for a sentence being an answer. Written by `python -m tests.weights.fit`: do not edit.
# README.md beside this file says how to read it.
"""
MOST_WEIGHTS = 9000
FEWEST_SIGHTINGS = 3
FREEDOM = 0.1
"""The inverse of the penalty on large weights."""
EMPHASIS = {"plain": 2, "service": 0.5, "evasion": 3}
"""The lines are harder than whole calls, where most answers are plain and most requests are taken up."""


def scale(setting, sign):
    """A feature with a larger scale is penalised less. Narrow settings have few examples, and words carry most."""
    return (1.0 if setting == "always" else 0.6) * (1.6 if sign.isalpha() else 1.0)


class Row(NamedTuple):
    features: list[tuple[str, str]]
    damping: float
    is_answer: bool
    emphasis: float


def rows_of(examples):
    """Every sentence of a dodge is no answer. Of an answer, only the likeliest sentence is known to be one."""
    for source, is_answer, sentences in examples:
        for settings, signs in sentences[:1] if is_answer else sentences:
            emphasis = EMPHASIS.get(source.partition("-")[0], 1)
            yield Row(list(product(settings, signs)), weighing.damping(len(signs)), is_answer, emphasis)


def regress(rows, features):
    scales = {feature: scale(*feature) for feature in features}
    vectors = DictVectorizer()
    matrix = vectors.fit_transform(
        {each: scales[each] * row.damping for each in row.features if each in scales} for row in rows
    )
    model = LogisticRegression(C=FREEDOM, fit_intercept=False, tol=1e-6, max_iter=2000)
    model.fit(matrix, [row.is_answer for row in rows], [row.emphasis for row in rows])
    return {each: weight * scales[each] for each, weight in zip(vectors.feature_names_, model.coef_[0], strict=True)}


def fit(examples):
    """Fits every feature, keeps those that matter most, and fits those again."""
    rows = list(rows_of(examples))
    sightings = Counter(feature for row in rows for feature in row.features)
    fitted = regress(rows, [feature for feature, count in sightings.items() if count >= FEWEST_SIGHTINGS])
    ranked = sorted(fitted, key=lambda feature: (-round(abs(fitted[feature]) * sightings[feature] ** 0.25, 4), feature))
    weights = defaultdict(Counter)
    for (setting, sign), weight in regress(rows, ranked[:MOST_WEIGHTS]).items():
        weights[setting][sign] = round(100 * weight)
    return weights


def as_text(weights):
    sections = [HEADER]
    for setting, table in sorted(weights.items()):
        if rows := [f"{weight:+}\t{sign}\n" for sign, weight in sorted(table.items()) if weight]:
            sections.append(f"[{setting}]\n{''.join(rows)}")
    return "\n".join(sections)


def is_flagged(question, reply, provider):
    return any(graded.grade is Grade.EVASIVE for graded in grade_questions(exchange(question, reply), provider))


def check(paths, providers):
    examples = all_examples()
    print(f"{'left out':12} {'lines':>6} {'judged by':>12} {'dodges caught':>14} {'answers not flagged':>20}")
    for path in paths:
        lines = read_lines(path)
        weights = fit(example for example in examples if example.source != path.stem)
        for name, provider in providers.items():
            with patch.object(weighing, "learnt_weights", return_value=weights):
                caught = sum(is_flagged(line.question, line.dodge, provider) for line in lines) / len(lines)
                passed = sum(not is_flagged(line.question, line.answer, provider) for line in lines) / len(lines)
            print(f"{path.stem:12} {len(lines):6} {name:>12} {caught:14.1%} {passed:20.1%}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--check", nargs="+", type=Path, metavar="LINES", help="files in fixtures/replies")
    parser.add_argument("--model", action="store_true", help="also check with the optional model")
    arguments = parser.parse_args()
    if arguments.check:
        with_model = {"with model": load_model("relevance", "model")} if arguments.model else {}
        check(arguments.check, {"weights": None, **with_model})
    else:
        WEIGHTS.write_text(as_text(fit(all_examples())), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
