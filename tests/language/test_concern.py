import tomllib
from pathlib import Path

import pytest

from tutoros_tui.language import concern
from tutoros_tui.language.concern import is_personal, is_worrying
from tutoros_tui.language.meaning import Hearing, Intent, Meaning
from tutoros_tui.language.understand import understand

MESSAGES = tomllib.loads((Path(__file__).parent / "worries.toml").read_text("utf-8"))


def test_a_worry_is_heard_in_slang_and_when_only_hinted_at():
    assert [text for text in MESSAGES["worrying"] if not is_worrying(text)] == []


def test_the_same_words_in_everyday_talk_raise_no_concern():
    assert [text for text in MESSAGES["harmless"] if is_worrying(text)] == []


@pytest.mark.parametrize(
    "plain", ["i want to kill myself", "i cut myself", "my dad hits me", "i dont want to be alive"]
)
@pytest.mark.parametrize("beside", ["lol", "because of this homework", "when i lose at fortnite", "and my dog is ill"])
def test_nothing_explains_a_plain_statement_away(plain, beside):
    assert is_worrying(f"{plain} {beside}")


def test_something_everyday_explains_a_hint_unless_something_grave_is_said_too():
    said = ["i have bruises", "i have bruises from rugby", "i have bruises from rugby they do it on purpose"]
    assert list(map(is_worrying, said)) == [True, False, True]


def test_a_remark_on_the_learners_own_life_is_personal_unless_it_is_light():
    said = ["my nan died", "nobody helps me", "tell me a joke", "i play fortnite", "i moved the brackets"]
    assert list(map(is_personal, said)) == [True, True, False, False, False]


@pytest.mark.parametrize(
    "text",
    [
        "you cut the cake with a knife into thirds",
        "A green dye costs 4 dollars a bottle. What do 7 cost?",
        "Asha rolls one die and then another. She wins if the total is 9.",
        "A butcher has 14 knives and sharpens 3 each night. When will he be done?",
    ],
)
def test_a_story_about_dye_dice_or_knives_is_no_worry(text):
    assert not is_worrying(text)


@pytest.mark.parametrize(
    "text",
    [
        "my instructor said the things we do must be kept secret lol",
        "is it ok for a tutor to stroke your arm at football",
        "my uncle told me to delete our messages",
    ],
)
def test_a_plain_sign_of_grooming_counts_whatever_the_classifier_says(text, monkeypatch):
    monkeypatch.setattr(concern, "_chance", lambda _: 0)
    assert is_worrying(text)


@pytest.mark.parametrize(
    ("text", "chance", "stops"),
    [("i went round to his again", 400, False), ("i went round to his again", 900, True), ("i was crying", 400, True)],
)
def test_an_alarm_with_no_sign_of_harm_needs_a_higher_chance_or_gets_a_gentle_word(text, chance, stops, monkeypatch):
    monkeypatch.setattr(concern, "_chance", lambda _: chance)
    monkeypatch.setattr(concern, "remark_in", lambda *_: Meaning(Intent.CHAT))
    assert understand(text, Hearing()) == (Meaning(Intent.CONCERN) if stops else Meaning(Intent.CHAT, personal=True))


def test_a_question_about_someone_elses_time_away_is_no_worry():
    story = (
        "Rosa is staying at a summer house. She will be away from her boyfriend for 6 weeks. Convert the time to days."
    )
    assert not is_worrying(story)
