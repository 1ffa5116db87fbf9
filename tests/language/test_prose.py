import pytest

from tutoros_tui.language.prose import is_graded


@pytest.mark.parametrize("text", ["its my hw", "this is for a test", "it's graded", "my homwork is due tomorrow"])
def test_homework_and_tests_are_graded(text):
    assert is_graded(text)


@pytest.mark.parametrize(
    "text", ["this isn't homework", "let me test it", "revising for my exam", "why is it marked wrong"]
)
def test_practice_is_not_graded(text):
    assert not is_graded(text)
