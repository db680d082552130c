"""A confusion matrix, and the precision and recall that follow from it."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, field

from auditors.call import Json
from generator.rates import Rate


@dataclass(slots=True)
class Matrix:
    """Counts pairs of (label, result)."""

    pairs: Counter[tuple[str, str]] = field(default_factory=Counter)

    @property
    def labels(self) -> list[str]:
        return sorted({label for label, _ in self.pairs})

    @property
    def results(self) -> list[str]:
        return sorted({result for _, result in self.pairs})

    @property
    def agreement(self) -> Rate:
        return Rate(sum(count for (label, result), count in self.pairs.items() if label == result), self.pairs.total())

    def precision(self, classes: Collection[str]) -> Rate:
        """Of the items given one of `classes`, those that were labelled so."""
        given = [(label, count) for (label, result), count in self.pairs.items() if result in classes]
        return Rate(sum(count for label, count in given if label in classes), sum(count for _, count in given))

    def recall(self, classes: Collection[str]) -> Rate:
        """Of the items labelled one of `classes`, those that were given one."""
        return Matrix(Counter({(result, label): n for (label, result), n in self.pairs.items()})).precision(classes)

    def to_dict(self) -> dict[str, Json]:
        return {
            "matrix": {label: {result: self.pairs[label, result] for result in self.results} for label in self.labels},
            "agreement": _rate_dict(self.agreement),
            "classes": {
                name: {"precision": _rate_dict(self.precision([name])), "recall": _rate_dict(self.recall([name]))}
                for name in self.labels
            },
        }


def _rate_dict(rate: Rate) -> dict[str, Json]:
    return {
        "count": rate.hits,
        "total": rate.total,
        "share": round(rate.share, 4) if rate.total else None,
        "interval": [round(end, 4) for end in rate.interval],
    }
