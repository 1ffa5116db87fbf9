"""`tutoros lessons check --language`, on a made-up language in a folder of its own."""

import pytest

from tutoros_tui import locales
from tutoros_tui.errors import TutorError
from tutoros_tui.evaluation.translations.check import findings
from tutoros_tui.evaluation.translations.files import RECORDS, Translation, translations
from tutoros_tui.words import words

GOALS = "maths/goals"


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "qq").mkdir()
    with locales.speaking(tmp_path / "qq"):
        yield tmp_path / "qq"


def written(folder, name, text):
    (folder / name).parent.mkdir(parents=True, exist_ok=True)
    (folder / f"{name}.toml").write_text(text, encoding="utf-8")
    return Translation(name)


def kinds(translation, key):
    return {found.kind for found in findings(translation) if found.key == key}


@pytest.mark.parametrize(
    ("name", "text", "key", "kind"),
    [
        (GOALS, 'close = "Zo {rounding}?"', "proof", "missing"),
        (GOALS, 'prof = "Zo {value}."', "prof", "unknown"),
        (GOALS, 'proof = "Zo."', "proof", "lost_placeholder"),
        (GOALS, 'proof = "Zo {value} {valor}."', "proof", "new_placeholder"),
        (GOALS, 'proof = "Zo {value} 2."', "proof", "new_maths"),
        (GOALS, 'proof = ["Zo {value}."]', "proof", "shape"),
        (GOALS, 'close = "Zo {rounding}."', "close", "no_question"),
        (GOALS, 'proof = "Put it back in, and both sides make {value}."', "proof", "left_in_english"),
        (GOALS, f'proof = "{"zo " * 40}{{value}}."', "proof", "long_sentence"),
        (GOALS, 'rounding_step.expects = { right = ["zó"], wrong = ["zo"] }', "rounding_step.expects", "unheard"),
        (GOALS, "proof = ", "", "broken"),
        ("kernel/buttons", f'skip = "{"z" * 30}"', "skip", "too_wide"),
        ("maths/measurements", "out_of = '(?<=[0-9]) (zo'", "out_of", "bad_pattern"),
        ("topics/linear/questions", 'solve.examples = [["Zozo 2x = 4", "2"]]', "solve.examples", "not_taken"),
        ("lessons/angle-types", 'frames.3.hint = "Zo 130 zu 80."', "frames.3.hint", "lost_maths"),
    ],
)
def test_each_kind_of_fault_names_its_key(folder, name, text, key, kind):
    assert kind in kinds(written(folder, name, text), key)


def test_maths_and_structure_need_not_be_repeated(folder):
    lesson = written(folder, "lessons/angle-types", 'title = "Zo"')
    assert not kinds(lesson, "frames.1.expects.right")
    assert not kinds(lesson, "forms.name-it.mistakes.1.expects.right")
    assert kinds(lesson, "frames.3.expects.right") == {"missing"}


def test_a_difference_can_be_on_purpose(folder):
    assert not kinds(written(folder, GOALS, '_on_purpose = ["proof"]\nproof = "Zo."'), "proof")
    assert "_on_purpose" not in words(GOALS)


def test_a_table_can_replace_the_english_one_whole(folder):
    numbers = written(folder, "maths/numbers", '_whole = ["fraction_words"]\nfraction_words = { zo = 2 }')
    assert words("maths/numbers")["fraction_words"] == {"zo": 2}
    assert not any(found.key.startswith("fraction_words") for found in findings(numbers))


def test_changed_english_makes_only_its_own_key_stale(folder):
    goals = written(folder, GOALS, 'proof = "Zo {value}."\nclose = "Zo {rounding}?"')
    assert kinds(goals, "") == {"unrecorded"}
    goals.record()
    assert (folder / RECORDS / f"{GOALS}.txt").exists()
    later = Translation(GOALS)
    later.english["proof"] = "Try {value}."
    assert [found.key for found in findings(later) if found.kind in ("stale", "unrecorded")] == ["proof"]


def test_files_are_chosen_by_name_folder_path_or_lesson(folder):
    written(folder, GOALS, "")
    chosen = translations(["angle-types", str(folder / f"{GOALS}.toml"), "topics/linear/mistakes"])
    assert [each.name for each in chosen][:3] == ["lessons/angle-types", GOALS, "topics/linear/mistakes/equations"]
    with pytest.raises(TutorError, match="no word file called"):
        translations(["nothing"])
