"""Plain `pytest` runs a share of each slow sweep. `pytest -m exhaustive` runs the rest, and CI runs both."""

import pytest


def shares(count, quick=1):
    """The numbers below `count`, as parameters, of which plain pytest runs the first `quick`."""
    return [share if share < quick else pytest.param(share, marks=pytest.mark.exhaustive) for share in range(count)]
