"""Logistic regression, rounded to the whole numbers that the tutor runs on."""

from collections import Counter
from collections.abc import Iterable
from math import hypot, log
from typing import Any

import numpy
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from tutoros_tui.language.classifier import STEPS, key_of, packed
from tutoros_tui.language.training.samples import Sample

_FEWEST_SIGHTINGS = 4
_FREEDOM = 10.0
"""scikit-learn's C: how far the weights may go to fit the examples."""


def fitted(samples: Iterable[Sample]) -> bytes:
    labels, seen = zip(*samples, strict=True)
    sightings = Counter(feature for features in seen for feature in features)
    rows = (
        {name: count / length for name, count in features.items() if sightings[name] >= _FEWEST_SIGHTINGS}
        for features in seen
        for length in [hypot(*features.values())]
    )
    columns = DictVectorizer(dtype=numpy.float32)
    model = LogisticRegression(C=_FREEDOM, solver="saga", tol=0.01, max_iter=30, random_state=0)
    model.fit(_with_small_indices(columns.fit_transform(rows)), labels)
    return _rounded(model, columns.feature_names_)


def _with_small_indices(matrix: Any) -> Any:
    """The solver takes no others."""
    matrix.indices, matrix.indptr = matrix.indices.astype("int32"), matrix.indptr.astype("int32")
    return matrix


def _rounded(model: LogisticRegression, features: list[str]) -> bytes:
    weights, biases = model.coef_, model.intercept_
    if len(model.classes_) == 2:
        # Two labels share one row of weights.
        weights, biases = numpy.vstack([-weights, weights]) / 2, numpy.hstack([-biases, biases]) / 2
    weights, biases = (numpy.rint(each * STEPS / log(2)) for each in (weights.T, biases))
    # The smallest weights are half of them all, and change no score that we could measure.
    weights[abs(weights) <= 1] = 0
    used = numpy.flatnonzero(weights.any(axis=1))
    rows = {key_of(features[column]): weights[column].clip(-127, 127).astype(int).tolist() for column in used}
    return packed([str(label) for label in model.classes_], [int(bias) for bias in biases], rows)
