import tomllib
from pathlib import Path

from tutoros_tui.language.concern import is_worrying

MESSAGES = tomllib.loads((Path(__file__).parent / "worries.toml").read_text("utf-8"))


def test_a_worry_is_heard_in_slang_and_when_only_hinted_at():
    assert [text for text in MESSAGES["worrying"] if not is_worrying(text)] == []


def test_the_same_words_in_everyday_talk_raise_no_concern():
    assert [text for text in MESSAGES["harmless"] if is_worrying(text)] == []
