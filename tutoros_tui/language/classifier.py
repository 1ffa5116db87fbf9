"""A linear classifier in whole numbers, so that every machine reads a message alike."""

import json
import sys
import zlib
from array import array
from bisect import bisect_left
from collections.abc import Iterable, Mapping, Sequence
from math import isqrt

from tutoros_tui import locales
from tutoros_tui.language.features import Features
from tutoros_tui.locales import per_language

STEPS = 8
"""A label that scores this much more than another is twice as likely."""
_FINE = 1024
# The odds of a label that is 0, 1, 2 … 7 short of the best. Each further eight halves them.
_ODDS = (65536, 60097, 55109, 50535, 46341, 42495, 38968, 35734)
_NUMBER_SIZE = 4


class Classifier:
    """Reads its weights straight from the bytes that `packed` writes, so that loading builds nothing."""

    def __init__(self, stored: bytes) -> None:
        start = stored.index(b"\n") + 1
        self.labels, self._biases, count = json.loads(stored[:start])
        body, size = memoryview(stored)[start:], count * _NUMBER_SIZE
        self._keys, self._starts = _numbers(body[:size]), _numbers(body[size : 2 * size + _NUMBER_SIZE])
        self._pairs = body[2 * size + _NUMBER_SIZE :].cast("b")

    def chances(self, features: Features) -> dict[str, int]:
        """Of each label, in thousandths."""
        scores = self._scores(features)
        best = max(scores)
        odds = [_ODDS[(best - score) % STEPS] >> (best - score) // STEPS for score in scores]
        total = sum(odds)
        return {label: 1000 * each // total for label, each in zip(self.labels, odds, strict=True)}

    def _scores(self, features: Features) -> list[int]:
        """Features that were never learned still count in the length, so strange words make it less sure."""
        totals = [0] * len(self.labels)
        for feature, count in features.items():
            pairs = iter(self._row(key_of(feature)))
            for label, weight in zip(pairs, pairs, strict=True):
                totals[label] += weight * count
        length = isqrt(_FINE**2 * sum(count * count for count in features.values())) or 1
        return [bias + total * _FINE // length for bias, total in zip(self._biases, totals, strict=True)]

    def _row(self, key: int) -> Sequence[int]:
        at = bisect_left(self._keys, key)
        is_known = at < len(self._keys) and self._keys[at] == key
        return self._pairs[self._starts[at] : self._starts[at + 1]] if is_known else ()


@per_language()
def trained(name: str) -> Classifier:
    return Classifier(locales.file(f"language/{name}.weights").read_bytes())


def key_of(feature: str) -> int:
    return zlib.crc32(feature.encode(errors="replace"))


def packed(labels: list[str], biases: list[int], rows: Mapping[int, Iterable[int]]) -> bytes:
    """A line of JSON, the features' keys in order, where each one's row starts, and then the rows.

    A row is a label's place and its weight, a byte each, for every weight that is not zero.
    """
    keys, starts, pairs = sorted(rows), [0], array("b")
    for key in keys:
        pairs.extend(each for pair in enumerate(rows[key]) if pair[1] for each in pair)
        starts.append(len(pairs))
    heading = json.dumps([labels, biases, len(keys)])
    # Padded, so that the numbers after it are aligned.
    heading += " " * (-(len(heading) + 1) % _NUMBER_SIZE) + "\n"
    numbers = b"".join(number.to_bytes(_NUMBER_SIZE, "little") for number in (*keys, *starts))
    return heading.encode() + numbers + pairs.tobytes()


def _numbers(stored: memoryview) -> Sequence[int]:
    if sys.byteorder == "little":
        return stored.cast("I")
    swapped = array("I", stored.tobytes())
    swapped.byteswap()
    return swapped
