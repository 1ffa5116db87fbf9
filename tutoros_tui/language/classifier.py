"""A linear classifier in whole numbers, so that every machine reads a message alike."""

import json
import zlib
from array import array
from dataclasses import dataclass
from math import isqrt

from tutoros_tui import locales
from tutoros_tui.language.features import Features
from tutoros_tui.locales import per_language

STEPS = 8
"""A label that scores this much more than another is twice as likely."""
_FINE = 1024
# The odds of a label that is 0, 1, 2 … 7 short of the best. Each further eight halves them.
_ODDS = (65536, 60097, 55109, 50535, 46341, 42495, 38968, 35734)


@dataclass(frozen=True)
class Classifier:
    labels: list[str]
    biases: list[int]
    rows: dict[str, int]
    """Where each feature's weights are."""
    weights: "array[int]"
    """A row to a feature, and a signed byte to a label."""

    def chances(self, features: Features) -> dict[str, int]:
        """Of each label, in thousandths."""
        scores = self._scores(features)
        best = max(scores)
        odds = [_ODDS[(best - score) % STEPS] >> (best - score) // STEPS for score in scores]
        total = sum(odds)
        return {label: 1000 * each // total for label, each in zip(self.labels, odds, strict=True)}

    def _scores(self, features: Features) -> list[int]:
        """Features that were never learned still count in the length, so strange words make it less sure."""
        width, seen = len(self.labels), [array("b", bytes(len(self.labels)))]
        for feature, count in features.items():
            if (row := self.rows.get(feature)) is not None:
                seen += [self.weights[row * width : (row + 1) * width]] * count
        length = isqrt(_FINE**2 * sum(count * count for count in features.values())) or 1
        totals = map(sum, zip(*seen, strict=True))
        return [bias + total * _FINE // length for bias, total in zip(self.biases, totals, strict=True)]

    def packed(self) -> bytes:
        heading = json.dumps([self.labels, self.biases, list(self.rows)], separators=(",", ":"))
        return zlib.compress(heading.encode() + b"\n" + self.weights.tobytes(), 9)


@per_language()
def trained(name: str) -> Classifier:
    heading, _, weights = zlib.decompress(locales.file(f"language/{name}.weights").read_bytes()).partition(b"\n")
    labels, biases, features = json.loads(heading)
    return Classifier(labels, biases, {feature: row for row, feature in enumerate(features)}, array("b", weights))
