import pytest

from tests.classroom.test_teacher_screens import app_on, play
from tests.sheets.made import draft_of, paragraph, word
from tutoros_tui import Tutor
from tutoros_tui.curriculum.library import Library
from tutoros_tui.curriculum.sheets.saving import save
from tutoros_tui.errors import TutorError

STORY = "A plumber charges £30 to call and £20 an hour. A bill is £90. How long did the job take?"


async def test_a_sheet_is_imported_and_checked_on_the_teachers_screen(teacher, tmp_path):
    (file := tmp_path / "Week 3.docx").write_bytes(word(paragraph("Simplify 3x2 + 2x2", 0), paragraph(STORY, 0)))
    async with app_on(teacher).run_test() as pilot:
        await play(pilot, "import", str(file), ["enter"], "yes", "give the answer", "3 hours", ["enter"])
    forms = Library.of(teacher.settings).lesson("week-3").forms
    assert [(form.problem, form.key) for form in forms] == [("Simplify 3x² + 2x²", ""), (STORY, "3 hours")]


def test_an_imported_sheet_reaches_the_seats_and_a_quiz_on_it_asks_only_what_can_be_marked(teacher, seats):
    draft = draft_of(f"1. {STORY}\n2. How far is it from school 1 to your home?\n3. 2x = 8\nAnswers\n1. 3 hours")
    save(draft, "mine", teacher.settings.lesson_folders[-1], Library.of(teacher.settings))
    with pytest.raises(TutorError, match="only 2"):
        teacher.assign("mine", questions=3)
    teacher.assign("mine", questions=2)
    for machine in (teacher, seats[0]):
        machine.sync()
    school = seats[0].school("Ash")
    tutor = Tutor(school, school.quiz(["mine"], 2))
    while tutor.state.work:
        tutor.say("3" if "plumber" in tutor.problem else "4")
    assert [attempt.alone for attempt in tutor.state.finished] == [True, True]
