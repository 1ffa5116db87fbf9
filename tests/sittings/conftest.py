import pytest

from tests.sittings.made_up import Clock, school_in, write_lessons


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def reopen(tmp_path, clock):
    """Starts the app afresh on the same data."""
    lessons = write_lessons(tmp_path / "lessons")
    return lambda: school_in(tmp_path / "data", lessons, clock)


@pytest.fixture
def school(reopen):
    return reopen()
