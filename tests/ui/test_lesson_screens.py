import pytest

from tutoros_tui.testing import make_app, typed

SIZES = pytest.mark.parametrize("size", [(80, 24), (120, 34)], ids=["80x24", "wide"])


@SIZES
def test_a_wrong_line_then_the_balance(snap_compare, size):
    keys = [*typed("3x = 25", "3x = 25", "3x = 25"), *"3x=20-5"]
    assert snap_compare(make_app("two-step-equations"), press=keys, terminal_size=size)
