"""A made-up language, from a folder outside the package."""

import os
import re
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tutoros_tui import Tutor, TutorError, check_step, work_out
from tutoros_tui.kernel import buttons
from tutoros_tui.locales import speaking
from tutoros_tui.regional import to_canonical, to_local
from tutoros_tui.testing import make_app
from tutoros_tui.words import counted, words

FILES = {
    "maths/numbers": """
        point = ","
        groups = [".", " "]
        divide = ":"
        function_names = { sin = "sen", tan = "tg" }""",
    "maths/notes": 'open_bracket = "Zib zob."',
    "kernel/buttons": 'stuck = "Glorp"\nexample = "Wibble"\nhint = "Fnord"\nnext = "Zoom"\nharder = "Yawn"',
    "interface": '[lesson]\nwhiteboard = "Blat"\n[keys]\nhint = "Fnordle"',
    "lessons/two-step-equations": 'title = "Zwip zwap"',
    "cli/help": '[tutoros]\nabout = "Zorp tutor."',
}


@pytest.fixture(scope="module")
def zork(tmp_path_factory):
    folder = tmp_path_factory.mktemp("languages") / "zz"
    for name, text in FILES.items():
        (file := folder / f"{name}.toml").parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text, encoding="utf-8")
    return folder


@pytest.mark.parametrize(
    ("question", "line", "verdict"),
    [
        ("2x = 5", "x = 2,5", "solved"),
        ("2x = 5", "x = 2.5", "solved"),
        ("2x = 2.469", "x = 1.234,5", "solved"),
        ("2x = 2469", "x = 1 234,5", "solved"),
        ("8x = 10", "x = 1,250", "solved"),
        ("x − 250 = 1000", "x = 1,250", "wrong"),
        ("x − 250 = 1000", "x = 1.250", "solved"),
        ("0,5x + 1,25 = 3", "0,5x = 1,75", "progress"),
        ("12 : 8", "1,5", "solved"),
        ("4x = 10", "x = 10 : 4", "progress"),
        ("2 × sen(30)", "1", "solved"),
        ("Simplify the ratio 12 : 18", "2 : 3", "solved"),
        ("Work out 12:4", "3", "solved"),
        ("Share 30 in the ratio 2 : 3", "30 : 5 = 6", "progress"),
        ("Share 30 in the ratio 2:3", "30:5=6", "progress"),
        ("Share 30 in the ratio 2 : 3", "12 : 18", "solved"),
        ("Round 3,456 to 1 decimal place", "3,5", "solved"),
        ("Find the midpoint of (1, 2) and (4, 6)", "(2,5; 4)", "solved"),
        ("Find the midpoint of (1, 2) and (5, 8)", "(3,5)", "solved"),
        ("Find the mean of 1,5; 2,5; 5", "3", "solved"),
    ],
)
def test_lines_are_read_as_the_region_writes_them(zork, question, line, verdict):
    assert check_step(question, line, language=zork).verdict == verdict


def test_steps_and_notes_are_shown_in_the_language(zork):
    assert work_out("2x + 0,5 = 4", language=zork)[-1].line == "x = 1,75"
    assert work_out("2x = 7", language=zork)[0].operation == ": 2"
    assert check_step("2x = 4", "x = (2", language=zork).note == "Zib zob."


def test_a_fault_is_marked_where_it_was_typed(zork):
    line = "tg(45) + (2"
    assert line[slice(*check_step("1 + 2", line, language=zork).span)] == "("


@given(st.decimals(0, 10**7, places=3))
def test_a_number_that_is_shown_reads_back_as_itself(zork, number):
    with speaking(zork):
        for text in (f"x = {number}", f"{number:,} ÷ 2", f"sin({number})"):
            assert to_canonical(to_local(text)) == text


def test_work_is_stored_in_one_notation_and_can_be_carried_on_in_english(zork, tmp_path):
    tutor = Tutor.for_problem("2x + 0,5 = 4", language=zork, data_dir=tmp_path)
    tutor.say("2x = 3,5")
    assert [line.text for line in tutor.view.board.lines] == ["2x + 0,5 = 4", "2x = 3,5"]
    assert tutor.preview("x=1,75") == "x = 1,75"
    english = Tutor.for_problem("2x + 0.5 = 4", data_dir=tmp_path)
    assert english.view.board.lines[-1].text == "2x = 3.5"
    assert english.say("x = 1.75").solved


def test_two_tutors_side_by_side_do_not_mix(zork):
    theirs, ours = (Tutor.for_lesson("two-step-equations", language=language) for language in (zork, None))
    for tutor in (theirs, ours):
        assert tutor.say(tutor.view.buttons[-1]).intent == "harder"
        assert tutor.say("3x/2 = 7.5").verdict != "wrong"
    assert (theirs.view.title, theirs.view.buttons) == ("Zwip zwap", ("Glorp", "Wibble"))
    assert ours.view.buttons[0] == "I'm stuck" and "Zwip" not in ours.view.title
    assert [tutor.view.board.lines[-1].text[-3:] for tutor in (theirs, ours)] == ["7,5", "7.5"]
    assert theirs.say("Wibble").intent == "example" != ours.say("Wibble").intent


def test_no_two_buttons_share_a_label():
    assert [buttons.pressed(buttons.label_of(button)) for button in buttons.MEANINGS] == list(buttons.MEANINGS)


async def test_the_app_speaks_it_and_its_keys_work(zork):
    app = make_app(problem="2x + 0,5 = 4", say="2x = 3,5", language=zork)
    async with app.run_test(size=(120, 36)) as pilot:
        await pilot.press("ctrl+g")
        shown = app.export_screenshot()
        assert app.screen.tutor.traces[-1].reading == "help"
    assert all(text in shown for text in ("Blat", "Fnordle", "3,5")) and "3.5</text>" not in shown


def test_commands_and_plain_mode_follow_the_setting(zork):
    def run(*arguments, typed=""):
        command, chosen = [sys.executable, "-m", "tutoros_tui", *arguments], {"TUTOROS_LANGUAGE": str(zork)}
        return subprocess.run(command, input=typed, env=os.environ | chosen, capture_output=True, text=True).stdout

    assert "Zorp tutor." in run("--help")
    assert "2x = 3,5" in run("solve", "2x + 0,5 = 4", "--plain", typed="2x=7/2\n2x=3,5\nboard\n")


def test_an_unknown_language_is_refused_with_the_known_ones():
    for call in (lambda **how: check_step("x = 1", "x = 1", **how), lambda **how: Tutor.for_problem("2x = 4", **how)):
        with pytest.raises(TutorError, match=r"klingon.*en, en-GB, en-US"):
            call(language="klingon")


def test_a_missing_or_broken_word_file_is_named(tmp_path):
    with pytest.raises(TutorError, match=r"kernel/nothing\.toml"):
        words("kernel/nothing")
    (folder := tmp_path / "zy").mkdir()
    (folder / "interface.toml").write_text("tutor = oops")
    with speaking(folder), pytest.raises(TutorError, match=r"interface\.toml cannot be read"):
        words("interface")


def language_with(folder, name, text):
    (file := folder / "zz" / f"{name}.toml").parent.mkdir(parents=True)
    file.write_text(text, encoding="utf-8")
    return folder / "zz"


@pytest.mark.parametrize("slip", ['["Zib."]', "7", "{ a = 1 }", '"Zib {zob}."', '"Zib {."'])
def test_a_text_that_could_not_be_used_stays_in_english_and_its_neighbours_are_translated(tmp_path, slip):
    english = words("maths/notes")["open_bracket"]
    with speaking(language_with(tmp_path, "maths/notes", f'open_bracket = {slip}\nmissing_note = "Zorp"')):
        assert (words("maths/notes")["open_bracket"], words("maths/notes")["missing_note"]) == (english, "Zorp")


@pytest.mark.parametrize("slip", ['"Zib."', "[]", "[1]", '[["Zib."]]', '["Zib {zob}."]'])
def test_a_list_of_replies_that_could_not_be_used_stays_in_english(tmp_path, slip):
    key, english = "kindness_self", words("kernel/voice")["kindness_self"]
    with speaking(language_with(tmp_path, "kernel/voice", f"{key} = {slip}")):
        assert words("kernel/voice")[key] == english


def test_a_list_in_place_of_an_added_word_is_passed_over(tmp_path):
    language = language_with(tmp_path, "language/spelling", '[meant]\nzib = ["zb"]\nhint = "fnord"')
    assert Tutor.for_problem("3x + 5 = 20", language=language).say("fnord").intent == "help"


def test_a_broken_pattern_is_a_clear_error(tmp_path):
    language = language_with(tmp_path, "maths/measurements", "out_of = '(zo'")
    with pytest.raises(TutorError, match=r"pattern.*lessons check"), speaking(language):
        re.compile(words("maths/measurements")["out_of"])


@pytest.mark.parametrize("name", ["<zib>", "share {zib}"])
def test_a_misspelt_name_in_a_phrasing_is_named(tmp_path, name):
    language = language_with(tmp_path, "topics/ratio/questions", f'[share]\nphrasings = [{{ says = ["{name}"] }}]')
    with pytest.raises(TutorError, match=r"zib.*lessons check"):
        Tutor.for_problem("Share £60 in the ratio 2:3", language=language)


def test_plurals_follow_the_language(tmp_path):
    (polish := tmp_path / "pl").mkdir()
    forms = {"one": "linia", "few": "linie", "other": "linii"}
    with speaking(polish):
        assert [counted(forms, count) for count in (1, 3, 5, 22)] == ["linia", "linie", "linii", "linie"]


def test_american_and_british_words():
    american, british = (Tutor.for_problem("Factorise 6x + 9", language=code) for code in ("en_us", "en-GB"))
    assert american.view.board.prompt.startswith("Factor ") and british.view.board.prompt.startswith("Factorise")
    assert check_step("Factor 6x + 9", "3(2x + 3)", language="en-US").verdict == "solved"
    hints = " ".join(step.move + step.idea for step in work_out("2(x + 3) + x = 12", language="en-US"))
    assert "parentheses" in hints and "bracket" not in hints


def test_a_folder_of_lessons_needs_no_data_folder(tmp_path):
    (folder := tmp_path / "mine").mkdir()
    (folder / "friday.txt").write_text("2x = 8\n")
    before = set(tmp_path.rglob("*"))
    assert Tutor.for_lesson("friday", lessons_dir=folder).say("x = 4").solved
    assert set(tmp_path.rglob("*")) == before
