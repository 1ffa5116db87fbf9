from tests.classroom.test_teacher_screens import app_on, play
from tests.sheets.made import paragraph, word
from tutoros_tui.curriculum.library import Library

STORY = "A plumber charges £30 to call and £20 an hour. A bill is £90. How long did the job take?"


async def test_a_sheet_is_imported_and_checked_on_the_teachers_screen(teacher, tmp_path):
    (file := tmp_path / "Week 3.docx").write_bytes(word(paragraph("Simplify 3x2 + 2x2", 0), paragraph(STORY, 0)))
    async with app_on(teacher).run_test() as pilot:
        await play(pilot, "import", str(file), ["enter"], "yes", "give the answer", "3 hours", ["enter"])
    forms = Library.of(teacher.settings).lesson("week-3").forms
    assert [(form.problem, form.key) for form in forms] == [("Simplify 3x² + 2x²", ""), (STORY, "3 hours")]
